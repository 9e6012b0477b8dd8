import { ready } from "../support";
import { expect, test } from "../support/probe";

// types: common/grid/base (measurePath), common/documents/token; daggerheart: module/canvas/placeables/token.mjs
test("a scene that nobody views measures between its token documents, with size and height", async ({ gm }) => {
  const [square, gridless] = await gm.evaluate(async () => {
    const facts = [];
    for (const type of [CONST.GRID_TYPES.SQUARE, CONST.GRID_TYPES.GRIDLESS]) {
      const tokens = [
        { name: "Small", x: 100, y: 100 },
        { name: "Large", x: 350, y: 450, width: 2, height: 2 },
        { name: "High", x: 100, y: 100, elevation: 12 },
        { name: "Wide", x: 300, y: 100, width: 2 },
      ];
      const scene = await Scene.create({ name: "Field", grid: { type }, tokens });
      const [small, large, high, wide] = tokens.map(({ name }) => scene.tokens.getName(name));
      const { grid } = scene;
      facts.push({
        grid: [grid.isGridless, grid.size, grid.distance, grid.units],
        centre: large.getCenterPoint(),
        spaces: wide.getOccupiedGridSpaceOffsets(),
        distances: [large, high].map((to) => grid.measurePath([small.getCenterPoint(), to.getCenterPoint()]).distance),
      });
      await scene.delete();
    }
    return facts;
  });
  const centre = { x: 450, y: 550, elevation: 0 };
  const spaces = [3, 4].map((j) => ({ i: 1, j }));
  expect(square).toMatchObject({ grid: [false, 100, 2, "m"], centre, spaces, distances: [8, 12] });
  expect(gridless).toEqual({ grid: [true, 100, 2, "m"], centre, spaces: [], distances: [10, 12] });
});

// types: client/hooks, client/canvas/placeables/token; dnd5e: module/documents/chat-message.mjs (_onHoverIn)
test("a token tells hooks when it is selected, targeted or hovered, and a hidden one is unseen", async ({
  gm,
  player,
}) => {
  const heard = await gm.evaluate(async () => {
    const drawn = new Promise((resolve) => Hooks.once("canvasReady", resolve));
    const tokens = [{ name: "Seen" }, { name: "Lurker", hidden: true }];
    const scene = await Scene.create({ name: "Yard", active: true, tokenVision: false, tokens });
    await drawn;
    const heard = [];
    for (const hook of ["controlToken", "targetToken", "hoverToken"])
      Hooks.once(hook, (...given) => heard.push([hook, given.at(-2).name, given.at(-1)]));
    const token = scene.tokens.getName("Seen").object;
    token.control();
    token.setTarget(true);
    token._onHoverIn(new PointerEvent("pointerover"), { hoverOutOthers: true });
    return heard;
  });
  expect(heard).toEqual(["controlToken", "targetToken", "hoverToken"].map((hook) => [hook, "Seen", true]));
  const seen = () => canvas.tokens.placeables.filter(({ visible }) => visible).map(({ name }) => name);
  await expect.poll(() => player.evaluate(seen)).toEqual(["Seen"]);
  await gm.evaluate(async () => void (await canvas.scene.delete()));
});

// types: client/canvas/placeables/token; draw-steel: draw-steel.mjs
test("a token on the canvas is of the configured class, which decides on a double click", async ({ gm }) => {
  const found = await gm.evaluate(async () => {
    const drawn = new Promise((resolve) => Hooks.once("canvasReady", resolve));
    const scene = await Scene.create({ name: "Yard", active: true, tokens: [{ name: "Stall" }] });
    await drawn;
    const token = scene.tokens.getName("Stall").object;
    const found = [token instanceof CONFIG.Token.objectClass, typeof token._canView, typeof token._onClickLeft2];
    await scene.delete();
    return found;
  });
  expect(found).toEqual([true, "function", "function"]);
});

