import { openPoolDialog, play } from "./apps/dice";
import { openGmPanel } from "./apps/gm/panel";
import { rollText } from "./chat/command";
import { answerTest, rollGn, rollTest, send, spendAnimusz, submit, useAbility, useTalent } from "./commands";
import { characterOf } from "./data/table";
import { TestRoll } from "./dice/test-roll";
import { use } from "./hooks/hotbar-use";
import { derive, lineOdds, odds, score, statsOf, statusesOf, verdictOf } from "./rules";

/** What macros and modules may rely on, at `game.system.api`. Every name here is a promise: see docs/macros.md. */
export const API = Object.freeze({
  rules: Object.freeze({ derive, score, odds, lineOdds, verdictOf, statsOf, statusesOf }),
  TestRoll,
  characterOf,
  play,
  test: rollText,
  use,
  rollTest,
  spendAnimusz,
  rollGn,
  answerTest,
  useTalent,
  useAbility,
  send,
  submit,
  openPoolDialog,
  openGmPanel,
});
