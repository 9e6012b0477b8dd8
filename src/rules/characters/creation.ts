import { STANDARD_SET } from "../cards/cards";
import type { Card } from "../cards/cards";
import type { Owned } from "../items";
import { sum, whole } from "../numbers";
import { refusal } from "../refusal";
import type { RefusalReason } from "../refusal";
import type { Character } from "../snapshots";
import { byIdentifier, recordOf } from "../values";
import { ATTRIBUTES, untrainedValue } from "./attributes";
import type { Attributes, Skill } from "./attributes";
import type { Armour, Gear, Weapon } from "./gear";
import { ownershipRefusal } from "./held-talents";
import { isAdvanced, isForBeginners } from "./learning";
import { fillSockets, fitsCareer, uniqueTalents } from "./talents";
import type { Career, Talent } from "./talents";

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
export interface Catalogue {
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

/** 9.6: the careers that a new hero can start in. */
export const firstCareers = ({ careers }: Catalogue): Catalogue["careers"] =>
  careers.filter((career) => !isAdvanced(career));

/** 9.1: the cards and talents that cost a character point. */
export function choicesFor(catalogue: Catalogue, careerId: string): Pick<Catalogue, "cards" | "talents"> {
  const career = byIdentifier(catalogue.careers, careerId) ?? null;
  return {
    cards: catalogue.cards.filter(({ set }) => set !== STANDARD_SET).filter((card) => isForBeginners(card, careerId)),
    talents: catalogue.talents.filter(
      (talent) => talent.category !== "unique" && fitsCareer(talent, career) && isForBeginners(talent, careerId),
    ),
  };
}

/** Drops the choices that are not on offer, as after a change of career. */
export function trimBlueprint(blueprint: Blueprint, catalogue: Catalogue): Blueprint {
  const { cards, talents } = choicesFor(catalogue, blueprint.career);
  return {
    ...blueprint,
    career: byIdentifier(firstCareers(catalogue), blueprint.career)?.identifier ?? "",
    skills: blueprint.skills.filter((id) => byIdentifier(catalogue.skills, id)),
    cards: blueprint.cards.filter((id) => byIdentifier(cards, id)),
    talents: blueprint.talents.filter((id) => byIdentifier(talents, id)),
  };
}

/** 9.1: all that the new hero holds, chosen or free, with skills at their values and gear in hand. */
export function kitOf(blueprint: Blueprint, catalogue: Catalogue): Catalogue {
  const listed = <Entry extends { identifier: string }>(entries: Entry[], ids: readonly string[]): Entry[] =>
    ids.flatMap((id) => byIdentifier(entries, id) ?? []);
  const career = byIdentifier(catalogue.careers, blueprint.career) ?? null;
  const gear = career?.gear ?? [];
  return {
    careers: career ? [career] : [],
    skills: catalogue.skills.flatMap((skill) => {
      const points = pointsIn(blueprint, skill.identifier);
      return points ? [{ ...skill, value: untrainedValue(blueprint.attributes[skill.attribute]) + points }] : [];
    }),
    cards: [...catalogue.cards.filter(({ set }) => set === STANDARD_SET), ...listed(catalogue.cards, blueprint.cards)],
    talents: [...listed(catalogue.talents, blueprint.talents), ...uniqueTalents(catalogue.talents, career)],
    weapons: listed(catalogue.weapons, gear).map((weapon) => ({ ...weapon, equipped: true })),
    armours: listed(catalogue.armours, gear).map((piece) => ({ ...piece, equipped: true })),
    gear: listed(catalogue.gear, gear),
  };
}

/** The character that `base` would become, for showing its values before anything is written. */
export function previewOf(base: Character, blueprint: Blueprint, catalogue: Catalogue): Character {
  const { careers, skills, talents, weapons, armours } = kitOf(blueprint, catalogue);
  const { attributes } = blueprint;
  const career = careers[0] ?? null;
  const conditions = { guarded: null, exposed: null, inspired: null, shaken: null };
  const rested = { wounds: 0, fatigue: 0, stress: 0, animuszSpent: 0, recharge: {}, conditions };
  const state = { ...base.state, ...rested, attributes, sockets: fillSockets(career, talents) };
  return { ...base, attributes, state, career, skills, talents, weapons, armours, lent: [] };
}

function attributeRefusals({ attributes }: Blueprint, { spent, budget }: Spending): RefusalReason[] {
  const { min, max } = FIRST_ATTRIBUTE;
  const wrong = ATTRIBUTES.filter((id) => whole(attributes[id], min, max) !== attributes[id]);
  if (wrong.length) return wrong.map((attribute) => refusal("firstAttribute", { attribute, min, max }));
  const found = ATTRIBUTES.filter((id) => attributes[id] === max).length > 1 ? [refusal("twoAtTop", { max })] : [];
  if (spent === budget) return found;
  const reason = spent > budget ? "attributePointsOver" : "attributePointsLeft";
  return [...found, refusal(reason, { count: Math.abs(budget - spent) })];
}

function choiceRefusals(hero: Character, blueprint: Blueprint, catalogue: Catalogue): RefusalReason[] {
  const kit = kitOf(blueprint, catalogue);
  const career = kit.careers[0] ?? null;
  const unknown = (["skills", "cards", "talents"] as const).flatMap((kind) =>
    blueprint[kind].filter((id) => !catalogue[kind].some(({ identifier }) => identifier === id)),
  );
  const twice = [kit.cards, kit.talents].flatMap((held) =>
    held.filter(({ identifier }, index) => held.findIndex((first) => first.identifier === identifier) < index),
  );
  const early = [
    ...kit.careers.filter(isAdvanced),
    ...[
      ...kit.cards.filter(({ identifier }) => blueprint.cards.includes(identifier)),
      ...kit.talents.filter(({ category }) => category !== "unique"),
    ].filter((item) => !isForBeginners(item, blueprint.career)),
  ];
  return [
    ...unknown.map((value) => refusal("unknownOption", { value })),
    ...early.map(({ name }) => refusal("notForBeginners", { name })),
    ...twice.map(({ name }) => refusal("secondCopy", { name, actor: hero.name })),
    ...kit.talents.flatMap((talent) => ownershipRefusal({ ...hero, career }, talent) ?? []),
    ...kit.skills
      .filter(({ identifier }) => pointsIn(blueprint, identifier) > MAX_SKILL_POINTS)
      .map(({ name, attribute }) => refusal("atLimit", { name, max: blueprint.attributes[attribute] + 2 })),
  ];
}

/** 9.1 and 9.2: all that keeps a blueprint from becoming a hero. Skill and character points may be left unspent. */
export function creationRefusals(
  hero: Character,
  blueprint: Blueprint,
  catalogue: Catalogue,
  budgets: Budgets,
): RefusalReason[] {
  if (!hero.hero) return [refusal("onlyHeroes", { name: hero.name })];
  const { attributePoints, characterPoints } = spendingOf(blueprint, budgets);
  const over = characterPoints.spent - characterPoints.budget;
  return [
    ...(byIdentifier(catalogue.careers, blueprint.career) ? [] : [refusal("careerMissing")]),
    ...attributeRefusals(blueprint, attributePoints),
    ...choiceRefusals(hero, blueprint, catalogue),
    ...(over > 0 ? [refusal("characterPointsOver", { count: over })] : []),
    ...(hero.clock.fight ? [refusal("inFight", { name: hero.name })] : []),
  ];
}
