// Where Foundry's own habits could undo ours.
import { expect, forceFaces, messages, setRollMode, test } from "../support";
import { item, makeActor, makeScene } from "./cast";
import { onlySheet } from "./windows";

const roll = (actor) => game.system.api.rollTest({ actor, check: { attribute: "memory", skill: "" } });

test(
  "the system holds against Foundry's habits",
  { tag: ["@generations", "@variants", "@foundry"] },
  async ({ table }) => {
    const gm = await table.join("gm");
    const hero = await makeActor(gm, { type: "character", name: "Ola" }, await table.userId("player1"));
    const wolf = await makeActor(gm, { type: "npc", name: "Wolf", ownership: { default: 1 } });
    const { Wolf } = await makeScene(gm, { Ola: hero, Wolf: wolf });
    const player = await table.join("player1");

    await test.step("a player's public roll stays public while the GM rolls blind", async () => {
      await setRollMode(gm, "blind");
      await forceFaces(player, [2, 4, 6, 1, 1]);
      await player.evaluate(roll, hero);
      await expect(messages(player).last().locator(".an-verdict__title")).toBeAttached();
      expect(await gm.evaluate(() => game.messages.contents.at(-1).whisper)).toEqual([]);
      await setRollMode(gm, "public");
    });

    await test.step("a token's message is still drawn once that token is linked", async () => {
      const { message } = await gm.evaluate(roll, Wolf.actor);
      const text = await gm.evaluate(
        async ([token, id]) => {
          await fromUuidSync(token).update({ actorLink: true });
          return (await game.messages.get(id).renderHTML()).querySelector(".an-chat").textContent;
        },
        [Wolf.token, message],
      );
      expect(text).toContain("Memory");
    });

    await test.step("a new actor's token keeps what was asked for, and what Foundry fills in", async () => {
      const uuid = await makeActor(gm, {
        type: "character",
        name: "Jan",
        prototypeToken: { name: "", actorLink: false },
      });
      const token = await gm.evaluate((uuid) => fromUuidSync(uuid).toObject().prototypeToken, uuid);
      expect(token).toMatchObject({ name: "Jan", actorLink: false, disposition: 1 });
    });

    await test.step("a limited sheet opens small", async () => {
      const sheet = await onlySheet(player, wolf);
      await expect(sheet).toHaveCSS("width", "340px");
    });

    await test.step("a talent that another lends to the party redraws a hero's bars", async () => {
      const talent = item("talent", "Hardy", { category: "tactics", bonuses: [{ stat: "life", amount: 3 }] });
      const lender = await makeActor(gm, { type: "character", name: "Lender", items: [talent] });
      const card = item("partyCard", "Band", { sockets: ["tactics"] });
      await makeActor(gm, { type: "party", name: "Band", system: { members: [hero, lender] }, items: [card] });
      const before = await gm.evaluate((hero) => fromUuidSync(hero).system.life.max, hero);
      await gm.evaluate(
        ([hero, lender]) => {
          Hooks.on("refreshToken", ({ actor }, flags) => {
            if (flags.refreshBars && actor.uuid === hero) globalThis.drawnLife = actor.system.life.max;
          });
          return game.system.api.send({
            kind: "lend",
            actor: lender,
            talent: fromUuidSync(lender).items.contents[0].id,
          });
        },
        [hero, lender],
      );
      await expect.poll(() => gm.evaluate(() => globalThis.drawnLife)).toBe(before + 3);
    });
  },
);
