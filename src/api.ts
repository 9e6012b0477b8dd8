import { play } from "./apps/dice";
import { openAdvancement, openBrowser, openCreation, openForecast, openGmPanel, openTrade } from "./apps/on-demand";
import { rollText } from "./chat/command";
import { answerTest, rollGn, rollTest, send, spendAnimusz, submit, useAbility } from "./commands";
import type { CommandResult } from "./commands";
import { isTestMessage, seesVerdict } from "./data/message/access";
import { TestRoll } from "./dice/test-roll";
import { use } from "./hooks/hotbar-use";
import { derive, lineOdds, odds, score, verdictOf } from "./rules";

type Result = Pick<
  ReturnType<typeof verdictOf>,
  "settled" | "passed" | "successes" | "margin" | "boons" | "banes" | "gnDice"
>;

/** A test's verdict as it stands, or null for any other message and for a verdict that this user may not see. */
function resultOf(messageId: string): Result | null {
  const message = game.messages.get(messageId);
  if (!isTestMessage(message) || !seesVerdict(message, game.user)) return null;
  const { settled, passed, successes, margin, boons, banes, gnDice } = verdictOf(message.system.test);
  return { settled, passed, successes, margin, boons, banes, gnDice };
}

const react = async (messageId: string, actor: string, card: string): Promise<CommandResult> =>
  (await import("./commands/react")).react(messageId, actor, card);

/** What macros and modules may rely on, at `game.system.api`. Every name in docs/macros.md is a promise. */
export const API = Object.freeze({
  test: rollText,
  use,
  play,
  rollTest,
  spendAnimusz,
  rollGn,
  answerTest,
  react,
  resultOf,
  useAbility,
  send,
  submit,
  openGmPanel,
  openCreation,
  openAdvancement,
  openBrowser,
  openTrade,
  openForecast,
  TestRoll,
  // The last two are not promised: the benchmark and the soak test reach the built rules through them.
  rules: Object.freeze({ derive, score, odds, lineOdds, verdictOf }),
});
