// Compiles the content into LevelDB packs with Foundry's own CLI, and reads them back.
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { compilePack, extractPack } from "@foundryvtt/foundryvtt-cli";
import { PACKS } from "./content";
import type { Content, Doc, PackName } from "./content";
import { documentNameOf } from "./content/documents";
import { LANGUAGES } from "./languages";
import type { Language } from "./languages";

const COLLECTIONS = { Item: "items", Actor: "actors", JournalEntry: "journal", Adventure: "adventures" };

export type Entry = Doc & { _key?: string; items?: Entry[]; pages?: Entry[] };

/** The CLI files each document, embedded ones too, under its `_key`. */
function keyed(doc: Entry, collection: string, id = doc._id): Entry {
  const entry = { ...doc, _key: `!${collection}!${id}` };
  for (const part of ["items", "pages"] as const) {
    entry[part] &&= entry[part].map((child) => keyed(child, `${collection}.${part}`, `${id}.${child._id}`));
  }
  return entry;
}

const entriesOf = (content: Content, pack: PackName): Entry[] => [
  ...content.folders[pack].map((folder) => keyed(folder, "folders")),
  ...[...content[pack].values()].map((doc) => keyed(doc, COLLECTIONS[documentNameOf(pack)])),
];

const count = (entries: readonly Entry[]): number =>
  entries.reduce((total, { items = [], pages = [] }) => total + 1 + items.length + pages.length, 0);

/** Returns what the compiled pack holds. The CLI skips a bad entry without a word, hence the count. */
export async function writePack(path: string, entries: readonly Entry[]): Promise<Entry[]> {
  const scratch = mkdtempSync(join(tmpdir(), "animusz-pack-"));
  const found: Entry[] = [];
  try {
    mkdirSync(`${scratch}/in`);
    entries.forEach((entry, index) => writeFileSync(`${scratch}/in/${index}.json`, JSON.stringify(entry)));
    await compilePack(`${scratch}/in`, path);
    const transformEntry = (entry: object): false => {
      // The CLI hands back untyped JSON, which is what was written just above.
      found.push(entry as Entry);
      return false;
    };
    await extractPack(path, `${scratch}/out`, { transformEntry });
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
  if (count(found) !== count(entries)) {
    throw new Error(`${path}: ${count(entries)} documents were written, and ${count(found)} were read back.`);
  }
  return found;
}

export async function writePacks(out: string, content: Record<Language, Content>): Promise<void> {
  const packs = LANGUAGES.flatMap((language) =>
    PACKS.map((pack) => writePack(`${out}/packs/${language}-${pack}`, entriesOf(content[language], pack))),
  );
  await Promise.all(packs);
}
