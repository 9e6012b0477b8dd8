import { expect, test } from "vitest";
import * as rules from "../../src/rules";
import { npc } from "./table";

const at = (x) => ({ x, y: 0 });
const wolfAt = (x) => npc("wolf", { state: { places: { token: at(x) } } });

/** The writes of a push of 2 on a wolf that stands at 10, with a wall at `wall`. */
function pushed(wall) {
  const draft = rules.openDraft(() => wolfAt(10), "shove");
  draft.pushedPlace = (_push, spaces) => at(Math.min(10 + spaces, wall - 1));
  rules.applyEffect(
    draft,
    draft.find("wolf"),
    { kind: "push", amount: 2, push: { token: "token", x: 1, y: 0 } },
    "outcome",
  );
  return rules.writesOf(draft).changes;
}

test("4.14 a push goes as far as the map lets it, and one that moves nobody writes nothing", () => {
  expect(rules.updateFor(wolfAt(10), pushed(99))["places.token"]).toEqual(at(12));
  expect(rules.updateFor(wolfAt(10), pushed(12))["places.token"]).toEqual(at(11));
  expect(pushed(11)).toEqual([]);
});

test("4.14 a push that is written late leaves alone a token that has moved meanwhile", () => {
  expect(Object.keys(rules.updateFor(wolfAt(4), pushed(99)))).toEqual(["history.places-token"]);
});
