// Browser tabs, each with a profile of its own. A new one costs as much as loading the game, so they are used again.
import type { Browser, Disposable, Page } from "@playwright/test";
import { isUndrawn } from "./drawing";

const spare: Page[] = [];
/** The tabs that can be used again, each with the script that says who it is. */
const reusable = new Map<Page, Disposable>();

/** Methods of a page, its context or its clock whose effect outlasts the document. */
const LASTING = /^(add|emulate|expose|grant|install|newCDP|pause|route|set)/;

/** A tab on which a test calls one of them is closed with that test. */
function watchForLastingChanges(page: Page) {
  for (const target of [page, page.context(), page.clock]) {
    const prototype = Object.getPrototypeOf(target);
    for (const name of Object.getOwnPropertyNames(prototype).filter((name) => LASTING.test(name))) {
      target[name] = (...args) => (reusable.delete(page), prototype[name].apply(target, args));
    }
  }
}

async function newTab(browser: Browser) {
  const page = await (await browser.newContext()).newPage();
  watchForLastingChanges(page);
  return page;
}

export async function openTab(
  browser: Browser,
  joiner: { lang: string; hand: boolean; seed: number; userId?: string },
): Promise<Page> {
  const page = spare.pop() ?? (await newTab(browser));
  const script = await page.addInitScript(
    ({ lang, hand, seed, userId, undrawn }) => {
      // Dice that a test does not force are then the same in every run.
      let state = seed * 7919;
      Math.random = () => (state = (state * 48_271) % 2_147_483_647) / 2_147_483_647;
      if (undrawn) {
        document.adoptedStyleSheets.push((globalThis.undrawn = new CSSStyleSheet()));
        globalThis.undrawn.replaceSync(":root { opacity: 0 }");
      }
      if (!location.protocol.startsWith("http") || window !== top || sessionStorage.joined) return;
      sessionStorage.joined = true;
      localStorage["core.language"] = JSON.stringify(lang);
      if (!hand) localStorage["animusz.handShown"] = "false";
      if (userId) sessionStorage["sandbox.user"] = userId;
    },
    { ...joiner, undrawn: isUndrawn() },
  );
  if (joiner.userId) reusable.set(page, script);
  return page;
}

export async function closeTab(page: Page) {
  const script = reusable.get(page);
  reusable.delete(page);
  const alone = !page.isClosed() && page.context().pages().length === 1;
  if (!script || !alone || !page.url().startsWith("http")) return page.context().close();
  await script.dispose();
  await page.evaluate(() => [localStorage, sessionStorage].forEach((storage) => storage.clear()));
  await page.goto("about:blank");
  await page.mouse.move(0, 0);
  await page.removeAllListeners(undefined, { behavior: "wait" });
  spare.push(page);
}
