import { readFileSync } from "node:fs";
import { expect, notifications, setTheme, showSidebar, test } from "../support";
import { workbook } from "../workshop/workbook";
import { card, edit, itemId, makeActor, makeScene } from "./cast";
import { sheetOf, systemOf } from "./windows";

const fixture = (name) => `tests/workshop/fixtures/${name}`;
const names = (gm) => gm.evaluate(() => game.items.map(({ name }) => name).sort());
const rowsOf = (workshop, status) => workshop.locator(`.an-workshop__${status} li > button b`);

async function openWorkshop(gm) {
  await showSidebar(gm, "items");
  await gm.locator("[data-animusz=workshop]").click();
  return gm.locator("#animusz-workshop");
}

const give = (workshop, file) => workshop.locator("input[type=file]").setInputFiles(file);

/** Chooses where the import goes, and waits for the preview of that. */
async function importInto(workshop, option) {
  await workshop.getByLabel("Import into").selectOption(option);
  await workshop.evaluate(async ({ id }) => void (await foundry.applications.instances.get(id).render()));
  await expect(workshop.locator("[data-action=importCards]")).toBeEnabled();
}

async function paste(workshop, text) {
  await workshop.locator("[data-landing]").evaluate((target, text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", text);
    target.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true }));
  }, text);
}

async function download(button) {
  const [file] = await Promise.all([button.page().waitForEvent("download", { timeout: 60_000 }), button.click()]);
  const path = test.info().outputPath(file.suggestedFilename());
  await file.saveAs(path);
  return path;
}

/** Opens a printed file, in a page that may load nothing else. */
async function printed(button) {
  const html = readFileSync(await download(button), "utf8");
  const page = await button.page().context().newPage();
  const requests = [];
  await page.route("**/*", (route) => (requests.push(route.request().url()), route.abort()));
  await page.emulateMedia({ media: "print" });
  await page.setContent(html);
  await page.locator("body[data-fitted]").waitFor();
  expect(requests).toEqual([]);
  const overflowing = await page.$$eval(
    ".an-card, .an-card__text, .an-card__name, .an-card__set, .an-paper-sheet",
    (boxes) =>
      boxes
        .filter(
          (box) =>
            box.scrollWidth > box.clientWidth + 1 || (!box.matches("span") && box.scrollHeight > box.clientHeight + 1),
        )
        .map((box) => box.textContent),
  );
  expect(overflowing).toEqual([]);
  return Object.assign(page, { source: html });
}

