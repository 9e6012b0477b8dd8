// Every window and chat card of the system, for the screenshots and for the checks of access and fit.
import type { Locator, Page } from "@playwright/test";
import { card, edit, effect, item, makeActor, submit } from "../e2e/cast";
import { enter, sheetOf } from "../e2e/windows";
import { expect, forceFaces, messages, showSidebar, target } from "../support";
import { clearStage, openWelcome, type Stage } from "./stage";

type Open = (stage: Stage) => Promise<Locator>;

const act = (within: Locator, action: string) => within.locator(`[data-action="${action}"]`).first().click();

/** A shipped item, copied into the world so that it can be edited. */
const worldItem = ({ gm, lang }: Stage, type: string): Promise<string> =>
  gm.evaluate(
    async ([lang, type]) => {
      const holds = ({ collection, index }) =>
        collection.includes(`.${lang}-`) && index.some((entry) => entry.type === type);
      const items = (await game.packs.find(holds).getDocuments()).filter((item) => item.type === type);
      const [first] = items.sort((a, b) => a.system.identifier.localeCompare(b.system.identifier));
      return (await Item.create({ ...first.toObject(), folder: null, ownership: { default: 2 } })).uuid;
    },
    [lang, type],
  );

const blank = async ({ gm }: Stage, type: string) => sheetOf(gm, await makeActor(gm, { name: "Żelisław", type }));

const cardOf = (page: Page, actor: string, identifier: string): Promise<string> =>
  page.evaluate(
    ([actor, identifier]) => fromUuidSync(actor).items.find(({ system }) => system.identifier === identifier).id,
    [actor, identifier],
  );

/** The chat card that a task posts, as this user sees it. */
async function posted(page: Page, task: () => Promise<{ ok: boolean; message?: string }>) {
  await showSidebar(page, "chat");
  const outcome = await task();
  expect(outcome).toMatchObject({ ok: true });
  return messages(page)
    .and(page.locator(`[data-message-id="${outcome.message}"]`))
    .locator(".an-chat");
}

async function roll(page: Page, options: object, faces: number[]) {
  await forceFaces(page, [...faces, ...Array(20).fill(3)]);
  return page.evaluate((options) => game.system.api.rollTest(options), options);
}

const rollStrike = async ({ player, hero, foe }: Stage) => {
  await target(player, [foe.token]);
  const card = await cardOf(player, hero, "strike");
  return posted(player, () => roll(player, { actor: hero, card }, [6, 2, 4, 5, 4, 3, 2, 3, 5]));
};

const poolFor = (page: Page, actor: string, what: object) =>
  page
    .evaluate(([actor, what]) => game.system.api.play(fromUuidSync(actor), what, { dialog: true }), [actor, what])
    .then(() => page.locator(".an-pool"));

export const openPool = async ({ player, hero, foe }: Stage) => {
  await target(player, [foe.token]);
  const card = await cardOf(player, hero, "strike");
  return poolFor(player, hero, { card, choices: { fortune: 1, extra: { challenge: 1 } } });
};

export const openWizard = async (stage: Stage) => {
  await act(await blank(stage, "character"), "create");
  return stage.gm.locator(".an-creation");
};

async function openPicker({ player, hero }: Stage, tab: string, types: string) {
  const sheet = await sheetOf(player, hero);
  await sheet.locator(`[role=tab][data-tab=${tab}]`).click();
  await sheet.locator(`[data-action=addItem][data-types="${types}"]`).click();
  return player.locator(".an-browser");
}

async function fromDirectory(page: Page, directory: string, name: string) {
  await showSidebar(page, directory);
  await page.locator(`[data-animusz=${name}]`).click();
  return page.locator(`#animusz-${name}`);
}

const openWorkshop = ({ gm }: Stage) => fromDirectory(gm, "items", "workshop");

export async function openBrowser({ player }: Stage) {
  const browser = await fromDirectory(player, "items", "browser");
  await browser.locator("[data-filter=rank]").selectOption("3");
  await browser.locator("[data-filter=rank][data-chosen]").waitFor();
  await browser.locator("[data-filter=type]").selectOption("action");
  await browser.locator("[data-filter=type][data-chosen]").waitFor();
  return browser;
}

export async function openForecast({ gm }: Stage, bruisers = 1) {
  const forecast = await fromDirectory(gm, "actors", "forecast");
  if (bruisers > 1) await enter(forecast.getByRole("spinbutton").nth(1), String(bruisers));
  await act(forecast, "run");
  await forecast.locator(".an-forecast__chance").waitFor();
  return forecast;
}

