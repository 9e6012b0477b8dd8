import { createHash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { cp, mkdtemp, readFile, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { extractPack } from "@foundryvtt/foundryvtt-cli";
import type { DocumentName } from "../common/document-types";
import { isDocumentId } from "../common/fields/scalars";
import { coreVersion, type Generation } from "../common/host";
import { type Data, getProperty } from "../common/objects";
import type { Manifest, Pack, PackDeclaration, PackMetadata } from "../common/protocol";
import { isNewerVersion } from "../common/utils";
import { messageOf, SandboxError } from "./errors";
import type { Sources } from "./sources";

const PACK_TYPES: DocumentName[] = ["Actor", "Adventure", "Item", "JournalEntry", "Macro", "Scene"];

export async function readManifest(systemDir: string, generation: Generation): Promise<Manifest> {
  const path = join(systemDir, "system.json");
  try {
    const manifest: Manifest = { version: "0", ...JSON.parse(await readFile(path, "utf8")) };
    if (!manifest.id || !manifest.title) throw new Error("it needs an id and a title");
    const { minimum = 0, maximum = generation } = manifest.compatibility ?? {};
    if (isNewerVersion(minimum, coreVersion(generation)) || parseInt(String(maximum)) < generation) {
      throw new Error(`its compatibility leaves out generation ${generation}`);
    }
    return manifest;
  } catch (error) {
    throw new SandboxError(`Cannot load the system manifest ${path}: ${messageOf(error)}.`);
  }
}

export function packMetadata(declared: PackDeclaration, packageName: string): PackMetadata {
  if (!/^[\w-]+$/.test(declared.name)) throw new Error(`"${declared.name}" is not a valid name for a pack`);
  if (!PACK_TYPES.includes(declared.type)) throw new Error(`the sandbox does not model packs of ${declared.type}`);
  return {
    ownership: { PLAYER: "OBSERVER", ASSISTANT: "OWNER" },
    flags: {},
    ...declared,
    id: `${packageName}.${declared.name}`,
    packageType: packageName === "world" ? "world" : "system",
    packageName,
  };
}

/** Opening a LevelDB rewrites it, so this reads a copy. */
async function extractEntries(path: string): Promise<Data[]> {
  const scratch = await mkdtemp(join(tmpdir(), "sandbox-pack-"));
  const entries: Data[] = [];
  try {
    await cp(path, join(scratch, "pack"), { recursive: true });
    const transformEntry = (entry: Data): false => {
      entries.push(entry);
      return false;
    };
    await extractPack(join(scratch, "pack"), join(scratch, "out"), { transformEntry });
    return entries;
  } finally {
    await rm(scratch, { recursive: true, force: true });
  }
}

async function extractAndCheck(path: string, declared: PackDeclaration, sources: Sources): Promise<Pack> {
  const metadata = packMetadata(declared, sources.manifest.id);
  const pack: Pack = { metadata, locked: true, documents: [], folders: [] };
  for (const entry of await extractEntries(path)) {
    if (!isDocumentId(entry._id)) throw new Error(`"${entry._id}" is not an id of 16 letters or digits`);
    const version = String(getProperty(entry, "_stats.coreVersion") ?? 0);
    if (isNewerVersion(version, coreVersion(sources.generation))) {
      throw new Error(`"${entry.name}" is stamped with the newer core version ${version}`);
    }
    if (String(entry._key).startsWith("!folders!")) pack.folders.push(sources.complete("Folder", entry));
    else pack.documents.push(sources.complete(declared.type, entry));
  }
  return pack;
}

/** Packs as JSON, by a hash of all that they follow from: a process that starts many worlds reads each pack once. */
const known = new Map<string, string>();

async function readPack(systemDir: string, declared: PackDeclaration, sources: Sources): Promise<Pack> {
  const path = join(systemDir, declared.path ?? `packs/${declared.name}`);
  const hash = createHash("sha256").update(JSON.stringify([declared, sources.manifest, sources.generation]));
  for (const file of readdirSync(path)) hash.update(file).update(readFileSync(join(path, file)));
  const key = hash.digest("hex");
  const json = known.get(key) ?? JSON.stringify(await extractAndCheck(path, declared, sources));
  known.set(key, json);
  return JSON.parse(json);
}

export function readPacks(systemDir: string, sources: Sources): Promise<Pack[]> {
  const packs = (sources.manifest.packs ?? []).map((declared) =>
    readPack(systemDir, declared, sources).catch((error) => {
      throw new SandboxError(`Cannot load the pack "${declared.name}": ${messageOf(error)}.`);
    }),
  );
  return Promise.all(packs);
}
