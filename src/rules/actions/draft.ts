import type { Attribute } from "../characters/attributes";
import type { Condition } from "../effects/effects";
import { clamp, MAX_COUNT } from "../numbers";
import type { Character, CharacterState, Party, PartyState, ActorSnapshot } from "../snapshots";
import { Refusal } from "../refusal";
import { statOf } from "../characters/stats";
import { same } from "../values";

export const MAX_TENSION = 10;
export const COUNTERS = [
  "wounds",
  "fatigue",
  "stress",
  "fortune",
  "animuszSpent",
  "tension",
  "experience",
  "sleeps",
  "epoch",
] as const;

export type Counter = (typeof COUNTERS)[number];

type Fields = Omit<CharacterState, "attributes" | "recharge" | "conditions"> &
  PartyState &
  Record<`attributes.${Attribute}`, number> &
  Record<`recharge.${string}`, CharacterState["recharge"][string]> &
  Record<`conditions.${Condition}`, CharacterState["conditions"][Condition]>;

/** A path in an actor's stored state. */
export type Field = keyof Fields;
export type Value = Fields[Field];

/** `mark` and `deal` are knock-on effects of an outcome: a tension mark, and fortune dealt from the pool. */
export type Cause = "cost" | "outcome" | `mark ${number}` | "deal" | "direct";

/** One value that really changed, after clamping. `name` is kept so that a receipt outlives its actor. */
export interface Change {
  who: string;
  name: string;
  field: Field;
  from: Value;
  to: Value;
  cause: Cause;
}

export type Load = (uuid: string) => ActorSnapshot | undefined;

/** A working copy of the table. Moves change it and log what they did; nothing is real until the log is written. */
export interface Draft {
  find: Load;
  changes: Change[];
}

export function openDraft(load: Load): Draft {
  const copies = new Map<string, ActorSnapshot | undefined>();
  const find: Load = (uuid) => {
    if (!copies.has(uuid)) {
      const piece = uuid ? load(uuid) : undefined;
      copies.set(uuid, piece && { ...piece });
    }
    return copies.get(uuid);
  };
  return { find, changes: [] };
}

export function findCharacter(draft: Draft, uuid: string): Character | undefined {
  const piece = draft.find(uuid);
  return piece?.kind === "character" ? piece : undefined;
}

export function findParty(draft: Draft, uuid: string): Party | undefined {
  const piece = draft.find(uuid);
  return piece?.kind === "party" ? piece : undefined;
}

export function characterIn(draft: Draft, uuid: string): Character {
  const character = findCharacter(draft, uuid);
  if (!character) throw new Refusal("actorGone");
  return character;
}

export function partyIn(draft: Draft, uuid: string): Party {
  const party = findParty(draft, uuid);
  if (!party) throw new Refusal("partyGone");
  return party;
}

export const membersOf = (draft: Draft, party: Party): Character[] =>
  party.members.flatMap((uuid) => findCharacter(draft, uuid) ?? []);

export function read<Path extends Field>(piece: ActorSnapshot, field: Path): Fields[Path] {
  const value = field.split(".").reduce<unknown>((parent, key) => Reflect.get(Object(parent), key), piece.state);
  // `Fields` gives the type at each path of a state, which a walk by string cannot prove.
  return (value ?? null) as Fields[Path];
}

/** Replaces the state rather than mutating it: the original belongs to whoever loaded the piece. */
export function write(piece: ActorSnapshot, field: Field, value: Value): void {
  const [head = field, key] = field.split(".");
  const next = key === undefined ? value : { ...Reflect.get(piece.state, head), [key]: value };
  Object.assign(piece, { state: { ...piece.state, [head]: next } });
}

/** Logs even a value that stays as it was: an outcome's receipt needs it to work out a later difference. */
export function record(draft: Draft, piece: ActorSnapshot, field: Field, to: Value, cause: Cause): void {
  draft.changes.push({ who: piece.uuid, name: piece.name, field, from: read(piece, field), to, cause });
  write(piece, field, to);
}

export function set<Path extends Field>(
  draft: Draft,
  piece: ActorSnapshot,
  field: Path,
  to: Fields[Path],
  cause: Cause = "direct",
): void {
  if (!same(read(piece, field), to)) record(draft, piece, field, to, cause);
}

/** A counter after a step up or down, within its bounds. */
export function stepped(piece: ActorSnapshot, counter: Counter, delta: number): number {
  const value = read(piece, counter);
  if (counter !== "wounds" || piece.kind !== "character") {
    return clamp(value + delta, 0, counter === "tension" ? MAX_TENSION : MAX_COUNT);
  }
  // Wounds can exceed a Life that has shrunk since. Healing then counts from 0 Life, and damage adds nothing.
  const life = statOf(piece, "life");
  return delta < 0 ? Math.max(0, Math.min(value, life) + delta) : Math.max(value, Math.min(value + delta, life));
}

export const add = (
  draft: Draft,
  piece: ActorSnapshot,
  counter: Counter,
  delta: number,
  cause: Cause = "direct",
): void => set(draft, piece, counter, stepped(piece, counter, delta), cause);
