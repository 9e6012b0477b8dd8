import { expect, test } from "vitest";
import * as rules from "../../src/rules";
import { npc } from "./table";

const at = (x) => ({ token: "token", x, y: 0 });
const wolfAt = (x) => npc("wolf", { state: { place: at(x) } });

/** The writes of a push of 2 on a wolf that stands at 10, with a wall at `wall`. */
function pushed(wall) {
  const draft = rules.openDraft(() => wolfAt(10), "shove");
  draft.pushedPlace = (_who, from, _by, spaces) => at(Math.min(from.x + spaces, wall - 1));
  rules.applyEffect(draft, draft.find("wolf"), { kind: "push", amount: 2, by: "hero" }, "outcome");
  return rules.writesOf(draft).changes;
}

test("4.14 a push goes as far as the map lets it, and one that moves nobody writes nothing", () => {
  expect(rules.updateFor(wolfAt(10), pushed(99)).place).toEqual(at(12));
  expect(rules.updateFor(wolfAt(10), pushed(12)).place).toEqual(at(11));
  expect(pushed(11)).toEqual([]);
});

test("4.14 a push that is written late leaves alone a token that has moved meanwhile", () => {
  expect(rules.updateFor(wolfAt(4), pushed(99))).not.toHaveProperty("place");
});
