import { ATTRIBUTES, untrainedValue } from "./attributes";
import type { Attributes, Skill } from "./attributes";
import { STANDARD_SET } from "./cards";
import type { Card } from "./cards";
import type { Armour, Gear, Weapon } from "./gear";
import { sum, whole } from "./numbers";
import type { Character, Owned } from "./pieces";
import { objection } from "./refusal";
import type { Objection } from "./refusal";
import { fillSockets, fitsCareer, ownershipObjection, uniqueTalents } from "./talents";
import type { Career, Talent } from "./talents";
import { byIdentifier, recordOf } from "./values";

/** 9.1: the range of a new hero's attributes. One alone may be at the top of it. */
export const FIRST_ATTRIBUTE = { min: 3, max: 8 } as const;
/** 9.1: the skill points that a character point buys. */
const SKILL_POINTS_BOUGHT = 2;
/** 9.2: the points that take a skill from its untrained value to its attribute + 2. */
export const MAX_SKILL_POINTS = 3;

export interface Budgets {
  attributePoints: number;
  characterPoints: number;
}

/** What there is to choose from. */
export interface Stock {
  careers: Owned<Career>[];
  skills: Owned<Skill>[];
  cards: Owned<Card>[];
  talents: Owned<Talent>[];
  weapons: Owned<Weapon>[];
  armours: Owned<Armour>[];
  gear: Owned<Gear>[];
}

/** A player's choices for a new hero, by identifier. What comes free is left out. */
export interface Blueprint {
  career: string;
  attributes: Attributes;
  /** A skill is listed once for each point put into it. */
  skills: string[];
  cards: string[];
  talents: string[];
}

export interface Spending {
  spent: number;
  budget: number;
}

/** No choices made yet, and the attribute points spread as evenly as they go. */
export function blankBlueprint({ attributePoints }: Budgets): Blueprint {
  const share = (index: number): number =>
    whole(
      (attributePoints + ATTRIBUTES.length - 1 - index) / ATTRIBUTES.length,
      FIRST_ATTRIBUTE.min,
      FIRST_ATTRIBUTE.max,
    );
  const attributes = recordOf(ATTRIBUTES, (id) => share(ATTRIBUTES.indexOf(id)));
  return { career: "", attributes, skills: [], cards: [], talents: [] };
}

export const pointsIn = ({ skills }: Blueprint, skill: string): number => skills.filter((id) => id === skill).length;

/** 9.1 and 9.2. Skill points beyond Education's are bought with character points, in pairs. */
export function spendingOf(blueprint: Blueprint, budgets: Budgets): Record<keyof Budgets | "skillPoints", Spending> {
  const { attributes, skills, cards, talents } = blueprint;
  const taught = 2 * attributes.education;
  const bought = Math.ceil(Math.max(0, skills.length - taught) / SKILL_POINTS_BOUGHT);
  return {
    attributePoints: { spent: sum(ATTRIBUTES.map((id) => attributes[id])), budget: budgets.attributePoints },
    skillPoints: { spent: skills.length, budget: taught + bought * SKILL_POINTS_BOUGHT },
    characterPoints: { spent: cards.length + talents.length + bought, budget: budgets.characterPoints },
  };
}

/** 9.1: the cards and talents that cost a character point. */
export function choicesFor(stock: Stock, careerId: string): Pick<Stock, "cards" | "talents"> {
  const career = byIdentifier(stock.careers, careerId) ?? null;
  return {
    cards: stock.cards.filter(({ set }) => set !== STANDARD_SET),
    talents: stock.talents.filter((talent) => talent.category !== "unique" && fitsCareer(talent, career)),
  };
}

/** Drops the choices that are not on offer, as after a change of career. */
export function trimBlueprint(blueprint: Blueprint, stock: Stock): Blueprint {
  const { cards, talents } = choicesFor(stock, blueprint.career);
  return {
    ...blueprint,
    career: byIdentifier(stock.careers, blueprint.career)?.identifier ?? "",
    skills: blueprint.skills.filter((id) => byIdentifier(stock.skills, id)),
    cards: blueprint.cards.filter((id) => byIdentifier(cards, id)),
    talents: blueprint.talents.filter((id) => byIdentifier(talents, id)),
  };
}

