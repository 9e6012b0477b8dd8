import type { Page } from "@playwright/test";
import { expect, forceFaces, setRollMode, test } from "../../support";
import {
  api,
  button,
  card,
  caughtUp,
  edit,
  effect,
  followUps,
  HIT,
  inChat,
  make,
  MISS,
  roll,
  said,
  seat,
  setSetting,
  stateOf,
  stored,
  STRENGTH,
  submit,
} from "./stage";

/** A message's whole HTML as this user is shown it, less its id and time. */
async function html(page: Page, id: string): Promise<string> {
  await caughtUp(page);
  return page.evaluate(async (id) => {
    const element = await game.messages.get(id).renderHTML();
    element.querySelector("time")?.remove();
    return element.outerHTML.replaceAll(id, "").replace(/data-answer="\w+"/g, "");
  }, id);
}

/** Three trait dice against MIS 3 or 4: a pass with boons, a fail with banes, and a fail that earns a GN test. */
const RESULTS = [
  { faces: [6, 6, 2], mis: 3 },
  { faces: [1, 1, 3], mis: 3 },
  { faces: [2, 2, 4], mis: 4 },
];
const STRAIN = card("Strain", [effect("stress", 2, "self"), effect("recharge", -1)], {
  banes: [{ at: 1, effects: [effect("damage", 1, "self")] }],
});

test("a secret result looks the same, whatever it is", { tag: "@generations" }, async ({ table }) => {
  const [gm, ola, jan] = await seat(table, "gm", "player1", "player2");
  await setSetting(gm, "autoApply", "all");
  await setSetting(gm, "gnMode", "rolled");
  const system = { attributes: { strength: 3, intuition: 6 } };
  const hero = await make(table, gm, "Hero", { owners: ["player1"], system, items: [STRAIN] });
  const counters = () => ({ ...stateOf(table, hero), intents: [], recharge: {}, history: {} });
  const fresh = counters();

  /** Plays each result through Animusz and any GN test, and expects the outsiders to be shown no difference. */
  async function expectAlike(results, begin, insider: Page, outsiders: Page[]) {
    const runs = [];
    const inside = new Set();
    let gnTests = 0;
    for (const result of results) {
      await edit(gm, hero, { animuszSpent: 0 });
      const [message, ...others] = await begin(result);
      const look = () => Promise.all(outsiders.flatMap((page) => [message, ...others].map((id) => html(page, id))));
      const first = await look();
      expect(counters()).toEqual(fresh);
      inside.add(await html(insider, message));
      await forceFaces(ola, [3]);
      expect(said(await api(ola, "spendAnimusz", message, 1))).toBe("ok");
      await caughtUp(insider);
      await forceFaces(insider, Array(12).fill(2));
      if (outsiders.includes(ola)) expect(said(await api(ola, "rollGn", message))).toBe("gmOnly");
      gnTests += Number((await api(insider, "rollGn", message)).ok);
      // Dice So Nice throws whatever `rolls` holds, as ghost dice for those who may not see the faces.
      const { whisper, blind, rolls } = stored(table, message);
      runs.push({ first, last: await look(), whisper, blind, thrown: rolls.map((json) => JSON.parse(json).formula) });
      expect(counters()).toEqual({ ...fresh, animuszSpent: 1 });
    }
    expect([inside.size, gnTests]).toEqual([results.length, 1]);
    for (const run of runs) expect(run).toEqual(runs[0]);
    return runs[0];
  }

  const [gmId, olaId] = [await table.userId("gm"), await table.userId("player1")];
  const modes = [
    ["gm", gm, [jan], { whisper: [gmId], blind: false }],
    ["blind", gm, [ola, jan], { whisper: [gmId], blind: true }],
    ["self", ola, [gm, jan], { whisper: [olaId], blind: false }],
  ] as const;
  for (const [mode, insider, outsiders, audience] of modes) {
    await test.step(`the player's mode is ${mode} for the first roll only, and the GM's is public`, async () => {
      const begin = async ({ faces, mis }) => {
        await setRollMode(ola, mode);
        const message = await roll(ola, hero, faces, { card: "Strain", mis, mode: undefined });
        await setRollMode(ola, "public");
        return [message];
      };
      expect(await expectAlike(RESULTS, begin, insider, [...outsiders])).toMatchObject(audience);
    });
  }

  const answer =
    (terms, mode = "public") =>
    async ({ faces, mis }) => {
      const { message: request } = await submit(gm, {
        kind: "request",
        actors: [hero.uuid],
        check: STRENGTH,
        mis,
        ...terms,
      });
      return [await roll(ola, hero, faces, { request, mode }), request];
    };
  await test.step("the same dice against a hidden MIS, passing or earning a GN test", async () => {
    const results = [2, 3, 5].map((mis) => ({ faces: [2, 2, 4], mis }));
    await expectAlike(results, answer({ misHidden: true }), gm, [ola, jan]);
  });
  await test.step("a blind request with a hidden MIS", async () => {
    await expectAlike(RESULTS, answer({ misHidden: true, blind: true }), gm, [ola, jan]);
  });
  await test.step("the GM sees an answer that was rolled in self mode", async () => {
    const [, request] = await answer({}, "self")(RESULTS[0]);
    await expect(inChat(gm, request)).toContainText("(3)");
    expect(await html(jan, request)).not.toContain("(3)");
  });
  await test.step("a public roll's GN dice are thrown, and the GM's own mode does not hide a player's roll", async () => {
    await setRollMode(gm, "blind");
    const message = await roll(ola, hero, [2, 2, 4], { mis: 4 });
    expect(followUps(table, message)).toEqual(["gn"]);
    expect(stored(table, message)).toMatchObject({ whisper: [], blind: false, rolls: { length: 2 } });
  });
});