// types: client/applications/hud, client/canvas/interaction/ruler, client/canvas/groups/interface;
// dnd5e: module/applications/combat/combat-tracker.mjs; daggerheart: module/canvas/placeables/tokenRuler.mjs
test("the HUD has a left column, each tracker a name in each row, and the rulers a label", async ({ gm }) => {
  const facts = await gm.evaluate(async () => {
    const next = (hook) => new Promise((resolve) => Hooks.once(hook, (...given) => resolve(given)));
    const drawn = next("canvasReady");
    const scene = await Scene.create({ name: "Yard", active: true });
    await drawn;
    const placed = next("drawToken");
    const [document] = await scene.createEmbeddedDocuments("Token", [{ name: "Seen", x: 100, y: 100 }]);
    const [token] = await placed;
    await document.toggleCombatant();
    await ui.combat.renderPopout();
    const bound = next("renderTokenHUD");
    token.control();
    await canvas.tokens.hud.bind(token);
    const [hud, element] = await bound;
    await ui.combat.render();
    const row = `[data-combatant-id="${document.combatant.id}"] .token-name`;
    const facts = {
      hud: [hud.object === token, !!element.querySelector(".col.left")],
      rows: [ui.combat, ui.combat.popout].map((app) => app.viewed === game.combat && !!app.element.querySelector(row)),
      rulers: [CONFIG.Canvas, CONFIG.Token].map(
        ({ rulerClass }) => typeof rulerClass.prototype._getWaypointLabelContext,
      ),
      floating: [token.center.x, typeof canvas.interface.createScrollingText],
    };
    await game.combat.delete();
    await scene.delete();
    return facts;
  });
  expect(facts).toEqual({
    hud: [true, true],
    rows: [true, true],
    rulers: ["function", "function"],
    floating: [150, "function"],
  });
});

// types: client/documents/scene (background), client/documents/level; crucible: _source/playtest
test("a scene's picture is its background on 13, and its level's on 14", async ({ gm }) => {
  const src = await gm.evaluate(async () => {
    const background = { src: "icons/svg/book.svg" };
    const modern = game.release.generation >= 14;
    const scene = await Scene.create({
      name: "Hall",
      ...(modern ? { levels: [{ name: "Floor", background }] } : { background }),
    });
    const source = scene.toObject();
    await scene.delete();
    return (modern ? source.levels[0] : source).background.src;
  });
  expect(src).toBe("icons/svg/book.svg");
});

// types: configuration (core.noCanvas), client/canvas/board; pf2e-hud: src/hud/persistent/main.ts (#ui-bottom)
test("with the canvas off there are no layers or placeables, but there is a hotbar", async ({ table }) => {
  const gm = await table.join("gm");
  await gm.evaluate(async () => {
    await Scene.create({ name: "Yard", active: true, tokens: [{ name: "Seen" }] });
    await game.settings.set("core", "noCanvas", true);
  });
  await gm.reload();
  await ready(gm);
  const facts = () => [canvas.ready, canvas.scene, canvas.tokens, game.scenes.active.tokens.getName("Seen").object];
  expect(await gm.evaluate(facts)).toEqual([false, null, undefined, null]);
  await expect(gm.locator("#ui-bottom #hotbar")).toBeVisible();
});

// types: client/documents/token (move), client/documents/scene (dimensions); core #11843, #12543; dnd5e #7290
test("a token snaps to the grid, and is displaced through a wall of a scene that nobody views", async ({ gm }) => {
  const facts = await gm.evaluate(async () => {
    const scene = await Scene.create({
      ...{ name: "Cell", width: 1000, height: 800, padding: 0.25 },
      tokens: [{ name: "Prisoner", x: 300, y: 300 }],
      walls: [{ c: [400, 200, 400, 500], door: 1 }],
    });
    const [[token], [wall]] = [scene.tokens.contents, scene.walls.contents];
    const { sceneX, sceneY, sceneWidth, sceneHeight } = scene.dimensions;
    const { x, y } = token.getSnappedPosition({ x: 471, y: 329 });
    const crosses = (to) =>
      foundry.utils.lineSegmentIntersects({ x: 350, y: 350 }, to, { x: 400, y: 200 }, { x: 400, y: 500 });
    const facts = {
      map: [sceneX, sceneY, sceneWidth, sceneHeight],
      wall: [wall.move === CONST.WALL_MOVEMENT_TYPES.NORMAL, wall.ds === CONST.WALL_DOOR_STATES.CLOSED],
      crosses: [crosses({ x: 450, y: 350 }), crosses({ x: 450, y: 50 }), crosses({ x: 350, y: 450 })],
      moved: [await token.move({ x, y, action: "displace" }), token._source.x, token._source.y],
    };
    await scene.delete();
    return facts;
  });
  expect(facts).toEqual({
    map: [300, 200, 1000, 800],
    wall: [true, true],
    crosses: [true, true, false],
    moved: [true, 500, 300],
  });
});
