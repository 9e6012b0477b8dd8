// What a drawn test depends on outside its own message. Comparing this is far cheaper than working the card out again.
import { actorAt, pieceAt, today } from "../data/table";
import { isTestMessage } from "../data/message/access";
import { setting, showsOdds } from "../foundry/settings";
import { animuszOf, openDraft, sidesOf } from "../rules";
import type { Load } from "../rules";
import type { Message } from "./card-kind";

export interface TableView {
  find: Load;
  /** Changes whenever the card might; undefined for one that must always be worked out. */
  watched(message: Message): string | undefined;
}

/** One reading of the table, shared by all the cards drawn together. */
export function viewTable(): TableView {
  const { find } = openDraft(pieceAt);
  const world = [today(), setting("session"), setting("playersMayUndo"), showsOdds()].join();
  const readings = new Map<string, string>();

  function reading(uuid: string): string {
    if (!readings.has(uuid)) {
      const piece = find(uuid);
      const state = piece?.kind === "character" && [animuszOf(piece).value, piece.state.sleeps, piece.state.epoch];
      readings.set(uuid, [piece?.name, actorAt(uuid)?.isOwner, state].join());
    }
    return readings.get(uuid) ?? "";
  }

  function watched(message: Message): string | undefined {
    if (!isTestMessage(message)) return undefined;
    const { test, receipt } = message.system;
    const actors = [
      ...sidesOf(test).flatMap(({ uuid, party }) => [uuid, party]),
      ...receipt.epochs.map(({ who }) => who),
    ];
    return [world, ...actors.map(reading)].join("|");
  }

  return { find, watched };
}
