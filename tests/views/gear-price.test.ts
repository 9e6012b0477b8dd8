import { draw, forEachViewer } from "./world";
import { expect, test } from "vitest";
import { PlainItemSheet } from "../../src/apps/item/item-sheet";
import { priceText } from "../../src/text/money";
import { textOf } from "./strict";

const hero = game.actors.find(({ type }) => type === "character");

forEachViewer(({ isGm }) => {
  test.for(["weapon", "armour", "gear"])("12.6: only the GM sets the price of a hero's %s", async (type) => {
    const item = hero.items.find((held) => held.type === type);
    const html = await draw(new PlainItemSheet({ document: item }));
    expect(html).toContain('data-path="quantity"');
    expect(html.includes('data-path="price"')).toBe(isGm);
    if (!isGm) expect(textOf(html)).toContain(textOf(priceText(item.system.price)));
  });
});
