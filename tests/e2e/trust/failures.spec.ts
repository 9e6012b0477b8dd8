import { expect, forceFaces, test } from "../../support";
import {
  animusz,
  button,
  caughtUp,
  followUps,
  isGameWrite,
  make,
  MISS,
  roll,
  said,
  seat,
  setSetting,
  stateOf,
  submit,
  unfinished,
} from "./stage";

/** Animusz that turns a miss into a hit takes four writes. */
const WRITES = ["the message", "the hero", "the target", "the message's closing"];

test("a broken command ends with both the spend and its roll, or neither", async ({ table }) => {
  const [firstTab, ola] = await seat(table, "gm", "player1");
  let gm = firstTab;
  await setSetting(gm, "autoApply", "all");
  const gmId = await table.userId("gm");

  async function missedBlow() {
    const hero = await make(table, gm, "Hero", { owners: ["player1"], system: { animuszSpent: 1 } });
    const wolf = await make(table, gm, "Wolf", { type: "npc" });
    const message = await roll(ola, hero, MISS, { card: "Blow", targets: [wolf.uuid] });
    const facts = () => ({
      spent: stateOf(table, hero).animuszSpent - 1,
      rolled: followUps(table, message).length,
      wounds: stateOf(table, wolf).wounds,
      unfinished: unfinished(table).length,
    });
    return { message, intent: await animusz(ola, message, hero), facts };
  }
  const NEITHER = { spent: 0, rolled: 0, wounds: 0, unfinished: 0 };
  const BOTH = { spent: 1, rolled: 1, wounds: 3, unfinished: 0 };

  /** Loses one of the GM's writes. Resolves once it has. */
  const lose = (index: number, before = async () => {}) =>
    new Promise<void>((lost) => {
      let seen = 0;
      const stop = table.server.intercept(async (request) => {
        if (!isGameWrite(request) || request.userId !== gmId || seen++ < index) return;
        stop();
        await before();
        lost();
        throw new Error("The disk is full.");
      });
    });

  table.expectError(/The disk is full/);
  for (const [index, write] of WRITES.entries()) {
    await test.step(`writing ${write} fails`, async () => {
      const { intent, facts } = await missedBlow();
      const id = `failing00000000${index}`;
      const [, outcome] = await Promise.all([lose(index), submit(ola, intent, id)]);
      expect(outcome).toMatchObject(
        index ? { ok: true } : { reason: expect.stringMatching(/writeFailed|messageNotSaved/), retry: true },
      );
      await expect.poll(facts).toEqual(index ? BOTH : NEITHER);
      expect(said(await submit(ola, intent, id))).toBe("ok");
      expect(facts()).toEqual(BOTH);
    });
  }

  await test.step("a module's veto holds later commands on that actor back until it is lifted", async () => {
    const { intent, facts } = await missedBlow();
    const veto = await gm.evaluate(() => Hooks.on("preUpdateActor", () => false));
    await submit(ola, intent);
    expect(said(await submit(ola, { kind: "sleep", actors: [intent.actor] }))).toBe("unfinished");
    await gm.evaluate((veto) => Hooks.off("preUpdateActor", veto), veto);
    await submit(ola, { kind: "stance", actor: intent.actor, stance: "reckless" });
    expect(facts()).toEqual(BOTH);
  });

  for (const [index, write] of WRITES.entries()) {
    await test.step(`the GM's tab closes before writing ${write}`, async () => {
      const { message, intent, facts } = await missedBlow();
      const [, outcome] = await Promise.all([lose(index, () => gm.context().close()), submit(ola, intent)]);
      expect(said(outcome)).toBe("ok");
      await expect.poll(facts).toMatchObject({ spent: 1, rolled: 1 });
      [gm] = await seat(table, "gm");
      // The player's own tab took over a command that had not begun, and could not wound the GM's wolf.
      if (!index) await button(gm, message, "apply").click();
      await expect.poll(facts).toEqual(BOTH);
    });
  }

  await test.step("a request that times out offers a retry, with the same dice", async () => {
    const { message, facts } = await missedBlow();
    await caughtUp(ola);
    await ola.clock.install();
    const stop = table.server.intercept(() => "drop");
    await forceFaces(ola, [2, 1]);
    await button(ola, message, "animusz").click();
    const retry = ola.getByRole("button", { name: "Try again" });
    await expect.poll(() => ola.clock.runFor(3000).then(() => retry.count()), { intervals: [0] }).toBe(1);
    await caughtUp(ola);
    expect(facts()).toEqual(NEITHER);
    stop();
    await retry.click();
    await expect.poll(facts).toEqual(BOTH);
  });
});