test("a file is previewed, imported, imported again and exported", { tag: "@thorough" }, async ({ table }) => {
  const gm = await table.join("gm");
  const folder = await gm.evaluate(async () => (await Folder.create({ name: "Mine", type: "Item" })).id);
  const workshop = await openWorkshop(gm);
  const run = workshop.locator("[data-action=importCards]");

  await give(workshop, fixture("bad-recharge.csv"));
  await expect(workshop.locator(".an-workshop__faults td")).toHaveText(["Row 3", "recharge", /“soon”/]);
  await expect(rowsOf(workshop, "new")).toHaveCount(2);
  await expect(run).toBeDisabled();
  await give(workshop, { name: "a.xlsx", mimeType: "application/zip", buffer: Buffer.from("PK\x03\x04") });
  await expect(workshop).toContainText("The workbook is damaged");
  await give(workshop, { name: "a.csv", mimeType: "text/csv", buffer: Buffer.alloc(6_000_000, "a") });
  await expect(workshop).toContainText("larger than 5 MB");

  await give(workshop, fixture("same-polish-excel.csv"));
  await expect(run).toHaveText("Import 3 items");
  await importInto(workshop, { label: "Mine" });
  expect(await names(gm)).toEqual([]);
  await run.dblclick();
  await expect(workshop.getByRole("status")).toContainText("New: 3. Updated: 0.");
  expect(await gm.evaluate(() => game.items.map((item) => item.folder.id))).toEqual([folder, folder, folder]);

  await paste(workshop, "nazwa\tładowanie\topis\nChwila wytchnienia\t2,0\t\n=<b>Żółć</b>\t1\t<img src=x>");
  await expect(rowsOf(workshop, "changed")).toHaveText(["Chwila wytchnienia"]);
  await expect(rowsOf(workshop, "new")).toHaveText(["=<b>Żółć</b>"]);
  await run.click();
  await expect(workshop.getByRole("status")).toContainText("New: 1. Updated: 1.");
  expect(await names(gm)).toEqual(["=<b>Żółć</b>", "Chwila wytchnienia", "Kąśliwa uwaga", "Śmiałe natarcie"]);
  expect(await gm.evaluate(() => game.items.map(({ system }) => system).slice(2))).toMatchObject([
    { reckless: { recharge: 2, success: [] } },
    { description: "<p>&lt;img src=x&gt;</p>" },
  ]);

  for (const format of ["csv", "json"]) {
    await workshop.getByRole("tab", { name: "Export" }).click();
    await give(workshop, await download(workshop.locator(`[data-format=${format}]`)));
    await expect(workshop.getByRole("heading", { level: 2 })).toContainText(format);
    await expect(rowsOf(workshop, "unchanged")).toHaveCount(4);
    await expect(run).toBeDisabled();
  }

  await paste(workshop, "name\ttest\nStrike\tCharisma");
  await expect(workshop).toContainText("has the identifier of “Strike” from the compendium");

  await test.step("a second copy of a card goes out once, and one that differs is pointed out", async () => {
    const copy = await gm.evaluate(
      async () => (await Item.create(game.items.getName("Kąśliwa uwaga").toObject())).uuid,
    );
    const exported = async () => {
      await workshop.getByRole("tab", { name: "Export" }).click();
      await give(workshop, await download(workshop.locator("[data-format=csv]")));
    };
    await exported();
    await expect(workshop.getByRole("heading", { level: 2 })).toContainText("csv");
    await expect(rowsOf(workshop, "unchanged")).toHaveCount(4);
    await expect(workshop.locator(".an-workshop__faults")).toHaveCount(0);
    await edit(gm, copy, { name: "Snide Remark" });
    await exported();
    await expect(notifications(gm)).toContainText("share an identifier: Kąśliwa uwaga and Snide Remark.");
    await expect(workshop.locator(".an-workshop__faults")).toBeVisible();
  });

  await test.step("the template goes into a compendium, and a preview that is out of date is not written", async () => {
    const pack = await gm.evaluate(async () => {
      const { CompendiumCollection } = foundry.documents.collections;
      return (await CompendiumCollection.createCompendium({ type: "Item", label: "Deck" })).collection;
    });
    await workshop.getByRole("button", { name: "Start again" }).click();
    await give(workshop, await download(workshop.locator("[data-action=template][data-kind=action]")));
    await expect(run).toHaveText("Import 3 items");
    await expect(workshop.locator(".an-workshop__problems")).toHaveCount(0);
    await importInto(workshop, pack);
    await gm.evaluate((pack) => Item.create({ name: "Bold Lunge", type: "action" }, { pack }), pack);
    await run.click();
    await expect(notifications(gm).filter({ hasText: "changed since the preview" })).toBeVisible();
    await run.click();
    await expect(workshop.getByRole("status")).toContainText("New: 2. Updated: 1.");
    expect(await gm.evaluate((pack) => game.packs.get(pack).index.size, pack)).toBe(3);
  });
});

test("the preview takes a workbook, another encoding and the meaning of a column", async ({ table }) => {
  const gm = await table.join("gm");
  const workshop = await openWorkshop(gm);
  const file = (name, bytes) => ({ name, mimeType: "application/octet-stream", buffer: Buffer.from(bytes, "latin1") });

  await give(workshop, file("a.csv", "name;Desc;Effect\nM\xeal\xe9e;Close work;heal 2"));
  await expect(workshop).toContainText("The file was read as");
  await workshop.getByLabel("Encoding").selectOption("Mac Roman");
  await expect(rowsOf(workshop, "new")).toHaveText(["MÍlÈe"]);

  await test.step("choices made while the file is being read again all count", async () => {
    const menus = workshop.getByLabel(/^What the column “(Desc|Effect)” holds$/);
    await expect(menus.locator(":checked")).toHaveText(["Leave out", "Leave out"]);
    await menus.or(workshop.getByLabel("Encoding")).evaluateAll((menus) => {
      for (const [index, value] of ["windows-1252", "description", "success"].entries()) {
        menus[index].value = value;
        menus[index].dispatchEvent(new Event("change", { bubbles: true }));
      }
    });
    await expect(rowsOf(workshop, "new")).toHaveText(["Mêlée"]);
    await expect(workshop).toContainText("read as Windows-1252");
  });
  await workshop.locator("[data-action=importCards]").click();
  await expect(workshop.getByRole("status")).toContainText("New: 1.");
  expect(await gm.evaluate(() => game.items.getName("Mêlée").toObject().system)).toMatchObject({
    description: "<p>Close work</p>",
    reckless: { success: [{ at: 0, effects: [{ kind: "heal", amount: 2 }] }] },
  });

  await give(workshop, file("a.xlsx", workbook({ Cards: [["name"], ["Łaska"], ["Laska"]] })));
  await expect(rowsOf(workshop, "new")).toHaveText(["Łaska", "Laska"]);

  await test.step("a card that a module vetoes is not counted as made", async () => {
    await gm.evaluate(() => void Hooks.on("preCreateItem", ({ name }) => name !== "Laska"));
    await workshop.locator("[data-action=importCards]").click();
    await expect(notifications(gm)).toContainText("New: 1. Updated: 0. Not saved: 1.");
    await expect(rowsOf(workshop, "new")).toHaveText(["Laska"]);
    await expect(workshop.getByRole("status")).toHaveCount(0);
    expect(await names(gm)).toEqual(["Mêlée", "Łaska"]);
  });
});

