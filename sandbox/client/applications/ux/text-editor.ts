import { CONFIG } from "../../core/globals";
import { strict } from "../../core/strict";
import { fromUuid } from "../../core/uuid";
import { inEveryWindow } from "../detached";
import { el, parse, serialize } from "../dom";
import { getDragEventData } from "./drag-drop";

export interface Enricher {
  id?: string;
  pattern: RegExp;
  enricher(match: RegExpMatchArray, options: object): Promise<HTMLElement | null> | HTMLElement | null;
  replaceParent?: boolean;
  onRender?(element: HTMLElement): unknown;
}

type Options = {
  secrets?: boolean;
  documents?: boolean;
  custom?: boolean;
  relativeTo?: ClientDocument;
  rollData?: object;
};

const enrichers = (): Enricher[] => CONFIG.TextEditor.enrichers;

const CONTENT_LINKS: Enricher = {
  pattern: /@UUID\[([^#\]]+)(?:#[^\]]*)?](?:{([^}]+)})?/g,
  async enricher([, uuid = "", label], { relativeTo }: Options) {
    const linked = await fromUuid(uuid, { relative: relativeTo }).catch(() => null);
    if (!linked) return el("a", { class: "content-link broken", "data-uuid": uuid }, label ?? uuid);
    const data = { "data-link": true, "data-uuid": linked.uuid, "data-type": linked.documentName };
    return el("a", { class: "content-link", draggable: "true", ...data }, label ?? linked.name);
  },
};

function textNodes(root: Node): Text[] {
  return [...root.childNodes].flatMap((node) => (node instanceof Text ? [node] : textNodes(node)));
}

/** A pattern sees one run of text at a time, never markup. */
async function apply(root: Node, config: Enricher, options: Options): Promise<void> {
  const { id, pattern, enricher, onRender, replaceParent } = config;
  for (const text of textNodes(root)) {
    for (const match of [...text.data.matchAll(pattern)].reverse()) {
      const made = await enricher(match, options);
      if (!made) continue;
      const found = text.splitText(match.index);
      found.splitText(match[0].length);
      const replacement = id && onRender ? document.createElement("enriched-content") : made;
      if (replacement !== made) replacement.append(made);
      if (replacement !== made) replacement.setAttribute("enricher", String(id));
      const parent = found.parentElement;
      (replaceParent && parent?.textContent === match[0] ? parent : found).replaceWith(replacement);
    }
  }
}

/** The result is a string: listeners that an enricher attaches are lost, and only `onRender` can add them. */
export async function enrichHTML(content: string | null | undefined, options: Options = {}): Promise<string> {
  const { secrets = false, documents = true, custom = true } = options;
  const fragment = parse(String(content ?? ""));
  if (!secrets) for (const secret of fragment.querySelectorAll("section.secret:not(.revealed)")) secret.remove();
  if (documents) await apply(fragment, CONTENT_LINKS, options);
  if (custom) for (const enricher of enrichers()) await apply(fragment, enricher, options);
  return serialize(fragment);
}

inEveryWindow((view) =>
  view.customElements.define(
    "enriched-content",
    class extends view.HTMLElement {
      connectedCallback(): void {
        enrichers()
          .find(({ id }) => id === this.getAttribute("enricher"))
          ?.onRender?.(this);
      }
    },
  ),
);

export const TextEditor: object = strict("foundry.applications.ux.TextEditor", {
  enrichHTML,
  getDragEventData,
  get implementation() {
    return TextEditor;
  },
});
