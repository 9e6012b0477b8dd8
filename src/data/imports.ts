// Finds what the world already has of the shipped documents, so that an import doubles and overwrites nothing.
import { trackerWith } from "./trackers";

type Origin = Pick<Actor.Implementation | JournalEntry.Implementation, "id" | "_stats">;

export const isCopyOf = (id: string, { id: own, _stats }: Origin): boolean =>
  own === id || !!_stats.compendiumSource?.endsWith(`.${id}`);

export const journalCopy = (id: string): JournalEntry.Implementation | undefined =>
  game.journal.get(id) ?? game.journal.find((entry) => isCopyOf(id, entry));

/** Effects find a tracker by its identifier, so a second one with the same would never move. */
const trackerCopy = ({ type, system }: Actor.CreateData): Origin | undefined =>
  type === "tracker" ? trackerWith(String(Reflect.get(system ?? {}, "identifier"))) : undefined;

/** A text or a tracker that the world has under another id stands in for ours, in every link too. */
export function onlyMissing({ toCreate }: Adventure.ImportData): Adventure.ImportData {
  const standIns = new Map<unknown, string | null | undefined>([
    ...(toCreate.JournalEntry ?? []).map(({ _id }) => [_id, journalCopy(String(_id))?.id] as const),
    ...(toCreate.Actor ?? []).map((actor) => [actor._id, trackerCopy(actor)?.id] as const),
  ]);
  const lists = Object.entries<{ _id?: unknown }[]>(toCreate).map(
    ([name, list]) => [name, list.filter(({ _id }) => !standIns.get(_id))] as const,
  );
  const relinked = JSON.stringify(Object.fromEntries(lists)).replace(/\b\w{16}\b/g, (id) => standIns.get(id) ?? id);
  return { toCreate: JSON.parse(relinked), toUpdate: {}, documentCount: lists.flatMap(([, list]) => list).length };
}

/** The world's texts that stand in for ours and that no scene belongs to yet, so that they came from elsewhere. */
export const olderTexts = ({ toCreate }: Adventure.ImportData): JournalEntry.Implementation[] =>
  [...new Set((toCreate.Scene ?? []).flatMap(({ journal }) => journalCopy(String(journal)) ?? []))].filter(
    (text) => !game.scenes.some(({ journal }) => journal === text),
  );
