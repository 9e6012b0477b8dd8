import { chatLine, expect, forceFaces, messages, notifications, ready, showSidebar, test } from "../../support";
import { api, button, caughtUp, followUps, make, MISS, roll, said, seat, stateOf } from "./stage";

const connect = (page) => page.evaluate(() => game.socket.connect());
const disconnect = (page) => page.evaluate(() => game.socket.disconnect());

test("tabs that are cut off, and come back", { tag: "@thorough" }, async ({ table }) => {
  const [gm, ola] = await seat(table, "gm", "player1");
  const hero = await make(table, gm, "Hero", { owners: ["player1"] });
  const gmId = await table.userId("gm");
  const writers: string[] = [];
  table.server.intercept(({ documentName, userId }) => void (documentName === "ChatMessage" && writers.push(userId)));
  const gmIs = (active) => ola.waitForFunction(([id, active]) => game.users.get(id).active === active, [gmId, active]);
  const message = await roll(ola, hero, MISS);

  await test.step("a GM who has missed nothing carries on", async () => {
    await caughtUp(gm);
    await disconnect(gm);
    await gmIs(false);
    await connect(gm);
    await gmIs(true);
    await roll(ola, hero, MISS);
    expect(writers.at(-1)).toBe(gmId);
  });

  await test.step("one who has missed a spend decides nothing, and is reloaded only once their line is sent", async () => {
    const line = gm.locator("textarea#chat-message, #chat-message [contenteditable]");
    // As a directory's search does, this keeps its text, and must not hold the reload back.
    await gm.locator("#sidebar").evaluate((sidebar) => {
      const search = sidebar.appendChild(Object.assign(document.createElement("input"), { value: "wolf" }));
      search.dispatchEvent(new Event("input", { bubbles: true }));
    });
    await line.fill("Half a thought");
    await disconnect(gm);
    await gmIs(false);
    expect(said(await api(ola, "spendAnimusz", message, 1))).toBe("ok");
    await connect(gm);
    await gmIs(true);
    await expect(notifications(gm).first()).toContainText("missed changes");
    expect(said(await api(ola, "spendAnimusz", await roll(ola, hero, MISS), 1))).toBe("ok");
    expect(stateOf(table, hero).animuszSpent).toBe(2);
    await gm.waitForTimeout(2500);
    expect(await chatLine(gm)).toBe("Half a thought");
    await Promise.all([gm.waitForEvent("load"), line.press("Enter")]);
    expect(table.server.world().messages.at(-1).content).toContain("Half a thought");
  });

  await test.step("with HTTP cut too, a request shows that it waits, and offers a retry with the same dice", async () => {
    await ola.waitForFunction((id) => /^\w+$/.test(game.users.get(id).getFlag("animusz", "leadTab")), gmId);
    const other = await make(table, gm, "Other", { owners: ["player1"], system: { animuszSpent: 1 } });
    const miss = await roll(ola, other, MISS);
    await caughtUp(ola);
    await ola.clock.install();
    await ola.route("**/*", (route) => route.abort());
    await disconnect(ola);
    await forceFaces(ola, [2, 1]);
    await button(ola, miss, "animusz").click();
    await expect(button(ola, miss, "animusz")).toHaveAttribute("aria-busy", "true");
    await ola.clock.runFor(3500);
    await expect(notifications(ola).first()).toContainText("Waiting for the game");
    const retry = ola.getByRole("button", { name: "Try again" });
    await expect.poll(() => ola.clock.runFor(3000).then(() => retry.count()), { intervals: [0] }).toBe(1);
    await ola.unroute("**/*");
    await connect(ola);
    await caughtUp(ola);
    expect(followUps(table, miss)).toEqual([]);
    await retry.click();
    await expect.poll(() => stateOf(table, other).animuszSpent).toBe(2);
    expect(await ola.evaluate((id) => game.messages.get(id).rolls[1].total, miss)).toBe(1);
  });
});

test("a tab that is cut off while its templates are on their way draws our cards once it is back", async ({
  table,
}) => {
  const gm = await table.join("gm");
  const hero = await make(table, gm, "Hero");
  let lost = true;
  await gm.routeWebSocket(/socket/, (tab) => {
    const server = tab.connectToServer();
    tab.onMessage((frame) => (lost && String(frame).includes('["template"')) || server.send(frame));
  });
  await gm.reload();
  await ready(gm);
  await disconnect(gm);
  lost = false;
  await connect(gm);
  await roll(gm, hero, MISS);
  await showSidebar(gm, "chat");
  await expect(messages(gm).last().locator(".an-chat")).toBeVisible();
});
