import { rechargeLeft } from "../clock";
import { add, set } from "../actions/draft";
import type { Draft } from "../actions/draft";
import { CONDITIONS } from "../effects/effects";
import type { Character, ActorSnapshot } from "../snapshots";
import { refusal, refuseOn } from "../refusal";
import type { RefusalReason } from "../refusal";
import { hasCondition } from "./stats";
import { recovery } from "./strain";

/** 3.1 */
export const SESSION_FORTUNE = 3;

/** 4.8 */
export function readyAll(draft: Draft, character: Character): void {
  for (const id of Object.keys(character.state.recharge)) set(draft, character, `recharge.${id}`, null);
}

function refresh(draft: Draft, character: Character): void {
  readyAll(draft, character);
  for (const condition of CONDITIONS) set(draft, character, `conditions.${condition}`, null);
}

/** 7.5, and all else that a sleep and the end of a fight have in common. */
function recover(draft: Draft, character: Character): void {
  const { fatigue, stress } = recovery(character);
  add(draft, character, "fatigue", -fatigue);
  add(draft, character, "stress", -stress);
  refresh(draft, character);
  set(draft, character, "breathUsed", false);
  add(draft, character, "epoch", 1);
}

export const sleepRefusal = ({ clock, name }: Character): RefusalReason | null =>
  clock.fight ? refusal("inFight", { name }) : null;

/** 2.4, 4.8, 7.5 and 8.4 */
export function sleep(draft: Draft, character: Character): void {
  refuseOn(sleepRefusal(character));
  add(draft, character, "wounds", -Math.max(1, Math.floor(character.attributes.toughness / 2)));
  set(draft, character, "animuszSpent", 0);
  add(draft, character, "sleeps", 1);
  recover(draft, character);
}

/** 4.8: why a character cannot catch breath, if so. One that would do nothing is refused, so that it is not wasted. */
export function breathRefusal(character: Character): RefusalReason | null {
  const { state, clock, name } = character;
  if (clock.fight) return refusal("inFight", { name });
  if (state.breathUsed) return refusal("breathUsed", { name });
  const useful =
    Object.values(state.recharge).some((used) => rechargeLeft(used, clock) > 0) ||
    CONDITIONS.some((condition) => hasCondition(character, condition));
  return useful ? null : refusal("nothingToReady");
}

/** 4.8 and 8.5 */
export function catchBreath(draft: Draft, character: Character): void {
  refuseOn(breathRefusal(character));
  refresh(draft, character);
  set(draft, character, "breathUsed", true);
}

/** 4.8: notes the fight that a character is in, and readies what was used before it. Repeating it changes nothing. */
export function enterFight(draft: Draft, character: Character): void {
  const { clock, state } = character;
  if (!clock.fight || state.fight === clock.fight) return;
  for (const [id, used] of Object.entries(state.recharge)) {
    if (used?.fight !== clock.fight) set(draft, character, `recharge.${id}`, null);
  }
  set(draft, character, "fight", clock.fight);
}

/** 4.8, 7.5 and 8.5: the end of the fight that the character was in. */
export function endFight(draft: Draft, character: Character): void {
  recover(draft, character);
  set(draft, character, "fight", "");
  set(draft, character, "actedIn", "");
}

/** 3.1 and 6.4: what a new game session does to a hero or a party. */
export function startSession(draft: Draft, piece: ActorSnapshot): void {
  if (piece.kind === "party") set(draft, piece, "abilityUsed", false);
  else if (piece.hero) set(draft, piece, "fortune", SESSION_FORTUNE);
}
