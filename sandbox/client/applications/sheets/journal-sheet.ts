import { getProperty } from "../../../common/utils";
import type { Context } from "../api/options";
import { el, parse } from "../dom";
import { enrichHTML } from "../ux/text-editor";
import { PlainSheet } from "./plain-sheet";

async function renderPage(page: JournalEntryPage): Promise<HTMLElement> {
  const text = String(getProperty(page, "text.content") ?? "");
  const enriched = await enrichHTML(text, { secrets: page.isOwner, relativeTo: page });
  return el(
    "article",
    { class: "journal-entry-page", "data-page-id": page.id },
    el("h1", {}, page.name),
    el("section", { class: "journal-page-content" }, parse(enriched)),
  );
}

/** Shows a journal entry, or one page of it, to read only. */
export class JournalSheet extends PlainSheet<JournalEntry | JournalEntryPage> {
  static override DEFAULT_OPTIONS: Context = {
    classes: ["journal-sheet"],
    tag: "div",
    position: { width: 720, height: 640 },
    window: { resizable: true },
  };

  override async _renderHTML(): Promise<HTMLElement> {
    const pages = "pages" in this.document ? this.document.pages.contents : [this.document];
    const readable = pages.filter((page) => page.visible).sort((a, b) => a.sort - b.sort);
    return el("div", { class: "scrollable", tabindex: 0 }, ...(await Promise.all(readable.map(renderPage))));
  }
}
