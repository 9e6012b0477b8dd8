import { add, findCharacter, set } from "../actions/draft";
import type { Draft } from "../actions/draft";
import { attributesOf, timeLeft } from "../effects/held-conditions";
import { refuseOn } from "../refusal";
import type { ActorSnapshot, Character } from "../snapshots";
import { recovery } from "./strain";
import { sleepRefusal, breathRefusal } from "./rest-refusals";
import { SESSION_FORTUNE } from "./stats";

/** 4.8 and 6.5: readies the character's own cards and talents, and those lent to the party, unless a fight holds them. */
export function readyAll(draft: Draft, character: Character): void {
  for (const id of Object.keys(character.state.recharge)) set(draft, character, `recharge.${id}`, null);
  for (const { id, owner, used } of character.lent) {
    const lender = findCharacter(draft, owner);
    const elsewhere = used?.fight && used.fight !== character.clock.fight;
    if (lender && used && !elsewhere) set(draft, lender, `recharge.${id}`, null);
  }
}

function refresh(draft: Draft, character: Character): void {
  readyAll(draft, character);
  for (const [key, record] of Object.entries(character.state.conditions)) {
    if (!record?.terms?.bySleeps || !timeLeft(character, record)) set(draft, character, `conditions.${key}`, null);
  }
}

/** 7.5, and all else that a sleep and the end of a fight have in common. */
function recover(draft: Draft, character: Character): void {
  const { fatigue, stress } = recovery(character);
  add(draft, character, "fatigue", -fatigue);
  add(draft, character, "stress", -stress);
  refresh(draft, character);
  set(draft, character, "breathUsed", false);
}

/** 2.4, 4.8, 7.5 and 8.4. Only a sleep that the GM calls makes waiting outcomes final: a player cannot sleep off a blow. */
export function sleep(draft: Draft, character: Character, calledByGm = false): void {
  refuseOn(sleepRefusal(character));
  add(draft, character, "wounds", -Math.max(1, Math.floor(attributesOf(character).toughness / 2)));
  set(draft, character, "animuszSpent", 0);
  add(draft, character, "sleeps", 1);
  if (calledByGm) add(draft, character, "epoch", 1);
  recover(draft, character);
}

/** 4.8 and 8.5 */
export function catchBreath(draft: Draft, character: Character): void {
  refuseOn(breathRefusal(character));
  refresh(draft, character);
  set(draft, character, "breathUsed", true);
}

/** The end of a fight would change nothing on such an NPC, so a fight of sixty need not write to each of them. */
const isUntouchedNpc = ({ hero, state }: Character): boolean =>
  !hero &&
  ![state.fatigue, state.stress, state.breathUsed, state.fight, state.recharge, state.conditions]
    .flatMap((value): unknown[] => (typeof value === "object" ? Object.values(value) : [value]))
    .some(Boolean);

/** 4.8: notes the fight that a character is in, and readies what was used before it. Repeating it changes nothing. */
export function enterFight(draft: Draft, character: Character): void {
  const { clock, state } = character;
  if (!clock.fight || state.fight === clock.fight || isUntouchedNpc(character)) return;
  for (const [id, used] of Object.entries(state.recharge)) {
    if (used?.fight !== clock.fight) set(draft, character, `recharge.${id}`, null);
  }
  set(draft, character, "fight", clock.fight);
}

/** 4.8, 7.5 and 8.5: the end of the fight that the character was in. */
export function endFight(draft: Draft, character: Character): void {
  recover(draft, character);
  add(draft, character, "epoch", 1);
  set(draft, character, "fight", "");
  set(draft, character, "actedIn", "");
}

/** The fight that a character was in, if it no longer exists and the character is in no other. */
export const endedFight = ({ state, clock }: Character, fightExists: (id: string) => boolean): string =>
  state.fight && !clock.fight && !fightExists(state.fight) ? state.fight : "";

/** Ends the fight that is over, or enters the one that has begun. Repeating it changes nothing. */
export function followFight(draft: Draft, character: Character, fightExists: (id: string) => boolean): void {
  if (endedFight(character, fightExists)) endFight(draft, character);
  else enterFight(draft, character);
}

/** 3.1 and 6.4: what a new game session does to a hero or a party. */
export function startSession(draft: Draft, actor: ActorSnapshot): void {
  if (actor.kind === "party") set(draft, actor, "abilityUsed", false);
  else if (actor.kind === "character" && actor.hero) set(draft, actor, "fortune", SESSION_FORTUNE);
}
