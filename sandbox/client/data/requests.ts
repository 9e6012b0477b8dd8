import { type DocumentName, DOCUMENTS } from "../../common/document-types";
import { plain } from "../../common/fields/containers";
import { type Data, expandObject, isEmpty } from "../../common/objects";
import type { Action } from "../../common/protocol";
import { game, Hooks, host, ui } from "../core/globals";
import { getDocumentClass } from "./collections";
import { connection } from "./connection";
import { collectionOf, type OperationOptions } from "./responses";

/** The requester's half of the cycle: `_preX`, then the hook `preX`, either of which may cancel with false. */

export type { OperationOptions };

function withDefaults(action: Action, given: OperationOptions): OperationOptions {
  const parent = given.parent ?? null;
  const defaults = action === "update" ? { diff: true, recursive: true } : {};
  return { render: true, ...defaults, ...given, action, parent, pack: parent?.pack ?? given.pack ?? null };
}

function reportInvalid(error: unknown): void {
  Hooks.onError("ClientDatabaseBackend", error, { log: "error", notify: "error" });
  if (host.variants.invalidUpdate === "reject") throw error;
}

async function send(
  action: Action,
  documentName: DocumentName,
  data: Data[],
  { parent, pack, ...options }: OperationOptions,
): Promise<ClientDocument[]> {
  if (!data.length) return [];
  try {
    const operation = { action, documentName, data, options, pack, parentUuid: parent?.uuid };
    // A modification is answered with its documents.
    return (await connection.request(operation)) as ClientDocument[];
  } catch (error) {
    ui.notifications.error(error instanceof Error ? error.message : String(error));
    throw error;
  }
}

async function existing(name: DocumentName, id: unknown, options: OperationOptions): Promise<ClientDocument> {
  if (typeof id !== "string") throw new Error(`You must provide an _id for every ${name} to be changed.`);
  if (options.pack && !options.parent && name !== "Folder") await game.packs.get(options.pack)?.getDocument(id);
  const document = collectionOf(name, options)?.get(id);
  if (!document) throw new Error(`${name} "${id}" does not exist!`);
  return document;
}

function construct(name: DocumentName, data: Data, { parent, pack }: OperationOptions): ClientDocument {
  const document = new (getDocumentClass(name))(data, { parent, pack });
  const broken = DOCUMENTS[name].embedded.find(
    (child) => document.getEmbeddedCollection(child).invalidDocumentIds.size,
  );
  if (broken) throw new Error(`The new ${name} holds an invalid ${broken}.`);
  return document;
}

export async function createAll(name: DocumentName, all: object[], given: OperationOptions): Promise<ClientDocument[]> {
  const options = withDefaults("create", given);
  const documents: ClientDocument[] = [];
  for (const entry of all) {
    const data = expandObject(plain(entry));
    if (!options.keepId) delete data._id;
    let document;
    try {
      document = construct(name, data, options);
    } catch (error) {
      reportInvalid(error);
      continue;
    }
    if ((await document._preCreate(data, options, game.user)) === false) continue;
    if (options.noHook || Hooks.call(`preCreate${name}`, document, data, options, game.userId))
      documents.push(document);
  }
  const sources = documents.map((document) => document.toObject());
  return send("create", name, sources, options);
}

export async function updateAll(name: DocumentName, all: object[], given: OperationOptions): Promise<ClientDocument[]> {
  const options = withDefaults("update", given);
  const updates: Data[] = [];
  for (const entry of all) {
    const changes = expandObject(plain(entry));
    const document = await existing(name, changes._id, options);
    if ((await document._preUpdate(changes, options, game.user)) === false) continue;
    if (!options.noHook && !Hooks.call(`preUpdate${name}`, document, changes, options, game.userId)) continue;
    try {
      const { _id, ...diff } = document.updateSource(changes, { ...options, dryRun: true });
      if (!isEmpty(diff)) updates.push({ ...diff, _id: document.id });
    } catch (error) {
      reportInvalid(error);
    }
  }
  return send("update", name, updates, options);
}

export async function deleteAll(name: DocumentName, ids: string[], given: OperationOptions): Promise<ClientDocument[]> {
  const options = withDefaults("delete", given);
  const doomed: Data[] = [];
  for (const id of options.deleteAll ? [...(collectionOf(name, options)?.keys() ?? [])] : ids) {
    const document = await existing(name, id, options);
    if ((await document._preDelete(options, game.user)) === false) continue;
    if (options.noHook || Hooks.call(`preDelete${name}`, document, options, game.userId)) doomed.push({ _id: id });
  }
  return send("delete", name, doomed, options);
}
