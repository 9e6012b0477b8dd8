import { expect, setRollMode, test } from "../support/probe";

const SEEN = { public: [true, true], gm: [true, true], blind: [false, true], self: [true, false] };

// https://foundryvtt.com/api/classes/foundry.documents.ChatMessage.html#iscontentvisible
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

// https://github.com/foundryvtt/foundryvtt/issues/11442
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

// https://github.com/foundryvtt/foundryvtt/issues/7832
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
