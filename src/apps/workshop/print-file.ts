// One HTML file that needs nothing else: the desktop app opens no new windows, and the file may be printed elsewhere.
import printStyles from "../../../styles/print.scss?inline";
import type { HeldCard } from "../../commands/cards";
import { characterOf } from "../../data/snapshots";
import { SYSTEM_ID, systemPath } from "../../foundry/system";
import { renderTemplate } from "../../foundry/templates";
import { listText, t } from "../../text/translate";
import { cardOfItem } from "../../workshop/items";
import { CUTS, duplexPages, frontPages } from "../../workshop/pages";
import { isItem } from "../../workshop/table-item";
import { cardView } from "../views/card";
import { heroPage } from "./hero-page";
import { itemCardView } from "./item-card";
import { dataUri, fetchAll, picturesAt } from "./pictures";

export const PAPERS = ["a4", "letter"];

export interface PrintOrder {
  name: string;
  paper: string;
  cards: HeldCard[];
  actor?: Actor.Implementation;
  withSheet: boolean;
}

async function systemFile(name: string): Promise<Blob> {
  const [blob] = await fetchAll([systemPath(name)]);
  if (!blob) throw new Error(t("Workshop.print.noFile", { name }));
  return blob;
}

/** The system's styles with their fonts inside. */
async function systemStyles(): Promise<string> {
  const css = await (await systemFile(`${SYSTEM_ID}.css`)).text();
  const font = /fonts\/[\w-]+\.woff2/g;
  const inline = async (path: string): Promise<[string, string]> => [path, await dataUri(await systemFile(path))];
  const fonts = new Map(await Promise.all(css.match(font)?.map(inline) ?? []));
  return css.replace(font, (path) => fonts.get(path) ?? path);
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
  const paths = [...cards.map(({ img }) => img), withSheet ? actor?.img : ""].map((path) => path ?? "");
  const [styles, art] = await Promise.all([systemStyles(), picturesAt(paths)]);
  // Each picture is in the file once. Its uses hold its number, which the file's script replaces.
  const pictures = [...new Set(art.values())].filter(Boolean);
  const numbers = new Map(pictures.map((uri, index) => [uri, `data:,${index}`]));
  const use = (path?: string | null): string => numbers.get(art.get(path ?? "") ?? "") ?? "";
  const actions = cards.flatMap((card) =>
    card.type === "action" ? { ...card.system, name: card.name, img: use(card.img) } : [],
  );
  const items = cards
    .map(cardOfItem)
    .filter(isItem)
    .map((item) => itemCardView({ ...item, img: use(item.img) }));
  const credit = creditFor(pictures);
  const html = await renderTemplate("workshop/printed", {
    name,
    paper,
    credit,
    pictures,
    cuts: CUTS,
    language: game.i18n.lang,
    styles: styles + printStyles,
    advice: t(items.length ? "Workshop.print.itemsAdvice" : "Workshop.print.advice"),
    pages: [
      ...duplexPages(actions).map(({ stance, places }) =>
        places.map(({ card, ...place }) => ({ ...place, face: cardView(card, stance, { hero }) })),
      ),
      ...frontPages(items).map(({ places }) => places.map(({ card, ...place }) => ({ ...place, item: card }))),
    ],
    sheet:
      withSheet &&
      actor &&
      hero &&
      (await renderTemplate("workshop/hero-page", { ...heroPage(actor, hero), img: use(hero.img), credit })),
  });
  return { html, missing: [...art].flatMap(([path, uri]) => (uri ? [] : path)) };
}
