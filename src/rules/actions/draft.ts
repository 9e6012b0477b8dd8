// A working copy of the actors. Moves ask for operations on it, and nothing is real until `writesOf` it is written.
import { MAX_COUNT } from "../numbers";
import { Refusal } from "../refusal";
import type { ActorSnapshot, Character, Party, SideMember } from "../snapshots";
import { same } from "../values";
import { maxOf, read, write } from "./fields";
import { endingOn, historyKey, keepsHistory, unpaid, valueAfter } from "./history";
import type { Cause, History } from "./history";
import { resultOf } from "./operations";
import type { Counter, Field, Fields, Operation, Point, Push } from "./operations";

export type Load = (uuid: string) => ActorSnapshot | undefined;

/** One value of one actor that the draft has worked on. */
export interface Track {
  who: string;
  field: Field;
  /** Its history when the draft first reached it, and now. */
  opened: History;
  history: History;
  /** Whether the actor is to keep this history. */
  kept: boolean;
  /** Where the action's next step goes, when it replaces steps that others have followed. Otherwise it goes last. */
  at?: number;
}

export interface Draft {
  /** The id of the action that the steps belong to. */
  action: string;
  find: Load;
  tracks: Map<string, Track>;
  /** Who is on each side of a character (8.11). Without it, a character is their own only ally. */
  sidesAround?: (character: Character) => SideMember[];
  /** Where the map lets a push end (4.14), given where the draft has put tokens. Without it, nobody moves. */
  pushedPlace?: (push: Push, spaces: number, drafted: (token: string) => Point | undefined) => Point | undefined;
}

export function openDraft(load: Load, action = ""): Draft {
  const copies = new Map<string, ActorSnapshot | undefined>();
  const find: Load = (uuid) => {
    if (!copies.has(uuid)) {
      const actor = uuid ? load(uuid) : undefined;
      // A tracker is also found by its identifier, and both ways must lead to one copy.
      copies.set(uuid, actor && (actor.uuid === uuid ? { ...actor } : find(actor.uuid)));
    }
    return copies.get(uuid);
  };
  return { action, find, tracks: new Map() };
}

/** A copy to try something on. */
export const copyDraft = ({ action, find, tracks, ...map }: Draft): Draft => ({
  ...openDraft(find, action),
  ...map,
  tracks: new Map([...tracks].map(([key, track]) => [key, { ...track }])),
});

export function findCharacter(draft: Draft, uuid: string): Character | undefined {
  const actor = draft.find(uuid);
  return actor?.kind === "character" ? actor : undefined;
}

export function findParty(draft: Draft, uuid: string): Party | undefined {
  const actor = draft.find(uuid);
  return actor?.kind === "party" ? actor : undefined;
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

export const storedHistory = ({ state }: ActorSnapshot, field: Field): History =>
  state.history[historyKey(field)] ?? [];

export const findTrack = (draft: Draft, { uuid }: ActorSnapshot, field: Field): Track | undefined =>
  draft.tracks.get(`${uuid} ${field}`);

export function trackOf(draft: Draft, actor: ActorSnapshot, field: Field): Track {
  const known = findTrack(draft, actor, field);
  if (known) return known;
  const history = endingOn(storedHistory(actor, field), read(actor, field), maxOf(actor, field));
  const track = { who: actor.uuid, field, opened: history, history, kept: keepsHistory(field) };
  draft.tracks.set(`${actor.uuid} ${field}`, track);
  return track;
}

/** How much that later actions spent the draft has taken from under them. It stays spent. */
export const newlyUnpaid = ({ opened, history }: Track): number => Math.max(0, unpaid(history) - unpaid(opened));

/** Gives a value another history, and works it out again from that. */
export function rewrite(actor: ActorSnapshot, track: Track, history: History): void {
  track.history = history;
  write(actor, track.field, valueAfter(history));
}

/** Records a step even if it changes nothing now, since it may once an earlier one is undone. */
export function perform(draft: Draft, actor: ActorSnapshot, field: Field, operation: Operation, cause: Cause): void {
  const max = operation.type === "add" && maxOf(actor, field);
  const asked = max !== false && max !== MAX_COUNT ? { ...operation, max } : operation;
  const track = trackOf(draft, actor, field);
  const value = read(actor, field);
  const nothingToUndo = track.history.every(({ action }) => !action);
  if (cause === "direct" && nothingToUndo && same(resultOf(asked, value), value)) return;
  const at = track.at === undefined ? track.history.length : track.at++;
  rewrite(actor, track, track.history.toSpliced(at, 0, { action: draft.action, cause, asked }));
}

export const set = <Path extends Field>(
  draft: Draft,
  actor: ActorSnapshot,
  field: Path,
  value: Fields[Path],
  cause: Cause = "direct",
): void => perform(draft, actor, field, { type: "set", value }, cause);

export function add(draft: Draft, actor: ActorSnapshot, field: Counter, amount: number, cause: Cause = "direct"): void {
  if (amount) perform(draft, actor, field, { type: "add", amount }, cause);
}

/** Drops the action's steps of these causes, and replays what remains. Steps that follow take their place. */
export function retract(draft: Draft, drops: (cause: Cause) => boolean): void {
  for (const track of draft.tracks.values()) {
    const actor = draft.find(track.who);
    const left = track.history.filter(({ action, cause }) => action !== draft.action || !drops(cause));
    if (!actor || left.length === track.history.length) continue;
    track.at = track.history.findIndex((step) => !left.includes(step));
    rewrite(actor, track, left);
  }
}

/** Takes the action's outcome off the draft, and leaves its costs. */
export const withdrawOutcome = (draft: Draft): void => retract(draft, (cause) => cause !== "cost");
