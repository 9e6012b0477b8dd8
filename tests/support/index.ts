/**
 * The fixtures of every browser test.
 *
 *   test("a roll reaches the GM", { tag: "@generations" }, async ({ table }) => {
 *     const gm = await table.join("gm");
 *     const ola = await table.join("player1", { lang: "pl" });
 *     await forceFaces(ola, [2, 4]);
 *     await sendChat(ola, "/r 2d6");
 *     await expect(messages(gm).last()).toContainText("6");
 *   });
 *
 * Every test runs on generation 14. Tags add more: @generations runs it on 13 too, as all contract specs do;
 * @variants with the unverified facts played the other way; @foundry in `npm run test:foundry`, which also runs
 * every contract spec not tagged @sandbox; @thorough is both of the first two, but only where THOROUGH is set,
 * without which a test tagged @seldom does not run at all.
 * Any error in a browser fails the test, unless `expectError` declared it.
 */
import { test as base } from "@playwright/test";
import type { Generation, Variants } from "../../sandbox/common/host";
import { drawAsIn, pictureFailure } from "./drawing";
import { Table } from "./table";

export { expect } from "@playwright/test";
export * from "./actions";
export { ready, Table } from "./table";

const SYSTEM_DIR = process.env.SYSTEM_DIR ?? "dist";

interface TestFixtures {
  /** Option: the built system. */
  systemDir: string;
  /** Option: the starting world, or the path of its JSON file. By default it holds one GM and nothing else. */
  seed: string | object | undefined;
  /** A fresh world for this test alone. */
  table: Table;
  /** A world that many small tests share for speed. Use `shared.tab("gm")`, and leave nothing in the way. */
  shared: Table;
}

interface WorkerFixtures {
  generation: Generation;
  variants: Partial<Variants>;
  workerTable: Table;
  drawing: unknown;
}

async function lend(table: Table, use: (table: Table) => Promise<void>) {
  try {
    await table.open();
    await use(table);
    await table.checkErrors();
  } finally {
    await table.close();
  }
}

export const test = base.extend<TestFixtures, WorkerFixtures>({
  generation: [14, { option: true, scope: "worker" }],
  variants: [{}, { option: true, scope: "worker" }],
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  drawing: [({}, use, { project }) => use(drawAsIn(project)), { scope: "worker", auto: true }],
  systemDir: [SYSTEM_DIR, { option: true }],
  seed: [undefined, { option: true }],
  table: ({ browser, generation, variants, systemDir, seed }, use) =>
    lend(new Table(browser, { generation, variants, systemDir, seed }), (table) =>
      use(table).then(() => pictureFailure(browser)),
    ),
  workerTable: [
    ({ browser, generation, variants }, use) =>
      lend(new Table(browser, { generation, variants, systemDir: SYSTEM_DIR }), use),
    { scope: "worker" },
  ],
  shared: async ({ workerTable }, use) => {
    await use(workerTable);
    await pictureFailure(workerTable.browser);
    await workerTable.checkErrors();
  },
});
