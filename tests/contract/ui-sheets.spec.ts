import { drag, expect, test } from "../support/probe";

/** Makes an actor, and opens a sheet of one template for it. The page knows them as `actor` and `sheet`. */
const openSheet = (page, body: string, data = {}) =>
  page.evaluate(
    async ({ body, data }) => {
      globalThis.actor = await Actor.create({ name: "Stored", type: firstType("Actor"), ...data });
      const Sheet = probeClass({ body }, { form: { submitOnChange: true } }, foundry.applications.sheets.ActorSheetV2);
      globalThis.sheet = await new Sheet({ document: actor }).render({ force: true });
    },
    { body, data },
  );

// types: client/applications/ux/form-data-extended. Unverified: repeated names.
test("form data is typed, skips disabled fields, and gathers a repeated name", async ({ gm }) => {
  const data = await gm.evaluate(() => {
    const form = document.createElement("form");
    form.innerHTML = `<input name="n" type="number" value="2"><input name="empty" type="number">
      <input name="box" type="checkbox"><input name="off" value="x" disabled><input name="fixed" value="x" readonly>
      <input name="twice" value="a"><input name="twice" value="b"><input value="nameless">
      <select name="a.b" data-dtype="Number"><option>4</option></select>
      <input name="pick" type="radio" value="1"><input name="pick" type="radio" value="2" checked>`;
    return new foundry.applications.ux.FormDataExtended(form).object;
  });
  expect(data).toEqual({ n: 2, empty: null, box: false, fixed: "x", twice: ["a", "b"], "a.b": 4, pick: "2" });
});

// types: client/applications/api/document-sheet (RenderContext)
test("a sheet's context has the document but no system, and an update draws it again", async ({ gm }) => {
  await openSheet(gm, "<p>{{document.name}} {{source.name}} {{editable}} [{{system}}{{actor}}]</p>");
  await expect(gm.locator(".probe p")).toHaveText("Stored Stored true []");
  await gm.evaluate(async () => void (await actor.update({ name: "New" })));
  await expect(gm.locator(".probe p")).toHaveText("New New true []");
  await gm.evaluate(async () => void (await actor.delete()));
  await expect(gm.locator(".probe")).toHaveCount(0);
});

// core #10657
test("any change submits the whole form, values modified by an effect included", async ({ gm }) => {
  const body = '<div><input name="name" value="{{document.name}}"><input name="flags.world.note"></div>';
  await openSheet(gm, body);
  await gm.evaluate(async () => {
    const change = { key: "name", value: "Modified" };
    const modern = { system: { changes: [{ ...change, type: "override" }] } };
    const effect = game.release.generation >= 14 ? modern : { changes: [{ ...change, mode: 5 }] };
    await actor.createEmbeddedDocuments("ActiveEffect", [{ name: "Mask", ...effect }]);
  });
  await expect(gm.locator('.probe [name="name"]')).toHaveValue("Modified");
  await gm.locator('.probe [name="flags.world.note"]').fill("note");
  await gm.keyboard.press("Tab");
  await expect.poll(() => gm.evaluate(() => actor.toObject().name)).toBe("Modified");
});

// types: client/applications/api/document-sheet (_toggleDisabled, viewPermission). Unverified: buttons and links.
test("a limited user sees the whole sheet, with buttons disabled and links alive", async ({ gm, player }) => {
  const id = await gm.evaluate(
    async () => (await Actor.create({ name: "Seen", type: firstType("Actor"), ownership: { default: 1 } })).id,
  );
  await player.waitForFunction((id) => game.actors.has(id), id);
  const state = await player.evaluate(async (id) => {
    let followed = false;
    const body = '<div><input name="name"><button type="button"></button><a data-action="follow"></a></div>';
    const actions = { follow: () => (followed = true) };
    const Sheet = probeClass({ body }, { actions }, foundry.applications.sheets.ActorSheetV2);
    const { parts, isEditable } = await new Sheet({ document: game.actors.get(id) }).render({ force: true });
    parts.body.querySelector("a").click();
    return { isEditable, disabled: parts.body.querySelectorAll(":disabled").length, followed };
  }, id);
  expect(state).toEqual({ isEditable: false, disabled: 2, followed: true });
});

const ITEM_ROWS = `<ol style="min-height: 120px">
  {{#each document.items.contents}}<li class="draggable" data-item-id="{{id}}">{{name}}</li>{{/each}}</ol>`;