test("imported cards are shared together with their skill, and any item reaches its holders", async ({ table }) => {
  const [gm, player] = [await table.join("gm"), await table.join("player1")];
  const feint = { name: "Feint", type: "action", system: { identifier: "feint" } };
  const club = { name: "Club", type: "weapon", system: { identifier: "club", damage: 2, quantity: 3 } };
  const hero = await makeActor(
    gm,
    { name: "Ola", type: "character", items: [feint, club] },
    await table.userId("player1"),
  );
  const [, , weapon] = await gm.evaluate(
    async (items) => (await Item.createDocuments(items)).map(({ uuid }) => uuid),
    [
      { name: "Juggling", type: "skill", system: { identifier: "juggling", attribute: "dexterity" } },
      { ...feint, system: { ...feint.system, reckless: { recharge: 3 } } },
      { ...club, system: { ...club.system, damage: 4, quantity: 1 } },
    ],
  );
  await (await sheetOf(player, hero)).locator("[data-action=advance]").click();
  const shop = player.locator(".an-advancement");
  await shop.locator("[role=tab][data-tab=cards]").click();
  await expect(shop.locator(".an-tile").first()).toBeVisible();

  const workshop = await openWorkshop(gm);
  await paste(workshop, "name\ttest\nCascade\tJuggling\nFountain\tJuggling");
  await workshop.locator("[data-action=importCards]").click();
  await expect(workshop).toContainText("Players cannot see 2 items");
  await expect(shop).not.toContainText("Cascade");
  await workshop.getByRole("button", { name: "Share with players" }).click();
  await expect(shop).toContainText("Cascade");
  await expect(workshop).not.toContainText("Players cannot see");
  const seen = await player.evaluate(() => game.items.filter(({ visible }) => visible).map(({ name }) => name));
  expect(seen.sort()).toEqual(["Cascade", "Fountain", "Juggling"]);

  const push = gm.locator("#animusz-push");
  async function update(window, differences, spared?) {
    await window.getByRole("button", { name: "Update holders" }).click();
    await expect(push.locator(".window-content li")).toContainText([`Differs in: ${differences}`]);
    if (spared) await push.getByRole("checkbox", { name: spared }).uncheck();
    await push.getByRole("button", { name: "Update 1 copy" }).click();
    await expect(push).toHaveCount(0);
  }
  // Neither Feint nor the club is part of the import.
  await update(workshop, "recharge", "Club");
  await expect(workshop).toContainText("1 copy that someone holds differs");
  await update(await sheetOf(gm, weapon), "damage");
  const held = async (name) => systemOf(gm, `${hero}.Item.${await itemId(gm, hero, name)}`);
  expect(await held("Feint")).toMatchObject({ reckless: { recharge: 3 } });
  expect(await held("Club")).toMatchObject({ damage: 4, quantity: 3 });
});

