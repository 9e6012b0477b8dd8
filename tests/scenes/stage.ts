// A table in one language, with the ready heroes in the middle of a fight: what every scene starts from.
import type { Page } from "@playwright/test";
import { edit, makeFight, makeScene, onFight } from "../e2e/cast";
import { closeWindows } from "../e2e/windows";
import { expect, forceFaces, setTheme, type Table } from "../support";

export const THEMES = ["dark", "light"] as const;

const USERS = { en: ["GM", "Player"], pl: ["MG", "Gracz"] };
const FOES = ["sergeant", "bruiser", "crossbowman"];

export const seedFor = (lang: string) => ({
  users: [
    { name: USERS[lang][0], role: 4 },
    { name: USERS[lang][1], role: 1, color: "#b5523b" },
  ],
});

export async function openWelcome(gm: Page) {
  await gm.evaluate(async () => void (await new (game.settings.menus.get("animusz.welcome").type)().render()));
  return gm.locator(".an-welcome");
}

export async function setStage(table: Table, lang: string) {
  const gm = await table.join("gm", { lang });
  const owner = await table.userId(USERS[lang][1]);
  const cast = await gm.evaluate(
    async ([lang, owner, kinds]) => {
      const pack = (name) => game.packs.get(`animusz.${lang}-${name}`).getDocuments();
      const copy = (document) => ({ ...document.toObject(), folder: null });
      const byName = (a, b) => a.name.localeCompare(b.name);
      const heroes = await Actor.createDocuments((await pack("heroes")).sort(byName).map(copy));
      const hero = heroes.find(({ name }) => name.startsWith("Halszka"));
      await hero.update({ ownership: { [owner]: 3 } });
      const opponents = await pack("opponents");
      const foes = await Actor.createDocuments(
        kinds.map((kind) => ({
          ...copy(opponents.find(({ img }) => img.includes(`/${kind}.`))),
          ownership: { default: 1 },
        })),
      );
      const card = (await pack("parties")).find(({ system }) => system.identifier === "mercenaries");
      const party = await Actor.create({
        name: card.name,
        type: "party",
        img: card.img,
        system: { members: heroes.map(({ uuid }) => uuid), tension: 3, fortune: 2 },
        items: [copy(card)],
        ownership: { default: 2 },
      });
      const tokens = Object.fromEntries([...heroes, ...foes].map(({ name, uuid }) => [name, uuid]));
      return { hero: hero.uuid, heroes: heroes.map(({ uuid }) => uuid), party: party.uuid, foe: foes[0].name, tokens };
    },
    [lang, owner, FOES],
  );
  const placed = await makeScene(gm, cast.tokens);
  const fight = await makeFight(
    gm,
    Object.values(placed).map(({ token }) => token),
  );
  await forceFaces(
    gm,
    Array.from({ length: 120 }, (_, index) => ((index * index) % 6) + 1),
  );
  await onFight(gm, fight, "startCombat");
  await edit(gm, cast.hero, { "system.wounds": 6, "system.fatigue": 2, "system.stress": 1, "system.experience": 9 });
  await gm.evaluate(async () => void (await ChatMessage.deleteDocuments(game.messages.map(({ id }) => id))));
  const player = await table.join(USERS[lang][1], { lang });
  return { table, lang, gm, player, hero: cast.hero, heroes: cast.heroes, party: cast.party, foe: placed[cast.foe] };
}

export type Stage = Awaited<ReturnType<typeof setStage>>;

export async function clearStage({ gm, player }: Stage) {
  for (const page of [gm, player]) {
    await closeWindows(page);
    await page.evaluate(() => ui.notifications.clear());
  }
}

/** Foundry's chat log is light in either theme, but a module may darken it, so here it follows the theme. */
export async function dress(page: Page, theme: (typeof THEMES)[number]) {
  await setTheme(page, theme);
  await page.locator("#chat .chat-log").evaluate((log, theme) => {
    for (const each of ["light", "dark"]) log.classList.toggle(`theme-${each}`, each === theme);
  }, theme);
}

/** Waits for fonts and for the pictures in sight, with the pointer out of the way. */
export async function settle(page: Page) {
  await page.mouse.move(0, 0);
  await page.evaluate(() => document.fonts.ready.then(() => game.tooltip.deactivate()));
  const loading = () => [...document.images].filter(({ complete, loading }) => !complete && loading !== "lazy").length;
  await expect.poll(() => page.evaluate(loading)).toBe(0);
}
