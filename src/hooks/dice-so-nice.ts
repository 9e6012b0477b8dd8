// Dice So Nice, through its hooks alone: without the module none of them fires. It animates a message's rolls by
// itself, and on an update only those appended, so nothing here throws a die.
import { refreshRequest } from "../chat/message";
import { inTheAir } from "../chat/watch";
import { isTestMessage } from "../data/message/access";
import { SYSTEM_ID } from "../foundry/system";
import { DIE_KINDS, isOneOf } from "../rules";
import type { DieKind } from "../rules";
import { t } from "../text/translate";

/** Body and pips, as in styles/components/_dice.scss. */
const COLOURS: Record<DieKind, [string, string]> = {
  trait: ["#2f5686", "#ffffff"],
  fortune: ["#e9bd4e", "#261d13"],
  misfortune: ["#302b29", "#ffffff"],
  challenge: ["#6b2d84", "#ffffff"],
  animusz: ["#136b78", "#ffffff"],
  gn: ["#a8420f", "#ffffff"],
};
const ROLLING = "an-rolling";
/** A verdict is shown after this long, even if its dice never report their landing. */
const LONGEST_HOLD_MS = 15_000;

export interface Dice3d {
  addColorset(colorset: Record<string, string>, mode: "default"): unknown;
}

interface Hold {
  throws: number;
  timer?: ReturnType<typeof setTimeout>;
  /** What is kept until the dice land. */
  waiting: (() => void)[];
}

/** By message id. A GN test that is rolled at once takes off before the first dice have landed, hence the count. */
const holds = new Map<string, Hold>();

/** How many terms of dice each message had when the module last spoke of it. */
const knownDice = new WeakMap<object, number>();

/** Some versions announce a throw on every update of a message, and then throw nothing unless it has gained dice. */
function hasGainedDice(message: ChatMessage.Implementation): boolean {
  const [before, now] = [knownDice.get(message) ?? 0, message.rolls.flatMap(({ dice }) => dice).length];
  knownDice.set(message, now);
  return now > before;
}

const colorsetOf = (kind: DieKind): string => `${SYSTEM_ID}-${kind}`;

function addColorsets(dice3d: Dice3d): void {
  for (const kind of DIE_KINDS) {
    const [background, foreground] = COLOURS[kind];
    const look = { background, foreground, edge: background, outline: "none", texture: "none", material: "plastic" };
    const names = { name: colorsetOf(kind), description: t(`DiceSoNice.${kind}`), category: game.system.title };
    dice3d.addColorset({ ...names, ...look }, "default");
  }
}

function paint({ dice }: Roll): void {
  for (const { flavor, options } of dice) {
    if (isOneOf(DIE_KINDS, flavor)) Object.assign(options, { appearance: { colorset: colorsetOf(flavor) } });
  }
}

function release(id: string): void {
  const hold = holds.get(id);
  clearTimeout(hold?.timer);
  holds.delete(id);
  inTheAir.delete(id);
  refreshRequest(game.messages.get(id));
  for (const show of hold?.waiting ?? []) show();
}

/** Shows something that would give a test's result away: at once, or when its 3D dice have landed. */
export function afterLanding(id: string, show: () => void): void {
  const hold = holds.get(id);
  if (hold) hold.waiting.push(show);
  else show();
}

function takeOff(id: string): void {
  const hold = holds.get(id) ?? { throws: 0, waiting: [] };
  clearTimeout(hold.timer);
  holds.set(id, { ...hold, throws: hold.throws + 1, timer: setTimeout(() => release(id), LONGEST_HOLD_MS) });
  inTheAir.add(id);
  refreshRequest(game.messages.get(id));
}

function land(id: string): void {
  const hold = holds.get(id);
  if (hold && --hold.throws === 0) release(id);
}

function veil(id: string, element: HTMLElement): void {
  if (!holds.has(id)) return;
  afterLanding(id, () => element.classList.remove(ROLLING));
  element.classList.add(ROLLING);
  element.style.setProperty("--an-rolling", JSON.stringify(t("DiceSoNice.rolling")));
}

export function supportDiceSoNice(): void {
  Hooks.once("diceSoNiceReady", (dice3d) => {
    addColorsets(dice3d);
    game.messages.forEach(hasGainedDice);
  });
  Hooks.on("diceSoNiceRollStart", (_id, { roll }) => paint(roll));
  Hooks.on("diceSoNiceMessageProcessed", (id, { willTrigger3DRoll }) => {
    const message = game.messages.get(id);
    if (isTestMessage(message) && hasGainedDice(message) && willTrigger3DRoll) takeOff(id);
  });
  Hooks.on("diceSoNiceRollComplete", land);
  Hooks.on("renderChatMessageHTML", (message, element) => veil(message.id ?? "", element));
}