test("a deck that shares a large picture holds it once, at the size of a card", async ({ table }) => {
  const gm = await table.join("gm");
  const picture = await gm.evaluate(() => {
    const canvas = Object.assign(document.createElement("canvas"), { width: 1600, height: 1200 });
    const noise = new ImageData(canvas.width, canvas.height);
    noise.data.forEach((_, at) => (noise.data[at] = at % 4 === 3 ? 255 : Math.sin(at * at) * 40 + (at % 6400) / 32));
    canvas.getContext("2d").putImageData(noise, 0, 0);
    return canvas.toDataURL("image/jpeg", 0.9).split(",")[1];
  });
  const body = Buffer.from(picture, "base64");
  expect(body.length).toBeGreaterThan(900_000);
  await gm.route("**/large.jpg", (route) => route.fulfill({ body, contentType: "image/jpeg" }));
  const set = "The Most Honourable Company of Travelling Swordsmen of the Eastern Marches";
  await gm.evaluate(async (set) => {
    const card = (_, index) => ({ name: `Card ${index}`, type: "action", img: "large.jpg", system: { set } });
    await Item.createDocuments(Array.from({ length: 18 }, card));
  }, set);
  const workshop = await openWorkshop(gm);
  await workshop.locator("[role=tab][data-tab=print]").click();
  const paper = await printed(workshop.locator("[data-action=print]"));
  expect(await paper.$$eval(".an-card img", (all) => all.map((img) => img.naturalWidth))).toEqual(Array(36).fill(747));
  await expect(paper.locator(".an-card__set").first()).toHaveText(set);
  expect(paper.source.match(/data:image\/jpeg/g)).toHaveLength(1);
});

test("an edited card reaches its holders, who keep their recharge", async ({ table }) => {
  const gm = await table.join("gm");
  const data = card("Lunge", "melee", { recharge: 2 });
  data.system.identifier = "lunge";
  const [hero, spared, npc] = await Promise.all(
    [
      ["Ola", "character"],
      ["Jan", "character"],
      ["Wolf", "npc"],
    ].map(([name, type]) => makeActor(gm, { name, type, items: [data] })),
  );
  const { Alpha, Beta } = await makeScene(gm, { Alpha: npc, Beta: npc });
  const copy = async (actor) => `${actor}.Item.${await itemId(gm, actor, "Lunge")}`;
  const copies = await Promise.all([hero, spared, npc, Alpha.actor, Beta.actor].map(copy));
  await edit(gm, copies[4], { "system.reckless.mis": 5 });
  const recharge = { [await itemId(gm, hero, "Lunge")]: { fight: "", round: 0, use: "a", rounds: 2 } };
  await edit(gm, hero, { "system.recharge": recharge });

  const sheet = await sheetOf(gm, await gm.evaluate(async (data) => (await Item.create(data)).uuid, data));
  await sheet.locator('[data-path="reckless.recharge"]').fill("4");
  await sheet.getByRole("button", { name: "Update holders" }).click();
  const push = gm.locator("#animusz-push");
  await expect(push.locator(".window-content li")).toHaveCount(4);
  await expect(push.locator("li", { hasText: "Wolf" })).toContainText("Also its tokens: Alpha");
  await expect(push.locator("li", { hasText: "Beta" })).toContainText("Differs in: recharge, mis");
  await push.getByRole("checkbox", { name: "Jan" }).uncheck();
  await push.getByRole("button", { name: "Update 3 copies" }).click();
  await expect(push).toHaveCount(0);

  const faces = await Promise.all(copies.map(async (uuid) => (await systemOf(gm, uuid)).reckless));
  expect(faces.map(({ recharge, mis }) => [recharge, mis])).toEqual([4, 2, 4, 4, 4].map((rounds) => [rounds, 3]));
  expect((await systemOf(gm, hero)).recharge).toEqual(recharge);
  // The token that followed its actor still does.
  await edit(gm, copies[2], { "system.reckless.recharge": 6 });
  expect((await systemOf(gm, copies[3])).reckless.recharge).toBe(6);
});

for (const lang of ["en", "pl"]) {
  test(`every shipped card fits on paper in ${lang}`, async ({ table }) => {
    const gm = await table.join("gm", { lang });
    await setTheme(gm, lang === "en" ? "light" : "dark");
    const count = await gm.evaluate(async (lang) => {
      const [cards, foes] = await Promise.all(
        ["actions", "opponents"].map((pack) => game.packs.get(`animusz.${lang}-${pack}`).getDocuments()),
      );
      const all = [...cards, ...foes.flatMap(({ items }) => items.filter(({ type }) => type === "action"))];
      const distinct = new Map(all.map((item) => [item.system.identifier, { ...item.toObject(), folder: null }]));
      return (await Item.createDocuments([...distinct.values()])).length;
    }, lang);
    const workshop = await openWorkshop(gm);
    await workshop.locator("[role=tab][data-tab=print]").click();
    const paper = await printed(workshop.locator("[data-action=print]"));
    await expect(paper.locator(".an-card img[src^='data:']")).toHaveCount(count * 2);
    await expect(paper.locator(".an-print__credit").first()).toContainText("Lorc");
  });
}

