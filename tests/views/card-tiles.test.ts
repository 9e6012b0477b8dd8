import { forEachViewer } from "./world";
import { expect, test } from "vitest";
import { cardTile } from "../../src/apps/creation/tiles";
import { card, effect, fill, hero, line, meter, talent, talented } from "../rules/table";

const storm = talent("Storm-born", "tactics", { meters: [meter("power", 6)] });
const spends = card({ costs: [{ ...effect("meter", "self", 2), subject: "power" }] });
const fills = card({ success: [line(0, fill("power", 2))] });

forEachViewer(({ lang }) => {
  const warning = (buyer, spell, talents = [storm]) =>
    cardTile(spell, "conservative", buyer, { talents, careers: [] }, {}).warning;

  test("a card on sale says where its meter comes from, and not that it is empty just now", () => {
    const from = {
      en: "It uses Power, a meter that comes with: Storm-born.",
      pl: "Korzysta z zasobu Moc. Daje go: Storm-born.",
    }[lang];
    expect([warning(hero("a"), spends), warning(hero("a"), fills)]).toEqual([from, from]);
    expect(warning(hero("a"), spends, [])).toMatch(/do not have|nie masz/);
    expect(warning(talented("a", [storm]), spends)).toBe("");
  });
});
