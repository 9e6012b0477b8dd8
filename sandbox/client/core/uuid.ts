import { type DocumentName, isDocumentName } from "../../common/document-types";
import type { DocumentCollection } from "../data/collections";
import type { IndexEntry } from "../data/compendium";
import { game } from "./globals";

interface UuidOptions {
  relative?: ClientDocument | null;
  strict?: boolean;
}

export interface ParsedUuid {
  uuid: string;
  collection?: DocumentCollection;
  type?: string;
  id?: string;
  primaryType?: string;
  primaryId?: string;
  /** The id of the top-level document. */
  documentId?: string;
  embedded: string[];
}

/** `.id` names a sibling of the relative document, and `.Type.id` a child. */
function absolute(uuid: string, relative?: ClientDocument | null): string {
  if (!uuid.startsWith(".") || !relative) return uuid;
  return uuid.split(".").length % 2 ? relative.uuid + uuid : relative.uuid.replace(/\.[^.]+$/, uuid);
}

export function parseUuid(given: string, { relative }: UuidOptions = {}): ParsedUuid {
  const uuid = absolute(given, relative);
  const parts = uuid.split(".");
  const pack = parts[0] === "Compendium" ? parts.splice(0, 3).slice(1).join(".") : undefined;
  const [type, documentId, ...embedded] = parts;
  const collection = pack ? game.packs.get(pack) : game.collections.get(type);
  const primary = embedded.length ? { primaryType: type, primaryId: documentId } : {};
  return { uuid, collection, type: parts.at(-2), id: parts.at(-1), documentId, embedded, ...primary };
}

function descend(document: ClientDocument | null | undefined, [name, id, ...rest]: string[]): ClientDocument | null {
  if (!document || name === undefined) return document ?? null;
  const holds = (child: DocumentName): boolean => document.canEmbed(child);
  return isDocumentName(name) && holds(name) ? descend(document.getEmbeddedCollection(name).get(id), rest) : null;
}

/** The document, if this tab holds it already. */
export function loadedDocument(uuid: string): ClientDocument | null {
  const { collection, documentId, embedded } = parseUuid(uuid);
  return descend(collection?.get(documentId), embedded);
}

const packOf = ({ collection }: ParsedUuid): ReturnType<typeof game.packs.get> =>
  game.packs.find((pack) => pack === collection);

export async function fromUuid(uuid: unknown, options: UuidOptions = {}): Promise<ClientDocument | null> {
  if (typeof uuid !== "string") return null;
  const parsed = parseUuid(uuid, options);
  const pack = packOf(parsed);
  if (pack && parsed.type === "Folder") return pack.folders.get(parsed.documentId) ?? null;
  await pack?.getDocument(parsed.documentId ?? "");
  return loadedDocument(parsed.uuid);
}

/** For a compendium document that is not loaded, this gives the index entry. */
export function fromUuidSync(uuid: unknown, options: UuidOptions = {}): ClientDocument | IndexEntry | null {
  if (typeof uuid !== "string") return null;
  const parsed = parseUuid(uuid, options);
  const pack = packOf(parsed);
  if (pack && parsed.embedded.length) {
    if (options.strict === false) return null;
    throw new Error(`fromUuidSync cannot resolve ${uuid}, which is embedded in a compendium document.`);
  }
  return loadedDocument(parsed.uuid) ?? pack?.index.get(parsed.documentId) ?? null;
}