test.describe(() => {
  test.use({ seed: "build/demo-world.json" });

  test("a player prints their hand and sheet, and never loads the importer", async ({ table }) => {
    const player = await table.join("Player 1");
    const loaded = () =>
      player.evaluate(() =>
        performance
          .getEntriesByType("resource")
          .map(({ name }) => name)
          .join(),
      );
    await player.evaluate(() => performance.setResourceTimingBufferSize(5000));
    const { uuid, cards } = await player.evaluate(async () => {
      const hero = game.user.character;
      await hero.update({ "system.conditions.guarded": { fight: "", until: 1 } });
      const long = { rules: "A rule that goes on and on. ".repeat(40) };
      await hero.createEmbeddedDocuments("Item", [{ name: "<b>Żółć</b>", type: "action", system: { reckless: long } }]);
      return { uuid: hero.uuid, cards: hero.items.filter(({ type }) => type === "action").length };
    });
    const sheet = await sheetOf(player, uuid);
    await expect(player.locator("[data-animusz=workshop]")).toHaveCount(0);
    expect(await loaded()).not.toMatch(/parts\/(workshop|printer)/);
    await sheet.locator("[data-action=toggleControls]").click();
    await sheet.getByRole("button", { name: "Print" }).click();
    const printer = player.locator(".an-workshop");
    await printer.getByLabel("Paper").selectOption("letter");
    const paper = await printed(printer.locator("[data-action=print]"));
    expect(await loaded()).toMatch(/parts\/printer/);
    // The shield's alone: being guarded will pass.
    await expect(paper.locator(".an-paper-sheet__box", { hasText: "Defence" }).locator("b")).toHaveText("1");
    expect(await loaded()).not.toMatch(/parts\/(workshop|words|workbook|.*chardet)/);

    const faces = await paper.$$eval(".an-card", (all) =>
      all.map((face) => {
        const [box, page] = [face, face.closest("section")].map((element) => element.getBoundingClientRect());
        const mm = (pixels) => Math.round((pixels * 254) / 96) / 10;
        const fromEdge = face.matches(".an-card--reckless") ? page.right - box.right : box.left - page.left;
        const name = face.querySelector(".an-card__name").textContent;
        return { name, size: [mm(box.width), mm(box.height)], fromEdge, fromTop: box.top - page.top };
      }),
    );
    expect(faces).toHaveLength(cards * 2);
    for (const face of faces) {
      const { fromEdge, fromTop } = faces.find(({ name }) => name === face.name);
      expect(face).toMatchObject({
        size: [63, 88],
        fromEdge: expect.closeTo(fromEdge, 0),
        fromTop: expect.closeTo(fromTop, 0),
      });
    }
    expect(faces.map(({ name }) => name)).toContain("<b>Żółć</b>");
    const pdf = (await paper.pdf({ preferCSSPageSize: true })).toString("latin1");
    expect(pdf.match(/\/MediaBox \[0 0 612 792]/g)).toHaveLength(Math.ceil(cards / 9) * 2 + 1);
  });
});

test("a table of gear is imported, and a change reaches its holder", async ({ table }) => {
  const gm = await table.join("gm");
  const workshop = await openWorkshop(gm);
  await give(workshop, fixture("gear.csv"));
  await workshop.getByRole("button", { name: "Import 3 items" }).click();
  await expect(workshop.getByRole("status")).toContainText("New: 3.");
  await gm.evaluate(async () => {
    const flail = foundry.utils.mergeObject(game.items.getName("Ciężki cep").toObject(), { "system.quantity": 2 });
    await Actor.create({ name: "Ola", type: "npc", items: [flail] });
  });

  await paste(workshop, "name\tdamage\thands\nCiężki cep\t7\t2");
  await workshop.getByRole("button", { name: "Import 1 item" }).click();
  await workshop.locator("[data-action=push]").click();
  await gm.locator("#animusz-push [data-action=push]").click();
  const held = () => gm.evaluate(() => game.actors.getName("Ola").items.getName("Ciężki cep").toObject().system);
  await expect.poll(held).toMatchObject({ damage: 7, quantity: 2 });
});
