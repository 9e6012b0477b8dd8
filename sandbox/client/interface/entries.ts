import { getProperty } from "../../common/utils";
import { button, type Child, el } from "../applications/dom";
import { game } from "../core/globals";
import { fromUuid } from "../core/uuid";
import { draggable } from "./panel";

/** A document, or its line in a compendium's index. */
type Entry = object;

const text = (entry: Entry, key: string): string => String(getProperty(entry, key) ?? "");
const idOf = (entry: Entry): string => text(entry, "_id");
const folderOf = (entry: Entry): string => text(entry, "_source" in entry ? "_source.folder" : "folder");
const byName = (a: Entry, b: Entry): number => text(a, "name").localeCompare(text(b, "name"), game.i18n.lang);

export async function openSheet(uuid: string): Promise<void> {
  await (await fromUuid(uuid))?.sheet?.render(true);
}

export function entryRow(documentName: string, entry: Entry, ...controls: Child[]): HTMLElement {
  const [uuid, img] = [text(entry, "uuid"), text(entry, "img")];
  const row = el(
    "li",
    { class: "directory-item entry row", "data-entry-id": idOf(entry) },
    img ? el("img", { src: img, alt: "", loading: "lazy", draggable: "false" }) : null,
    button(text(entry, "name"), () => openSheet(uuid), { class: "entry-name name" }),
    ...controls,
  );
  return draggable(row, { type: documentName, uuid });
}

export function folderRow(name: string, rows: HTMLElement[], uuid?: string): HTMLElement {
  const label = el("summary", {}, name);
  if (uuid) draggable(label, { type: "Folder", uuid });
  const contents = el("details", { open: true }, label, el("ol", { class: "plain" }, ...rows));
  return el("li", { class: "folder" }, contents);
}

/** Lists entries by name inside their folders, leaving out empty folders. */
export function tree<Listed extends Entry>(
  entries: Listed[],
  folders: Entry[],
  row: (entry: Listed) => HTMLElement,
): HTMLElement {
  const known = new Set(folders.map(idOf));
  const within = <Kind extends Entry>(list: Kind[], id: string): Kind[] =>
    list.filter((entry) => (known.has(folderOf(entry)) ? folderOf(entry) : "") === id).sort(byName);
  const branch = (id: string): HTMLElement[] => [
    ...within(folders, id).flatMap((folder) => {
      const rows = branch(idOf(folder));
      return rows.length > 0 ? folderRow(text(folder, "name"), rows, text(folder, "uuid")) : [];
    }),
    ...within(entries, id).map(row),
  ];
  return el("ol", { class: "directory-list plain" }, ...branch(""));
}
