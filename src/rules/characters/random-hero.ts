import { cardRefusals } from "../cards/readiness";
import { sum } from "../numbers";
import type { Character } from "../snapshots";
import { recordOf } from "../values";
import { ATTRIBUTES } from "./attributes";
import type { Attributes } from "./attributes";
import {
  blankBlueprint,
  choicesFor,
  FIRST_ATTRIBUTE,
  firstCareers,
  MAX_SKILL_POINTS,
  pointsIn,
  previewOf,
  spendingOf,
} from "./creation";
import type { Blueprint, Budgets, Catalogue } from "./creation";
import { STANCES } from "./stance";

/** Gives a number from 0 up to 1. */
export type Random = () => number;

/** How much likelier a choice is when it suits the career. */
const SUITED = 12;

function draw<Option>(
  random: Random,
  options: readonly Option[],
  weightOf: (option: Option) => number = () => 1,
): Option | undefined {
  let left = random() * sum(options.map(weightOf));
  return options.find((option) => (left -= weightOf(option)) < 0) ?? options.at(-1);
}

/** `favoured` lists an attribute once for each career skill that it governs. */
function randomAttributes(random: Random, points: number, favoured: readonly string[]): Attributes {
  const { min, max } = FIRST_ATTRIBUTE;
  const attributes = recordOf(ATTRIBUTES, (): number => min);
  for (let spent = min * ATTRIBUTES.length; spent < points; spent++) {
    const top = ATTRIBUTES.some((id) => attributes[id] === max) ? max - 1 : max;
    const open = ATTRIBUTES.filter((id) => attributes[id] < top);
    const raised = draw(random, open, (id) => 1 + favoured.filter((other) => other === id).length);
    if (raised) attributes[raised]++;
  }
  return attributes;
}

/** 9.1 and 9.2: a legal hero who suits a random career, with full sockets and only cards that they can use. */
export function randomBlueprint(base: Character, catalogue: Catalogue, budgets: Budgets, random: Random): Blueprint {
  const career = draw(random, firstCareers(catalogue));
  if (!career) return blankBlueprint(budgets);
  const suits = (skill: string): boolean => career.skills.includes(skill);
  const favoured = catalogue.skills.filter(({ identifier }) => suits(identifier)).map(({ attribute }) => attribute);
  const attributes = randomAttributes(random, budgets.attributePoints, favoured);
  const blueprint: Blueprint = { ...blankBlueprint(budgets), career: career.identifier, attributes };
  const { cards, talents } = choicesFor(catalogue, career.identifier);
  const pointsLeft = (): number => budgets.characterPoints - spendingOf(blueprint, budgets).characterPoints.spent;

  for (const category of career.sockets) {
    const open = talents.filter(
      (talent) => talent.category === category && !blueprint.talents.includes(talent.identifier),
    );
    const talent = pointsLeft() > 0 && draw(random, open);
    if (talent) blueprint.talents.push(talent.identifier);
  }

  const hero = previewOf(base, blueprint, catalogue);
  const usable = cards.filter((card) => STANCES.every((stance) => !cardRefusals(hero, card, stance).length));
  while (pointsLeft() > 0) {
    const open = usable.filter(({ identifier }) => !blueprint.cards.includes(identifier));
    const card = draw(random, open, ({ conservative }) => (suits(conservative.check.skill) ? SUITED : 1));
    if (!card) break;
    blueprint.cards.push(card.identifier);
  }

  const played = cards.filter(({ identifier }) => blueprint.cards.includes(identifier));
  const weightOf = (skill: string): number =>
    1 +
    SUITED *
      (Number(suits(skill)) + 2 * played.filter(({ conservative }) => conservative.check.skill === skill).length);
  while (pointsLeft() >= 0) {
    const open = catalogue.skills
      .map(({ identifier }) => identifier)
      .filter((id) => pointsIn(blueprint, id) < MAX_SKILL_POINTS);
    const skill = draw(random, open, weightOf);
    if (skill === undefined) return blueprint;
    blueprint.skills.push(skill);
  }
  // The last point was one too many.
  return { ...blueprint, skills: blueprint.skills.slice(0, -1) };
}
