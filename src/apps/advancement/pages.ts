// What each tab of the advancement window shows.
import { byName } from "../../foundry/languages";
import {
  balanced,
  byIdentifier,
  CORRECTION,
  fitsCareer,
  MENTAL,
  offerOf,
  PHYSICAL,
  refundRefusal,
  TALENT_CATEGORIES,
  TESTED,
} from "../../rules";
import type { Card, Character, Owned, Purchase, Skill, Stance, Catalogue, TestedAttribute } from "../../rules";
import { attributeName, entryName, refusalText } from "../../text/terms";
import { signed, t } from "../../text/translate";
import { cardTile, careerTile, flavourOf, talentTile } from "../creation/tiles";
import type { Pick } from "../creation/tiles";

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
  browse(cards: readonly Owned<Card>[]): { shown: Owned<Card>[]; filter: object };
}

/** The button that makes a purchase. `note` spells out a refusal that the price beside it does not explain. */
function priced({ hero }: Shop, purchase: Purchase): { pick: Pick; from: number; to: number; note: string } {
  const { price, value, refusal: why } = offerOf(hero, purchase);
  const [id, name] =
    purchase.kind === "attribute"
      ? [purchase.attribute, attributeName(purchase.attribute)]
      : [purchase.item.id, purchase.item.name];
  const label = t("Advancement.price", { count: price });
  const title = `${label}: ${value ? `${name} ${value}` : name}`;
  const refusal = why ? refusalText(why) : "";
  const pick: Pick = { action: "buy", kind: purchase.kind, id, label, title, price, refusal };
  return { pick, from: value - 1, to: value, note: why?.reason === "notEnoughExperience" ? "" : refusal };
}

function skills(shop: Shop): object {
  const { hero, catalogue } = shop;
  const held = hero.skills.map((skill) => ({ ...skill, id: `${hero.uuid}.Item.${skill.id}` }));
  const all = [...held, ...catalogue.skills.filter(({ identifier }) => !byIdentifier(held, identifier))].sort(
    (a, b) => TESTED.indexOf(a.attribute) - TESTED.indexOf(b.attribute) || byName(a, b),
  );
  const row = (item: Owned<Skill>): object => ({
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

function attributes(shop: Shop): object {
  const row = (attribute: TestedAttribute): object => ({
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

function cards(shop: Shop): object {
  const { shown, filter } = shop.browse(
    shop.catalogue.cards.filter(({ identifier }) => !byIdentifier(shop.cards, identifier)),
  );
  return {
    filter,
    cards: shown.map((item) => cardTile(item, shop.face, shop.hero, priced(shop, { kind: "card", item }).pick)),
    empty: !shown.length,
  };
}

function talents(shop: Shop): object {
  const { hero, catalogue } = shop;
  const offered = catalogue.talents.filter(
    (talent) => fitsCareer(talent, hero.career) && !byIdentifier(hero.talents, talent.identifier),
  );
  const groups = TALENT_CATEGORIES.map((category) => ({
    category,
    count: hero.career?.sockets.filter((socket) => socket === category).length,
    tiles: offered
      .filter((item) => item.category === category)
      .map((item) => talentTile(item, priced(shop, { kind: "talent", item }).pick)),
  }));
  return { talents: groups.filter(({ tiles }) => tiles.length), empty: !offered.length };
}

function career(shop: Shop): object {
  const offered = shop.catalogue.careers.filter(({ identifier }) => identifier !== shop.hero.career?.identifier);
  const careers = offered.map((item) => careerTile(item, shop.catalogue, priced(shop, { kind: "career", item }).pick));
  return { careers, empty: !offered.length };
}

function ledger({ hero }: Shop): object {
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

export const PAGES: Record<Page, (shop: Shop) => object> = { skills, attributes, cards, talents, career, ledger };
