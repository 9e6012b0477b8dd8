// What each tab of the advancement window shows.
import { byName } from "../../foundry/languages";
import {
  balanced,
  byIdentifier,
  CORRECTION,
  fitsCareer,
  isAdvanced,
  lacksOf,
  MENTAL,
  offerOf,
  PHYSICAL,
  refundRefusal,
  TALENT_CATEGORIES,
  TESTED,
} from "../../rules";
import type { Card, Career, Catalogue, Character, Owned, Purchase, Skill, Stance, TestedAttribute } from "../../rules";
import { needsText } from "../../text/learning";
import { attributeName, entryName, refusalText } from "../../text/terms";
import { signed, t } from "../../text/translate";
import { cardTile, careerTile, flavourOf, talentTile } from "../creation/tiles";
import type { CardTile, CareerTile, Pick, TalentTile } from "../creation/tiles";
import type { Browsed } from "../creation/hero-window";
import { careerProgress, shelfOf, shelved, SHELVES } from "./shelves";
import type { CareerProgress, Shelf, Shelved } from "./shelves";

export const PAGE_IDS = ["skills", "attributes", "cards", "talents", "career", "ledger"] as const;

type Page = (typeof PAGE_IDS)[number];

export const PAGE_ICONS: Record<Page, string> = {
  skills: "book",
  attributes: "hero",
  cards: "cards",
  talents: "socket",
  career: "advance",
  ledger: "list",
};

export interface Shop {
  hero: Character;
  /** The hero's own. */
  cards: Owned<Card>[];
  catalogue: Catalogue;
  face: Stance;
  shelf: Shelf;
  browse(cards: readonly Owned<Card>[]): Browsed<Owned<Card>>;
}

interface Priced {
  pick: Pick;
  from: number;
  to: number;
  note: string;
}

interface StepRow extends Priced {
  id: string;
  label: string;
  hint: string;
  img?: string;
  tip?: string;
}

interface LedgerRow {
  id: string;
  kind: string;
  refunded: boolean;
  name: string;
  amount: string;
  gain: boolean;
  open: boolean;
  refusal: string | null;
}

type Shelves = Omit<Shelved<never>, "items">;

interface PageViews {
  skills: { steps: { id: string; rows: StepRow[] }[] };
  attributes: PageViews["skills"];
  cards: { filter: Browsed<Card>["filter"]; cards: CardTile[]; empty: boolean } & Shelves;
  talents: { talents: { category: string; count?: number; tiles: TalentTile[] }[]; empty: boolean } & Shelves;
  career: { progress: CareerProgress | null; careers: CareerTile[]; empty: boolean };
  ledger: { entries: LedgerRow[]; empty: boolean };
}

/** The button that makes a purchase. `note` spells out a refusal that the price beside it does not explain. */
function priced({ hero }: Shop, purchase: Purchase): Priced {
  const { price, value, refusal: why } = offerOf(hero, purchase);
  const [id, name] =
    purchase.kind === "attribute"
      ? [purchase.attribute, attributeName(purchase.attribute)]
      : [purchase.item.id, purchase.item.name];
  const label = t("Advancement.price", { count: price });
  const title = `${label}: ${value ? `${name} ${value}` : name}`;
  const needs =
    purchase.kind === "attribute" || purchase.kind === "skill" ? "" : needsText(lacksOf(hero, purchase.item));
  const refusal = needs || (why ? refusalText(why) : "");
  const pick: Pick = { action: "buy", kind: purchase.kind, id, label, title, price, refusal, needs };
  return { pick, from: value - 1, to: value, note: why?.reason === "notEnoughExperience" ? "" : refusal };
}

