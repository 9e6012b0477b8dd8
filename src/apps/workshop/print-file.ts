// One HTML file that needs nothing else: the desktop app opens no new windows, and the file may be printed elsewhere.
import printStyles from "../../../styles/print.scss?inline";
import type { HeldCard } from "../../commands/cards";
import { characterOf } from "../../data/snapshots";
import { SYSTEM_ID, systemPath } from "../../foundry/system";
import { renderTemplate } from "../../foundry/templates";
import { listText, t } from "../../text/translate";
import { CUTS, duplexPages } from "../../workshop/pages";
import { cardView } from "../views/card";
import { heroPage } from "./hero-page";

export const PAPERS = ["a4", "letter"];

export interface PrintOrder {
  name: string;
  paper: string;
  cards: HeldCard[];
  actor?: Actor.Implementation;
  withSheet: boolean;
}

/** In milliseconds. A picture on a host that does not answer must not hold up the rest. */
const PATIENCE = 15_000;

async function fetched(path: string): Promise<Response> {
  const response = await fetch(path, { signal: AbortSignal.timeout(PATIENCE) });
  if (!response.ok) throw new Error(`${path}: ${response.status}`);
  return response;
}

async function dataUri(path: string): Promise<string> {
  const blob = await (await fetched(path)).blob();
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.addEventListener("load", () => resolve(String(reader.result)));
    reader.addEventListener("error", () => reject(reader.error));
    reader.readAsDataURL(blob);
  });
}

/** The system's styles with their fonts inside. */
async function systemStyles(): Promise<string> {
  const css = await (await fetched(systemPath(`${SYSTEM_ID}.css`))).text();
  const font = /fonts\/[\w-]+\.woff2/g;
  const inline = async (path: string): Promise<[string, string]> => [path, await dataUri(systemPath(path))];
  const fonts = new Map(await Promise.all(css.match(font)?.map(inline) ?? []));
  return css.replace(font, (path) => fonts.get(path) ?? path);
}

/** Each picture by its path; "" for one that cannot be had. */
async function pictures(paths: readonly (string | null | undefined)[]): Promise<Map<string, string>> {
  const inline = async (path: string): Promise<[string, string]> => {
    const uri = await dataUri(path).catch(() => "");
    // The card's styles tell a drawing from a painting by how its address ends.
    return [path, uri && path.endsWith(".svg") ? `${uri}#.svg` : uri];
  };
  return new Map(await Promise.all([...new Set(paths)].flatMap((path) => (path ? inline(path) : []))));
}

/** The credit that the shipped icons' licence asks for. Each names its author in its description. */
function creditFor(uris: Iterable<string>): string {
  const drawings = [...uris]
    .flatMap((uri) => /^data:image\/svg[^,]*base64,([^#]*)/.exec(uri)?.[1] ?? [])
    .map((encoded) => atob(encoded));
  const authors = drawings.flatMap((svg) => /<desc>[\w-]+ by ([^<]+), game-icons\.net/.exec(svg)?.[1] ?? []);
  return authors.length ? t("Workshop.print.credit", { authors: listText([...new Set(authors)].sort()) }) : "";
}

/** `missing` lists the pictures that were left out. */
export async function printFile(order: PrintOrder): Promise<{ html: string; missing: string[] }> {
  const { name, paper, cards, actor, withSheet } = order;
  const hero = characterOf(actor);
  const paths = [...cards.map(({ img }) => img), withSheet ? actor?.img : ""];
  const [styles, art] = await Promise.all([systemStyles(), pictures(paths)]);
  const shown = cards.map((card) => ({ ...card.system, name: card.name, img: art.get(card.img ?? "") ?? "" }));
  const credit = creditFor(art.values());
  const html = await renderTemplate("workshop/printed", {
    name,
    paper,
    credit,
    cuts: CUTS,
    language: game.i18n.lang,
    styles: styles + printStyles,
    pages: duplexPages(shown).map(({ stance, places }) =>
      places.map(({ card, ...place }) => ({ ...place, face: cardView(card, stance, { hero }) })),
    ),
    sheet:
      withSheet &&
      actor &&
      hero &&
      (await renderTemplate("workshop/hero-page", { ...heroPage(actor, hero), img: art.get(hero.img), credit })),
  });
  return { html, missing: [...art].flatMap(([path, uri]) => (uri ? [] : path)) };
}
