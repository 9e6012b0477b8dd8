import { give, inEachLanguage } from "./harness";
import { expect, test } from "vitest";
import { goalOf } from "../../src/apps/dice/goal";
import { poolView } from "../../src/apps/dice/pool-view";
import { planTest } from "../../src/rules";
import { check, hero, npc } from "../rules/table";

inEachLanguage((lang) => {
  const either = (en, pl) => ({ en, pl })[lang];
  const attempt = { character: hero("ada"), check: check("strength") };
  function headline(more, goal?) {
    give({ user: { isGM: true }, messages: new Map() });
    const plan = planTest({ ...attempt, ...more });
    return poolView(plan, goal ?? goalOf(plan, {})).odds[0];
  }

  test("the headline is the chance to pass", () => {
    expect(headline({ mis: 3 })).toEqual({ label: either("Pass", "Powodzenie"), chance: "50%" });
  });

  test.each([
    [[], "Choose an opponent first.", "Najpierw wybierz przeciwnika."],
    [["wolf"], "Your opponent's dice are hidden from you.", "Nie znasz kości przeciwnika."],
    [["wolf", "boar"], "Each opponent rolls against you separately.", "Każdy przeciwnik rzuca przeciw tobie osobno."],
  ])("against %j, the headline says why there is no chance to show", (names, en, pl) => {
    const targets = names.map((name) => npc(name));
    expect(headline({ opposedBy: check("agility"), targets })).toEqual({
      label: either("Win", "Wygrana"),
      chance: "?",
      why: either(en, pl),
    });
  });

  test("a target holds on a tie, and always against no successes", () => {
    const chances = [3, 0].map((against) => headline({}, { kind: "hold", against }).chance);
    expect(chances).toEqual(["50%", "100%"]);
  });
});
