import { expect, test } from "../support/probe";

const TABBED = `<div>
  <nav class="tabs">{{#each tabs}}<a class="{{cssClass}}" data-action="tab" data-group="{{group}}" data-tab="{{id}}">{{label}}</a> {{/each}}</nav>
  {{#each tabs}}<p class="tab {{cssClass}}" data-group="{{group}}" data-tab="{{id}}">Panel {{id}}</p>{{/each}}
</div>`;

// types: client/applications/api/application (TABS, changeTab); core #10506; wiki: guides/Tabs-and-Templates/Tabs-in-AppV2
test("one group of tabs is in the context, and changing tab moves a class without a render", async ({ gm }) => {
  await gm.evaluate(async (body) => {
    const Tabbed = probeClass({ body });
    Tabbed.TABS = { main: { tabs: [{ id: "a" }, { id: "b" }], initial: "a", labelPrefix: "Probe" } };
    globalThis.app = await new Tabbed().render({ force: true });
    globalThis.firstBody = app.parts.body;
  }, TABBED);
  await expect(gm.locator(".probe .tab:visible")).toHaveText("Panel a");
  await gm.getByText("Probe.b").click();
  await expect(gm.locator(".probe .tab:visible")).toHaveText("Panel b");
  expect(await gm.evaluate(() => [app.tabGroups.main, firstBody.isConnected])).toEqual(["b", true]);
});

// types: client/applications/api/application (detachWindow, renderChild), client/hooks (openDetachedWindow)
// core #13128, #13321; dnd5e: module/applications/api/application-v2-mixin.mjs
test("a detached window is another realm, into which only a child follows", async ({ gm, generation }) => {
  test.skip(generation < 14, "Windows detach from 14 on.");
  const seen = await gm.evaluate(async () => {
    const Probe = probeClass({ body: "<p></p>" }, { position: { width: 400, height: 300 } });
    const opened = new Promise((resolve) => Hooks.once("openDetachedWindow", (id, view) => resolve({ id, view })));
    const parent = await (await new Probe().render({ force: true })).detachWindow();
    const { id, view } = await opened;
    const [child, other] = [await parent.renderChild(new Probe()), await new Probe().render({ force: true })];
    const seen = {
      detached: [parent, child, other].map(({ element }) => element.ownerDocument === view.document),
      named: parent.window.windowId === id && child.parent === parent,
      sameRealm: view.Element === Element,
    };
    const closed = new Promise((resolve) => child.addEventListener("close", resolve));
    await Promise.all([parent.close(), closed]);
    return seen;
  });
  expect(seen).toEqual({ detached: [true, true, false], named: true, sameRealm: false });
});

// types: client/helpers/interaction/keyboard-manager (hasFocus), client/canvas/layers/tokens (cycleTokens); core #8654
test("Tab cycles tokens, unless the focus is on a form's button or data-keyboard-focus says so", async ({ gm }) => {
  const body = `<div>
    <button type="button" id="bare">1</button> <button type="button" id="claims" data-keyboard-focus="true">2</button>
    <form><button type="button" id="inForm">3</button> <button type="button" id="yields" data-keyboard-focus="false">4</button> <input></form>
  </div>`;
  await gm.evaluate(async (body) => {
    const ready = new Promise((resolve) => Hooks.once("canvasReady", resolve));
    globalThis.scene = await Scene.create({ name: "Keys", active: true, tokens: [{ name: "Pawn" }] });
    await ready;
    await new (probeClass({ body }))().render({ force: true });
  }, body);
  const cycled = {};
  for (const id of ["bare", "claims", "inForm", "yields"]) {
    await gm.evaluate(() => canvas.tokens.releaseAll());
    await gm.locator(`#${id}`).press("Tab");
    cycled[id] = await gm.evaluate((id) => canvas.tokens.controlled.length > 0 && document.activeElement.id === id, id);
  }
  await gm.evaluate(async () => void (await scene.delete()));
  expect(cycled).toEqual({ bare: true, claims: false, inForm: false, yields: true });
});

// core #9752, #14694
test("Escape closes every window at once", async ({ gm }) => {
  await gm.evaluate(() =>
    Promise.all([1, 2].map(() => new (probeClass({ body: "<p></p>" }))().render(true))).then(String),
  );
  await expect(gm.locator(".probe")).toHaveCount(2);
  await gm.keyboard.press("Escape");
  await expect(gm.locator(".probe")).toHaveCount(0);
});
