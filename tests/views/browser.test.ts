import { draw, forEachViewer } from "./world";
import { expect, test } from "vitest";
import { loadEntries } from "../../src/apps/browser/entries";
import { filterViews, found } from "../../src/apps/browser/filters";
import { Browser } from "../../src/apps/browser/window";
import { catalogueItems } from "../../src/data/catalogue";
import { listPrice } from "../../src/rules";
import { priceText } from "../../src/text/money";
import { textOf } from "./strict";

const hero = game.actors.find(({ type }) => type === "character");

forEachViewer(({ lang, isGm }) => {
  async function search(types, wanted, money?) {
    const [entries, setting] = [(await loadEntries(types))(), { careers: await catalogueItems("career"), money }];
    const menus = filterViews(entries, { query: "", ...wanted }, setting).map(({ name }) => name);
    return { menus, hits: found(entries, { query: "", ...wanted }, setting).map(({ document }) => document) };
  }

  test("a player finds no opponent, and none of the world's items that are kept from them", async () => {
    const data = { _id: "secretSecret0000", type: "gear", name: "Żółty <b>łom</b>", system: { identifier: "lom" } };
    game.items.set(data._id, new CONFIG.Item.documentClass(data));
    const html = await draw(new Browser(undefined, { query: "LOM zolty" }));
    game.items.delete(data._id);
    expect(html.includes("Żółty &lt;b&gt;łom")).toBe(isGm);
    expect((await search(["npc"], {})).hits.length > 0).toBe(isGm);
  });

  test("filters narrow together, and only those that apply are offered", async () => {
    const { hits, menus } = await search(["action", "weapon"], { type: "action.support", trait: "defence" });
    expect(hits.map(({ system }) => system.identifier)).toContain("guard");
    expect(hits.filter(({ system }) => system.type !== "support" || !system.traits.includes("defence"))).toEqual([]);
    expect(menus).not.toContain("price");
    const kit = (await search(["weapon"], { career: "sellsword" })).hits.map(({ system }) => system.identifier);
    expect([kit.includes("sword"), kit.includes("crossbow")]).toEqual([true, false]);
  });

  test("a card is found by its rank and its career", async () => {
    const data = { _id: "veteransCut00000", type: "action", name: "Cut", ownership: { default: 2 } };
    game.items.set(
      data._id,
      new CONFIG.Item.documentClass({ ...data, system: { identifier: "cut", rank: 3, career: "sellsword" } }),
    );
    const finds = async (wanted) => (await search(["action"], wanted)).hits.some(({ id }) => id === data._id);
    const results = [
      await finds({ rank: "3", career: "sellsword" }),
      await finds({ rank: "1" }),
      await finds({ career: "poacher" }),
    ];
    game.items.delete(data._id);
    expect(results).toEqual([true, false, false]);
  });

  test("what is affordable includes the exact price", async () => {
    const [sword] = (await search(["weapon"], { career: "sellsword" })).hits;
    const price = listPrice(sword.system);
    const within = async (money) =>
      (await search(["weapon"], { price: "affordable" }, money)).hits.map(({ id }) => id).includes(sword.id);
    expect([await within(price), await within(price - 1)]).toEqual([true, false]);
    const html = await draw(new Browser({ actor: hero, types: ["weapon", "gear"] }, { query: sword.name }));
    expect(textOf(html)).toContain(textOf(priceText(price)));
    expect(html).toContain('data-action="buy"');
  });

  if (isGm) {
    test("a band of threat includes its upper end, and no opponent that is unrated", async () => {
      const foes = [0, 0.5, 0.6, 1, 2.1].map(
        (threat, index) =>
          new CONFIG.Actor.documentClass({
            _id: `rated0000000000${index}`,
            type: "npc",
            name: "Rated",
            system: { threat },
          }),
      );
      for (const foe of foes) game.actors.set(foe.id, foe);
      const bands = [];
      for (const threat of ["slight", "even", "strong", "deadly"])
        bands.push((await search(["npc"], { query: "rated", threat })).hits.map(({ system }) => system.threat));
      const html = await draw(new Browser(undefined, { query: "rated", threat: "deadly" }));
      for (const { id } of foes) game.actors.delete(id);
      expect(bands).toEqual([[0.5], [0.6, 1], [], [2.1]]);
      expect(textOf(html)).toMatch(/2[.,]1/);
    });

    test("an imported opponent is listed once, and beside the shipped one when it is renamed", async () => {
      const [shipped] = (await search(["npc"], { rank: "2" })).hits.filter(({ pack }) => pack);
      const listedBeside = async (name) => {
        game.actors.set(shipped.id, new CONFIG.Actor.documentClass({ ...shipped.toObject(), name }));
        const { hits } = await search(["npc"], {});
        game.actors.delete(shipped.id);
        return hits.filter(({ id }) => id === shipped.id).map(({ pack }) => (pack ? "shipped" : "world"));
      };
      expect(await listedBeside(shipped.name)).toEqual(["world"]);
      expect(await listedBeside("Aaron")).toEqual(["world", "shipped"]);
    });

    test("opponents are found by rank", async () => {
      const read = async (wanted, field) => (await search(["npc"], wanted)).hits.map(({ system }) => system[field]);
      expect(new Set(await read({ rank: "2" }, "rank"))).toEqual(new Set([2]));
      expect(await draw(new Browser(undefined, { type: "npc" }))).toContain({ en: "Opponent", pl: "Przeciwnik" }[lang]);
    });
  }
});
