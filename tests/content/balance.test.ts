import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { characterIn, openDraft, STANCES, verdictOf } from "../../src/rules";
import { isSaferAgainstStronger, pointlessFaces, poorPurchases, rateCards, yardstick } from "../../tools/balance/cards";
import { isWellPitched, playFights, summarise } from "../../tools/balance/fights";
import { cardsTable } from "../../tools/balance/report";
import { applyAll, rollMove, seeded } from "../../tools/balance/turn";
import { loadContent } from "../../tools/build/content";

const content = loadContent().en;
const cards = rateCards(content);
const rated = (identifier) => cards.find(({ card }) => card.identifier === identifier)!;

describe("cards", () => {
  it("have no face that its other side outdoes", () => {
    expect(pointlessFaces(cards)).toEqual([]);
    const strike = rated("strike");
    const spoilt = { ...strike, reckless: { ...strike.conservative, strain: 2 } };
    expect(pointlessFaces([spoilt])).toEqual(["strike reckless"]);
  });

  it("are worth buying", () => {
    expect(poorPurchases(cards)).toEqual([]);
    const spoilt = { ...rated("lunge"), conservative: { ...rated("strike").conservative, recharge: 1 } };
    expect(poorPurchases([rated("strike"), spoilt])).toEqual(["lunge conservative"]);
  });

  it("mostly set a safer green against a stronger red", () => {
    expect(cards.filter(isSaferAgainstStronger).length / cards.length).toBeGreaterThan(0.8);
  });

  it("are listed as they stand in docs/balance.md (`npm run balance -- --write` refreshes it)", () => {
    expect(readFileSync("docs/balance.md", "utf8")).toContain(cardsTable(cards));
  });

  it.each(["flurry", "evil-eye"])("%s does in play what its figures say", (identifier) => {
    const { user, foe } = yardstick(content);
    const [random, uses] = [seeded(7), 1500];
    for (const stance of STANCES) {
      const seen = { chance: 0, damage: 0, strain: 0 };
      for (let use = 0; use < uses; use++) {
        const draft = openDraft((uuid) => [user, foe].find((piece) => piece.uuid === uuid));
        const [actor, target] = [characterIn(draft, user.uuid), characterIn(draft, foe.uuid)];
        const move = { card: rated(identifier).card, stance, targets: [target] };
        const test = rollMove(draft, actor, move, {}, random, { use: "use", day: "" });
        applyAll(draft, test);
        seen.chance += Number(verdictOf(test).passed) / uses;
        seen.damage += target.state.wounds / uses;
        seen.strain += (actor.state.fatigue + actor.state.stress) / uses;
      }
      for (const [name, tolerance] of Object.entries({ chance: 0.04, damage: 0.4, strain: 0.06 })) {
        expect(Math.abs(seen[name] - rated(identifier)[stance][name]), `${stance} ${name}`).toBeLessThan(tolerance);
      }
    }
  });
});

describe("the standard fight", () => {
  const standard = content.encounters.get("standard")!;

  it("is won 75 to 95% of the time in 3 to 6 rounds", () => {
    const summary = summarise(playFights(content, standard, 200, 2));
    expect(summary).toSatisfy(isWellPitched);
    expect(summary.inTime).toBeGreaterThan(0.85);
  });

  it("is lost against twice as many, and repeats from its seed", () => {
    const doubled = { ...standard, foes: [...standard.foes, ...standard.foes] };
    const outcomes = playFights(content, doubled, 10, 3);
    expect(summarise(outcomes).winRate).toBeLessThan(0.3);
    expect(playFights(content, doubled, 10, 3)).toEqual(outcomes);
  });
});
