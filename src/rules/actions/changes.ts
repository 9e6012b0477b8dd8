// A draft's steps as a receipt lists them, and the way back from a receipt to a draft.
import type { ActorSnapshot } from "../snapshots";
import { same } from "../values";
import { trackOf } from "./draft";
import type { Draft } from "./draft";
import { isCounter, maxOf, read } from "./fields";
import { endingOn, replay, valueAfter } from "./history";
import type { Cause, History } from "./history";
import { editBetween } from "./operations";
import type { Field, Operation, Value } from "./operations";

/** What an action asked of one value, and what came of it. `name` is kept so that a receipt outlives its actor. */
export interface Change {
  who: string;
  name: string;
  field: Field;
  from: Value;
  to: Value;
  cause: Cause;
  /** Missing in receipts of format 1. */
  asked?: Operation;
}

/** How far a change moved a counter. */
export const stepOf = ({ from, to }: Pick<Change, "from" | "to">): number => Number(to) - Number(from);

/** The steps of the draft's action. */
export const changesOf = (draft: Draft): Change[] =>
  [...draft.tracks.values()].flatMap(({ who, field, history }) =>
    replay(history).flatMap(({ action, ...step }) =>
      action && action === draft.action ? { who, name: draft.find(who)?.name ?? "", field, ...step } : [],
    ),
  );

/** What a list of changes comes to: one for each value that ends otherwise than it began. */
export function netChanges(changes: readonly Change[]): Change[] {
  const net = new Map<string, Change>();
  for (const change of changes) {
    const key = `${change.who} ${change.field}`;
    const first = net.get(key);
    const to = first && isCounter(change.field) ? Number(first.to) + stepOf(change) : change.to;
    if (!same(change.from, change.to)) net.set(key, { ...(first ?? change), to });
  }
  return [...net.values()].filter(({ from, to }) => !same(from, to));
}

/** Puts back into a value's history the steps that only a receipt still knows of. */
function restore(draft: Draft, actor: ActorSnapshot, field: Field, changes: readonly Change[]): void {
  const track = trackOf(draft, actor, field);
  const held = track.history.filter(({ action }) => action === draft.action).map(({ cause }) => cause);
  const causes = changes.map(({ cause }) => cause);
  if (same(held, causes)) return;

  const max = maxOf(actor, field);
  // Foundry fills in an item as it creates it, and its owner may have renamed it. Neither makes it another item.
  const item = field.startsWith("item.") && read(actor, field);
  const known = changes.map((change): Change =>
    item && change.to ? { ...change, to: item, asked: undefined } : change,
  );
  const told = known.reduce<History>(
    (steps, { from, to, cause, asked = editBetween(from, to, max) }) => [
      ...endingOn(steps, from, max),
      { action: draft.action, cause, asked },
    ],
    [],
  );
  // Unless the actor's history takes up where the receipt ends, all that has happened since counts as one edit.
  const joins = !held.length && same(valueAfter(told), valueAfter(track.history.slice(0, 1)));
  const history = joins ? [...told, ...track.history.slice(1)] : endingOn(told, read(actor, field), max);
  Object.assign(track, { opened: history, history, kept: track.kept && joins });
}

/** Makes a fresh draft carry on an earlier action, so that its steps can be added to, replaced or dropped. */
export function reopen(draft: Draft, action: string, changes: readonly Change[]): void {
  draft.action = action;
  const byValue = new Map<string, [Change, ...Change[]]>();
  for (const change of changes) {
    const key = `${change.who} ${change.field}`;
    if (!byValue.get(key)?.push(change)) byValue.set(key, [change]);
  }
  for (const list of byValue.values()) {
    const actor = draft.find(list[0].who);
    if (actor) restore(draft, actor, list[0].field, list);
  }
}

/** The net change of one value. Its history keeps its first `keep` steps, and goes on with `steps`. */
export interface FieldWrite extends Change {
  history?: { keep: number; steps: History };
}

/** Whether a write has anything to store. Those of format 1 list values that stayed as they were, too. */
export const storesAnything = ({ from, to, history }: FieldWrite): boolean => !!history || !same(from, to);
