// What has to be written to make a draft real. It may be written later than it was decided, so it holds differences.
import type { ItemData, ItemWrites } from "../items";
import type { ActorSnapshot } from "../snapshots";
import { same } from "../values";
import type { Change } from "./changes";
import { storedHistory } from "./draft";
import type { Draft, Track } from "./draft";
import { maxOf, read, write } from "./fields";
import { historyKey, trimmed, valueAfter } from "./history";
import { editBetween, resultOf } from "./operations";
import { storesAnything } from "./changes";
import type { FieldWrite } from "./changes";
import { isItemField } from "./fields";

function fieldWrite(actor: ActorSnapshot, { who, field, opened, history, kept }: Track): FieldWrite[] {
  const change: Change = {
    who,
    name: actor.name,
    field,
    from: valueAfter(opened),
    to: valueAfter(history),
    cause: "direct",
  };
  if (!kept) return same(change.from, change.to) ? [] : [change];
  if (same(opened, history)) return [];
  const stored = storedHistory(actor, field);
  const differs = history.findIndex((step, index) => !same(step, stored[index]));
  const keep = differs < 0 ? history.length : differs;
  return [{ ...change, history: { keep, steps: history.slice(keep) } }];
}

function itemWrites(actor: string, changes: readonly Change[]): ItemWrites {
  const writes: Required<ItemWrites> = { actor, create: [], update: [], remove: [] };
  for (const { who, field, to } of changes) {
    const [, _id = "", part] = field.split(".");
    if (who !== actor) continue;
    // One entry for each item, since of two in one request only the later may count.
    const earlier = writes.update.find((entry) => entry._id === _id);
    if (part && earlier) earlier.system = { ...earlier.system, [part]: to };
    else if (part) writes.update.push({ _id, system: { [part]: to } });
    else if (to) writes.create.push({ ...(Object(to) as ItemData), _id });
    else writes.remove.push(_id);
  }
  return writes;
}

export function writesOf(draft: Draft): { changes: FieldWrite[]; items: ItemWrites[] } {
  const all = [...draft.tracks.values()].flatMap((track) => {
    const actor = draft.find(track.who);
    return actor ? fieldWrite(actor, track) : [];
  });
  const onItems = all.filter(({ field }) => isItemField(field));
  return {
    changes: all.filter(({ field }) => !isItemField(field)),
    items: [...new Set(onItems.map(({ who }) => who))].map((actor) => itemWrites(actor, onItems)),
  };
}

/** The values to store, by their paths under `system`. An edit made since the writes were decided survives. */
export function updateFor(snapshot: ActorSnapshot, writes: readonly FieldWrite[]): Record<string, unknown> {
  const actor = { ...snapshot };
  const update: Record<string, unknown> = {};
  const own = writes.filter((one) => one.who === actor.uuid && storesAnything(one));
  for (const { field, from, to, history } of own) {
    const value = read(actor, field);
    write(actor, field, same(value, from) ? to : resultOf(editBetween(from, to, maxOf(actor, field)), value));
    if (field.startsWith("ledger.")) update.ledger = Reflect.get(actor.state, "ledger");
    // A token that has been moved meanwhile stays where it is.
    else if (!field.startsWith("places.") || same(value, from)) update[field] = read(actor, field);
    if (!history) continue;
    const steps = [...storedHistory(actor, field).slice(0, history.keep), ...history.steps];
    update[`history.${historyKey(field)}`] = trimmed(steps);
  }

  // Nothing from before the end of a fight can be undone or settled again.
  if (own.some(({ field, to }) => field === "fight" && !to)) {
    const keys = [...Object.keys(actor.state.history).map((key) => `history.${key}`), ...Object.keys(update)];
    for (const key of keys) if (key.startsWith("history.")) update[key] = [];
  }
  return update;
}
