// Turns the sources' light markup into HTML, and checks its links.
import { EFFECT_LINK, LINK, parseTest } from "../../../src/chat/links-syntax";
import type { Word } from "../../../src/chat/links-syntax";
import { causeOf } from "../../../src/rules";
import { readLooseEffects, readStakes } from "../../../src/workshop/stake-phrases";
import type { Vocabulary } from "../../../src/workshop/vocabulary";
import { idOf, keyOf, uuidOf } from "./documents";
import { forecastTable } from "./forecast-table";
import type { Refer } from "./notation";
import type { Source } from "./source";
import { PACKS } from "./types";
import type { Encounter } from "./types";

export interface Links {
  refer: Refer;
  /** What a test link may name. */
  words: readonly Word[];
  /** What its stakes, and an effect link, may say: the phrases of the text's own language. */
  phrases: Vocabulary;
  encounters: ReadonlyMap<string, Encounter>;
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
    const times = (count: number): string => (count > 1 ? `${count} × ` : "");
    return foes.keys.map((foe) => times(foes.number(foe)) + link(entry, refer, "opponents", foe)).join(", ");
  }
  if (kind === "scenes") {
    const name = refer(entry, kind, identifier).text("name");
    return `@UUID[Scene.${idOf(keyOf(entry.language, kind, identifier))}]{${label ?? name}}`;
  }
  const pack = entry.among(PACKS, kind);
  const target = refer(entry, pack, identifier);
  if (target.flag("unlisted")) entry.fail(`broken reference: "${identifier}" is in no compendium`);
  return `@UUID[${uuidOf(entry.language, pack, identifier)}]{${label ?? target.text("name")}}`;
}

function checkLinks(entry: Source, html: string, pattern: RegExp, read: (text: string) => unknown): void {
  for (const [whole, text = ""] of html.matchAll(pattern)) {
    try {
      read(text);
    } catch (error) {
      entry.fail(`broken reference: ${whole}: ${causeOf(error)}`);
    }
  }
}

export function readHtml(entry: Source, key: string, { refer, words, phrases, encounters }: Links): string {
  const escaped = entry.text(key).replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll(">", "&gt;");
  const html = escaped
    .replace(/@\[forecast\/([^\]]+)\]/g, (_, fight: string) =>
      forecastTable(
        encounters.get(fight) ?? entry.fail(`broken reference: there is no fight "${fight}"`),
        entry.language,
      ),
    )
    .split(/\n{2,}/)
    .map(block)
    .join("")
    .replaceAll("</blockquote><blockquote>", "")
    .replace(/\*\*(.+?)\*\*/g, "<strong>$1</strong>")
    .replace(/@\[(\w+)\/([^\]]+)\](?:\{(.+?)\})?/g, (_, kind, id, label) => link(entry, refer, kind, id, label));
  checkLinks(entry, html, LINK, (text) => readStakes(parseTest(text, words).staked ?? {}, phrases));
  checkLinks(entry, html, EFFECT_LINK, (text) => readLooseEffects(text, phrases));
  return html;
}
