import { type DocumentName, DOCUMENTS, type Source } from "./document-types";
import { type Data, getProperty } from "./objects";

/** What the server and its tabs say to each other. */

export interface PackDeclaration {
  name: string;
  label: string;
  type: DocumentName;
  path?: string;
  system?: string;
  ownership?: Record<string, string>;
  flags?: Data;
}

export interface PackFolder {
  name: string;
  color?: string;
  sorting?: string;
  packs?: string[];
  folders?: PackFolder[];
}

export interface Manifest {
  id: string;
  title: string;
  version: string;
  compatibility?: { minimum?: string | number; verified?: string | number; maximum?: string | number };
  esmodules?: string[];
  styles?: (string | { src: string; layer?: string | null })[];
  languages?: { lang: string; name: string; path: string }[];
  documentTypes?: Record<string, Record<string, { htmlFields?: string[]; gmOnlyFields?: string[] }>>;
  packs?: PackDeclaration[];
  packFolders?: PackFolder[];
  socket?: boolean;
  initiative?: string;
  grid?: { type?: number; distance?: number; units?: string };
  primaryTokenAttribute?: string;
  secondaryTokenAttribute?: string;
  flags?: Data;
}

export const typesOf = (name: DocumentName, manifest: Manifest): string[] => [
  ...DOCUMENTS[name].coreTypes,
  ...Object.keys(manifest.documentTypes?.[name] ?? {}),
];

export interface PackMetadata extends PackDeclaration {
  id: string;
  packageType: "system" | "world";
  packageName: string;
  ownership: Record<string, string>;
}

export interface Pack {
  metadata: PackMetadata;
  locked: boolean;
  documents: Source[];
  folders: Source[];
}

const INDEX_FIELDS = ["name", "img", "type", "sort", "folder"];

export function indexEntry(source: Data): Source {
  const entry: Source = { _id: String(source._id) };
  for (const key of INDEX_FIELDS) if (key in source) entry[key] = getProperty(source, key);
  return entry;
}

export interface World {
  id: string;
  title: string;
  description: string;
  /** Marks a world that tests may fill and empty. */
  scratch: boolean;
  flags: Data;
  /** The generation that saved it. */
  generation: number;
  users: Source[];
  actors: Source[];
  items: Source[];
  scenes: Source[];
  combats: Source[];
  messages: Source[];
  journal: Source[];
  macros: Source[];
  folders: Source[];
  settings: Source[];
  /** The world's own compendia. */
  packs: Pack[];
}

export type Action = "create" | "update" | "delete";

export interface Operation {
  action: Action;
  documentName: DocumentName;
  parentUuid?: string | null;
  pack?: string | null;
  /** Whole sources to create, changes with an `_id` to update, or just the `_id` to delete. */
  data: Data[];
  options: Data;
}

export interface Modification extends Operation {
  userId: string;
  data: Source[];
  /** The token's new delta, when the operation touched a synthetic actor. */
  delta?: Data;
}

export interface PackOperation {
  action: "createPack" | "deletePack" | "configurePack";
  pack: string;
  declaration?: PackDeclaration;
  locked?: boolean;
}

/** A pack whose documents are cut down to index entries; null once it is deleted. */
export interface PackChange {
  action: "pack";
  pack: string;
  summary: Pack | null;
}

export interface Broadcast {
  requestId?: string;
  change: Modification | PackChange;
}

export interface Credentials {
  userId: string;
  /** Set on reconnection: the server's run that the tab knew. */
  run?: string;
}

export interface Welcome {
  run: string;
  manifest: Manifest;
  /** Its `packs` are the summaries of every compendium, the system's too. */
  world: World;
  online: string[];
}

export interface JoinData {
  title: string;
  users: { _id: string; name: string }[];
}

/** A file of the system that has changed, as the `hotReload` hook gets it. */
export interface ChangedFile {
  packageType: "system";
  packageId: string;
  path: string;
  extension: string;
  content: string;
}