function skills(shop: Shop): PageViews["skills"] {
  const { hero, catalogue } = shop;
  const held = hero.skills.map((skill) => ({ ...skill, id: `${hero.uuid}.Item.${skill.id}` }));
  const all = [...held, ...catalogue.skills.filter(({ identifier }) => !byIdentifier(held, identifier))].sort(
    (a, b) => TESTED.indexOf(a.attribute) - TESTED.indexOf(b.attribute) || byName(a, b),
  );
  const row = (item: Owned<Skill>): StepRow => ({
    ...priced(shop, { kind: "skill", item }),
    id: item.identifier,
    label: item.name,
    img: item.img,
    tip: flavourOf(item),
    hint: attributeName(item.attribute) + (held.includes(item) ? "" : ` · ${t("Advancement.untrained")}`),
  });
  const isOwn = ({ identifier }: Skill): boolean => !!hero.career?.skills.includes(identifier);
  const groups = [
    { id: "careerSkills", rows: all.filter(isOwn).map(row) },
    { id: "otherSkills", rows: all.filter((skill) => !isOwn(skill)).map(row) },
  ];
  return { steps: groups.filter(({ rows }) => rows.length) };
}

function attributes(shop: Shop): PageViews["attributes"] {
  const row = (attribute: TestedAttribute): StepRow => ({
    ...priced(shop, { kind: "attribute", attribute }),
    id: attribute,
    label: attributeName(attribute),
    hint: t(`Creation.serves.${attribute}`),
  });
  return {
    steps: [
      { id: "physical", rows: PHYSICAL.map(row) },
      { id: "mental", rows: MENTAL.map(row) },
    ],
  };
}

function cards(shop: Shop): PageViews["cards"] {
  const unowned = shop.catalogue.cards.filter(({ identifier }) => !byIdentifier(shop.cards, identifier));
  const { items, shelves } = shelved(shop.hero, unowned, shop.shelf);
  const { shown, filter } = shop.browse(items);
  return {
    shelves,
    filter,
    cards: shown.map((item) =>
      cardTile(item, shop.face, shop.hero, shop.catalogue, priced(shop, { kind: "card", item }).pick),
    ),
    empty: !shown.length,
  };
}

function talents(shop: Shop): PageViews["talents"] {
  const { hero, catalogue } = shop;
  const fitting = catalogue.talents.filter(
    (talent) => fitsCareer(talent, hero.career) && !byIdentifier(hero.talents, talent.identifier),
  );
  const { items: offered, shelves } = shelved(hero, fitting, shop.shelf);
  const groups = TALENT_CATEGORIES.map((category) => ({
    category,
    count: hero.career?.sockets.filter((socket) => socket === category).length,
    tiles: offered
      .filter((item) => item.category === category)
      .map((item) => talentTile(item, priced(shop, { kind: "talent", item }).pick)),
  }));
  return { shelves, talents: groups.filter(({ tiles }) => tiles.length), empty: !offered.length };
}

function career(shop: Shop): PageViews["career"] {
  const { hero, catalogue } = shop;
  // The advanced careers that this one leads to come first, and those out of reach last.
  const place = (item: Career): number => {
    const shelf = shelfOf(hero, item);
    return shelf === "far" ? SHELVES.length : isAdvanced(item) ? SHELVES.indexOf(shelf) : SHELVES.length - 1;
  };
  const offered = catalogue.careers
    .filter(({ identifier }) => identifier !== hero.career?.identifier)
    .sort((a, b) => place(a) - place(b));
  const careers = offered.map((item) => careerTile(item, shop.catalogue, priced(shop, { kind: "career", item }).pick));
  return { progress: careerProgress(hero, catalogue), careers, empty: !offered.length };
}

function ledger({ hero }: Shop): PageViews["ledger"] {
  const entries = balanced(hero.state.ledger, hero.state.experience, CORRECTION)
    .filter(({ amount }) => amount)
    .map((entry) => {
      const { id, kind, amount, refunded } = entry;
      const why = refundRefusal(hero, entry);
      return {
        id,
        kind,
        refunded,
        name: entryName(entry),
        amount: signed(amount),
        gain: amount > 0,
        open: why?.reason !== "nothingToRefund",
        refusal: why && refusalText(why),
      };
    });
  return { entries: entries.reverse(), empty: !entries.length };
}

export const PAGES: { [Id in Page]: (shop: Shop) => PageViews[Id] } = {
  skills,
  attributes,
  cards,
  talents,
  career,
  ledger,
};
