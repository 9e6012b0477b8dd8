// Turns the sources' light markup into HTML, and checks its links.
import { LINK, parseTest } from "../../../src/chat/links-syntax";
import type { Word } from "../../../src/chat/links-syntax";
import { causeOf } from "../../../src/rules";
import { uuidOf } from "./documents";
import type { Refer } from "./notation";
import type { Source } from "./source";
import { PACKS } from "./types";

export interface Links {
  refer: Refer;
  /** What a test link may name. */
  words: readonly Word[];
}

const wrap = (tag: string, parts: string[]): string => parts.map((part) => `<${tag}>${part}</${tag}>`).join("");

function table([head = "", ...body]: string[]): string {
  const cells = (tag: string, line: string): string => wrap(tag, line.slice(2).split(" | "));
  const rows = body.map((line) => cells("td", line));
  return `<table><thead><tr>${cells("th", head)}</tr></thead><tbody>${wrap("tr", rows)}</tbody></table>`;
}

function block(text: string): string {
  if (text.startsWith("| ")) return table(text.split("\n"));
  const line = text.replace(/\n(?!- )\s*/g, " ");
  if (line.startsWith("- ")) return `<ul>${wrap("li", line.slice(2).split("\n- "))}</ul>`;
  if (line.startsWith("# ")) return `<h2>${line.slice(2)}</h2>`;
  if (line.startsWith("&gt; ")) return `<blockquote><p>${line.slice(5)}</p></blockquote>`;
  return `<p>${line}</p>`;
}

function link(entry: Source, refer: Refer, kind: string, identifier: string, label?: string): string {
  if (kind === "encounters") {
    const foes = refer(entry, kind, identifier).group("foes");
    return foes.keys.map((foe) => `${foes.number(foe)} × ${link(entry, refer, "opponents", foe)}`).join(", ");
  }
  const pack = entry.among(PACKS, kind);
  const target = refer(entry, pack, identifier);
  if (target.flag("unlisted")) entry.fail(`broken reference: "${identifier}" is in no compendium`);
  return `@UUID[${uuidOf(entry.language, pack, identifier)}]{${label ?? target.text("name")}}`;
}

function checkTestLinks(entry: Source, html: string, words: readonly Word[]): void {
  for (const [whole, text = ""] of html.matchAll(LINK)) {
    try {
      parseTest(text, words);
    } catch (error) {
      entry.fail(`broken reference: ${whole}: ${causeOf(error)}`);
    }
  }
}

export function readHtml(entry: Source, key: string, { refer, words }: Links): string {
  const escaped = entry.text(key).replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll(">", "&gt;");
  const html = escaped
    .split(/\n{2,}/)
    .map(block)
    .join("")
    .replace(/\*\*(.+?)\*\*/g, "<strong>$1</strong>")
    .replace(/@\[(\w+)\/([^\]]+)\](?:\{(.+?)\})?/g, (_, kind, id, label) => link(entry, refer, kind, id, label));
  checkTestLinks(entry, html, words);
  return html;
}
