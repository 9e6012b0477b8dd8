import { expect, messages, showSidebar, test } from "../support";
import { card, edit, effect, itemId, line, makeActor, makeHero, makeScene, submit } from "./cast";

const BARGE = card("Barge", "special", { success: [line(0, effect("push", 3, "target"))] });

/** Ada and thugs on these squares, and the outcome waiting for the GM. The map begins at column 10. */
async function stage(table, where: Record<string, [number, number]>) {
  const gm = await table.join("gm");
  const hero = await makeHero(gm, "Ada", undefined, [BARGE]);
  const thug = await makeActor(gm, { name: "Thug", type: "npc", items: [BARGE] });
  const cast = Object.fromEntries(Object.keys(where).map((name) => [name, name.startsWith("Ada") ? hero : thug]));
  const placed = await makeScene(gm, cast, where);
  return {
    gm,
    placed,
    async barge(by: string, names: string[]): Promise<string> {
      const { actor } = placed[by];
      const options = {
        actor,
        card: await itemId(gm, actor, "Barge"),
        targets: names.map((name) => placed[name].actor),
      };
      return (await gm.evaluate((options) => game.system.api.rollTest(options), options)).message;
    },
    squares: (names: string[]) =>
      gm.evaluate(
        (tokens) => tokens.map((uuid) => fromUuidSync(uuid)).map(({ x, y }) => `${x / 100},${y / 100}`),
        names.map((name) => placed[name].token),
      ),
  };
}

test("a push moves each token until something stops it, and Undo brings them back", async ({ table }) => {
  const { gm, placed, barge, squares } = await stage(table, {
    ...{ Ada: [12, 14], Open: [13, 15], Lurker: [15, 17], Flyer: [14, 16], Wall: [13, 14], Door: [12, 13] },
    ...{ Ajar: [12, 15], Behind: [12, 16], Crowded: [13, 13], Blocker: [15, 11], Edge: [11, 14], Slant: [14, 19] },
    ...{ Giant: [16, 12], Titan: [19, 11], Shy: [11, 13] },
  });
  await edit(gm, placed.Lurker.token, { hidden: true });
  await edit(gm, placed.Flyer.token, { elevation: 10 });
  for (const large of [placed.Giant, placed.Titan]) await edit(gm, large.token, { width: 2, height: 2 });
  await gm.evaluate(async () => {
    await canvas.scene.createEmbeddedDocuments("Wall", [
      { c: [1600, 1400, 1600, 1500] },
      { c: [1200, 1300, 1300, 1300], door: 1 },
      { c: [1200, 1600, 1300, 1600], door: 1, ds: 1 },
    ]);
  });
  const ends = {
    ...{ Open: "16,18", Wall: "15,14", Door: "12,13", Ajar: "12,18", Behind: "12,19" },
    ...{ Crowded: "14,12", Edge: "10,14", Slant: "15,22", Giant: "17,12", Shy: "11,13" },
  };
  const names = Object.keys(ends);
  const before = await squares(names);

  const message = await barge("Ada", names);
  // Where she goes afterwards does not turn the push.
  await edit(gm, placed.Ada.token, { x: 2500, y: 2500 });
  await edit(gm, placed.Shy.token, { hidden: true });
  expect(await submit(gm, { kind: "apply", message })).toMatchObject({ ok: true });
  expect(await squares(names)).toEqual(Object.values(ends));
  await showSidebar(gm, "chat");
  await expect(messages(gm).last()).toContainText(/Edge\W*pushed back/);

  await submit(gm, { kind: "undo", message });
  expect(await squares(names)).toEqual(before);
});

test("of a hero's tokens the nearest is pushed, and comes back once another scene is active", async ({ table }) => {
  const { gm, placed, barge, squares } = await stage(table, { AdaFar: [20, 20], Ada: [13, 14], Thug: [12, 14] });
  const message = await barge("Thug", ["Ada"]);
  await submit(gm, { kind: "apply", message });
  expect(await squares(["AdaFar", "Ada"])).toEqual(["20,20", "16,14"]);

  await makeScene(gm, { Ada: placed.Ada.actor });
  await submit(gm, { kind: "undo", message });
  expect(await squares(["AdaFar", "Ada"])).toEqual(["20,20", "13,14"]);
});

test("the card does not claim a push, or its Undo, that a module has vetoed", async ({ table }) => {
  const { gm, barge, squares } = await stage(table, { Ada: [12, 14], Held: [13, 14], Free: [12, 15] });
  const hold = (name) => gm.evaluate((name) => Hooks.on("preUpdateToken", (token) => token.name !== name), name);
  await hold("Held");
  const message = await barge("Ada", ["Held", "Free"]);
  await submit(gm, { kind: "apply", message });
  await showSidebar(gm, "chat");
  await expect(messages(gm).last()).toContainText(/Free\W*pushed back\s*Not moved\s*Held/i);
  await expect(messages(gm).last()).not.toContainText(/Held\W*pushed back/);

  await hold("Free");
  await submit(gm, { kind: "undo", message });
  expect(await squares(["Held", "Free"])).toEqual(["13,14", "12,18"]);
  await expect(messages(gm).last()).toContainText(/Not moved\s*Free/i);
});
