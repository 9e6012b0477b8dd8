import { expect, forceFaces, messages, sendChat, test } from "../support";
import { attributes, makeActor, submit } from "./cast";

/**
 * Dice So Nice's side of its public hooks. Its dice stay in the air until `land` is called. With `announcesAll` it is
 * one of the versions that announce a throw on every update of a message, and then throw only what was added.
 */
function installDiceSoNice() {
  const mock = (globalThis.dsn = { colorsets: {}, thrown: [], flying: [], announcesAll: false });
  mock.land = () => Hooks.callAll("diceSoNiceRollComplete", mock.flying.shift());
  const counts = new Map(game.messages.map(({ id, rolls }) => [id, rolls.length]));
  const animate = ({ id, rolls }) => {
    const added = rolls.slice(counts.get(id) ?? 0);
    counts.set(id, rolls.length);
    const willTrigger3DRoll = (mock.announcesAll ? rolls : added).length > 0;
    Hooks.callAll("diceSoNiceMessageProcessed", id, { willTrigger3DRoll });
    for (const roll of added) {
      Hooks.callAll("diceSoNiceRollStart", id, { roll });
      const colour = ({ options }) => mock.colorsets[options.appearance?.colorset]?.background ?? "own";
      mock.thrown.push(roll.dice.map((die) => `${die.number} ${colour(die)}`).join(", "));
    }
    if (added.length) mock.flying.push(id);
  };
  Hooks.on("createChatMessage", animate);
  Hooks.on("updateChatMessage", (message, changes) => (mock.announcesAll || "rolls" in changes) && animate(message));
  Hooks.callAll("diceSoNiceReady", { addColorset: (colorset) => (mock.colorsets[colorset.name] = colorset) });
}

test("with Dice So Nice, a verdict waits for its dice and for nothing else", async ({ table }) => {
  const gm = await table.join("gm");
  const hero = { type: "character", name: "Ola", system: { attributes: attributes(5, { memory: 3, intuition: 6 }) } };
  const actor = await makeActor(gm, hero);
  const roll = () =>
    gm.evaluate(
      async (actor) => (await game.system.api.rollTest({ actor, check: { attribute: "memory" }, mis: 5 })).message,
      actor,
    );
  const card = (id) => messages(gm).and(gm.locator(`[data-message-id="${id}"]`));
  const verdict = (id) => card(id).locator(".an-verdict__title");
  const land = () => gm.evaluate(() => dsn.land());
  const earlier = await roll();
  await gm.evaluate(installDiceSoNice);

  const drawn = await gm.evaluate(() =>
    Object.values(dsn.colorsets).map(({ name, background }) => {
      const die = document.body.appendChild(document.createElement("div"));
      die.outerHTML = `<div hidden class="animusz"><i class="an-die an-die--${name.split("-")[1]}"></i></div>`;
      const { backgroundImage } = getComputedStyle(document.body.lastElementChild.firstChild);
      return decodeURIComponent(backgroundImage).includes(`fill='${background}'`);
    }),
  );
  expect(drawn, "each 3D die has the colour of its flat one").toEqual(Array(6).fill(true));

  for (const announcesAll of [false, true]) {
    await gm.evaluate((announcesAll) => Object.assign(dsn, { announcesAll, thrown: [] }), announcesAll);
    // Three even faces and one of Animusz are 1 short: a GN test of 7 + 1 dice.
    await forceFaces(gm, [2, 4, 6, 2, 2, 1]);
    const id = await roll();
    await expect(verdict(id)).toHaveText("Failure");
    await expect(verdict(id)).toBeHidden();
    await land();
    await expect(verdict(id)).toBeVisible();

    await gm.evaluate((id) => game.system.api.spendAnimusz(id, 1).then(() => game.system.api.rollGn(id)), id);
    await expect(card(id).locator(".an-tray")).toHaveCount(3);
    await land();
    await expect(verdict(id)).toBeHidden();
    await expect(card(id).locator(".an-die:visible")).toHaveCount(0);
    await land();
    await expect(verdict(id)).toBeVisible();
    expect(await gm.evaluate(() => dsn.thrown)).toEqual(["3 #2f5686", "1 #136b78", "8 #a8420f"]);

    for (const message of announcesAll ? [id, earlier] : [id]) {
      await submit(gm, { kind: "undo", message });
      await expect(verdict(message)).toHaveText("Undone");
      // The earlier card has folded, so there its summary says it.
      expect(await card(message).getByText("Undone").first().isVisible()).toBe(true);
    }
  }

  await sendChat(gm, "/r 2d6");
  await expect.poll(() => gm.evaluate(() => dsn.thrown.at(-1))).toBe("2 own");
});
