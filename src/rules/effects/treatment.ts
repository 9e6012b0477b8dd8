// The test that ends a condition (8.9).
import { blankFace } from "../cards/cards";
import type { Card } from "../cards/cards";
import { openToAll } from "../characters/prerequisites";
import type { Owned } from "../items";
import { Refusal } from "../refusal";
import type { Character } from "../snapshots";
import { digest } from "../values";
import type { Condition } from "./conditions";
import { newEffect } from "./effects";
import { heldCondition } from "./held-conditions";

/**
 * A treatment is played as a card that the healer holds for the occasion. Its id is the same for every try at one
 * patient's condition, so its recharge keeps the healer from trying again at once.
 */
export function treatmentCard(
  healer: Character,
  patient: Character,
  identifier: string,
  looksOf: (condition: Condition) => { name: string; img: string },
): Owned<Card> {
  const condition = heldCondition(patient, identifier)?.condition;
  if (!condition?.treatment.check.attribute) throw new Refusal("nothingToTreat", { name: patient.name });
  const success = [{ at: 0, effects: [newEffect("cure", { on: "target", subject: identifier })] }];
  const reach = healer.clock.fight ? ("engaged" as const) : ("" as const);
  const face = { ...blankFace(), ...condition.treatment, recharge: 1, reach, targets: 1, success };
  const card = {
    identifier,
    type: "support" as const,
    traits: ["healing"],
    set: "",
    ...openToAll(),
    conservative: face,
    reckless: face,
  };
  return { ...card, ...looksOf(condition), id: digest(`${patient.uuid} ${identifier}`), owner: healer.uuid };
}
