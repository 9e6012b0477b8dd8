// What a ready hero buys, evening after evening.
import {
  awardExperience,
  buy,
  cardRefusals,
  careerGoals,
  characterIn,
  finishCareer,
  finishRefusal,
  hasFinished,
  isAdvanced,
  offerOf,
  openDraft,
  SESSION_EXPERIENCE,
  skillValue,
  STANCES,
  sum,
} from "../../src/rules";
import type { Card, Character, Check, Draft, LedgerEntry, Modifier, Owned, Purchase, Talent } from "../../src/rules";
import type { ActorDoc, Content, ItemDoc } from "../build/content/types";
import { fighterOf, ownedBy } from "./pieces";

type Shelves = Pick<Content, "actions" | "talents" | "skills" | "careers">;
export type Wish = Exclude<Purchase, { kind: "attribute" }>;

const SHELVES = { card: "actions", talent: "talents", skill: "skills", career: "careers" } as const;
/** With this many dice a hero passes most average tests. */
const GOOD_AT = 6;
/** Nobody saves up for more than two evenings. */
const PATIENCE = 2 * SESSION_EXPERIENCE;

function diceFor({ skills, state: { attributes } }: Character, { attribute, skill }: Check): number {
  const trained = skills.find(({ identifier }) => identifier === skill);
  if (trained) return skillValue(trained, attributes);
  return attribute ? attributes[attribute] - Number(!!skill) : 0;
}

/** The hero's dice for a card that they can play as they are, on both faces. Otherwise 0. */
const cardDice = (hero: Character, card: Owned<Card>): number =>
  STANCES.some((stance) => cardRefusals(hero, card, stance).length) ? 0 : diceFor(hero, card.conservative.check);

/** Whether a talent does something for the hero as they are. */
function serves(hero: Character, { modifiers, bonuses, effects }: Talent): boolean {
  const cards = hero.items.flatMap(({ type, system }): Card[] => (type === "action" ? [Object(system)] : []));
  const applies = ({ when: { attribute, skill, cardType, trait } }: Modifier): boolean =>
    attribute || skill
      ? diceFor(hero, { attribute, skill }) >= GOOD_AT
      : cards.some(
          (card) =>
            (!cardType || card.type === cardType) &&
            (!trait || card.traits.includes(trait)) &&
            diceFor(hero, card.conservative.check) >= GOOD_AT,
        );
  return bonuses.length > 0 || effects.length > 0 || modifiers.some(applies);
}

/** How much a hero wants something; 0 if it is not worth buying. */
function appeal(hero: Character, wish: Wish): number {
  if (wish.kind === "career") {
    const ready = !!hero.career && hasFinished(hero, hero.career.identifier);
    if (!ready || !isAdvanced(wish.item) || hasFinished(hero, wish.item.identifier)) return 0;
    return sum(hero.skills.map(({ identifier, value }) => (wish.item.skills.includes(identifier) ? value : 0)));
  }
  if (wish.kind === "talent") return serves(hero, wish.item) ? wish.item.rank + Number(!!wish.item.career) : 0;
  if (wish.kind === "card") {
    const dice = cardDice(hero, wish.item);
    return dice >= GOOD_AT ? dice + wish.item.rank + Number(!!wish.item.career) : 0;
  }
  const { price, value } = offerOf(hero, wish);
  return hero.career?.skills.includes(wish.item.identifier) && price <= PATIENCE ? value : 0;
}

/** All that is on sale to a hero and worth buying, whether or not they can pay, the most wanted first. */
export function worthBuying(shelves: Shelves, hero: Character): Wish[] {
  const all: Wish[] = [
    ...ownedBy("", shelves.careers.values(), "career").map((item) => ({ kind: "career" as const, item })),
    ...ownedBy("", shelves.actions.values(), "action").map((item) => ({ kind: "card" as const, item })),
    ...ownedBy("", shelves.talents.values(), "talent").map((item) => ({ kind: "talent" as const, item })),
    ...ownedBy("", shelves.skills.values(), "skill").map((item) => ({ kind: "skill" as const, item })),
  ];
  return all
    .filter((wish) => [undefined, "notEnoughExperience"].includes(offerOf(hero, wish).refusal?.reason))
    .map((wish) => ({ wish, wanted: appeal(hero, wish) }))
    .filter(({ wanted }) => wanted > 0)
    .sort((a, b) => b.wanted - a.wanted)
    .map(({ wish }) => wish);
}

/** An advanced career when one opens. Otherwise the best of the kind that the career most lacks, and then by turns. */
function nextWishes(shelves: Shelves, hero: Character): Wish[] {
  const wishes = worthBuying(shelves, hero);
  const bought = (kind: string): number => hero.state.ledger.filter((entry) => entry.kind === kind).length;
  const kinds = careerGoals(hero)
    .sort((a, b) => a.done / a.needed - b.done / b.needed || bought(a.kind) - bought(b.kind) || a.needed - b.needed)
    .filter(({ done, needed }, _, goals) => done < needed || goals.every((goal) => goal.done === goal.needed))
    .map(({ kind }) => kind);
  return ["career", ...kinds].flatMap((kind) => wishes.find((wish) => wish.kind === kind) ?? []);
}

export interface Evening {
  /** With the evening's experience, before spending it. */
  before: Character;
  after: Character;
  entries: LedgerEntry[];
}

/** Each evening the hero earns a game session's experience, and spends it by the rules. */
export function playEvenings(shelves: Shelves, start: Character, evenings: number): Evening[] {
  let hero = start;
  const move = (make: (draft: Draft, hero: Character) => unknown): void => {
    const draft = openDraft(() => hero, `grown${hero.state.ledger.length}`);
    const next = characterIn(draft, hero.uuid);
    make(draft, next);
    hero = next;
  };
  return Array.from({ length: evenings }, () => {
    move((draft, next) => awardExperience(draft, next, SESSION_EXPERIENCE));
    const before = hero;
    for (;;) {
      if (!finishRefusal(hero)) move(finishCareer);
      const wish = nextWishes(shelves, hero)[0];
      if (!wish || offerOf(hero, wish).refusal) break;
      move((draft, next) => buy(draft, next, wish, shelves[SHELVES[wish.kind]].get(wish.item.identifier)));
    }
    return { before, after: hero, entries: hero.state.ledger.slice(before.state.ledger.length) };
  });
}

/** A ready hero after the purchases of so many evenings. */
export function grown(shelves: Shelves, hero: ActorDoc, evenings: number): ActorDoc {
  const last = playEvenings(shelves, fighterOf(hero, "hero").character, evenings).at(-1)?.after;
  // Every item is the hero's own or one from the shelves.
  return last ? { ...hero, system: { ...hero.system, ...last.state }, items: last.items as ItemDoc[] } : hero;
}
