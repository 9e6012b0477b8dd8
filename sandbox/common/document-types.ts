import type { Data } from "./objects";

/** The plain data of a stored document. */
export type Source = Data & { _id: string };

export type DocumentName =
  | "ActiveEffect"
  | "Actor"
  | "Adventure"
  | "ChatMessage"
  | "Combat"
  | "Combatant"
  | "CombatantGroup"
  | "Folder"
  | "Item"
  | "JournalEntry"
  | "JournalEntryPage"
  | "Macro"
  | "Scene"
  | "Setting"
  | "Token"
  | "User"
  | "Wall";

export interface DocumentMetadata {
  /** The key of its collection, in the world or in its parent. */
  collection: string;
  embedded: DocumentName[];
  coreTypes: string[];
}

const kind = (collection: string, embedded: DocumentName[] = [], coreTypes = ["base"]): DocumentMetadata => ({
  collection,
  embedded,
  coreTypes,
});

export const DOCUMENTS: Record<DocumentName, DocumentMetadata> = {
  ActiveEffect: kind("effects"),
  Actor: kind("actors", ["Item", "ActiveEffect"]),
  Adventure: kind("adventures"),
  ChatMessage: kind("messages"),
  Combat: kind("combats", ["CombatantGroup", "Combatant"]),
  Combatant: kind("combatants"),
  CombatantGroup: kind("groups"),
  Folder: kind("folders", [], ["Actor", "Item", "JournalEntry", "Macro", "Scene", "Compendium"]),
  Item: kind("items", ["ActiveEffect"]),
  JournalEntry: kind("journal", ["JournalEntryPage"]),
  JournalEntryPage: kind("pages", [], ["text", "image"]),
  Macro: kind("macros", [], ["script", "chat"]),
  Scene: kind("scenes", ["Token", "Wall"]),
  Setting: kind("settings"),
  Token: kind("tokens"),
  User: kind("users"),
  Wall: kind("walls"),
};

/** The documents that have a world collection, in the order in which they are prepared. */
export const WORLD_DOCUMENTS = [
  "Setting",
  "User",
  "Folder",
  "Actor",
  "Item",
  "Scene",
  "Combat",
  "JournalEntry",
  "Macro",
  "ChatMessage",
] as const satisfies DocumentName[];

/** What an Adventure holds, whole and inline, each kind under the key of its collection. */
export const ADVENTURE_CONTENTS = ["Actor", "Item", "JournalEntry", "Scene", "Macro", "Folder"] as const;

export const isDocumentName = (name: unknown): name is DocumentName => Object.hasOwn(DOCUMENTS, String(name));

/** The live array of a source's, or the world's, documents of one kind. */
export function childrenOf(parent: object, name: DocumentName): Source[] {
  return Reflect.get(parent, DOCUMENTS[name].collection) ?? [];
}
