import { expect, it, vi } from "vitest";
import { installDataGlobals } from "../../sandbox/common/data-globals";
import { readStrings } from "../../tools/build/languages";

installDataGlobals();
const { effectsText } = await import("../../src/text/terms");

const strings = readStrings("en");
const find = (key) => key.split(".").reduce((node, part) => node?.[part], strings);
vi.stubGlobal("game", { i18n: { lang: "en", localize: find, has: (key) => typeof find(key) === "string" } });

const line = (...effects) => effectsText(effects.map(([kind, amount, on]) => ({ kind, amount, on, text: "" })));

it("leaves the usual recipient of an effect unsaid", () => {
  expect(line(["damage", 2, "target"], ["fatigue", 1, "self"])).toBe("2 damage; fatigue +1");
});

it("names it after another has been named, and lets neighbours share a mention", () => {
  expect(line(["heal", 2, "target"], ["stress", -1, "target"], ["fatigue", 1, "self"], ["tension", 1, "party"])).toBe(
    "Target: heal 2, stress −1; you: fatigue +1; tension +1",
  );
});
