import { expect, test } from "../support/probe";

// types: client/applications/api/application (_initializeApplicationOptions)
test("default options merge down the class chain", async ({ gm }) => {
  const options = await gm.evaluate(() => {
    const Parent = probeClass({}, { window: { title: "Parent", resizable: true } });
    class Child extends Parent {
      static DEFAULT_OPTIONS = { classes: ["child"], window: { title: "Child" } };
    }
    const { classes, window } = new Child().options;
    return { classes, title: window.title, resizable: window.resizable };
  });
  expect(options).toEqual({ classes: expect.arrayContaining(["probe", "child"]), title: "Child", resizable: true });
});

// types: client/applications/api/application (force); wiki: guides/from-load-to-render
test("a first render needs force, and its steps come in order", async ({ gm }) => {
  const steps = [
    "_prepareContext",
    "_preFirstRender",
    "_preRender",
    "_preparePartContext",
    "_onFirstRender",
    "_onRender",
  ];
  const seen = await gm.evaluate(async (steps) => {
    const app = new (probeClass({ body: "<p></p>" }))();
    const calls = [];
    for (const step of [...steps, "_postRender"]) {
      const original = app[step].bind(app);
      app[step] = (...args) => calls.push(step) && original(...args);
    }
    Hooks.once("renderProbe", () => calls.push("hook"));
    await app.render();
    const unforced = app.rendered;
    await app.render({ force: true });
    return { unforced, calls };
  }, steps);
  expect(seen).toEqual({ unforced: false, calls: [...steps, "hook", "_postRender"] });
});

// types: client/applications/api/handlebars-application (_replaceHTML)
test("a render replaces the parts asked for and keeps the outer element", async ({ gm }) => {
  const kept = await gm.evaluate(async () => {
    const app = await new (probeClass({ a: "<p></p>", b: "<p></p>" }))().render({ force: true });
    const { element } = app;
    const { a, b } = app.parts;
    await app.render({ parts: ["b"] });
    return { outer: app.element === element, a: a.isConnected, b: b.isConnected };
  });
  expect(kept).toEqual({ outer: true, a: true, b: false });
});

const failureOf = (page, html: string) =>
  page.evaluate(
    (html) => new (probeClass({ body: html }))().render({ force: true }).then(() => "rendered", String),
    html,
  );

// wiki: guides/Tabs-and-Templates/Tabs-in-AppV2; core #11492
test("a part needs exactly one root element", async ({ gm }) => {
  expect(await failureOf(gm, "<p></p><p></p>")).toMatch(/single HTML element/);
  expect(await failureOf(gm, "{{#if missing}}<p></p>{{/if}}")).toMatch(/single HTML element/);
});

// types: client/applications/api/handlebars-application (templates)
test("a partial that was not loaded fails the render", async ({ gm }) => {
  expect(await failureOf(gm, '<p>{{> "probe/never-loaded.hbs"}}</p>')).toMatch(/could not be found/);
});

// wiki: api/helpers
test("core has comparison helpers and no arithmetic", async ({ gm }) => {
  expect(await failureOf(gm, "<p>{{add 1 2}}</p>")).toMatch(/Missing helper/);
  const source = '{{ifThen (and (gt 2 1) (not (eq 1 "1"))) "yes" "no"}} {{numberFormat 2 sign=true}} {{checked 1}}';
  expect(await gm.evaluate((source) => Handlebars.compile(source)({}), source)).toBe("yes +2 checked");
});

// types: client/applications/api/handlebars-application (scrollable). Unverified: how focus is found again.
test("a render keeps declared scroll positions, and focus on a named field only", async ({ gm }) => {
  const state = await gm.evaluate(async () => {
    const html = '<div style="height: 60px; overflow: auto"><p style="height: 400px"><input name="a"><input></p></div>';
    const app = await new (probeClass({ body: { html, scrollable: [""] } }))().render({ force: true });
    const keepsFocus = async (selector) => {
      app.element.querySelector(selector).focus();
      app.parts.body.scrollTop = 100;
      await app.render();
      return document.activeElement === app.element.querySelector(selector);
    };
    const [named, nameless] = [await keepsFocus("input[name]"), await keepsFocus("input:not([name])")];
    return { named, nameless, scroll: Math.round(app.parts.body.scrollTop) };
  });
  expect(state).toEqual({ named: true, nameless: false, scroll: 100 });
});

// types: client/applications/api/application (ClickAction)
test("an action gets the application and the element that names it, on a left click", async ({ gm }) => {
  await gm.evaluate(async () => {
    globalThis.presses = [];
    function press(event, target) {
      presses.push([this.constructor.name, target.tagName, event.button]);
    }
    const body = '<button type="button" data-action="press"><b>Press</b></button>';
    await new (probeClass({ body }, { actions: { press } }))().render({ force: true });
  });
  await gm.locator(".probe b").click({ button: "right" });
  await gm.locator(".probe b").click();
  expect(await gm.evaluate(() => presses)).toEqual([["Probe", "BUTTON", 0]]);
});

