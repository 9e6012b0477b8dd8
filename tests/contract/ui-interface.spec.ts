import { drag, expect, notifications, showSidebar, test } from "../support/probe";

// types: client/applications/ui/notifications (clean, escape, format)
test("a notification is markup, and only the values of format are escaped", async ({ gm }) => {
  await gm.evaluate(() => void ui.notifications.info("<b>Bold</b> {name}", { format: { name: "<b>Żółć</b>" } }));
  await expect(notifications(gm).filter({ hasText: "Bold" })).toHaveText("Bold <b>Żółć</b>");
});

// types: client/helpers/interaction/tooltip-manager
test("data-tooltip is markup, and data-tooltip-text is text", async ({ gm }) => {
  await gm.evaluate(async () => {
    const body = `<div data-tooltip-class="probed"><p data-tooltip="<b>Żółć</b>">first</p>
      <p data-tooltip-text="<b>Żółć</b>">second</p></div>`;
    await new (probeClass({ body }))().render({ force: true });
  });
  await gm.locator(".probe p").first().hover();
  await expect(gm.locator("#tooltip.probed")).toHaveText("Żółć");
  await gm.locator(".probe p").last().hover();
  await expect(gm.locator("#tooltip.probed")).toHaveText("<b>Żółć</b>");
});

// types: client/applications/ux/text-editor (secrets)
test("enriching links documents and drops secrets unless asked", async ({ gm }) => {
  const { uuid, open, all } = await gm.evaluate(async () => {
    const { uuid } = await JournalEntry.create({ name: "Linked" });
    const text = `<p>@UUID[${uuid}]</p><section class="secret" id="secret-1">Hush</section>`;
    const editor = foundry.applications.ux.TextEditor.implementation;
    return { uuid, open: await editor.enrichHTML(text), all: await editor.enrichHTML(text, { secrets: true }) };
  });
  expect(open).toContain(`data-uuid="${uuid}"`);
  expect(open).toContain("Linked");
  expect(open).not.toContain("Hush");
  expect(all).toContain("Hush");
});

// types: client/applications/ux/text-editor (id, onRender)
test("an enricher's onRender runs when its element enters the page", async ({ gm }) => {
  const rendered = await gm.evaluate(async () => {
    const texts = [];
    const enricher = ([, word]) => Object.assign(document.createElement("a"), { textContent: word });
    const onRender = (element) => texts.push(element.querySelector("a").textContent);
    CONFIG.TextEditor.enrichers.push({ id: "probe", pattern: /@Probe\[(\w+)]/g, enricher, onRender });
    const body = await foundry.applications.ux.TextEditor.implementation.enrichHTML("<p>@Probe[a], @Probe[b]</p>");
    const before = [...texts];
    await new (probeClass({ body }))().render({ force: true });
    CONFIG.TextEditor.enrichers.pop();
    return { before, after: [...new Set(texts)] };
  });
  expect(rendered).toEqual({ before: [], after: ["a", "b"] });
});

// types: client/hooks (hotbarDrop); wiki: api/hooks; dnd5e: dnd5e.mjs
test("only a false returned at once keeps core from making a macro", async ({ gm }) => {
  const id = await gm.evaluate(async () => {
    Hooks.once("hotbarDrop", (_bar, data, slot) => ((globalThis.dropped = [data.type, Number(slot)]), false));
    Hooks.once("hotbarDrop", async () => false);
    return (await Item.create({ name: "Dragged", type: firstType("Item") })).id;
  });
  await showSidebar(gm, "items");
  const entry = gm.locator(`#items [data-entry-id="${id}"]`);
  for (const slot of [1, 2]) await drag(entry, gm.locator(`#hotbar [data-slot="${slot}"]`));
  await expect.poll(() => gm.evaluate(() => Object.keys(game.user.hotbar))).toEqual(["2"]);
  expect(await gm.evaluate(() => dropped)).toEqual(["Item", 1]);
  await gm.evaluate(async () => void (await game.user.assignHotbarMacro(null, 2)));
});

// dnd5e: module/applications/compendium-browser.mjs. Unverified: the footer, seen only in other packages.
test("a directory's render hook gets an element with places for buttons", async ({ gm }) => {
  const found = await gm.evaluate(
    () =>
      new Promise((resolve) => {
        const places = [".header-actions", ".directory-footer"];
        Hooks.once("renderActorDirectory", (_app, html) => resolve(places.map((place) => !!html.querySelector(place))));
        ui.actors.render();
      }),
  );
  expect(found).toEqual([true, true]);
});

// types: client/helpers/interaction/client-keybindings (register)
test("a keybinding cannot be registered after init", async ({ gm }) => {
  await expect(gm.evaluate(() => game.keybindings.register(game.system.id, "late", { name: "Late" }))).rejects.toThrow(
    /init/,
  );
});

// wiki: guides/css-cascade-layers; dnd5e: less/v2/actors.less
test("the system's layer wins over core, even where core hides a tab", async ({ gm }) => {
  await gm.evaluate(async () => {
    await new (probeClass({ body: '<p class="tab outranked" data-tab="a">Panel</p>' }))().render({ force: true });
  });
  await expect(gm.locator(".outranked")).toBeHidden();
  await gm.addStyleTag({ content: "@layer system { .outranked { display: block } }" });
  await expect(gm.locator(".outranked")).toBeVisible();
});

// types: client/applications/ui/notifications (progress, update)
test("a progress notification is updated in place, and leaves when it is complete", async ({ gm }) => {
  await gm.evaluate(() => {
    globalThis.progress = ui.notifications.info("Begun", { progress: true });
    progress.update({ pct: 0.5, message: "Halfway" });
  });
  const shown = notifications(gm).filter({ hasText: "Halfway" });
  await expect(shown).toHaveCount(1);
  await gm.evaluate(() => progress.update({ pct: 1 }));
  await expect(shown).toHaveCount(0);
});
