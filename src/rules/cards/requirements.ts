// The requirements that the system checks against a character's state (4.7). Their words are `Requirement.<kind>`.
import { bestWeapon, carriedGear } from "../characters/gear";
import { lifeOf } from "../characters/stats";
import { hasCondition, heldConditions } from "../effects/held-conditions";
import type { SubjectSort } from "../effects/table";
import { hasTrait } from "../items";
import { refusal } from "../refusal";
import type { RefusalReason } from "../refusal";
import type { Character } from "../snapshots";
import { requiredTraits } from "./cards";
import type { CheckedRequirement, Face } from "./cards";

interface RequirementRule {
  /** What it needs to be told: a share in per cent, or the sort of thing that it names. */
  takes: "nothing" | "percent" | SubjectSort;
  holds(character: Character, requirement: CheckedRequirement, face: Face): boolean;
}

/** Above 0 where Life is over the share, and below 0 where it is under. */
function lifeOver(character: Character, percent: number): number {
  const { value, max } = lifeOf(character);
  return value * 100 - max * percent;
}

/** In the order of the editor's menu. */
export const REQUIREMENTS: Record<CheckedRequirement["kind"], RequirementRule> = {
  lifeAtMost: { takes: "percent", holds: (character, { amount }) => lifeOver(character, amount) <= 0 },
  lifeAtLeast: { takes: "percent", holds: (character, { amount }) => lifeOver(character, amount) >= 0 },
  wounded: { takes: "nothing", holds: (character) => lifeOver(character, 100) < 0 },
  condition: { takes: "condition", holds: (character, { subject }) => hasCondition(character, subject) },
  noCondition: { takes: "condition", holds: (character, { subject }) => !hasCondition(character, subject) },
  conditionTrait: {
    takes: "conditionTrait",
    holds: (character, { subject }) => heldConditions(character).some(({ condition }) => hasTrait(condition, subject)),
  },
  item: {
    takes: "item",
    holds: (character, { subject }) => carriedGear(character).some(({ identifier }) => identifier === subject),
  },
  gearTrait: {
    takes: "trait",
    holds: (character, { subject }) => carriedGear(character).some((piece) => hasTrait(piece, subject)),
  },
  weaponTrait: {
    takes: "trait",
    // The user strikes with one weapon, which must be all that the face asks for.
    holds: ({ weapons }, { on, subject }, face) =>
      on === "self"
        ? !!bestWeapon(weapons, face.requires.weapon || "any", requiredTraits(face))
        : !!bestWeapon(weapons, "any", [subject]),
  },
  // These ask about the attack that a reaction answers, and `reactions.ts` checks them.
  meleeAttack: { takes: "nothing", holds: () => true },
  rangedAttack: { takes: "nothing", holds: () => true },
};

/** The sort of thing that a kind names, if it names one. */
export function namedBy(kind: CheckedRequirement["kind"]): SubjectSort | undefined {
  const { takes } = REQUIREMENTS[kind];
  return takes === "nothing" || takes === "percent" ? undefined : takes;
}

/** A requirement with those of the parts that its kind has a use for. */
export const newRequirement = (
  kind: CheckedRequirement["kind"],
  { on = "self", amount = 0, subject = "" }: Partial<CheckedRequirement> = {},
): CheckedRequirement => ({
  kind,
  on,
  amount: REQUIREMENTS[kind].takes === "percent" ? amount : 0,
  subject: namedBy(kind) ? subject : "",
});

/** What a face asks of its user, or of a target, that this character does not meet. */
export const unmetBy = (character: Character, face: Face, side: CheckedRequirement["on"]): RefusalReason[] =>
  face.requires.checked
    .filter((asked) => asked.on === side && !REQUIREMENTS[asked.kind].holds(character, asked, face))
    .map(({ kind, amount, subject }) =>
      refusal(side === "self" ? "unmet" : "unmetByTarget", { who: character.name, requirement: kind, amount, subject }),
    );