const sortedNames = (page) =>
  page.evaluate(() => actor.items.contents.sort((a, b) => a.sort - b.sort).map(({ name }) => name));

// types: client/applications/sheets/actor-sheet (_onDropItem); core #11648, #12914
test("a drop from the same actor sorts", async ({ gm }) => {
  const type = await gm.evaluate(() => firstType("Item"));
  await openSheet(gm, ITEM_ROWS, { items: ["A", "B", "C"].map((name, index) => ({ name, type, sort: index * 100 })) });
  await drag(gm.locator(".probe .draggable").nth(2), gm.locator(".probe .draggable").first());
  await expect.poll(() => sortedNames(gm)).toEqual(["C", "A", "B"]);
});

// types: client/applications/sheets/actor-sheet (_onDropDocument)
test("a drop from elsewhere reaches _onDropItem as a document", async ({ gm }) => {
  await openSheet(gm, ITEM_ROWS);
  const dropped = await gm.evaluate(async () => {
    const item = await Item.create({ name: "Loose", type: firstType("Item") });
    const dataTransfer = new DataTransfer();
    dataTransfer.setData("text/plain", JSON.stringify(item.toDragData()));
    return new Promise((resolve) => {
      sheet._onDropItem = (_event, given) => resolve(given === item);
      sheet.parts.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
    });
  });
  expect(dropped).toBe(true);
});

// types: client/applications/elements/prosemirror-editor; dnd5e: templates/actors/tabs/character-biography.hbs
// core #12586, #12274, #8738
test("a toggled editor shows its button on hover, needs a height when open, and submits when saved", async ({ gm }) => {
  const editor = '<prose-mirror name="flags.world.text" value="<p>Raw</p>" toggled><p>Rich</p></prose-mirror>';
  await openSheet(gm, `<div>${editor}</div>`);
  await expect(gm.locator(".probe .editor-content")).toHaveText("Rich");
  await gm.mouse.move(0, 0);
  await expect(gm.locator(".probe prose-mirror button.toggle")).toBeHidden();
  await gm.locator(".probe prose-mirror").hover();
  await gm.locator(".probe prose-mirror button.toggle").click();
  await expect(gm.locator(".probe .editor-content")).toBeHidden();
  await gm.locator(".probe prose-mirror").evaluate(({ style }) => (style.height = "200px"));
  await expect(gm.locator(".probe .editor-content")).toBeVisible();
  await gm.locator('.probe [contenteditable="true"]').press("End");
  await gm.keyboard.type("er");
  await gm.locator('.probe [data-action="save"]').click();
  await expect.poll(() => gm.evaluate(() => actor.flags.world?.text)).toBe("<p>Rawer</p>");
});

// types: client/applications/apps/document-sheet-config (registerSheet); wiki: api/roll
test("the system's sheets and rolls keep the class names by which Foundry stores them", async ({ gm }) => {
  const names = await gm.evaluate(async () => {
    const sheetOf = async (Class) => (await Class.create({ name: "Named", type: firstType(Class.documentName) })).sheet;
    const sheets = [await sheetOf(Actor), await sheetOf(Item)];
    return [...sheets.map((sheet) => sheet.constructor), ...CONFIG.Dice.rolls].map(({ name }) => name);
  });
  expect(names).toEqual(["HeroSheet", "ActionSheet", "Roll", "TestRoll"]);
});

// types: client/applications/sheets/item-sheet (_onDropActiveEffect)
test("from 14 on, an item's sheet takes a dropped Active Effect", async ({ gm }) => {
  const [modern, taken] = await gm.evaluate(async () => {
    const [giver, taker] = await Item.createDocuments([
      { name: "Giver", type: firstType("Item"), effects: [{ name: "Gift" }] },
      { name: "Taker", type: firstType("Item") },
    ]);
    const Sheet = probeClass({ body: "<div></div>" }, {}, foundry.applications.sheets.ItemSheetV2);
    const sheet = await new Sheet({ document: taker }).render({ force: true });
    const dataTransfer = new DataTransfer();
    dataTransfer.setData("text/plain", JSON.stringify(giver.effects.contents[0].toDragData()));
    const created = new Promise((resolve) => Hooks.once("createActiveEffect", ({ parent }) => resolve(parent.name)));
    const heard = !sheet.parts.body.dispatchEvent(
      new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }),
    );
    return [game.release.generation >= 14, heard && (await created)];
  });
  expect(taken).toBe(modern && "Taker");
});
