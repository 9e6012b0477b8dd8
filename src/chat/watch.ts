// What a drawn test depends on outside its own message. Comparing this is far cheaper than working the card out again.
import { actorAt, snapshotAt, today } from "../data/snapshots";
import { isTestMessage } from "../data/message/access";
import { setting, showsOdds } from "../foundry/settings";
import { animuszOf, openDraft, participantsOf } from "../rules";
import type { Load } from "../rules";
import type { Message } from "./card-kind";

export interface TableView {
  find: Load;
  /** Changes whenever the card might; undefined for one that must always be worked out. */
  watched(message: Message): string | undefined;
}

/** One reading of the table, shared by all the cards drawn together. */
export function viewTable(): TableView {
  const { find } = openDraft(snapshotAt);
  const world = [today(), setting("session"), setting("playersMayUndo"), showsOdds()].join();
  const readings = new Map<string, string>();

  function reading(uuid: string): string {
    if (!readings.has(uuid)) {
      const snapshot = find(uuid);
      const state = snapshot?.kind === "character" && [
        animuszOf(snapshot).value,
        snapshot.state.sleeps,
        snapshot.state.epoch,
      ];
      readings.set(uuid, [snapshot?.name, actorAt(uuid)?.isOwner, state].join());
    }
    return readings.get(uuid) ?? "";
  }

  function watched(message: Message): string | undefined {
    if (!isTestMessage(message)) return undefined;
    const { test, receipt } = message.system;
    const actors = [
      ...participantsOf(test).flatMap(({ uuid, party }) => [uuid, party]),
      ...receipt.epochs.map(({ who }) => who),
    ];
    return [world, ...actors.map(reading)].join("|");
  }

  return { find, watched };
}
