// A modifier changes a test or a derived value for as long as whatever carries it is in force.
import type { CardType } from "../cards/cards";
import type { Distance } from "../cards/reach";
import type { TestedAttribute } from "../characters/attributes";
import type { Stance } from "../characters/stance";
import type { PoolKind } from "../dice/dice";
import { hasTrait } from "../items";
import { keysOf } from "../values";

export const STATS = ["life", "initiative", "animusz", "gn", "defence", "armour"] as const;

export type Stat = (typeof STATS)[number];

/** What a kind of modifier changes. One that `removes` dice acts last, and takes only as many as there are. */
export type ModifierRule = { changes: PoolKind; removes?: true } | { changes: "boons" | "damage"; removes?: never };

/** Every kind of modifier to a test (5.4), in the order of the editor's menu. Its name is `ModifierKind.<kind>`. */
const RULES = {
  trait: { changes: "trait" },
  fortune: { changes: "fortune" },
  misfortune: { changes: "misfortune" },
  challenge: { changes: "challenge" },
  lessMisfortune: { changes: "misfortune", removes: true },
  boons: { changes: "boons" },
  damage: { changes: "damage" },
} satisfies Record<string, ModifierRule>;

export type ModifierKind = keyof typeof RULES;

export const MODIFIERS: Record<ModifierKind, ModifierRule> = RULES;
export const MODIFIER_KINDS = keysOf(MODIFIERS);

/** Whether a standing enemy is engaged with the one who rolls. */
export const ENGAGEMENTS = ["engaged", "free"] as const;

/** The tests that a modifier is for. Every part that is not "" must match. */
export interface TestFilter {
  attribute: TestedAttribute | "";
  skill: string;
  cardType: CardType | "";
  trait: string;
  /** Of the weapon that the card is played with. */
  weaponTrait: string;
  stance: Stance | "";
  /** Of a card's farthest target. This and `engagement` match nothing where nothing is measured. */
  distance: Distance | "";
  engagement: (typeof ENGAGEMENTS)[number] | "";
}

/** What is being rolled, as far as a filter asks. */
export interface TestContext extends Omit<TestFilter, "trait" | "weaponTrait"> {
  traits: readonly string[];
  weapon?: { traits: readonly string[] };
}

export interface Modifier {
  kind: ModifierKind;
  amount: number;
  /** For boons: the successes that the test must show. */
  successes: number;
  when: TestFilter;
}

export interface StatBonus {
  stat: Stat;
  amount: number;
}

/** All that one talent, condition or piece of gear modifies. */
export interface CarriedModifiers {
  /** To the bearer's own tests. */
  modifiers?: readonly Modifier[];
  /** To the tests of cards that are aimed at the bearer. */
  against?: readonly Modifier[];
  bonuses?: readonly StatBonus[];
}

export const anyTest = (): TestFilter => ({
  attribute: "",
  skill: "",
  cardType: "",
  trait: "",
  weaponTrait: "",
  stance: "",
  distance: "",
  engagement: "",
});

export const newModifier = (kind: ModifierKind, amount: number, when: Partial<TestFilter> = {}): Modifier => ({
  kind,
  amount,
  successes: 0,
  when: { ...anyTest(), ...when },
});

export const matches = (when: TestFilter, test: TestContext): boolean =>
  (["attribute", "skill", "cardType", "stance", "distance", "engagement"] as const).every(
    (key) => !when[key] || when[key] === test[key],
  ) &&
  (!when.trait || hasTrait(test, when.trait)) &&
  (!when.weaponTrait || (!!test.weapon && hasTrait(test.weapon, when.weaponTrait)));

/** What distance does to a ranged card that has a reach past engaged (4.11). */
export const SHOT_MODIFIERS = [
  { ...newModifier("misfortune", 1, { distance: "far" }), source: "longShot" },
  { ...newModifier("misfortune", 1, { distance: "beyond" }), source: "longShot" },
  { ...newModifier("misfortune", 1, { engagement: "engaged" }), source: "engaged" },
] as const;
