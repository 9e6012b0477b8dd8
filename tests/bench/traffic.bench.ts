import { execSync } from "node:child_process";
import { readdirSync, statSync } from "node:fs";
import { blow, card, effect, line, makeActor, makeFight, makeScene, onFight, submit } from "../e2e/cast";
import { expect, messages, ready, test } from "../support";
import { figure } from "./figures";

const HIT = card("Hit", "melee", {
  check: { attribute: "strength" },
  recharge: 2,
  success: [line(0, blow(0))],
  banes: [line(1, effect("stress", 1))],
});

test("requests and writes", async ({ table }) => {
  const gm = await table.join("gm");
  const player = await table.join("player1");
  const hero = await makeActor(gm, { type: "character", name: "Hero", items: [HIT] }, await table.userId("player1"));
  const foe = await makeActor(gm, { type: "npc", name: "Foe", items: [HIT] });
  const foes = Array.from({ length: 39 }, (_, index) => [`Foe ${index}`, foe]);
  const placed = Object.values(await makeScene(gm, { Hero: hero, ...Object.fromEntries(foes) }));
  const fight = await makeFight(
    gm,
    placed.map(({ token }) => token),
  );
  await onFight(gm, fight, "startCombat");

  /** What reaches the server during a task, and in the quiet second after it. */
  async function traffic(task: () => Promise<unknown>) {
    const seen = [];
    const stop = table.server.intercept((request) => void seen.push(request));
    await task();
    for (let count = -1; count !== seen.length; await gm.waitForTimeout(1000)) count = seen.length;
    stop();
    return seen;
  }
  const ours = (seen) =>
    seen.filter(({ documentName }) => documentName && !["Combat", "Setting"].includes(documentName));
  const hit = (page, actor, targets) =>
    page.evaluate(
      ([actor, targets]) =>
        game.system.api.rollTest({ actor, targets, card: fromUuidSync(actor).items.getName("Hit").id }),
      [actor, targets],
    );

  await traffic(async () => {
    for (const { actor } of placed.slice(1, 11)) await hit(gm, actor, [hero]);
  });
  const action = await traffic(() => hit(player, hero, [placed[1].actor]));
  await expect(messages(gm)).toHaveCount(11);
  figure(
    "Requests to the authority for one action",
    action.filter((request) => JSON.stringify(request).includes('"type":"request"')).length,
    "",
    1,
  );
  figure("Document writes for that action", ours(action).length);

  figure(
    "Our writes in a new round of 40 combatants",
    ours(await traffic(() => onFight(gm, fight, "nextRound"))).length,
    "",
    0,
  );
  await traffic(() => submit(gm, { kind: "condition", actor: hero, condition: "guarded", rounds: 0 }));
  const expiry = ours(await traffic(() => onFight(gm, fight, "nextRound"))).length;
  expect(expiry, "the count sees a write when there is one").toBeGreaterThan(0);
  figure("The same when one condition ends", expiry, "", 1);
});

test("sizes", async ({ table }) => {
  const gm = await table.join("gm");
  const hero = await makeActor(gm, { type: "character", name: "Hero", items: [HIT] }, await table.userId("player1"));
  const player = await table.join("player1", { hand: true });
  await player.reload();
  await ready(player);
  await player.evaluate(async (uuid) => void (await fromUuidSync(uuid).sheet.render({ force: true })), hero);
  const loaded = await player.evaluate(() => performance.getEntriesByType("resource").map(({ name }) => name));
  const scripts = loaded.flatMap((url) => /\/systems\/animusz\/(.*\.js)(\?|$)/.exec(url)?.[1] ?? []);
  expect(scripts).toContain("animusz.js");
  const bytes = scripts.reduce((total, path) => total + statSync(`dist/${path}`).size, 0);
  figure(`JavaScript that a player loads, in ${scripts.length} file(s)`, bytes / 1000, "KB", 250);

  execSync("npx tsx tools/package.ts");
  const zip = readdirSync("build/release").find((file) => file.endsWith(".zip"));
  figure("The zip", statSync(`build/release/${zip}`).size / 1e6, "MB", 5);
});
