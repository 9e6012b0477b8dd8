// Every template is rendered strictly with its real views: see strict.ts for what makes one fail.
import { draw, drawTabs, forEachViewer, opened } from "./world";
import { expect, test, vi } from "vitest";
import { BossMarks } from "../../src/apps/actor/boss-marks";
import { readinessView } from "../../src/apps/actor/views/cards";
import { oddsViews } from "../../src/apps/actor/views/odds";
import { openAdvancement } from "../../src/apps/advancement/window";
import { Browser } from "../../src/apps/browser/window";
import { openCreation } from "../../src/apps/creation/wizard";
import { openPoolDialog } from "../../src/apps/dice/pool-dialog";
import { openGmPanel } from "../../src/apps/gm/panel";
import { isFolded, mobRowView } from "../../src/apps/map/mob-rows";
import { tokenHudView } from "../../src/apps/map/token-hud";
import { trackerRowView } from "../../src/apps/map/combat-tracker";
import { HandPanel } from "../../src/apps/hand/panel";
import { checksView, faceView } from "../../src/apps/hand/view";
import { openTrade } from "../../src/apps/trade/window";
import { TrackerBar } from "../../src/apps/tracker/bar";
import { showWelcome } from "../../src/apps/welcome/welcome";
import { forecastView } from "../../src/apps/forecast/view";
import { openForecast, openPrint, openWorkshop } from "../../src/apps/on-demand";
import { printFile } from "../../src/apps/workshop/print-file";
import { showPush } from "../../src/apps/workshop/push";
import { INITIATIVE_CARD } from "../../src/chat/initiative-card";
import { REPORT_CARD } from "../../src/chat/report-card";
import { REQUEST_CARD } from "../../src/chat/request-card";
import { TEST_CARD } from "../../src/chat/test-card";
import { tableItems } from "../../src/commands/cards";
import { ActionModel } from "../../src/data/item/models";
import { characterOf, owned, snapshotAt } from "../../src/data/snapshots";
import { initiativeRows } from "../../src/hooks/initiative";
import { changeSections } from "../../src/text/changes";
import { render, rendered, TEMPLATES, textOf } from "./strict";

const [hero, npc, party] = ["character", "npc", "party"].map((type) => game.actors.find((one) => one.type === type));
const strike = hero.items.getName("Cios");
const CARDS = { test: TEST_CARD, request: REQUEST_CARD, report: REPORT_CARD };

