// What a drawn card depends on outside its own message. Comparing this is far cheaper than working the card out again.
import { unwrittenOn } from "../commands";
import { isTestMessage } from "../data/message/access";
import { ReportModel } from "../data/message/report";
import { RequestModel } from "../data/message/request";
import { actorAt } from "../data/actors";
import { blockedMovesOf } from "../data/places";
import { snapshotAt, today } from "../data/snapshots";
import { setting, showsOdds } from "../foundry/settings";
import { animuszOf, openDraft, participantsOf } from "../rules";
import type { Load } from "../rules";
import type { Message } from "./card-kind";

/** Stands for the day and the settings, among the UUIDs of actors. */
const WORLD = "world";

/** For each actor, and the world: how it last read, and the ids of the drawn messages that depend on it. */
const subjects = new Map<string, { reading: string; messages: Set<string> }>();

/** For each actor, the ids of the messages that their next change makes stale, whatever it is. */
const sensitive = new Map<string, Set<string>>();

export const staleOnNextChange = (uuid: string, message: string): void =>
  void sensitive.set(uuid, (sensitive.get(uuid) ?? new Set<string>()).add(message));

/** The ids of the tests whose 3D dice have yet to land. */
export const inTheAir = new Set<string>();

let table: Load | undefined;

/** One reading of the actors serves all the cards that are drawn together. */
export function readTable(): Load {
  if (!table) setTimeout(forgetTable);
  return (table ??= openDraft(snapshotAt).find);
}

export const forgetTable = (): void => (table = undefined);

function readingOf(subject: string): string {
  if (subject === WORLD) return [today(), setting("session"), setting("playersMayUndo"), showsOdds()].join();
  const snapshot = readTable()(subject);
  const state = snapshot?.kind === "character" && [
    animuszOf(snapshot).value,
    snapshot.state.sleeps,
    snapshot.state.epoch,
  ];
  const actor = actorAt(subject);
  return [snapshot?.name, actor?.isOwner, state, unwrittenOn(subject), blockedMovesOf(actor)].join();
}

function actorsOf(message: Message): string[] {
  const { system } = message;
  if (system instanceof RequestModel) return system.asked.map(({ uuid }) => uuid);
  if (system instanceof ReportModel) return [...system.changes, ...system.epochs].map(({ who }) => who);
  if (!isTestMessage(message)) return [];
  const { test, receipt } = message.system;
  const trackers = receipt.changes.filter(({ field }) => field === "progress");
  return [
    ...participantsOf(test).flatMap(({ uuid, party, sides }) => [uuid, party, ...sides.map((one) => one.uuid)]),
    ...[...receipt.epochs, ...trackers].map(({ who }) => who),
  ];
}

/** Notes what a message depends on, as it is drawn. */
export function watch(message: Message): void {
  for (const subject of new Set([WORLD, ...actorsOf(message)])) {
    const reading = readingOf(subject);
    const known = subjects.get(subject) ?? { reading, messages: new Set() };
    // Its cards now show two different states, so some are stale whichever way it next reads.
    if (known.reading !== reading) known.reading = "";
    known.messages.add(message.id);
    subjects.set(subject, known);
  }
}

export const watchedActors = (): string[] => [...subjects.keys()];

/** The ids of the messages that a change to the world, or to one of these actors, has made stale. */
export const staleMessages = (actors: Iterable<string>): string[] =>
  [WORLD, ...actors].flatMap((subject) => {
    const known = subjects.get(subject);
    const reading = known && readingOf(subject);
    const touched = [...(sensitive.get(subject) ?? [])];
    sensitive.delete(subject);
    if (!reading || reading === known.reading) return touched;
    known.reading = reading;
    return [...known.messages];
  });
