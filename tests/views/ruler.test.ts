import { forEachViewer } from "./world";
import { expect, test } from "vitest";
import { labelOf } from "../../sandbox/client/map/ruler";
import { addToRulers } from "../../src/apps/map/ruler";

const across = (ruler, squares) => labelOf(ruler, { x: 0, y: 0 }, { x: squares * canvas.grid.size, y: 0 });

forEachViewer(({ lang }) => {
  test("both rulers name the band after the distance, and say nothing of no distance", () => {
    const [engaged, near, far] = { en: ["engaged", "near", "far"], pl: ["w zwarciu", "blisko", "daleko"] }[lang];
    for (const { rulerClass } of [CONFIG.Canvas, CONFIG.Token]) {
      const labels = [0, 1, 6, 7].map((squares) => across(new rulerClass(), squares));
      expect(labels).toEqual(["", `2 m · ${engaged}`, `12 m · ${near}`, `14 m · ${far}`]);
    }
  });
});

forEachViewer(({ lang }) => {
  test("from token to token the plain ruler names the band that a card would find, unless one is hidden", () => {
    const [engaged, near, far] = { en: ["engaged", "near", "far"], pl: ["w zwarciu", "blisko", "daleko"] }[lang];
    const other = canvas.scene.tokens.getName("Sierżant 1");
    const bandTo = (changes) => {
      other.updateSource({ x: canvas.grid.size, width: 3, height: 3, elevation: 0, hidden: false, ...changes });
      const label = across(new CONFIG.Canvas.rulerClass(), 2);
      other.updateSource({ x: 0, width: 1, height: 1, elevation: 0, hidden: false });
      return label;
    };
    expect([{}, { elevation: 20 }, { hidden: true }].map(bandTo)).toEqual(
      [engaged, far, near].map((band) => `4 m · ${band}`),
    );
  });
});

test("a ruler of another make is left as it is", () => {
  const saved = [CONFIG.Canvas.rulerClass, CONFIG.Token.rulerClass];
  class Labelless {
    draw() {}
  }
  [CONFIG.Canvas.rulerClass, CONFIG.Token.rulerClass] = [Labelless, undefined];
  addToRulers();
  expect([CONFIG.Canvas.rulerClass, CONFIG.Token.rulerClass]).toEqual([Labelless, undefined]);
  [CONFIG.Canvas.rulerClass, CONFIG.Token.rulerClass] = saved;
  expect(
    new CONFIG.Token.rulerClass()._getWaypointLabelContext({ previous: {}, measurement: { distance: "?" } }, {}).units,
  ).toBe("m");
});
