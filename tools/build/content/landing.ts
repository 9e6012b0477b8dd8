// Finds effects that could never land, so that no shipped card promises what it cannot do.
import { EFFECTS, isOneOf, newEffect, recipientOf, SIDE_RECIPIENTS, wards } from "../../../src/rules";
import type { Effect, Face, Line, PersonalMeter } from "../../../src/rules";
import type { Source } from "./source";
import type { ItemBody } from "./types";

function facesOf({ system }: ItemBody): Face[] {
  if ("conservative" in system) return [system.conservative, system.reckless];
  return "use" in system && system.use ? [system.use] : [];
}

const linesOf = ({ success, boons, banes }: Face): Line[] => [...success, ...boons, ...banes];

const metersOf = ({ system }: ItemBody): PersonalMeter[] => ("meters" in system ? system.meters : []);

/** The lists of effects that someone plays. */
const playedOf = (item: ItemBody): { effects: Effect[] }[] => [
  ...facesOf(item).flatMap(linesOf),
  ...(item.type === "talent" ? [item.system] : item.type === "partyCard" ? [item.system.ability] : []),
];

/** Marks and a condition's rounds have no weapon or card, and have sides only where a character bears them. */
export function requireNoUser(entry: Source, lists: readonly { effects: readonly Effect[] }[], borne = false): void {
  for (const { kind, on } of lists.flatMap(({ effects }) => effects)) {
    if (EFFECTS[kind].needs || (!borne && isOneOf(SIDE_RECIPIENTS, on)))
      entry.fail(`"${on} ${kind}" could never land: nobody plays a mark or a condition's round`);
  }
}

export function requireItemLands(entry: Source, item: ItemBody): void {
  for (const face of facesOf(item).filter(({ check }) => !check.attribute)) {
    if (linesOf(face).some(({ at }) => at > 0))
      entry.fail("a line could never land: a face with no test has no margin, boons or banes");
  }
  if (!(item.type === "action" && item.system.type === "reaction") && facesOf(item).some(wards))
    entry.fail("deflect or absorb could never land: this is no reaction");
  const marks = [...metersOf(item), ...(item.type === "partyCard" ? [item.system] : [])].flatMap((one) => one.marks);
  requireNoUser(
    entry,
    item.type === "condition" ? [{ effects: item.system.eachRound }] : marks,
    item.type !== "partyCard",
  );
}

/** An opponent has no party, so its copy of a card costs it stress where a hero's raises tension. */
export function stressForTension(item: ItemBody): void {
  for (const list of playedOf(item)) {
    list.effects = list.effects.map((effect) =>
      effect.kind === "tension" && effect.amount > 0 ? newEffect("stress", { amount: effect.amount }) : effect,
    );
  }
}

export function requireActorLands(entry: Source, items: readonly ItemBody[], hero: boolean): void {
  const meters = items.flatMap(metersOf);
  for (const item of items) {
    const costs = [...facesOf(item), ...(item.type === "talent" ? [item.system] : [])].flatMap((one) => one.costs);
    const lists = [...playedOf(item), ...metersOf(item).flatMap(({ marks }) => marks)];
    for (const effect of [...lists.flatMap(({ effects }) => effects), ...costs]) {
      const [{ kind, subject }, on] = [effect, recipientOf(effect)];
      const fail = (cause: string): never =>
        entry.fail(`"${on} ${kind}" of "${item.system.identifier}" could never land: ${cause}`);
      if (!hero && on === "party") fail("an opponent has no party; say allies");
      if (kind === "meter" && on === "self" && !meters.some(({ identifier }) => identifier === subject))
        fail(`nothing gives the meter "${subject}"`);
    }
  }
}
