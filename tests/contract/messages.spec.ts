import { expect, setRollMode, test } from "../support/probe";

const SEEN = { public: [true, true], gm: [true, true], blind: [false, true], self: [true, false] };

// types: client/documents/chat-message (visible, isContentVisible); core #11442 for the modes
for (const [mode, [byAuthor, byGm]] of Object.entries(SEEN)) {
  test(`a ${mode} roll is visible to all, and its content only to those meant`, async ({ gm, player }) => {
    await setRollMode(player, mode);
    const id = await player.evaluate(async () => (await new Roll("1d6").toMessage()).id);
    await setRollMode(player, "public");
    const look = (id) => [game.messages.get(id)?.visible, game.messages.get(id)?.isContentVisible];
    expect(await player.evaluate(look, id)).toEqual([true, byAuthor]);
    await expect.poll(() => gm.evaluate(look, id)).toEqual([true, byGm]);
  });
}

// core #11442; types: client/documents/chat-message (visible)
test("a bare create ignores the user's mode, and a whisper without rolls is hidden", async ({ gm, player }) => {
  await setRollMode(gm, "gm");
  const ids = await gm.evaluate(async () => {
    const data = [{ content: "Bare" }, { content: "Whispered", whisper: [game.userId] }];
    return [(await ChatMessage.create(data[0])).id, (await ChatMessage.create(data[1])).id];
  });
  await setRollMode(gm, "public");
  const visible = () => player.evaluate((ids) => ids.map((id) => game.messages.get(id)?.visible), ids);
  await expect.poll(visible).toEqual([true, false]);
});

// types: client/documents/chat-message (author, rolls). Unverified: that an author may update `rolls`.
test("a GM can post for a player, who may then append a roll", async ({ gm, player }) => {
  const author = await player.evaluate(() => game.userId);
  const id = await gm.evaluate(async (author) => {
    return (await ChatMessage.create({ author, rolls: [await new Roll("1").evaluate()] })).id;
  }, author);
  await player.waitForFunction((id) => game.messages.has(id), id);
  await player.evaluate(async (id) => {
    const message = game.messages.get(id);
    await message.update({ rolls: [...message.rolls, await new Roll("2").evaluate()] });
  }, id);
  await expect
    .poll(() => gm.evaluate((id) => game.messages.get(id).rolls.map(({ total }) => total), id))
    .toEqual([1, 2]);
});

// core #10278, #11442. Unverified: in which release core stopped applying the writer's mode to a roll without whispers.
test(
  "a mode given as an option, or a list of whispers, beats the writer's mode",
  { tag: "@variants" },
  async ({ gm, shared }) => {
    const player = await shared.userId("player1");
    await setRollMode(gm, "blind");
    const audiences = await gm.evaluate(async (player) => {
      const rolls = [JSON.stringify(await new Roll("1").evaluate())];
      const open = game.release.generation >= 14 ? { messageMode: "public" } : { rollMode: "publicroll" };
      const made = [await ChatMessage.create({ rolls }, open), await ChatMessage.create({ rolls, whisper: [player] })];
      return made.map(({ whisper, blind }) => [whisper, blind]);
    }, player);
    await setRollMode(gm, "public");
    expect(audiences).toEqual([
      [[], false],
      [[player], false],
    ]);
  },
);

// types: common/data/fields (DocumentStatsField); common/abstract/backend (keepId)
test("a message keeps a chosen id and author, and the server notes who wrote to it last", async ({ gm, player }) => {
  const [gmId, author] = [await gm.evaluate(() => game.userId), await player.evaluate(() => game.userId)];
  const id = await gm.evaluate(async (author) => {
    const _id = foundry.utils.randomID();
    await ChatMessage.create({ _id, author, content: "Signed" }, { keepId: true });
    return _id;
  }, author);
  const hands = (id) => [game.messages.get(id)?.author.id, game.messages.get(id)?._stats.lastModifiedBy];
  await expect.poll(() => player.evaluate(hands, id)).toEqual([author, gmId]);
  await player.evaluate(async (id) => void (await game.messages.get(id).update({ content: "Edited" })), id);
  await expect.poll(() => gm.evaluate(hands, id)).toEqual([author, author]);
});
