import { describe, expect, it } from "vitest";
import { effect, line, party, stress } from "../rules/table";
import { animusz, HIT, MISS, monster, player, STRENGTH } from "./cast";
import { dice, said, startGame } from "./game";

const start = (settings = {}) =>
  startGame({
    settings,
    actors: [
      player("hero", ["ola"]),
      player("mate", ["jan"]),
      monster(),
      party(["hero", "mate"], { marks: [line(2, stress(1))] }),
    ],
  });

const stakes = { pass: [{ kind: "fortune", amount: 1 }], fail: [{ kind: "stress", amount: 2 }] };
const ask = (game, terms = {}) =>
  game.do("gm", { kind: "request", actors: ["party"], check: STRENGTH, mis: 2, stakes, ...terms });

describe("a request's stakes", () => {
  it("fall on each by their own result, change with Animusz, and go with Undo", async () => {
    const game = await start();
    const request = await ask(game);
    const message = await game.roll("ola", { actor: "hero", request, stakes: {} }, MISS);
    await game.roll("jan", { actor: "mate", request }, HIT);
    expect(game.state("hero")).toMatchObject({ stress: 2, fortune: 0 });
    expect(game.state("mate")).toMatchObject({ stress: 0, fortune: 1 });
    await game.do("ola", animusz(message));
    expect(game.state("hero")).toMatchObject({ stress: 0, fortune: 1, animuszSpent: 1 });
    await game.do("gm", { kind: "undo", message });
    expect(game.state("hero")).toMatchObject({ stress: 0, fortune: 0, animuszSpent: 0 });
  });

  it("change with a GN test", async () => {
    const game = await start();
    const message = await game.roll("ola", { actor: "hero", request: await ask(game, { mis: 3 }) }, HIT);
    expect(game.state("hero").stress).toBe(2);
    const gn = Array(game.message(message).system.test.user.roll.gn + 1).fill(2);
    await game.do("ola", { kind: "followUp", message, actor: "hero", roll: dice({ gn }) });
    expect(game.state("hero")).toMatchObject({ stress: 0, fortune: 1 });
  });

  it("add dice that an answer cannot leave out", async () => {
    const game = await start();
    const request = await ask(game, { stakes: { dice: { misfortune: 1 } } });
    expect(said(await game.ask("ola", game.testIntent("ola", { actor: "hero", request }, HIT)))).toBe("poolChanged");
    await game.roll("ola", { actor: "hero", request }, { ...HIT, misfortune: [3] });
  });

  it.each([{ misHidden: true }, { blind: true }])("wait for the GM with %o", async (secrecy) => {
    const game = await start({ autoApply: "all" });
    const message = await game.roll("ola", { actor: "hero", request: await ask(game, secrecy) }, MISS);
    expect(game.state("hero").stress).toBe(0);
    expect(said(await game.ask("ola", { kind: "apply", message }))).toBe("gmOnly");
    await game.do("gm", { kind: "apply", message });
    expect(game.state("hero").stress).toBe(2);
  });
});

describe("effects with no test", () => {
  const put = (actors, ...effects) => ({ kind: "effects", actors, effects });

  it("fall once on each character and once on their party, fire its marks, and are undone whole", async () => {
    const game = await start();
    const effects = [effect("damage", "target", 3), effect("tension", "party", 2)];
    const message = await game.do("gm", put(["hero", "party", "wolf"], ...effects));
    const numbers = () => [
      ...["hero", "mate", "wolf"].map((who) => [game.state(who).wounds, game.state(who).stress]),
      game.state("party").tension,
    ];
    expect(numbers()).toEqual([[3, 1], [3, 1], [3, 0], 2]);
    await game.do("gm", { kind: "undo", message });
    expect(numbers()).toEqual([[0, 0], [0, 0], [0, 0], 0]);
  });

  it("are a player's to put on their own character alone", async () => {
    const game = await start();
    expect(said(await game.ask("ola", put(["hero", "mate"], stress(1, "self"))))).toBe("notOwner");
    expect(said(await game.ask("ola", put(["hero"], stress(1, "party"))))).toBe("gmOnly");
    await game.do("ola", put(["hero"], stress(1, "self")));
    expect([game.state("hero").stress, game.state("mate").stress]).toEqual([1, 0]);
  });

  it("say why when they could do nothing", async () => {
    const game = await start();
    const refused = async (...given) => said(await game.ask("gm", put(...given)));
    expect(await refused(["hero"])).toBe("noEffects");
    expect(await refused([], stress(1))).toBe("nobodyChosen");
    expect(await refused(["hero"], { kind: "weaponDamage" })).toBe("unknownOption");
    expect(await refused(["hero"], stress(1.5))).toBe("outOfRange");
    expect(await refused(["hero"], ...Array(21).fill(stress(1)))).toBe("tooManyEffects");
  });
});
