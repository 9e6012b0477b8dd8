// An Adventure document: a text, with every handout, scene and actor that it links to.
import { systemPath } from "../../../src/foundry/system";
import { MAP_NAMES, mapPath } from "../maps";
import { keyOf, newDoc, SORT_STEP } from "./documents";
import { readHtml } from "./markup";
import type { Links } from "./markup";
import type { Source } from "./source";
import type { AdventureDoc, Content, Doc, FolderDoc, JournalDoc } from "./types";

const LINKED_ID = /(?<=(?:Actor|JournalEntry|Scene)\.)\w{16}(?=\])/g;
const PACK_LINK = /@UUID\[Compendium\.[\w-]+\.[\w-]+\.((?:Actor|JournalEntry)\.(\w{16}))\]/g;
const SCENE_LINK = /@UUID\[Scene\.\w{16}\]\{(.+?)\}/g;

const rewritten = (journal: JournalDoc, change: (html: string) => string): JournalDoc => ({
  ...journal,
  pages: journal.pages.map((page) => ({ ...page, text: { ...page.text, content: change(page.text.content) } })),
});

/** Outside its Adventure a text has no scenes to link to. */
export const withoutScenes = (journal: JournalDoc): JournalDoc =>
  rewritten(journal, (html) => html.replace(SCENE_LINK, "<strong>$1</strong>"));

export function readAdventure(entry: Source, identifier: string, content: Content, links: Links): AdventureDoc {
  const key = keyOf(entry.language, "campaign", identifier);
  const text = content.adventure.get(identifier) ?? entry.fail("broken reference: there is no text with this key");
  const linked = text.pages.flatMap((page) => page.text.content.match(LINKED_ID) ?? []);
  const pick = <Kind extends Doc>(ids: string[], ...packs: Map<string, Kind>[]): Kind[] => {
    const all = packs.flatMap((pack) => [...pack.values()]);
    return [...new Set(ids)].flatMap((id) => all.find(({ _id }) => _id === id) ?? []);
  };

  const scenes = pick(linked, content.scenes).map((scene) => ({
    ...scene,
    journal: text._id,
    journalEntryPage: text.pages.find((page) => page.text.content.includes(scene._id))?._id,
  }));
  const standing = scenes.flatMap(({ tokens }) => tokens.flatMap(({ actorId }) => actorId ?? []));
  const actors = pick<Doc>([...linked, ...standing], content.opponents, content.stores, content.trackers);
  const texts = [text, ...pick(linked, content.adventure)];
  const held = new Set([...actors, ...texts].map(({ _id }) => _id));
  const toWorld = (html: string): string =>
    html.replace(PACK_LINK, (link, address: string, id: string) => (held.has(id) ? `@UUID[${address}]` : link));

  const [name, sort] = [entry.text("name"), (content.campaign.size + 1) * SORT_STEP];
  const folders: FolderDoc[] = [];
  const filed = <Kind extends Doc>(type: string, docs: Kind[]): Kind[] => {
    const folder: FolderDoc = { ...newDoc(`${key}/folders/${type}`, name), type, sorting: "m", sort };
    folders.push(folder);
    return docs.map((doc, index) => ({ ...doc, folder: folder._id, sort: (index + 1) * SORT_STEP }));
  };
  return {
    ...newDoc(key, name),
    sort,
    img: systemPath(mapPath(entry.choice("cover", MAP_NAMES))),
    caption: entry.text("text"),
    description: readHtml(entry, "text", links),
    flags: { core: { sheetClass: "core.AdventureImporterV2" } },
    actors: filed("Actor", actors),
    journal: filed(
      "JournalEntry",
      texts.map((journal) => rewritten(journal, toWorld)),
    ),
    scenes: filed("Scene", scenes),
    folders,
  };
}
