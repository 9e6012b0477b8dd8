import { expect, test } from "vitest";
import { keptOptions } from "../../src/apps/dice/kept-options";

const untouched = { actor: "Actor.a", choices: { fortune: 0, help: 0, extra: { trait: 0 }, talents: [] } };

test("a macro made from an untouched dialog fixes nothing", () => {
  expect(keptOptions({ ...untouched, misHidden: false, opposedBy: { attribute: "", skill: "" } })).toStrictEqual({});
});

test("a macro keeps all that was chosen", () => {
  const chosen = { mis: 5, misHidden: true, mode: "gm", targets: ["Actor.b"] } as const;
  const choices = { fortune: 1, help: 0, extra: { trait: 0, misfortune: 2 }, talents: ["keenEye"] };
  expect(keptOptions({ ...untouched, ...chosen, choices })).toStrictEqual({
    ...chosen,
    choices: { fortune: 1, extra: { misfortune: 2 }, talents: ["keenEye"] },
  });
});

test("an opposed test keeps no MIS from before it was made one", () => {
  const opposedBy = { attribute: "willpower", skill: "" } as const;
  expect(keptOptions({ mis: 5, misHidden: true, opposedBy })).toStrictEqual({ opposedBy });
});