forEachViewer(({ lang, isGm }) => {
  const either = (en, pl) => ({ en, pl })[lang];
  const pack = (name) => game.packs.get(`animusz.${lang}-${name}`).getDocuments();

  test("a hero's sheet shows each thing on its own tab, and corrections to the GM alone", async () => {
    const tabs = await drawTabs(hero.sheet);
    const showing = (words) => Object.keys(tabs).filter((id) => textOf(tabs[id]).includes(words));
    expect(showing("Cios")).toEqual(isGm ? ["cards", "corrections"] : ["cards"]);
    expect(showing("Miecz")).toEqual(["gear"]);
    expect(textOf(tabs.cards)).toContain(either("You: Guarded for 1 round", "Ty: Garda na 1 rundę"));
  });

  test("a party's sheet lists its members, and a name stays text", async () => {
    expect(textOf(await draw(party.sheet))).toContain(hero.name);
    const other = game.actors.getName("<b>Żółć</b>");
    expect(await draw(other.sheet)).toContain("&lt;b&gt;Żółć");
  });

  test("an Active Effect is listed with what it changes", async () => {
    const effects = [{ name: "Potion", changes: [{ key: "system.attributes.strength", mode: 2, value: "1" }] }];
    const { sheet } = new CONFIG.Item.documentClass({ name: "Flask", type: "gear", effects });
    expect(textOf(await draw(sheet))).toContain(either("Potion Strength +1", "Potion Siła +1"));
  });

  test("an NPC's sheet shows a player with limited permission no card", async () => {
    npc.updateSource({ ownership: { default: 1 } });
    expect((await draw(npc.sheet)).includes("an-slot")).toBe(isGm);
  });

  test("a boss's marks are for its owner, and a receipt does not say where one lay", async () => {
    const effects = [
      { kind: "text", on: "self", amount: 0, text: "He roars." },
      { kind: "stress", on: "self", amount: 1, text: "" },
    ];
    const system = { rank: 1, lifeMarks: [{ at: 75, effects }] };
    const boss = new CONFIG.Actor.documentClass({ name: "Ogre", type: "npc", system, ownership: { default: 2 } });
    const said = either("He roars. Stress +1", "He roars. Stres +1");
    expect(textOf(await draw(boss.sheet)).includes(`30 ${said}`)).toBe(isGm);
    if (isGm) expect(await draw(new BossMarks({ document: boss }))).toContain('data-path="lifeMarks.0.at"');
    const fired = { at: 75, effects, who: "ogre", name: "Ogre", field: "wounds" };
    expect(changeSections([], [fired])[0].heading).toBe(`Ogre: ${said}`);
  });

  test("a mob has one row, which counts hidden minions for the GM alone", () => {
    const group = "goblins000000000";
    const combatants = [{ defeated: true }, { hidden: true }, {}, {}].map((more, index) => ({
      _id: `goblin000000000${index}`,
      name: `Goblin ${index}`,
      group,
      ...more,
    }));
    const groups = [{ _id: group, flags: { animusz: { kind: "goblin" } } }];
    const [row, ...others] = new CONFIG.Combat.documentClass({ combatants, groups }).turns.filter(
      (one) => !isFolded(one),
    );
    expect([row.name, others]).toEqual(["Goblin 2", []]);
    const html = render("map/tracker-row", { ...trackerRowView({ actor: npc, token: {} }), ...mobRowView(row) });
    expect(textOf(html)).toContain(`${either("Mob", "Zgraja")} ×${isGm ? 3 : 2}`);
  });

  test("every shipped and saved item has a sheet", async () => {
    const shipped = await Promise.all(["actions", "talents", "careers", "parties", "gear", "circumstances"].map(pack));
    for (const item of [...game.items, ...hero.items, ...shipped.flat()]) {
      expect(await draw(item.sheet)).toContain(Handlebars.escapeExpression(item.name));
    }
  });

  test("an editor's bounds and choices are the schema's", async () => {
    const html = await draw(strike.sheet);
    const { min, max } = strike.system.schema.fields.reckless.fields.mis;
    expect(/<input[^>]*data-path="reckless.mis"[^>]*>/.exec(html)[0]).toContain(`min="${min}" max="${max}"`);
    const types = /data-path="type".*?<\/select>/.exec(html)[0].matchAll(/value="(\w+)"/g);
    expect([...types].map(([, type]) => type)).toEqual(strike.system.schema.fields.type.choices);
  });

  test("the picker, the wizard and advancement offer what is shipped", async () => {
    const [card] = (await pack("actions")).filter(({ system }) => system.identifier === "strike");
    expect(await draw(new Browser({ actor: hero, types: ["action"] }, { query: card.name }))).toContain(card.name);
    const steps = await drawTabs(await opened(() => openCreation(hero)));
    expect(steps.cards).toContain(card.name);
    const pages = await drawTabs(await opened(() => openAdvancement(hero)));
    expect(pages.cards).toContain(either("Within reach next", "Już niedaleko"));
    expect(textOf(pages.career)).toContain(either("Needs: to finish the career", "Potrzeba: ukończona profesja"));
    expect(pages.ledger).toContain("Dzwon wrócił");
    expect(pages.ledger.includes('data-action="award"')).toBe(isGm);
  });

  test("the pool dialog and a card's odds agree on the chance to pass", async () => {
    const character = characterOf(hero);
    const faces = oddsViews(character, owned(strike, ActionModel));
    const { pass } = faces.find(({ stance }) => stance === character.state.stance);
    expect(render("partials/odds", { faces })).toContain(pass);
    expect(await draw(await opened(() => openPoolDialog({ actor: hero.uuid, card: strike.id })))).toContain(pass);
    const test = await opened(() => openPoolDialog({ actor: hero.uuid, check: { attribute: "strength", skill: "" } }));
    expect(await draw(test)).toContain(either("Strength", "Siła"));
  });

  test("the token HUD shows strain against its limits", () => {
    const html = render("map/token-hud", tokenHudView(characterOf(hero)));
    expect(textOf(html)).toMatch(new RegExp(`${either("Fatigue", "Zmęczenie")} ${hero.system.fatigue} / \\d+ Stres`));
  });

  test("a tracker row names nobody, and gives Life, or anything of a hidden token, only to observers", () => {
    const rowOf = (token) => trackerRowView({ actor: npc, token });
    const html = render("map/tracker-row", rowOf({}));
    expect(html).not.toContain(npc.name);
    expect(html.includes(`${npc.system.life.value}/${npc.system.life.max}`)).toBe(isGm);
    expect([{ hidden: true }, { isSecret: true }].map((token) => !!rowOf(token))).toEqual([isGm, isGm]);
  });

  test("the hand shows the selected hero's cards, checks and a card's face, or else says what to do", async () => {
    const controlled = vi.spyOn(canvas.tokens, "controlled", "get").mockReturnValue([{ actor: hero }]);
    const character = characterOf(hero);
    const face = faceView(character, owned(strike, ActionModel));
    const html = await draw(new HandPanel());
    expect(html).toContain(either("Play Cios", "Zagraj: Cios"));
    expect(html).toContain(face.faces.find(({ stance }) => stance === character.state.stance).pass);
    expect(textOf(render("hand/peek", { face }))).toContain(either("You: Exposed", "Ty: Odsłonięcie"));
    const checks = render("hand/hand", { scale: 1, checks: checksView(character, []) });
    expect(checks).toContain(either("Roll Strength", "Rzuć: Siła"));
    controlled.mockRestore();
    if (isGm)
      expect(textOf(render("hand/hand", { scale: 1, isGm }))).toContain(either("Select a token", "Zaznacz żeton"));
  });

  test("a player sees a shown tracker without its marks' words, and nothing of a hidden one", async () => {
    const shipped = await pack("trackers");
    const [chase, countdown] = ["chase", "countdown"].map((id) =>
      shipped.find(({ system }) => system.identifier === id),
    );
    for (const tracker of [chase, countdown]) game.actors.set(tracker.id, tracker);
    const html = (await draw(new TrackerBar())) + (await draw(chase.sheet)) + (await draw(countdown.sheet));
    for (const { id } of [chase, countdown]) game.actors.delete(id);
    expect(html).toContain(chase.name);
    expect(html.includes(countdown.name)).toBe(isGm);
    expect(html.includes(either("Lungs begin", "brakować tchu"))).toBe(isGm);
  });

  test("a merchant's goods and prices reach a player only once it is open, and its notes never", async () => {
    const shop = (await pack("stores")).find(({ system }) => system.buysAt === 40).toObject();
    const merchant = new CONFIG.Actor.documentClass({ ...shop, ownership: { default: 2 } });
    game.actors.set(merchant.id, merchant);
    const trade = async () => textOf(await draw(await opened(() => openTrade(merchant.uuid))));
    const [closed, closedSheet] = [await trade(), await draw(merchant.sheet)];
    merchant.updateSource({ system: { open: true } });
    const [open, sheet] = [await trade(), await draw(merchant.sheet)];
    game.actors.delete(merchant.id);
    expect([closed.includes(merchant.name), closed.includes(either("Antidote", "Driakiew"))]).toEqual([isGm, isGm]);
    expect(open).toMatch(either(/Sell 28 p.*Antidote.*?Buy 20 p/, /Sprzedaj 28 gr.*Driakiew.*?Kup 20 gr/));
    expect([closedSheet, sheet].map((html) => html.includes(either("20 p", "20 gr")))).toEqual([isGm, true]);
    expect(sheet.includes(either("Cures stand", "Leki stoją"))).toBe(isGm);
  });

  test("a reaction says whether it plays by itself, and the GM's offers for a player are folded", async () => {
    const card = owned(
      (await pack("actions")).find(({ system }) => system.identifier === "dodge"),
      ActionModel,
    );
    const pressed = (actor) => render("partials/auto-react", readinessView(characterOf(actor), card, []).reacts);
    expect([hero, npc].map((actor) => pressed(actor).includes('aria-pressed="true"'))).toEqual([false, true]);
    const defenders = [{ actor: "", heading: "Ada", theirs: true, offers: [] }];
    expect(render("partials/reactions", { reacted: [], defenders })).toContain("<summary>Ada");
  });

  test("a question lists its options", () => {
    expect(render("choose", { label: "", options: [{ value: "a", label: "Gawron" }] })).toContain("Gawron");
  });

  test("an owner prints a hero's page and cards", async () => {
    expect(await draw(await opened(() => openPrint(hero)))).toContain('data-path="withSheet"');
    const { html } = await printFile({ name: "", paper: "a4", cards: [strike], actor: hero, withSheet: true });
    expect(textOf(html)).toMatch(/Miecz.*Cios|Cios.*Miecz/);
  });

  test("conditions, talents and gear print on one side, with what they do", async () => {
    const pick = async (name, wanted) => (await pack(name)).find(({ system }) => system.identifier === wanted);
    const cards = [await pick("conditions", "poisoned"), await pick("gear", "sword"), (await pack("talents"))[0]];
    const { html } = await printFile({ name: "", paper: "a4", cards: tableItems(cards), withSheet: false });
    expect(html.match(/<section/g)).toHaveLength(1);
    expect(textOf(html)).toMatch(
      either(/Poisoned.*Each round: .*Sword.*Talent/, /Zatrucie.*Co rundę: .*Miecz.*Talent/),
    );
  });

  test("an opponent's threat is on its sheet, for the GM alone", async () => {
    const [wolf] = (await pack("opponents")).filter(({ img }) => img.endsWith("/wolf.svg"));
    expect(/(Threat|Zagrożenie) 0[.,]\d/.test(textOf(await draw(wolf.sheet)))).toBe(isGm);
  });

  if (isGm) {
    test("the forecast lists both sides, and gives its result in words and columns", async () => {
      const window = await opened(openForecast);
      expect(textOf(await draw(window))).toContain(hero.name);
      const lengths = [0, 0.05, 0.3, 0.4, 0.25].map((share) => ({ won: 0.8 * share, lost: 0.2 * share }));
      const result = forecastView({ fights: 1000, won: 0.8, margin: 0.026, lengths, falls: [0, 0.5] }, ["A", "B"]);
      const text = textOf(render("gm/forecast", { ...(await window._prepareContext({})), result }));
      expect(text).toMatch(either(/80%.*± 3 points.*3 to 5 rounds/, /80%.*± 3 punkty.*3–5 rund/));
      expect(text).toMatch(/B\s*50%\s*A\s*&lt;1%/);
    });

    test("the GM's panel, welcome and workshop", async () => {
      for (const tab of Object.values(await drawTabs(await opened(openGmPanel)))) expect(tab).toContain("Halszka");
      expect(await draw(await opened(showWelcome))).toContain("Animusz");
      expect(Object.keys(await drawTabs(await opened(openWorkshop)))).toEqual(["import", "export", "print"]);
      const original = (await pack("actions"))
        .find(({ system }) => system.identifier === "strike")
        .clone({ name: "New" });
      expect(await draw(await opened(() => showPush([original])))).toContain(hero.name);
    });
  }

  test("a request says what it adds and risks", () => {
    const stakes = { dice: { misfortune: 2 }, fail: [{ kind: "damage", on: "self", amount: 3 }] };
    const system = { check: { attribute: "agility" }, stakes };
    const message = new CONFIG.ChatMessage.documentClass({ type: "request", system });
    expect(textOf(render("chat/request", REQUEST_CARD.context(message, snapshotAt)))).toMatch(
      either(/\+2 misfortune dice On a failure: 3 damage/, /\+2 kości pecha Gdy się nie uda: .*3/),
    );
  });

  test("initiative lists those who have rolled, in order, and stores nothing of the hidden", () => {
    const fighter = (name, initiative, more = {}) => ({
      name,
      initiative,
      _source: {},
      getFlag: () => ({ total: 2.05, faces: [2, 3, 6] }),
      ...more,
    });
    const hidden = [fighter("Lurker", 3, { hidden: true }), fighter("Shade", 3, { token: { hidden: true } })];
    const rows = initiativeRows([...hidden, fighter("Ada", 2.05), fighter("Typed", 1), fighter("Late", null)]);
    expect(rows.map(({ name, result, faces }) => [name, result, faces])).toEqual([
      ["Ada", 2, [2, 3, 6]],
      ["Typed", 1, []],
    ]);
    const message = new CONFIG.ChatMessage.documentClass({ type: "initiative", system: { rows } });
    const html = render("chat/initiative", INITIATIVE_CARD.context(message, snapshotAt));
    expect(textOf(html)).toContain(either("Initiative", "Inicjatywa"));
    expect(html.match(/an-die--success/g)).toHaveLength(2);
  });

  test("an older card folds unless it waits, and its summary keeps a hidden verdict from the player", () => {
    const views = game.messages
      .filter(({ type }) => type === "test")
      .map((message) => ({ message, ...TEST_CARD.context(message, snapshotAt) }));
    const folded = views.filter(({ summary }) => summary);
    expect(folded.length).toBeGreaterThan(0);
    expect(folded.filter(({ controls }) => controls.apply || controls.gn)).toEqual([]);
    for (const { summary, message } of folded.filter(({ message }) => !isGm && message.system.test.misHidden))
      expect([summary.tone, summary.result], message.id).toEqual(["tie", either("MIS hidden", "MIS ukryta")]);
  });

  test("every saved chat card, with a hidden verdict kept from the player", () => {
    for (const message of game.messages.filter(({ type }) => type in CARDS)) {
      const { template, context } = CARDS[message.type];
      const html = render(template, context(message, snapshotAt));
      expect(textOf(html)).not.toBe("");
      if (message.system.test?.misHidden) expect(/an-verdict--(?!waiting)/.test(html)).toBe(isGm);
    }
  });
});

test("no template is left out", () => {
  expect(TEMPLATES.filter((name) => !rendered.has(name))).toEqual([]);
});
