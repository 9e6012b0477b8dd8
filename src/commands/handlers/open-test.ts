// Puts a stored test back on the draft, having checked that its receipt reaches no further than a test can.
import { isStock, Refusal, reopen } from "../../rules";
import type { Change, Test, TestReceipt } from "../../rules";
import type { MessageOf } from "../host";
import type { Command } from "./command";

export type TestMessage = MessageOf<"test">;

export interface OnMessage {
  message: string;
}

/** All that a test can change. Its author can edit the receipt, and taking that back must reach no further. */
const IN_PLAY =
  /^(wounds|fatigue|stress|fortune|animuszSpent|tension|progress|stance|actedIn|abilityUsed|fired\.life-\d+|(recharge|meters|conditions|places)\.[\w-]+)$/;

/** A test may also cost gear. Nothing but Undo takes a cost back, so Undo is where that is checked. */
const isInPlay = ({ field, cause }: Change): boolean => IN_PLAY.test(field) || (isStock(field) && cause === "cost");

/** A test's message, and what it stores. */
export function openTest(
  { message: id }: OnMessage,
  command: Command,
  reopens: (change: Change, message: TestMessage, command: Command) => boolean = () => true,
): { message: TestMessage; test: Test; receipt: TestReceipt } {
  const { world, draft } = command;
  const message = world.message(id);
  if (message?.type !== "test") throw new Refusal("messageGone");
  if (message.system.receipt.undone) throw new Refusal("undone");
  const stray = message.system.receipt.changes.find((change) => !isInPlay(change));
  if (stray) throw new Refusal("malformed", { cause: String(stray.field) });
  reopen(
    draft,
    message.system.test.use,
    message.system.receipt.changes.filter((change) => reopens(change, message, command)),
  );
  return { ...message.system, message };
}
