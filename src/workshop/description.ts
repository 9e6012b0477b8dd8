// Between an item's description, which is HTML, and a card's, which is plain text with a paragraph to a line.
import { checksum } from "./fold";

/** Starts each paragraph of a secret block. A mark on every line survives any editing of the lines around it. */
export const SECRET = "[secret] ";

const ENTITIES: Record<string, string> = { amp: "&", lt: "<", gt: ">", quot: '"', apos: "'", nbsp: "\u00a0" };
const LAST_CODE_POINT = 0x10ffff;

function decodeEntity(entity: string, name: string): string {
  const code = name.startsWith("#") ? Number(name.slice(1).replace(/^x/i, "0x")) : NaN;
  if (code <= LAST_CODE_POINT) return String.fromCodePoint(code);
  return Object.hasOwn(ENTITIES, name) ? String(ENTITIES[name]) : entity;
}

const withoutMarkup = (html: string): string =>
  html
    .replace(/\s+/g, (space) => (space.includes("\n") ? " " : space))
    .replace(/(<br\s*\/?>|<\/(p|li|h\d|tr)>)( (?=<|$))?/gi, "\n")
    .replace(/<[^<>]*>/g, "")
    .replace(/&(#?\w+);/g, decodeEntity);

const opensSecret = (tag: string): boolean =>
  /\sclass\s*=\s*("[^"]*"|'[^']*'|\S+)/i
    .exec(tag)?.[1]
    ?.match(/[\w-]+/g)
    ?.includes("secret") ?? false;

/** The HTML in parts that are public and secret by turns. */
function partsOf(html: string): string[] {
  const parts: string[] = [];
  let [start, depth] = [0, 0];
  for (const { 0: tag, 1: closing, index } of html.matchAll(/<(\/?)section\b[^<>]*>/gi)) {
    if (!depth && !opensSecret(tag)) continue;
    const before = depth;
    depth += closing ? -1 : 1;
    if (!before || !depth) parts.push(html.slice(start, (start = index)));
  }
  return [...parts, html.slice(start)];
}

export function plainText(html: string): string {
  const parts = partsOf(html).map(withoutMarkup);
  const marked = (line: string): string | [] => (line.trim() ? SECRET + line.trim() : []);
  return parts
    .flatMap((text, index) => {
      if (index % 2) return text.split("\n").flatMap(marked);
      return text.trim() ? text.replace(index ? /^ |\n$/g : /\n$/, "") : [];
    })
    .join("\n");
}

export const secretsOf = (text: string): string[] =>
  text.split("\n").flatMap((line) => (line.startsWith(SECRET) ? line.slice(SECRET.length) : []));

/** What anyone may read on paper: no secrets, and a link's label in place of the link. */
export const publicText = (text: string): string =>
  text
    .split("\n")
    .filter((line) => !line.startsWith(SECRET))
    .join("\n")
    .replace(/@\w+\[[^\]]*\]\{([^}]*)\}|\[\[.*?\]\]\{([^}]*)\}/g, "$1$2");

/** Gives the one mark to each line that starts with a bracketed word for which `isMark` holds. */
export const markSecrets = (text: string, isMark: (word: string) => boolean): string =>
  text.replace(/^[^\S\n]*\[(\p{L}+)\]:?[^\S\n]*/gmu, (found, word: string) => (isMark(word) ? SECRET : found));

/** Marks the lines that were secret in the old text: a table saved before there were marks has none. */
export function keepSecrets(text: string, old: string): string {
  const secrets = new Set(secretsOf(old));
  for (const line of old.split("\n")) secrets.delete(line.trim());
  return text.replace(/.+/g, (line) => (secrets.has(line.trim()) ? SECRET + line.trim() : line));
}

export function htmlOf(text: string): string {
  const escaped = text.replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll(">", "&gt;");
  const lines = text ? escaped.split("\n") : [];
  const isSecret = (index: number): boolean => !!lines[index]?.startsWith(SECRET);
  return lines
    .map((line, index) => {
      if (!isSecret(index)) return `<p>${line}</p>`;
      // Foundry's Reveal button finds a block by its id.
      const open = isSecret(index - 1) ? "" : `<section class="secret" id="secret-${checksum(line)}${index}">`;
      return `${open}<p>${line.slice(SECRET.length)}</p>${isSecret(index + 1) ? "" : "</section>"}`;
    })
    .join("");
}
