import type { Locator } from "@playwright/test";
import { tour } from "../scenes/scenes";
import { dress, seedFor, setStage } from "../scenes/stage";
import { expect, test } from "../support";
import { barriersIn, expectAccessible, sheetOf } from "./windows";

// Polish has the longer words.
test.use({ seed: seedFor("pl") });

/** Text that sticks out of its own box, or is cut off by a box around it that does not scroll. */
const clippedText = (shown: Locator) =>
  shown.evaluate(async (root) => {
    await document.fonts.ready;
    const clipped = new Set<string>();
    const texts = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
    const range = document.createRange();
    while (texts.nextNode()) {
      const { parentElement: holder, textContent } = texts.currentNode;
      const text = textContent!.trim();
      if (!text || !holder?.checkVisibility() || holder.closest(".window-header, .an-unseen")) continue;
      range.selectNode(texts.currentNode);
      const ink = range.getBoundingClientRect();
      // A line's box is taller than its letters.
      const slack = parseFloat(getComputedStyle(holder).fontSize) / 3;
      let scrolls = false;
      for (let box = holder; root.contains(box); box = box.parentElement!) {
        const { display, overflowY } = getComputedStyle(box);
        if (display === "inline" || display === "contents") continue;
        const { left, right, top, bottom } = box.getBoundingClientRect();
        scrolls ||= overflowY === "auto";
        const cut = !scrolls && overflowY === "hidden" && (ink.top < top - slack || ink.bottom > bottom + slack);
        if (cut || ink.left < left - 1 || ink.right > right + 1) clipped.add(text);
        if (box.popover) break;
      }
    }
    // A field or a closed menu hides its overflow from layout, so its text is measured.
    const pen = document.createElement("canvas").getContext("2d")!;
    for (const field of root.querySelectorAll("select, input:is([type=text], [type=search], [type=number])")) {
      const text = field.selectedOptions?.[0]?.text ?? (field.value || field.placeholder);
      const { fontWeight, fontSize, fontFamily, paddingLeft, paddingRight, appearance } = getComputedStyle(field);
      pen.font = `${fontWeight} ${fontSize} ${fontFamily}`;
      const arrow = field.matches("select") && appearance !== "none" ? 16 : 0;
      const room = field.clientWidth - parseFloat(paddingLeft) - parseFloat(paddingRight) - arrow;
      if (field.checkVisibility() && pen.measureText(text).width > room + 2) clipped.add(text);
    }
    return [...clipped];
  });

/** Our style rules that are not confined to `.animusz`, by their selectors or by what they match on this page. */
function strayRules(planted: string[]) {
  const flatten = (rules) =>
    [...rules].flatMap((rule) => [rule, ...flatten(rule.styleSheet?.cssRules ?? rule.cssRules ?? [])]);
  const ours = flatten([...document.styleSheets].flatMap((sheet) => [...sheet.cssRules])).filter(
    (rule) => rule.selectorText && rule.parentStyleSheet.href?.endsWith("/animusz.css"),
  );
  const bare = (selector) => (/\(/.test(selector) ? bare(selector.replace(/\([^()]*\)/g, "")) : selector);
  const confined = (selector) => /\.animusz(?![\w-])(?!\S*\s*[+~])/.test(selector);
  const stray = [...ours.map(({ selectorText }) => selectorText), ...planted].filter(
    (selector) =>
      !bare(selector).split(",").every(confined) ||
      [...document.querySelectorAll(selector)].some((element) => !element.closest(".animusz")),
  );
  return { read: ours.length, stray };
}

test("every window and chat card passes axe, holds its text, and styles nothing else", async ({ table }) => {
  test.slow();
  const stage = await setStage(table, "pl");
  // Over a texture or a sheen axe cannot judge contrast, and would pass anything.
  const flat = `.animusz { --an-grain: none !important; }
    .an-masthead, .an-socket--full { background: var(--an-raised) !important; }
    .an-card { background: var(--face) !important; }`;
  for (const page of [stage.gm, stage.player]) {
    await page.addStyleTag({ content: flat });
    // Or colours would be measured half-way between two themes.
    await page.emulateMedia({ reducedMotion: "reduce" });
  }

  let looked = 0;
  await tour(stage, async (name, shown) => {
    const [theme, other] = looked++ % 2 ? (["light", "dark"] as const) : (["dark", "light"] as const);
    await dress(shown.page(), theme);
    expect.soft(await clippedText(shown), `${name}: clipped text`).toEqual([]);
    await expectAccessible(shown, { name: `${name}, ${theme}` });
    if (!process.env.THOROUGH) return;
    await dress(shown.page(), other);
    await expectAccessible(shown, { name: `${name}, ${other}`, rules: ["color-contrast", "link-in-text-block"] });
  });

  await test.step("our styles keep to our elements, and a label made too narrow or too faint is noticed", async () => {
    const sheet = await sheetOf(stage.gm, stage.hero);
    const planted = [".animusz p, button", ".animusz + div", "body:has(.animusz) a"];
    const { read, stray } = await stage.gm.evaluate(strayRules, planted);
    expect(read).toBeGreaterThan(300);
    // These reach only Foundry's frame around a card of ours.
    const framing = [
      ".an-updated:has(.animusz)",
      ".chat-message:has(.an-chat--quiet) > .message-header",
      ".chat-log > .an-folded:not(#chat-notifications *)",
      ".chat-message:not(.whisper):has(.an-chat--folded) > .message-header",
    ];
    expect(stray).toEqual([...framing, ...planted]);
    await stage.gm.addStyleTag({ content: ".an-attribute__name { max-width: 55px; }" });
    expect(await clippedText(sheet)).toContain("Inteligencja");
    await stage.gm.addStyleTag({ content: ".an-attribute__name { color: #777 !important; background: #666 }" });
    expect(await barriersIn(sheet, ["color-contrast"])).not.toEqual([]);
  });
});
