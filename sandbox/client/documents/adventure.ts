import { ADVENTURE_CONTENTS, childrenOf, type DocumentName, type Source } from "../../common/document-types";
import { confirm } from "../applications/api/dialog";
import { say } from "../applications/words";
import { game, Hooks } from "../core/globals";
import { getDocumentClass } from "../data/collections";
import { ClientDocument } from "./client-document";

type ByName<Entry> = Partial<Record<DocumentName, Entry[]>>;

interface ImportData {
  toCreate: ByName<Source>;
  toUpdate: ByName<Source>;
  documentCount: number;
}

type ImportResult = Record<"created" | "updated", ByName<ClientDocument>>;

/** Its import keeps every id, and overwrites whatever the world already has under one. */
export class Adventure extends ClientDocument {
  static override documentName: DocumentName = "Adventure";

  declare img: string | null;
  declare description: string;

  async import(options: { dialog?: boolean } = {}): Promise<ImportResult> {
    const data = await this.prepareImport();
    const nothing = { created: {}, updated: {} };
    if (Hooks.call("preImportAdventure", this, options, data.toCreate, data.toUpdate) === false) return nothing;
    const warns = (options.dialog ?? true) && Object.keys(data.toUpdate).length > 0;
    if (warns && !(await confirm(this.name, say("adventure.overwrite")))) return nothing;
    const result = await this.importContent(data);
    Hooks.callAll("importAdventure", this, options, result.created, result.updated);
    return result;
  }

  async prepareImport(): Promise<ImportData> {
    const data: ImportData = { toCreate: {}, toUpdate: {}, documentCount: 0 };
    for (const name of ADVENTURE_CONTENTS) {
      for (const source of childrenOf(this.toObject(), name)) {
        (data[game.collections.get(name)?.has(source._id) ? "toUpdate" : "toCreate"][name] ??= []).push(source);
        data.documentCount++;
      }
    }
    return data;
  }

  async importContent({ toCreate, toUpdate }: ImportData): Promise<ImportResult> {
    const { created, updated }: ImportResult = { created: {}, updated: {} };
    for (const name of ADVENTURE_CONTENTS) {
      const [documents, fresh, known] = [getDocumentClass(name), toCreate[name], toUpdate[name]];
      if (fresh) created[name] = await documents.createDocuments(fresh, { keepId: true });
      if (known) updated[name] = await documents.updateDocuments(known, { diff: false, recursive: false });
    }
    return { created, updated };
  }
}
