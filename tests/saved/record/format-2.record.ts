// A fight that holds every kind of thing that format 2 added.
import { expect, test } from "../../support";
import { atRest, castOf, play, save, send, startFight, step } from "./stage";

test.use({ seed: "build/demo-world.json" });

test("a world of format 2", async ({ table }) => {
  const gm = await table.join("gm");
  const player = await table.join("Player 1");
  const made = await gm.evaluate(async () => {
    const shipped = async (pack, name) =>
      (await game.packs.get(`animusz.en-${pack}`).getDocuments()).find((one) =>
        [one.name, one.system.identifier].includes(name),
      );
    const imported = async (pack, name) => Actor.create((await shipped(pack, name)).toObject());
    const { id: scene, tokens } = game.scenes.active;
    await game.settings.set("animusz", "measure", false);
    await tokens.getName("Bruiser").actor.update({
      system: { rank: 1, lifeMarks: [{ at: 99, effects: [{ kind: "stress", on: "enemies", amount: 1 }] }] },
    });
    const halszka = game.actors.getName("Halszka Ironside");
    const meters = [{ identifier: "favour", name: "Favour", max: 5 }];
    await halszka.items.find(({ type }) => type === "career").update({ system: { meters } });
    const { id: dodge } = halszka.items.getName("Dodge");
    await halszka.update({ system: { money: 12, autoReact: { [halszka.items.getName("Block").id]: false } } });
    const bleeding = (await shipped("conditions", "bleeding")).toObject();
    await Item.create({ ...bleeding, name: "Rdza", system: { ...bleeding.system, identifier: "rust" } });
    const rain = await Item.create((await shipped("circumstances", "rain")).toObject());
    const [ritual, pedlar] = [await imported("trackers", "ritual"), await imported("stores", "Pedlar")];
    const party = game.actors.find(({ type }) => type === "party").uuid;
    return {
      scene,
      dodge,
      party,
      rain: rain.uuid,
      ritual: ritual.uuid,
      pedlar: pedlar.uuid,
      ware: pedlar.items.contents[0].id,
    };
  });
  const cast = await castOf(gm);
  const { "Halszka Ironside": halszka, "Jarek Kuna": jarek, Bruiser: boss } = cast;
  const minions = Object.keys(cast).filter((name) => name.startsWith("Deserter"));

  await send(gm, { kind: "open", actors: [made.pedlar], open: true });
  await send(gm, { kind: "transfer", actor: made.pedlar, to: made.party, goods: [{ item: made.ware, count: 1 }] });
  await send(player, { kind: "transfer", actor: halszka, to: made.party, coins: 5 });
  await send(player, { kind: "meter", actor: halszka, meter: "favour", value: 3 });
  await send(gm, { kind: "circumstance", scene: made.scene, item: made.rain });
  await startFight(gm, [...minions, "Halszka Ironside", "Bruiser", "Jarek Kuna"]);
  for (const condition of ["poisoned", "rust"])
    await send(gm, { kind: "condition", actor: jarek, condition, rounds: 3 });
  await send(gm, { kind: "condition", actor: jarek, condition: "cracked-ribs" });
  await step(gm, "nextRound");
  await send(gm, { kind: "apply", message: await play(player, halszka, "overhead-blow", [boss], 6) });
  const attack = await play(gm, cast[minions[0]], "strike", [halszka], 5);
  await player.waitForFunction((id) => game.messages.has(id), attack);
  const reacted = await player.evaluate((args) => game.system.api.react(...args), [attack, halszka, made.dodge]);
  expect(reacted).toMatchObject({ ok: true });
  save("format-2", await atRest(table));
});
