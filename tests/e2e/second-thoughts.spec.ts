// Where a click would cost more than the user meant it to, or a card would leave them guessing.
import { expect, forceFaces, messages, notifications, showSidebar, test } from "../support";
import {
  card,
  edit,
  effect,
  item,
  itemId,
  line,
  makeActor,
  makeFight,
  makeScene,
  numbers,
  onFight,
  submit,
} from "./cast";
import { button, closeWindows, dropOn, figure, openSheet, showTab } from "./windows";

const HERO = {
  type: "character",
  name: "Ada",
  system: { fatigue: 1 },
  items: [
    item("career", "Soldier", { sockets: ["tactics", "focus"] }),
    card("Hex", "special", { recharge: 2, success: [line(0, effect("damage", 20, "target"), effect("guarded", 1))] }),
    card("Jeer", "social", { check: { attribute: "charisma" }, opposedBy: { attribute: "willpower" } }),
  ],
};

async function playCard(page, actor: string, name: string, targets: string[]) {
  const options = { actor, card: await itemId(page, actor, name), targets };
  expect(await page.evaluate((options) => game.system.api.rollTest(options), options)).toMatchObject({ ok: true });
}

async function openPanel(gm) {
  await gm.evaluate(() => game.system.api.openGmPanel());
  return gm.locator(".an-gm");
}

test("10.2: whatever makes outcomes final first lists those still waiting", { tag: "@thorough" }, async ({ table }) => {
  const gm = await table.join("gm");
  const hero = await makeActor(gm, HERO);
  const { Ada, Alpha } = await makeScene(gm, {
    Ada: hero,
    Alpha: await makeActor(gm, { type: "npc", name: "Wolf" }),
  });
  const dialog = gm.locator(".an-dialog");
  const backOut = async () => {
    await expect(dialog.locator(".an-prose li")).toHaveText(["Ada: Hex"]);
    await button(dialog, "Cancel").click();
    await expect(dialog).toHaveCount(0);
  };

  await playCard(gm, hero, "Hex", [Alpha.actor]);
  await expect(messages(gm).last()).toContainText("recharge 2 (Hex)");
  await (await openSheet(gm, hero)).button("Sleep").click();
  await backOut();
  await closeWindows(gm);
  const panel = await openPanel(gm);
  await button(panel, "Start a new session").click();
  await backOut();
  await showTab(panel, "Sleep");
  await button(panel, "Let the chosen heroes sleep").click();
  await backOut();
  await closeWindows(gm);

  const fight = await makeFight(gm, [Ada.token, Alpha.token]);
  await onFight(gm, fight, "startCombat");
  await showSidebar(gm, "combat");
  const end = button(gm.locator("#combat"), "End fight");
  await end.click();
  await backOut();
  expect(await numbers(gm, hero)).toMatchObject({ fatigue: 1 });

  await test.step("8.4: the NPC that it downs is defeated until healed, and its sheet names its token", async () => {
    await showSidebar(gm, "chat");
    await button(messages(gm).last(), "Apply").click();
    await showSidebar(gm, "combat");
    await expect(gm.locator(".combatant.defeated")).toHaveText([/Alpha/]);
    await edit(gm, Alpha.actor, { "system.wounds": 19 });
    await expect(gm.locator(".combatant.defeated")).toHaveCount(0);
    await expect((await openSheet(gm, Alpha.actor)).sheet).toContainText("Token: Alpha");
    await closeWindows(gm);
  });

  await playCard(gm, hero, "Hex", [Alpha.actor]);
  for (let round = 1; round < 4; round++) await onFight(gm, fight, "nextRound");
  await end.click();
  await button(dialog, "Go on without them").click();
  await expect(messages(gm).last()).toContainText("The fight is over");
  await expect(messages(gm).last().locator("li")).toHaveText(["Ada: Fatigue −1, cards ready"]);
});

test("the click that leaves a refused number does nothing else", async ({ table }) => {
  const gm = await table.join("gm");
  const hero = await makeActor(gm, HERO);
  const panel = await openPanel(gm);
  await showTab(panel, "Awards");
  for (const typed of ["0", "1.5", "", "4"]) {
    await figure(panel, "Experience").fill(typed);
    await button(panel, "Award experience").click();
  }
  await expect(notifications(gm).first()).toContainText("enter a whole number");
  await expect(messages(gm)).toHaveText([/Experience \+4/]);
  expect(await numbers(gm, hero)).toMatchObject({ experience: 4 });
});

test("9.3: a player is led to the paid change of career, and told when one is free", async ({ table }) => {
  const [gm, player] = [await table.join("gm"), await table.join("player1")];
  const { sheet } = await openSheet(player, await makeActor(gm, HERO, await table.userId("player1")));
  const career = await player.evaluate(async () => (await game.packs.get("animusz.en-careers").getDocuments())[0].uuid);
  await dropOn(sheet, career);
  await expect(player.locator(".an-dialog")).toContainText("This is a correction, and costs nothing");
  await button(player.locator(".an-dialog"), "Cancel").click();
  await showTab(sheet, "Talents");
  await button(sheet, "Change career").click();
  await expect(player.locator(".an-advancement").getByRole("tab", { selected: true })).toHaveText("Career");
});

test("a card says who never answered, and when Animusz cannot reach the MIS", async ({ table }) => {
  const gm = await table.join("gm");
  const hero = await makeActor(gm, HERO);
  const silent = await makeActor(gm, { type: "character", name: "Ola" }, await table.userId("player1"));
  const last = messages(gm).last();
  await playCard(gm, hero, "Jeer", [silent, await makeActor(gm, { type: "npc", name: "Wolf" })]);
  await expect(last).toContainText("Ola");
  await expect(last).not.toContainText("No answer");
  await submit(gm, { kind: "close", message: await last.getAttribute("data-message-id") });
  await expect(last).toContainText("No answer: Ola");

  const { attribute } = await openSheet(gm, hero);
  for (const [faces, prospect] of [
    [[2, 2, 3, 3, 3], "50% to pass"],
    [[2, 3, 3, 3, 3], "too little to pass"],
  ]) {
    await forceFaces(gm, faces);
    await attribute("Strength").click();
    await expect(last.locator(".an-chat__chance")).toHaveText([prospect]);
    await expect(gm.locator("[aria-busy=true]")).toHaveCount(0);
  }
});