test("showing a message changes nothing, and it outlives what it speaks of", async ({ table }) => {
  const [gm, ola] = await seat(table, "gm", "player1");
  await setSetting(gm, "autoApply", "all");
  const hero = await make(table, gm, "<b>Żółć</b>", { owners: ["player1"] });
  const wolf = await make(table, gm, "Wolf", { type: "npc" });
  const { message: request } = await submit(gm, { kind: "request", actors: [hero.uuid], check: STRENGTH, mis: 3 });
  const feat = await roll(ola, hero, HIT, { request });
  const shove = await roll(ola, hero, MISS, { card: "Shove", targets: [wolf.uuid] });
  const blow = await roll(ola, hero, HIT, { card: "Blow", targets: [wolf.uuid] });
  await setSetting(gm, "gnMode", "rolled");
  const all = [request, feat, shove, blow];

  await test.step("drawn again and again, no message rolls, writes, signals or animates", async () => {
    for (const page of [gm, ola]) await caughtUp(page);
    const requests = [];
    const stop = table.server.intercept((sent) => void (sent.documentName !== "User" && requests.push(sent)));
    for (const page of [gm, ola]) {
      const stirred = await page.evaluate(async (ids) => {
        let rolled = 0;
        CONFIG.Dice.randomUniform = () => (rolled++, 0.5);
        const holder = document.body.appendChild(document.createElement("ol"));
        for (const id of [...ids, ...ids, ...ids]) holder.append(await game.messages.get(id).renderHTML());
        const animated = holder.getAnimations({ subtree: true }).length;
        const cards = holder.querySelectorAll(".an-chat").length;
        holder.remove();
        return { cards, rolled, animated };
      }, all);
      expect(stirred).toEqual({ cards: 15, rolled: 0, animated: 0 });
      await caughtUp(page);
    }
    stop();
    expect(requests).toEqual([]);
  });

  const deletions = { card: `${hero.uuid}.Item.${hero.items.Blow}`, target: wolf.uuid, actor: hero.uuid };
  for (const [what, uuid] of Object.entries(deletions)) {
    await test.step(`the ${what} is deleted`, async () => {
      await gm.evaluate(async (uuid) => void (await (await fromUuid(uuid)).delete()), uuid);
      for (const page of [gm, ola]) {
        for (const id of all) expect(await html(page, id)).toContain("&lt;b&gt;Żółć&lt;/b&gt;");
        expect(await html(page, blow)).toMatch(/Blow.*Wolf/s);
      }
    });
  }
  await expect(button(ola, feat, "gn")).toHaveCount(0);
  expect(said(await submit(gm, { kind: "undo", message: blow }))).toBe("ok");
  await expect(inChat(ola, blow)).toContainText("Wolf");
});
