import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { MIGRATIONS } from "../../src/data/migrations/list";
import { formatAfter, migrate } from "../../src/data/migrations/migrate";
import { SETTINGS } from "../../tools/build/demo-world";
import { MIGRATIONS as MADE_UP } from "./made-up-migrations";
import { aged, savedWorld, systemsIn } from "./worlds";

/** What is wrong with some migrations, judged on a world's documents and on each key of them alone. */
function faultsOf(migrations, world) {
  const faults = systemsIn(world).flatMap(({ type, system }) => {
    const run = (data) => migrate(migrations, type, structuredClone(data));
    const parts = [system, ...Object.entries(system).map((entry) => Object.fromEntries([entry]))];
    return [
      ...(Object.keys(run({})).length ? [`${type} fills in defaults`] : []),
      ...parts.flatMap((part) =>
        JSON.stringify(run(run(part))) === JSON.stringify(run(part)) ? [] : `${type} repeats`,
      ),
    ];
  });
  return [...new Set(faults)];
}

describe("migrations", () => {
  it("lead to the format that the manual declares", () => {
    expect(readFileSync("docs/releasing.md", "utf8")).toContain(`is at **format ${formatAfter(MIGRATIONS)}**`);
    expect(SETTINGS.format, "the demo world's").toBe(formatAfter(MIGRATIONS));
    expect(formatAfter(MADE_UP)).toBe(3);
    expect(() => formatAfter(MADE_UP.toReversed())).toThrow("format 3 is out of order");
  });

  it("run in order, on whole documents and on parts", () => {
    const old = systemsIn(aged(savedWorld()));
    expect(old).not.toEqual(systemsIn(savedWorld()));
    for (const { type, system } of old) migrate(MADE_UP, type, system);
    expect(old).toEqual(systemsIn(savedWorld()));
    expect(migrate(MADE_UP, "npc", { hurt: -3, wounds: 0 })).toEqual({ wounds: 3 });
    expect(migrate(MADE_UP, "gear", { dmg: 3 })).toEqual({ dmg: 3 });
  });

  it("are safe to run twice and on partial updates", () => {
    for (const name of ["format-1", "format-1-fight", `format-${formatAfter(MIGRATIONS)}`])
      expect(faultsOf(MIGRATIONS, savedWorld(name)), name).toEqual([]);
    expect(faultsOf(MADE_UP, aged(savedWorld()))).toEqual([]);
    const careless = {
      weapon: (system) => (system.price &&= system.price * 2),
      gear: (system) => (system.weight ??= 1),
    };
    expect(faultsOf([{ format: 2, steps: careless }], savedWorld()).sort()).toEqual([
      "gear fills in defaults",
      "weapon repeats",
    ]);
  });
});
