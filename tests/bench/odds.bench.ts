import { expect, test } from "../support";
import { figure, median } from "./figures";

test("exact odds against sampling", async ({ table }) => {
  const page = await table.join("gm");
  const { times, exact, sampled } = await page.evaluate(() => {
    const { lineOdds, odds } = game.system.api.rules;
    const at = (...numbers) => numbers.map((at) => ({ at, effects: [] }));
    const lines = { success: at(0, 2), boons: at(1, 2), banes: at(1, 2) };
    const twelve = { trait: 7, fortune: 2, misfortune: 2, challenge: 1 };
    const hundred = { trait: 60, fortune: 20, misfortune: 12, challenge: 8 };

    // As lean as a sampler can be: table look-ups, and nothing allocated for a roll.
    const SYMBOLS = {
      trait: [-1, 0, 0, 0, 0, 1],
      fortune: [0, 0, 0, 0, 0, 1],
      misfortune: [-1, 0, 0, 0, 0, 0],
      challenge: [-1, 0, -1, 0, -1, 0],
    };
    const dice = Object.entries(twelve).flatMap(([kind, count]) => Array(count).fill(SYMBOLS[kind]));
    function sample(rolls) {
      const hits = [0, 0, 0, 0, 0, 0];
      for (let roll = 0; roll < rolls; roll++) {
        let successes = -twelve.misfortune - twelve.challenge;
        let symbols = 0;
        for (const die of dice) {
          const side = Math.floor(Math.random() * 6);
          successes += side % 2;
          symbols += die[side];
        }
        if (successes >= 3) hits[successes >= 5 ? 1 : 0]++;
        for (let count = 1; count <= 2; count++) {
          if (symbols >= count) hits[1 + count]++;
          if (symbols <= -count) hits[3 + count]++;
        }
      }
      return hits.map((count) => count / rolls);
    }

    // The page's clock is coarse, so each sample is the mean of a batch.
    const time = (batch, work) =>
      Array.from({ length: 21 }, () => {
        const start = performance.now();
        for (let run = 0; run < batch; run++) work();
        return (performance.now() - start) / batch;
      });
    const exactly = (pool, boonRules) => lineOdds({ pool, against: 3, lines, boonRules });
    const { success, boons, banes } = exactly(twelve);
    return {
      exact: [...success, ...boons, ...banes],
      sampled: sample(100_000),
      times: {
        exact: time(1000, () => exactly(twelve)),
        sampling: time(10, () => sample(10_000)),
        hundred: time(20, () => [exactly(hundred), odds({ mis: 20, gn: 8, pool: hundred, animusz: 6 })]),
        hundredWithTalent: time(3, () => exactly(hundred, [{ successes: 20, amount: 1 }])),
      },
    };
  });

  // Both must be answering the same question.
  exact.forEach((chance, line) => expect(Math.abs(chance - sampled[line])).toBeLessThan(0.01));
  figure("Exact odds, 12 dice and six lines", median(times.exact) * 1000, "µs");
  figure("Sampling 10,000 such rolls", median(times.sampling) * 1000, "µs");
  figure("Exact as a share of sampling", median(times.exact) / median(times.sampling), "", 1 / 20);
  figure("Exact odds, 100 dice", median(times.hundred), "ms", 16);
  figure("Exact odds, 100 dice with a boon talent", median(times.hundredWithTalent), "ms", 16);
});
