// Adds later dice to a test, and pays for them.
import { add } from "../actions/draft";
import type { Draft } from "../actions/draft";
import { recordRoll } from "../actions/play";
import { weaponFor } from "../actions/plan";
import type { Stamp } from "../actions/play";
import { animuszOf } from "../characters/stats";
import { MAX_AMOUNT } from "../effects/effects";
import type { Effect } from "../effects/effects";
import { clamp } from "../numbers";
import { Refusal, refuseOn } from "../refusal";
import type { Character } from "../snapshots";
import type { Faces, FollowUp } from "./dice";
import type { Choices } from "./pool";
import { verdictOf } from "./test";
import type { Participant, RollRecord, Test } from "./test";
import { answerPool, answerRefusal, followUpRefusal, rollOf } from "./follow-ups";

function withRoll(test: Test, { uuid }: Character, roll: RollRecord): Test {
  const updated = (participant: Participant): Participant =>
    participant.uuid === uuid ? { ...participant, roll } : participant;
  // A card may target its own user, who then rolls as the user only.
  return test.user.uuid === uuid
    ? { ...test, user: updated(test.user) }
    : { ...test, targets: test.targets.map(updated) };
}

/** 2.4 and 2.5: adds Animusz or GN dice to a test, and spends the former. */
export function addFollowUp(draft: Draft, test: Test, character: Character, followUp: FollowUp, day: string): Test {
  refuseOn(followUpRefusal(test, character, followUp.kind, day));
  const roll = rollOf(test, character);
  if (!roll) return test;
  const next = withRoll(test, character, { ...roll, followUps: [...roll.followUps, followUp] });
  // Scoring refuses an impossible face or count before anything is spent.
  verdictOf(next);
  if (followUp.kind === "animusz") {
    const [has, needs] = [animuszOf(character).value, followUp.faces.length];
    if (needs > has) throw new Refusal("notEnoughAnimusz", { name: character.name, has, needs });
    add(draft, character, "animuszSpent", needs, "cost");
  }
  return next;
}

/** 2.6: adds a target's roll to an opposed test. */
export function addAnswer(
  draft: Draft,
  test: Test,
  character: Character,
  choices: Choices,
  faces: Partial<Faces>,
  day: string,
): Test {
  refuseOn(answerRefusal(test, character));
  const stamp: Stamp = { use: test.use, day };
  const roll = recordRoll(draft, character, answerPool(test, character, choices), faces, stamp);
  // A test records the user's weapon alone, so the answerer's weapon damage is kept as a difference from it.
  const lead = weaponFor(character, null).damage - test.weapon.damage;
  const withOwnWeapon = (effect: Effect): Effect =>
    effect.kind === "weaponDamage"
      ? { ...effect, amount: clamp(effect.amount + lead, -MAX_AMOUNT, MAX_AMOUNT) }
      : effect;
  const declared = roll.declared.map((talent) => ({ ...talent, effects: talent.effects.map(withOwnWeapon) }));
  return withRoll(test, character, { ...roll, declared });
}