/** 9.1: all that the new hero holds, chosen or free, with skills at their values and gear in hand. */
export function kitOf(blueprint: Blueprint, stock: Stock): Stock {
  const listed = <Entry extends { identifier: string }>(entries: Entry[], ids: readonly string[]): Entry[] =>
    ids.flatMap((id) => byIdentifier(entries, id) ?? []);
  const career = byIdentifier(stock.careers, blueprint.career) ?? null;
  const gear = career?.gear ?? [];
  return {
    careers: career ? [career] : [],
    skills: stock.skills.flatMap((skill) => {
      const points = pointsIn(blueprint, skill.identifier);
      return points ? [{ ...skill, value: untrainedValue(blueprint.attributes[skill.attribute]) + points }] : [];
    }),
    cards: [...stock.cards.filter(({ set }) => set === STANDARD_SET), ...listed(stock.cards, blueprint.cards)],
    talents: [...listed(stock.talents, blueprint.talents), ...uniqueTalents(stock.talents, career)],
    weapons: listed(stock.weapons, gear).map((weapon) => ({ ...weapon, equipped: true })),
    armours: listed(stock.armours, gear).map((piece) => ({ ...piece, equipped: true })),
    gear: listed(stock.gear, gear),
  };
}

/** The character that `base` would become, for showing its values before anything is written. */
export function previewOf(base: Character, blueprint: Blueprint, stock: Stock): Character {
  const { careers, skills, talents, weapons, armours } = kitOf(blueprint, stock);
  const { attributes } = blueprint;
  const career = careers[0] ?? null;
  const conditions = { guarded: null, exposed: null, inspired: null, shaken: null };
  const rested = { wounds: 0, fatigue: 0, stress: 0, animuszSpent: 0, recharge: {}, conditions };
  const state = { ...base.state, ...rested, attributes, sockets: fillSockets(career, talents) };
  return { ...base, attributes, state, career, skills, talents, weapons, armours, lent: [] };
}

function attributeObjections({ attributes }: Blueprint, { spent, budget }: Spending): Objection[] {
  const { min, max } = FIRST_ATTRIBUTE;
  const wrong = ATTRIBUTES.filter((id) => whole(attributes[id], min, max) !== attributes[id]);
  if (wrong.length) return wrong.map((attribute) => objection("firstAttribute", { attribute, min, max }));
  const found = ATTRIBUTES.filter((id) => attributes[id] === max).length > 1 ? [objection("twoAtTop", { max })] : [];
  if (spent === budget) return found;
  const reason = spent > budget ? "attributePointsOver" : "attributePointsLeft";
  return [...found, objection(reason, { count: Math.abs(budget - spent) })];
}

function choiceObjections(hero: Character, blueprint: Blueprint, stock: Stock): Objection[] {
  const kit = kitOf(blueprint, stock);
  const career = kit.careers[0] ?? null;
  const unknown = (["skills", "cards", "talents"] as const).flatMap((kind) =>
    blueprint[kind].filter((id) => !stock[kind].some(({ identifier }) => identifier === id)),
  );
  const twice = [kit.cards, kit.talents].flatMap((held) =>
    held.filter(({ identifier }, index) => held.findIndex((first) => first.identifier === identifier) < index),
  );
  return [
    ...unknown.map((value) => objection("unknownOption", { value })),
    ...twice.map(({ name }) => objection("secondCopy", { name, actor: hero.name })),
    ...kit.talents.flatMap((talent) => ownershipObjection({ ...hero, career }, talent) ?? []),
    ...kit.skills
      .filter(({ identifier }) => pointsIn(blueprint, identifier) > MAX_SKILL_POINTS)
      .map(({ name, attribute }) => objection("atLimit", { name, max: blueprint.attributes[attribute] + 2 })),
  ];
}

/** 9.1 and 9.2: all that keeps a blueprint from becoming a hero. Skill and character points may be left unspent. */
export function creationObjections(hero: Character, blueprint: Blueprint, stock: Stock, budgets: Budgets): Objection[] {
  if (!hero.hero) return [objection("onlyHeroes", { name: hero.name })];
  const { attributePoints, characterPoints } = spendingOf(blueprint, budgets);
  const over = characterPoints.spent - characterPoints.budget;
  return [
    ...(byIdentifier(stock.careers, blueprint.career) ? [] : [objection("careerMissing")]),
    ...attributeObjections(blueprint, attributePoints),
    ...choiceObjections(hero, blueprint, stock),
    ...(over > 0 ? [objection("characterPointsOver", { count: over })] : []),
    ...(hero.clock.fight ? [objection("inFight", { name: hero.name })] : []),
  ];
}
