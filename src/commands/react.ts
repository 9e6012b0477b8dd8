// The clicker's half of a reaction, fetched with the first attack.
import { viewpointOf } from "../data/map";
import { isPublic, standingTest } from "../data/message/access";
import { beforeOutcome, attackOn } from "../data/message/attack";
import { snapshotAt, today } from "../data/snapshots";
import { TestRoll } from "../dice/test-roll";
import { chosenReaction } from "../rules";
import type { CommandResult } from "./authority/result";
import { answered, deliver, once } from "./send";

/** 8.10: plays a target's reaction, by its item id, against an attack. */
export const react = (messageId: string, actor: string, card: string): Promise<CommandResult> =>
  once(["react", messageId, actor], async () => {
    await answered();
    const message = standingTest(messageId);
    const before = beforeOutcome(message, snapshotAt);
    const attack = attackOn(before, message.system.test, actor, !isPublic(message));
    const { built } = chosenReaction(attack, card, today());
    const roll = built && JSON.stringify(await TestRoll.rolled(built.pool));
    return deliver({ kind: "react", message: messageId, actor, card, roll, viewpoint: viewpointOf(actor) });
  });