export async function openTrade({ gm, player, lang }: Stage) {
  await gm.evaluate(async (lang) => {
    const stores = await game.packs.get(`animusz.${lang}-stores`).getDocuments();
    const pedlar = stores.find(({ img }) => img.includes("/pedlar.")).toObject();
    await Actor.create(foundry.utils.mergeObject(pedlar, { folder: null, "system.open": true }));
  }, lang);
  await player.keyboard.press("m");
  const trade = player.locator(".an-trade");
  await trade.locator("[data-side=other] li").first().waitFor();
  return trade;
}

const ITEM_TYPES = ["action", "skill", "talent", "career", "weapon", "armour", "gear", "partyCard"];

/** A window with tabs is shown once for each tab. */
const SCENES: Record<string, Open> = {
  hero: ({ gm, hero }) => sheetOf(gm, hero),
  "hero-blank": (stage) => blank(stage, "character"),
  npc: ({ gm, foe }) => sheetOf(gm, foe.actor),
  "npc-blank": (stage) => blank(stage, "npc"),
  "npc-limited": ({ player, foe }) => sheetOf(player, foe.actor),
  party: ({ gm, party }) => sheetOf(gm, party),
  "party-observed": ({ player, party }) => sheetOf(player, party),
  "party-effects": async ({ gm, party }) => {
    await gm.evaluate(
      async (uuid) => void (await fromUuidSync(uuid).createEmbeddedDocuments("ActiveEffect", [{ name: "Klątwa" }])),
      party,
    );
    const sheet = await sheetOf(gm, party);
    for (const key of ["corrections", "effects"]) await sheet.locator(`[data-key=${key}] > summary`).click();
    return sheet;
  },
  "party-blank": (stage) => blank(stage, "party"),
  "picker-cards": (stage) => openPicker(stage, "cards", "action"),
  "picker-talents": (stage) => openPicker(stage, "talents", "talent"),
  browser: openBrowser,
  trade: openTrade,
  ...Object.fromEntries(
    ITEM_TYPES.map((type) => [`item-${type}`, async (stage) => sheetOf(stage.gm, await worldItem(stage, type))]),
  ),
  "item-action-read": async (stage) => sheetOf(stage.player, await worldItem(stage, "action")),
  "item-talent-read": async (stage) => sheetOf(stage.player, await worldItem(stage, "talent")),
  pool: openPool,
  "pool-check": ({ gm, hero }) => poolFor(gm, hero, { check: { attribute: "willpower" } }),
  gm: async ({ gm }) => {
    await gm.evaluate(() => game.system.api.openGmPanel());
    return gm.locator(".an-gm");
  },
  forecast: openForecast,
  confirm: async ({ gm }) => {
    await gm.evaluate(() => game.system.api.openGmPanel());
    await act(gm.locator(".an-gm"), "startSession");
    return gm.locator(".an-dialog");
  },
  target: async ({ gm }) => {
    const talent = item("talent", "Znachorstwo", { active: true, effects: [effect("heal", 3, "target")] });
    await act(await sheetOf(gm, await makeActor(gm, { name: "Żelisław", type: "npc", items: [talent] })), "useTalent");
    return gm.locator(".an-dialog");
  },
  retry: async ({ gm, heroes }) => {
    await gm.evaluate((actors) => {
      Hooks.once("preCreateChatMessage", () => false);
      void game.system.api.send({ kind: "experience", actors, amount: 1 });
    }, heroes);
    return gm.locator(".an-dialog");
  },
  wizard: async (stage) => {
    const wizard = await openWizard(stage);
    await act(wizard, "random");
    return wizard;
  },
  advancement: async ({ player, hero }) => {
    await act(await sheetOf(player, hero), "advance");
    return player.locator(".an-advancement");
  },
  welcome: ({ gm }) => openWelcome(gm),
  workshop: openWorkshop,
  "workshop-preview": async (stage) => {
    const workshop = await openWorkshop(stage);
    await workshop.locator("[role=tab][data-tab=import]").click();
    await workshop.locator("input[type=file]").setInputFiles("tests/workshop/fixtures/bad-recharge.csv");
    await workshop.locator(".an-workshop__faults").waitFor();
    return workshop;
  },
  push: async ({ gm, hero }) => {
    const card = await gm.evaluate(async (hero) => {
      const strike = fromUuidSync(hero).items.find(({ system }) => system.identifier === "strike");
      return (await Item.create(foundry.utils.mergeObject(strike.toObject(), { "system.reckless.recharge": 4 }))).uuid;
    }, hero);
    await act(await sheetOf(gm, card), "push");
    return gm.locator("#animusz-push");
  },
  print: async ({ player, hero }) => {
    const sheet = await sheetOf(player, hero);
    for (const action of ["toggleControls", "print"]) await act(sheet, action);
    return player.locator(".an-workshop");
  },
  "chat-test": rollStrike,
  "chat-failed": async ({ player, hero }) => {
    const card = await posted(player, () => roll(player, { actor: hero, check: { attribute: "agility" } }, [1, 2]));
    await card.locator(".an-throw__sum summary").click();
    return card;
  },
  "chat-opposed": async ({ gm, player, hero, foe }) => {
    await forceFaces(gm, [2, ...Array(20).fill(3)]);
    const contest = { check: { attribute: "strength" }, opposedBy: { attribute: "agility" }, targets: [foe.actor] };
    return posted(player, () => roll(player, { actor: hero, ...contest }, [2, 4, 5, 4]));
  },
  "chat-gn": ({ player, hero }) =>
    posted(player, async () => {
      const test = { actor: hero, check: { attribute: "memory" }, mis: 6 };
      const { message } = await roll(player, test, [2, 4, 4, 2, 4, 2]);
      await forceFaces(
        player,
        Array.from({ length: 20 }, (_, index) => [2, 4, 4][index % 3]),
      );
      return { ...(await player.evaluate((id) => game.system.api.rollGn(id), message)), message };
    }),
  "chat-secret": ({ player, hero }) =>
    posted(player, () => roll(player, { actor: hero, check: { attribute: "perception" }, mode: "blind" }, [2])),
  "chat-request": ({ gm, player, heroes }) =>
    posted(player, () =>
      submit(gm, { kind: "request", actors: heroes, check: { attribute: "perception", skill: "" } }),
    ),
  "chat-report": ({ gm, player, heroes }) =>
    posted(player, () => submit(gm, { kind: "experience", actors: heroes, amount: 6 })),
  "hero-strained": async ({ gm, player, hero }) => {
    await edit(gm, hero, { "system.fatigue": 8, "system.stress": 6, "system.stance": "reckless" });
    for (const condition of ["shaken", "guarded"])
      await submit(gm, { kind: "condition", actor: hero, condition, rounds: 2 });
    await submit(gm, { kind: "setRecharge", actor: hero, item: await cardOf(gm, hero, "strike"), rounds: 3 });
    const sheet = await sheetOf(player, hero);
    await sheet.locator("[role=tab][data-tab=cards]").click();
    await sheet.locator(".an-token").first().waitFor();
    return sheet;
  },
  "hero-long-card": async ({ gm }) => {
    const saga = card("Saga", "special", { rules: "Dawno, dawno temu, za siedmioma górami. ".repeat(30) });
    const sheet = await sheetOf(gm, await makeActor(gm, { name: "Żelisław", type: "character", items: [saga] }));
    await sheet.locator("[data-hand=unfold]").click();
    await sheet.locator(".an-slot--unfolded").waitFor();
    await act(sheet, "itemMenu");
    return sheet;
  },
  "hero-list": async ({ player, hero }) => {
    const sheet = await sheetOf(player, hero);
    await sheet.locator("[role=tab][data-tab=cards]").click();
    await sheet.locator("[data-hand=list]").click();
    await sheet.locator(".an-hand--list").waitFor();
    return sheet;
  },
};

/** Scenes that vary one tab of a window that another scene shows whole. */
const ONE_TAB = ["hero-strained", "hero-long-card", "hero-list", "workshop-preview"];

export const namesFor = (lang: string, wanted: RegExp) =>
  Object.keys(SCENES).filter((name) => wanted.test(`${lang}/${name}`));

/** Opens each wanted scene in turn, and hands it to `look`. */
export async function tour(stage: Stage, look: (name: string, shown: Locator) => Promise<void>, wanted = /./) {
  for (const name of namesFor(stage.lang, wanted)) {
    const shown = await SCENES[name](stage);
    await shown.waitFor();
    const tabs = ONE_TAB.includes(name) ? [] : await shown.locator("[role=tab][data-tab]").all();
    if (!tabs.length) await look(name, shown);
    for (const tab of tabs) {
      const id = await tab.getAttribute("data-tab");
      await tab.dispatchEvent("click");
      await shown.locator(`.tab[data-tab="${id}"] > :visible`).first().waitFor();
      await look(`${name}-${id}`, shown);
    }
    await clearStage(stage);
  }
}
