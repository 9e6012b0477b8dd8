import { expect, forceFaces, test } from "../support/probe";

// types: client/dice/terms/die. Unverified: the direction of mapRandomFace.
test("`even` counts even faces, and each die keeps its face and flavor", { tag: "@variants" }, async ({ gm }) => {
  await forceFaces(gm, [2, 3, 6, 5]);
  const roll = await gm.evaluate(async () => {
    const { total, dice } = await new Roll("3d6even[trait] - 1d6 + @bonus", { bonus: 10 }).evaluate();
    return { total, dice: dice.map(({ flavor, results }) => [flavor, ...results.map(({ result }) => result)]) };
  });
  expect(roll).toEqual({
    total: 7,
    dice: [
      ["trait", 2, 3, 6],
      ["", 5],
    ],
  });
});

// wiki: api/roll
test("a roll is revived by class name, with its options and nothing else", async ({ gm }) => {
  const result = await gm.evaluate(async () => {
    class ProbeRoll extends Roll {}
    const roll = Object.assign(await new ProbeRoll("2d6", { lost: 1 }, { kept: 1 }).evaluate(), { extra: 1 });
    CONFIG.Dice.rolls.push(ProbeRoll);
    const revived = Roll.fromJSON(JSON.stringify(roll));
    CONFIG.Dice.rolls.pop();
    return [
      revived instanceof ProbeRoll,
      revived.total === roll.total,
      revived.options.kept,
      revived.data,
      revived.extra,
    ];
  });
  expect(result).toEqual([true, true, 1, {}, undefined]);
});

// types: client/documents/chat-message (prepareDerivedData)
test("a message drops a roll whose class is not registered", async ({ gm, shared }) => {
  shared.expectError(/Renamed/);
  const count = await gm.evaluate(async () => {
    const roll = (await new Roll("1d6").evaluate()).toJSON();
    const rolls = [roll, { ...roll, class: "Renamed" }].map((data) => JSON.stringify(data));
    return new ChatMessage.implementation({ rolls }).rolls.length;
  });
  expect(count).toBe(1);
});

// foundryvtt/dnd5e#7350; core #10808; wiki: api/roll
test("a term rolls from no dice up to 999, and a roll is evaluated once", async ({ gm }) => {
  const counts = await gm.evaluate(async () => {
    const count = (roll) =>
      roll.evaluate().then(
        ({ dice }) => dice[0].results.length,
        () => "throws",
      );
    const rolls = ["0d6", "999d6", "1000d6"].map((formula) => new Roll(formula));
    return [...(await Promise.all(rolls.map(count))), await count(rolls[1])];
  });
  expect(counts).toEqual([0, 999, "throws", "throws"]);
});

// types: client/dice/roll (evaluate, total); client/dice/terms/die (countEven)
test("a bare number is a roll, a fraction survives a count, and revived dice keep their terms", async ({ gm }) => {
  await forceFaces(gm, [2, 3, 4, 5]);
  const seen = await gm.evaluate(async () => {
    const [none, count] = [await new Roll("0").evaluate(), await new Roll("2d6even + 0.05").evaluate()];
    const sent = JSON.stringify(await new Roll("2d6[gn]").evaluate({ allowInteractive: false }));
    const [{ number, faces, flavor, values }] = Roll.fromJSON(sent).dice;
    return [none.total, none.dice.length, count.total, { number, faces, flavor, values }];
  });
  expect(seen).toEqual([0, 0, 1.05, { number: 2, faces: 6, flavor: "gn", values: [4, 5] }]);
});
