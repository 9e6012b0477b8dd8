// The conditions that a character knows of, and those that are in force (8.5).
import { boundAttributes } from "../characters/attributes";
import type { Attributes } from "../characters/attributes";
import { conditionLeft } from "../clock";
import type { Character } from "../snapshots";
import { byIdentifier } from "../values";
import { conditionKey, termsOf } from "./condition-records";
import type { ConditionRecord } from "./condition-records";
import { newCondition } from "./conditions";
import type { Condition } from "./conditions";
import type { Stat } from "./modifiers";
import { SHIPPED_CONDITIONS } from "./shipped-conditions";

export interface HeldCondition {
  /** Its place in `state.conditions`. */
  key: string;
  condition: Condition;
  record: ConditionRecord;
  stacks: number;
}

const SHIPPED = new Map(SHIPPED_CONDITIONS.map((condition) => [condition.identifier, condition]));

export const isShippedCondition = (identifier: string): boolean => SHIPPED.has(identifier);

type Knowing = Pick<Character, "houseRules">;

/** The shipped conditions and the world's own, which replace those of the same identifier. */
export const knownConditions = ({ houseRules }: Knowing): Condition[] => [
  ...new Map([
    ...SHIPPED,
    ...(houseRules?.conditions ?? []).toReversed().map((own) => [own.identifier, own] as const),
  ]).values(),
];

export const knownCondition = ({ houseRules }: Knowing, identifier: string): Condition | undefined =>
  byIdentifier(houseRules?.conditions ?? [], identifier) ?? SHIPPED.get(identifier);

/** Every condition on record, also those that have run out. An edit to a condition's item reaches its bearers at once. */
export const recordedConditions = (character: Character): HeldCondition[] =>
  Object.entries(character.state.conditions).flatMap(([key, record]) => {
    if (!record) return [];
    const { copy, stacks } = termsOf(record);
    const condition =
      knownCondition(character, copy?.identifier ?? key) ?? (copy && newCondition(copy.identifier, copy));
    return condition ? { key, condition, record, stacks } : [];
  });

/** The rounds, this one included, or the sleeps that a condition still lasts; 0 once it has ended. */
export const timeLeft = ({ state, clock }: Character, record: ConditionRecord | null | undefined): number =>
  record?.terms?.bySleeps ? Math.max(0, record.until - state.sleeps) : conditionLeft(record ?? null, clock);

export const heldConditions = (character: Character): HeldCondition[] =>
  recordedConditions(character).filter(({ record }) => timeLeft(character, record) > 0);

export const heldCondition = (character: Character, identifier: string): HeldCondition | undefined =>
  heldConditions(character).find(({ condition }) => condition.identifier === identifier);

export const hasCondition = (character: Character, identifier: string): boolean =>
  timeLeft(character, character.state.conditions[conditionKey(identifier)]) > 0;

/** 8.5: the attributes as conditions leave them. For the `stat` Life, those that pass within a fight do not count. */
export function attributesOf(character: Character, stat?: Stat): Attributes {
  const shifting = heldConditions(character).filter(
    ({ condition: { attributes, lasts } }) =>
      attributes.length && !(stat === "life" && (lasts === "rounds" || lasts === "fight")),
  );
  if (!shifting.length) return character.attributes;
  const attributes = { ...character.attributes };
  for (const { condition, stacks } of shifting) {
    for (const { attribute, amount } of condition.attributes) attributes[attribute] += amount * stacks;
  }
  return boundAttributes(attributes);
}
