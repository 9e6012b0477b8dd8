// Damage and healing rise from a token, for each user who may know of them.
import { isTestMessage, seesVerdict } from "../../data/message/access";
import type { TestMessage } from "../../data/message/access";
import { characterOf, isCreature } from "../../data/snapshots";
import { afterLanding } from "../../hooks/dice-so-nice";
import { lifeOf } from "../../rules";
import type { History } from "../../rules";
import { signed } from "../../text/translate";

const LOOK = { fontSize: 40, stroke: "#14100d", strokeThickness: 5, jitter: 0.25 };
const [HURT, HEALED] = ["#ff7a66", "#93dc90"];

interface Reading {
  wounds: number;
  history: History;
}

/** The actors on the map, by UUID, as they last stood. An update does not say what it replaced. */
let known = new Map<string, Reading>();

/** The tests that the steps which differ come from, or whose Undo took them away. */
function testsBehind(before: History, after: History): TestMessage[] {
  const stepsOf = (history: History, id: string): string =>
    JSON.stringify(history.filter(({ action }) => action === id));
  const changed = [...before, ...after].flatMap(({ action }) =>
    action && stepsOf(before, action) !== stepsOf(after, action) ? action : [],
  );
  return game.messages.contents.flatMap((message) =>
    isTestMessage(message) && changed.includes(message.system.test.use) ? [message] : [],
  );
}

function float(token: Token.Implementation, before: Reading, after: Reading): void {
  const healed = before.wounds > after.wounds && characterOf(token.actor ?? undefined);
  // Wounds can exceed a Life that has shrunk, and healing then counts from 0.
  const gained = Math.min(before.wounds - after.wounds, healed ? lifeOf(healed).value : 0);
  const { hidden, isSecret: unknown } = token.document;
  if (!gained || hidden || unknown || !token.visible) return;
  const tests = testsBehind(before.history, after.history);
  if (!tests.every((test) => seesVerdict(test, game.user))) return;
  const look = { ...LOOK, anchor: CONST.TEXT_ANCHOR_POINTS.TOP, fill: gained < 0 ? HURT : HEALED };
  afterLanding(tests.at(-1)?.id ?? "", () => {
    // The user may have left the scene while the dice were in the air.
    if (canvas.tokens?.placeables.includes(token))
      void canvas.interface?.createScrollingText?.(token.center, signed(gained), look);
  });
}

function compare(): void {
  const earlier = known;
  known = new Map();
  for (const token of canvas.ready ? (canvas.tokens?.placeables ?? []) : []) {
    const { actor } = token;
    if (!actor || !isCreature(actor.system)) continue;
    const before = earlier.get(actor.uuid);
    const after = { wounds: actor.system.wounds, history: actor.system.history.wounds ?? [] };
    known.set(actor.uuid, after);
    if (before) float(token, before, after);
  }
}

export function floatLifeChanges(): void {
  Hooks.on("canvasReady", () => {
    known.clear();
    compare();
  });
  // A new token's placeable is drawn a moment after its document is made.
  for (const hook of ["drawToken", "updateActor"] as const) Hooks.on(hook, compare);
}