// types: client/applications/api/application (title). Unverified: that it is not markup.
test("a title is text, and Escape closes the window", async ({ gm }) => {
  await gm.evaluate(async () => {
    await new (probeClass({ body: "<p></p>" }))({ window: { title: "<b>Żółć</b>" } }).render({ force: true });
  });
  await expect(gm.locator(".probe .window-title")).toHaveText("<b>Żółć</b>");
  await gm.keyboard.press("Escape");
  await expect(gm.locator(".probe")).toHaveCount(0);
});

// types: client/applications/api/dialog (wait, rejectClose)
test("a dialog resolves to its callback's value, else its action, and to null when dismissed", async ({ gm }) => {
  const answerTo = async (selector: string) => {
    const answer = gm.evaluate(() =>
      foundry.applications.api.DialogV2.wait({
        content: '<input name="n" type="number" value="3">',
        buttons: [
          { action: "read", label: "Read", callback: (_event, button) => button.form.elements.n.valueAsNumber },
          { action: "plain", label: "Plain" },
        ],
      }),
    );
    await gm.locator(`dialog ${selector}`).click();
    await expect(gm.locator("dialog.application")).toHaveCount(0);
    return answer;
  };
  expect(await answerTo('[data-action="read"]')).toBe(3);
  expect(await answerTo('[data-action="plain"]')).toBe("plain");
  expect(await answerTo('[data-action="close"]')).toBeNull();
});

// types: client/applications/api/dialog (input)
test("an input dialog resolves to its form's values", async ({ gm }) => {
  const content = '<select name="pick"><option value="Actor.a">A</option></select>';
  const answer = gm.evaluate((content) => foundry.applications.api.DialogV2.input({ content }), content);
  await gm.locator('dialog [data-action="ok"]').click();
  expect(await answer).toEqual({ pick: "Actor.a" });
  await expect(gm.locator("dialog.application")).toHaveCount(0);
});

// types: client/applications/api/dialog (content)
test("a dialog cleans content given as a string", async ({ gm }) => {
  const html = await gm.evaluate(async () => {
    const content = '<p id="said" onclick="void 0">Hello<svg></svg></p>';
    const dialog = new foundry.applications.api.DialogV2({ content, buttons: [{ action: "ok", label: "OK" }] });
    return (await dialog.render({ force: true })).element.querySelector("#said").outerHTML;
  });
  expect(html).toBe('<p id="said">Hello</p>');
});

// types: client/applications/api/handlebars-application (_configureRenderParts, _replaceHTML)
test("a subclass chooses the parts of each render, and may keep one from being replaced", async ({ gm }) => {
  const seen = await gm.evaluate(async () => {
    let [count, offered] = [0, ["a", "b"]];
    class Keeping extends probeClass({ a: "<p>a{{count}}</p>", b: "<p>b{{count}}</p>" }) {
      _prepareContext = async () => ({ count: ++count });
      _configureRenderParts(options) {
        const parts = super._configureRenderParts(options);
        return Object.fromEntries(offered.map((id) => [id, parts[id]]));
      }
      _replaceHTML(result, content, options) {
        super._replaceHTML(count === 2 ? {} : result, content, options);
      }
    }
    const app = new Keeping({ position: { width: 300 } });
    const texts = [];
    for (offered of [["a", "b"], ["a", "b"], ["b"]]) {
      await app.render({ force: true });
      texts.push([...app.element.querySelectorAll("[data-application-part]")].map((part) => part.textContent).join());
    }
    return texts;
  });
  expect(seen).toEqual(["a1,b1", "a1,b1", "a1,b3"]);
});

// core #10423, #8150
test("templates come over the socket, and only from a package's own folder", async ({ gm }) => {
  const seen = await gm.evaluate(async () => {
    const load = (path, name) =>
      foundry.applications.handlebars.getTemplate(`systems/${game.system.id}/${path}`, name).then(
        () => "loaded",
        () => "refused",
      );
    performance.clearResourceTimings();
    const results = [
      await load("templates/partials/die.hbs", foundry.utils.randomID()),
      await load("templates/missing.hbs"),
      await load("../../../templates/partials/die.hbs"),
    ];
    return [...results, performance.getEntriesByType("resource").filter(({ name }) => name.endsWith(".hbs")).length];
  });
  expect(seen).toEqual(["loaded", "refused", "refused", 0]);
});

// types: client/applications/handlebars (loadTemplates); client/applications/api/application (position)
test("a position given before super is kept, and a partial can be loaded under a name", async ({ gm }) => {
  const seen = await gm.evaluate(async () => {
    class Placed extends probeClass({ body: "<p></p>" }, { position: { width: 300 } }) {
      _configureRenderOptions(options) {
        options.position = { left: 40, width: 400 };
        super._configureRenderOptions(options);
      }
    }
    const { left, width } = (await new Placed().render({ force: true })).position;
    const path = `systems/${game.system.id}/templates/partials/change-rows.hbs`;
    await foundry.applications.handlebars.loadTemplates({ "probe.named": path });
    return [left, width, Handlebars.compile("{{> probe.named}}")({ rows: [{ text: "Cause" }] }).includes("Cause")];
  });
  expect(seen).toEqual([40, 400, true]);
});
