import { expect, messages, test } from "../support";
import {
  card,
  edit,
  effect,
  item,
  itemId,
  line,
  makeActor,
  makeFight,
  makeHero,
  makeScene,
  numbers,
  onFight,
  submit,
} from "./cast";

const moving = (kind, subject, amount) => ({ ...effect(kind, amount), subject });

test("a player's card fills Favour and moves the GM's trackers, of which the hidden one shows nowhere", async ({
  table,
}) => {
  const gm = await table.join("gm");
  const ola = await table.join("Ola", { hand: true });
  const effects = [moving("meter", "favour", 2), moving("tracker", "bridge", 1), moving("tracker", "ambush", 1)];
  const hero = await makeHero(gm, "Jagna", await ola.evaluate(() => game.user.id), [
    item("career", "Pilgrim", { meters: [{ identifier: "favour", max: 5 }] }),
    card("Vigil", "blessing", { success: [line(0, ...effects)] }),
  ]);
  const marks = [line(1, { ...effect("text", 0), text: "Wolves" }, effect("fatigue", 2))];
  const bridge = await makeActor(gm, { name: "Bridge", type: "tracker", system: { identifier: "bridge" } });
  await makeActor(gm, {
    name: "Ambush",
    type: "tracker",
    ownership: { default: 2 },
    system: { identifier: "ambush", marks },
  });

  const [gmBar, bar] = [gm, ola].map((page) => page.locator("#animusz-trackers"));
  await gmBar.getByRole("button", { name: "Bridge", exact: true }).click();
  const sheet = gm.locator(".an-item-sheet");
  await sheet.getByRole("button", { name: "Add: Mark" }).click();
  await sheet.getByRole("spinbutton", { name: "At" }).fill("2");
  await sheet.getByRole("spinbutton", { name: "Each round" }).fill("1");
  await sheet.getByLabel("Display").selectOption("shown");
  await sheet.getByLabel("Display").focus();
  await expect(bar).toContainText("0 / 6");

  const vigil = await itemId(gm, hero, "Vigil");
  await submit(ola, { kind: "test", actor: hero, card: vigil, stance: "conservative", mode: "public", roll: null });
  await expect(messages(ola).last()).toContainText("Favour +2");
  await expect(messages(ola).last()).toContainText(/Something else happens:\s*Jagna\W*Fatigue \+2/i);
  await expect(messages(gm).last()).toContainText("Ambush reaches 1. Wolves");
  await expect(bar).toContainText("1 / 6");

  const { Jagna } = await makeScene(gm, { Jagna: hero });
  const fight = await makeFight(gm, [Jagna.token]);
  for (const step of ["startCombat", "nextRound", "previousRound", "nextRound"]) await onFight(gm, fight, step);
  await expect(messages(ola).last()).toContainText("Bridge reaches 2. Stress +1");
  await expect.poll(() => numbers(ola, hero)).toMatchObject({ stress: 1 });

  await gm.evaluate(() => document.activeElement.blur());
  for (const key of ["k", "Tab", "Enter"]) await gm.keyboard.press(key);
  await expect(bar).toContainText("1 / 6");
  await ola.evaluate((uuid) => void fromUuidSync(uuid).sheet.render(true), hero);
  await ola.getByRole("spinbutton", { name: "Favour" }).fill("4");
  await ola.keyboard.press("Enter");
  await expect(messages(gm).last()).toContainText("Jagna: Favour +2");
  expect(await ola.locator("body").evaluate((body) => body.outerHTML)).not.toMatch(/ambush|Wolves/i);

  await edit(gm, bridge, { "system.display": "away" });
  await expect(bar).toHaveText("");
});
