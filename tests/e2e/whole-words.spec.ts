// Polish words are long, and the chat log is narrow.
import type { Locator } from "@playwright/test";
import { expect, forceFaces, messages, setCoreStyles, showSidebar, test } from "../support";
import { attributes, blow, card, edit, effect, item, line, makeActor, submit } from "./cast";
import { onlySheet } from "./windows";

/** The words that run over two lines, or out of their control or card. */
const brokenWords = (within: Locator): Promise<string[]> =>
  within.evaluateAll(async (roots) => {
    await document.fonts.ready;
    const broken = new Set<string>();
    for (const root of roots) {
      for (const panel of root.querySelectorAll("details")) panel.open = true;
      const texts = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
      for (let text; (text = texts.nextNode());) {
        const holders = [text.parentElement.closest("button, summary") ?? root, root];
        const edge = Math.min(...holders.map((holder) => holder.getBoundingClientRect().right));
        for (const { 0: word, index } of text.data.matchAll(/\p{L}+/gu)) {
          const range = new Range();
          range.setStart(text, index);
          range.setEnd(text, index + word.length);
          const boxes = [...range.getClientRects()].filter(({ width }) => width);
          if (boxes.some(({ top, right }) => top > boxes[0].top + 2 || right > edge + 1)) broken.add(word);
        }
      }
    }
    return [...broken];
  });

test("no Polish word breaks on a chat card in any state, or in a burdened hero's skills", async ({ table }) => {
  const gm = await table.join("gm", { lang: "pl" });
  const strike = {
    check: { attribute: "perception" },
    success: [line(0, blow(0))],
    bane: [line(1, effect("stress", 1))],
  };
  const items = [
    card("Cięcie", "melee", strike),
    card("Zwód", "melee", { ...strike, opposedBy: { attribute: "perception" } }),
    item("skill", "Spostrzegawczość", { attribute: "perception", value: 6 }),
  ];
  const owner = await table.userId("player1");
  const make = (name, intuition) =>
    makeActor(
      gm,
      {
        name,
        type: "character",
        system: { attributes: attributes(3, { intuition, willpower: 9 }) },
        items,
      },
      owner,
    );
  const [hero, foe] = [await make("Przemysława Żelaznoboka", 6), await make("Sędziwój Przenikliwy", 6)];
  const call = (name, ...args) => gm.evaluate(([name, args]) => game.system.api[name](...args), [name, args]);
  const play = async (name, options = {}) => {
    await forceFaces(gm, [2, 4, 6, 1, 1, 1, 1, 1]);
    const id = await gm.evaluate(([hero, name]) => fromUuidSync(hero).items.getName(name).id, [hero, name]);
    return (await call("rollTest", { actor: hero, card: id, targets: [foe], ...options })).message;
  };
  const seen = new Set();
  const check = async (state: string, shows: string) => {
    const shown = messages(gm).last().locator(".an-chat");
    await expect(shown.locator(shows).first(), state).toBeAttached();
    for (const id of await shown.locator("[data-an-do]").evaluateAll((all) => all.map(({ dataset }) => dataset.anDo)))
      seen.add(id);
    for (const coreStyles of [true, false]) {
      await setCoreStyles(gm, coreStyles);
      expect.soft(await brokenWords(shown), state).toEqual([]);
    }
  };
  await showSidebar(gm, "chat");
  await gm.evaluate(() => game.settings.set("animusz", "autoApply", "none"));

  await play("Cięcie", { mis: 1, misHidden: true });
  await check("a hidden MIS, waiting to be applied", "[data-an-do=apply] ~ [data-an-do=showMis]");
  const failed = await play("Cięcie", { mis: 9 });
  await check("a failure", ".an-verdict--fail");
  await forceFaces(gm, [2]);
  await call("spendAnimusz", failed, 1);
  await check("after Animusz", ".an-die--animusz");
  await submit(gm, { kind: "undo", message: failed });
  await check("undone", ".an-verdict--tie");
  const impossible = await play("Cięcie", { mis: 5 });
  await edit(gm, hero, { "system.animuszSpent": 9 });
  await check("a GN test on offer", "[data-an-do=gn]");
  await forceFaces(gm, Array(12).fill(2));
  await call("rollGn", impossible);
  await check("the impossible", ".an-verdict--impossible");
  await edit(gm, hero, { "system.animuszSpent": 0 });
  const opposed = await play("Zwód");
  await check("waiting for an answer", "[data-an-do=answer]");
  await call("answerTest", opposed, foe);
  await check("both sides may add Animusz", ".an-throw ~ .an-throw");
  await submit(gm, { kind: "request", actors: [hero, foe], check: { attribute: "perception" }, misHidden: true });
  await check("a request", "[data-an-do=roll]");
  await submit(gm, { kind: "sleep", actors: [hero, foe] });
  await check("a report", ".an-chat__report");
  expect([...seen]).toEqual(expect.arrayContaining("roll answer animusz gn apply close showMis undo".split(" ")));

  const hindrance = { category: "focus", modifiers: [{ kind: "challenge", amount: 2 }] };
  await gm.evaluate(
    ([hero, talent]) => fromUuidSync(hero).createEmbeddedDocuments("Item", [talent]).then(Boolean),
    [hero, item("talent", "Pech", hindrance)],
  );
  await edit(gm, hero, { system: { attributes: attributes(3), fatigue: 5, stress: 5 } });
  await submit(gm, { kind: "condition", actor: hero, condition: "shaken", rounds: 4 });
  const sheet = await onlySheet(gm, hero);
  await sheet.getByRole("tab", { name: "Umiejętności" }).click();
  await expect(sheet.locator("[data-key=untrained] .an-dice").first()).toBeAttached();
  expect(await brokenWords(sheet.locator(".an-item[data-attribute]"))).toEqual([]);

  const label = sheet.locator(".an-item[data-attribute] b").first();
  await label.evaluate((name) => (name.textContent = "Ż".repeat(80)));
  expect(await brokenWords(sheet.locator(".an-item[data-attribute]")), "the check can fail").toHaveLength(1);
});
