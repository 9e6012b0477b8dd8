import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { castOf } from "../../src/simulation/cast";
import { seeded } from "../../src/simulation/dice";
import { openFight } from "../../src/simulation/fighters";
import { finish, forecast } from "../../src/simulation/forecast";
import { playMove } from "../../src/simulation/play";
import { isSaferAgainstStronger, pointlessFaces, poorPurchases, rateCards, yardstick } from "../../tools/balance/cards";
import { compareStances, pitchFaults, stanceFaults } from "../../tools/balance/criteria";
import { lineupOf, rosterOf } from "../../tools/balance/fights";
import { cardsTable } from "../../tools/balance/report";
import { shippedContent } from "../support/content";

const content = shippedContent().en;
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
    const spent = { ...user, state: { ...user.state, fortune: 0, animuszSpent: 9 } };
    const heroes = [{ character: spent, cards: [rated(identifier).card], kind: "" }];
    const cast = finish(castOf({ heroes, foes: [{ character: foe, cards: [], kind: "" }] }));
    const [random, uses] = [seeded(7), 1500];
    for (const option of cast.roles[0].profile.actions) {
      const seen = { damage: 0, strain: 0 };
      for (let use = 0; use < uses; use++) {
        const fight = openFight(cast, random);
        const [[actor], [target]] = [fight.heroes, fight.foes];
        playMove(fight, actor, { option, targets: [target], place: target.place });
        seen.damage += target.character.state.wounds / uses;
        seen.strain += (actor.character.state.fatigue + actor.character.state.stress) / uses;
      }
      for (const [name, tolerance] of Object.entries({ damage: 0.4, strain: 0.06 })) {
        const stated = rated(identifier)[option.stance!][name];
        expect(Math.abs(seen[name] - stated), `${option.stance} ${name}`).toBeLessThan(tolerance);
      }
    }
  });
});

describe("the stored figures (`npm run balance -- --write` refreshes them)", () => {
  it("rate every opponent, a boss above any minion", () => {
    const systems = [...content.opponents.values()].map(({ system }) => system);
    const threats = (has) => systems.filter(has).map(({ threat }) => threat!);
    expect(Math.min(...threats(() => true))).toBeGreaterThan(0);
    expect(Math.min(...threats(({ rank }) => rank))).toBeGreaterThan(Math.max(...threats(({ minion }) => minion)));
  });

  it.each([...content.encounters])("show %s as it now is, and well pitched", (identifier, encounter) => {
    const boss = encounter.foes.some((foe) => content.opponents.get(foe)!.system.rank);
    expect(encounter.forecast).toBeDefined();
    expect(pitchFaults({ identifier, encounter, boss, free: encounter.forecast })).toEqual([]);
  });

  it("agree with the standard fight played anew, on other dice", () => {
    const standard = content.encounters.get("standard")!;
    const { won, margin, rounds } = finish(forecast(lineupOf(rosterOf(content), standard), 150, 2));
    expect(Math.abs(won - standard.forecast!.won)).toBeLessThan(margin + standard.forecast!.margin);
    expect(Math.abs(rounds - standard.forecast!.rounds)).toBeLessThan(0.5);
  });
});

describe("the criteria", () => {
  const way = (won, rounds = 4, strain = 2) => ({ won, rounds, strain });
  const fight = (green, red, free) => ({ conservative: way(green, 5, 1), reckless: way(red), free: way(free) });
  const faults = (...fights) => stanceFaults(compareStances(fights)).join();

  it("hold each fight's better colour against free choice, in open fights alone", () => {
    expect(faults(fight(0.7, 0.6, 0.76), fight(0.6, 0.7, 0.76), fight(1, 0.2, 0.96), fight(0.6, 0, 0.4))).toBe("");
    expect(faults(fight(0.7, 0.5, 0.74), fight(0.5, 0.7, 0.74))).toMatch(/^Free choice[^,]*$/);
    expect(faults(fight(0.6, 0.7, 0.8))).toMatch(/^Green is[^,]*$/);
    expect(faults({ ...fight(0.7, 0.6, 0.8), conservative: way(0.7) })).toMatch(/^Red is.*strain.*rounds/);
    expect(faults()).not.toBe("");
  });

  it("name a boss who falls at once, and a later fight that is too easy", () => {
    const judged = { identifier: "x", boss: true, encounter: { evening: 2 }, free: way(0.97, 2) };
    expect(pitchFaults(judged)).toEqual(["x does not last 3 to 6 rounds.", "x is not won 60 to 95% of the time."]);
  });
});
