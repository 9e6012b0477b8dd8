// Puts effects on fighters. What each kind does is in the rules' table.
import {
  applyEffect,
  applyKnockOns,
  damageThrough,
  effectContext,
  EFFECTS,
  isSigned,
  lifeAtMark,
  lifeMarkField,
  read,
  recipientOf,
  resultOf,
  sidesOf,
  write,
} from "../rules";
import type { Cause, Draft, Effect, EffectKind, FieldOperation } from "../rules";
import { lifeLeft, refresh } from "./fighters";
import type { Fight, Fighter } from "./fighters";
import { FIGHT } from "./profiles";

/** Who does something, and with what. */
export interface Source {
  by: Fighter;
  /** The id of the card or talent. */
  item: string;
  /** The damage of the weapon. */
  weapon: number;
}

function perform(fighter: Fighter, operation: FieldOperation): void {
  const { character } = fighter;
  const { field } = operation;
  const { state } = character;
  if (operation.type === "add" && field === "wounds") {
    state.wounds = Number(resultOf({ type: "add", amount: operation.amount, max: fighter.form.life }, state.wounds));
  } else if (field === "fatigue" || field === "stress" || field === "fortune") {
    state[field] = Number(resultOf(operation, state[field]));
  } else if (operation.type === "extend") {
    const key = field.slice("conditions.".length);
    state.conditions[key] = Object(resultOf(operation, state.conditions[key] ?? null));
    refresh(fighter);
  } else {
    write(character, field, resultOf(operation, read(character, field)));
    if (field.startsWith("items.")) fighter.stock += `${field}${read(character, field)}`;
    refresh(fighter);
  }
}

/** Meters and a party's pool have knock-on effects, which the rules work out from the steps on a draft. */
function draftOf(fight: Fight, user: Fighter): Draft {
  const characters = [user, ...fight.heroes, ...fight.foes].map(({ character }) => character);
  const actors = [...characters, ...fight.parties];
  const find: Draft["find"] = (uuid) => actors.find((actor) => actor.uuid === uuid);
  const sidesAround: Draft["sidesAround"] = (character) => sidesOf(character, characters);
  return (fight.draft ??= { action: fight.use, find, tracks: new Map(), sidesAround });
}

export function put(
  fight: Fight,
  fighter: Fighter,
  effect: { kind: EffectKind; amount: number; subject?: string },
  item = "",
  cause: Cause = "outcome",
): void {
  const { kind, amount, subject = "" } = effect;
  const recipient = fighter.character;
  if (kind === "meter") return applyEffect(draftOf(fight, fighter), recipient, effect, cause);
  const moment = { fight: FIGHT, round: fight.rounds[FIGHT] };
  const context = effectContext(recipient, { use: fight.use, item, moment, subject, copies: [] });
  for (const operation of EFFECTS[kind].operations(amount, context)) perform(fighter, operation);
}

/** Puts an effect on one recipient. It is weapon damage that `armour` counts against. */
export function putOn(fight: Fight, fighter: Fighter, effect: Effect, { item, weapon }: Source, armour: number): void {
  if (effect.kind !== "weaponDamage") return put(fight, fighter, effect, item);
  put(fight, fighter, { kind: "damage", amount: damageThrough(weapon + effect.amount, armour) });
}

/** Puts an effect on whomever it names. A `target` is the source itself, as with a mark or a condition's round. */
export function spread(fight: Fight, effect: Effect, source: Source): void {
  const { by } = source;
  const { fixed, pooled } = EFFECTS[effect.kind];
  const on = recipientOf(effect);
  if (effect.kind === "tracker") return;
  if (on === "self" || on === "target") return putOn(fight, by, effect, source, by.form.armour);
  if (on !== "party") {
    const side = on === "allies" ? by.friends : by.foes.filter(lifeLeft);
    for (const fighter of side) putOn(fight, fighter, effect, source, fighter.form.armour);
    return;
  }
  const party = fight.parties.find(({ uuid }) => uuid === by.character.party);
  if (party && (fixed || pooled)) return applyEffect(draftOf(fight, by), party, effect, "outcome");
  for (const friend of party ? by.friends : []) {
    if (friend.character.party === party?.uuid) putOn(fight, friend, effect, source, 0);
  }
}

/** 4.13 */
export function pay(fight: Fight, fighter: Fighter, costs: readonly Effect[], item = ""): void {
  for (const { kind, amount, subject } of costs) {
    const signed = isSigned(kind) && EFFECTS[kind].helps ? -amount : amount;
    put(fight, fighter, { kind, amount: signed, subject }, item, "cost");
  }
}

/** 8.12 */
function fireLifeMarks(fight: Fight, boss: Fighter): void {
  const { character } = boss;
  const reached = character.boss?.lifeMarks.filter((mark) => lifeLeft(boss) <= lifeAtMark(boss.form.life, mark)) ?? [];
  for (const { at, effects } of lifeLeft(boss) ? reached.sort((a, b) => b.at - a.at) : []) {
    if (read(character, lifeMarkField(at))) continue;
    write(character, lifeMarkField(at), { fight: FIGHT, round: fight.rounds[FIGHT] });
    for (const effect of effects) spread(fight, effect, { by: boss, item: "", weapon: 0 });
  }
}

/** Ends an action with what follows from it: marks, and fortune dealt from the pool. */
export function knockOn(fight: Fight): void {
  for (const foe of fight.foes) if (foe.character.boss) fireLifeMarks(fight, foe);
  if (!fight.draft) return;
  applyKnockOns(fight.draft);
  fight.draft = null;
  for (const fighter of [...fight.heroes, ...fight.foes]) refresh(fighter);
}
