// What the mouse does on the map.
import { debounce } from "../../common/utils";
import { el, on, signButton } from "../applications/dom";
import { say } from "../applications/words";
import type { Token } from "../core/canvas";
import { canvas, CONFIG, game, Hooks } from "../core/globals";
import type { Point } from "../core/grid";
import { changesOf, droppable } from "../interface/panel";
import { placeToken } from "./drop";
import { labelOf, type Ruler, type TokenRuler } from "./ruler";
import { drawTokens, elements } from "./tokens";
import { board, pan, pointOf, setVariables, showScene, stage, zoom } from "./view";

const TOOLS = [
  ["select", "⬚"],
  ["target", "◎"],
  ["ruler", "⟷"],
] as const;
/** A press that moves fewer pixels than this is a click. */
const DRAG = 6;

let tool = "select";

const tokenAt = ({ target }: Event): Token | undefined => [...elements].find(([, element]) => element === target)?.[0];
const closeHud = (): unknown => canvas.tokens?.hud.close();

/** Follows the pointer until its button is let go. */
function track(press: PointerEvent, move: (event: PointerEvent) => void, end: (dragged: boolean) => unknown): void {
  const stop = new AbortController();
  let dragged = false;
  const moved = (event: PointerEvent): void => {
    dragged ||= Math.hypot(event.clientX - press.clientX, event.clientY - press.clientY) > DRAG;
    if (dragged) move(event);
  };
  addEventListener("pointermove", moved, { signal: stop.signal });
  addEventListener("pointerup", () => [stop.abort(), end(dragged)], { signal: stop.signal });
}

/** Draws a ruler from a point while the pointer drags, and hands over how far it went. */
function measure(press: PointerEvent, ruler: Ruler | TokenRuler, from: Point, end?: (by: Point) => unknown): void {
  const [line, label] = [el("div", { class: "ruler" }), el("div", { class: "waypoint-label" })];
  const start = pointOf(press);
  const snap = canvas.grid?.isSquare ? canvas.grid.size : 1;
  const by = { x: 0, y: 0 };
  const move = (event: PointerEvent): void => {
    for (const axis of ["x", "y"] as const) by[axis] = Math.round((pointOf(event)[axis] - start[axis]) / snap) * snap;
    const to = { x: from.x + by.x, y: from.y + by.y };
    setVariables(line, { x: from.x, y: from.y, w: Math.hypot(by.x, by.y), turn: Math.atan2(by.y, by.x) });
    setVariables(label, to);
    label.textContent = labelOf(ruler, from, { ...from, ...to });
    stage.append(line, label);
  };
  track(press, move, (dragged) => [line.remove(), label.remove(), dragged && end?.(by)]);
}

function moveControlled(by: Point): unknown {
  const moves = canvas.tokens?.controlled.map(({ id, document: { x, y } }) => ({ _id: id, x: x + by.x, y: y + by.y }));
  return canvas.scene?.updateEmbeddedDocuments("Token", moves ?? []);
}

function pressLeft(press: PointerEvent, token: Token | undefined): unknown {
  const releaseOthers = !press.shiftKey;
  if (tool === "ruler" && canvas.grid)
    return measure(press, new CONFIG.Canvas.rulerClass(), {
      ...canvas.grid.getCenterPoint(pointOf(press)),
      elevation: 0,
    });
  if (!token) return tool === "select" && canvas.tokens?.releaseAll();
  if (tool === "target") return token.setTarget(!token.isTargeted, { releaseOthers });
  if (token.controlled && !releaseOthers) return token.release();
  if (!token.controlled && !token.control({ releaseOthers })) return;
  return measure(press, new CONFIG.Token.rulerClass(token), token.document.getCenterPoint(), moveControlled);
}

function pressRight(press: PointerEvent, token: Token | undefined): void {
  const openHud = (): unknown => token?.control({ releaseOthers: !token.controlled }) && canvas.tokens?.hud.bind(token);
  track(
    press,
    ({ movementX, movementY }) => pan(movementX, movementY),
    (dragged) => dragged || openHud(),
  );
}

function toolbar(): HTMLElement {
  const controls = TOOLS.map(([name, sign]) => {
    const choose = (): void => {
      tool = name;
      for (const control of controls) control.ariaPressed = String(control.dataset.tool === tool);
    };
    return signButton(sign, say(`map.${name}`), choose, { "data-tool": name, "aria-pressed": String(name === tool) });
  });
  return el("nav", { id: "scene-controls" }, ...controls);
}

/** Puts the map under the interface, unless the user has switched the canvas off. */
export function renderMap(): void {
  if (!canvas.tokens) return;
  board.append(el("p", { class: "hint" }, say(game.user.isGM ? "map.gmHint" : "map.hint")));
  document.getElementById("interface")?.prepend(board, toolbar());
  on(droppable(board, placeToken), {
    pointerdown(press) {
      void closeHud();
      (press.button === 2 ? pressRight : pressLeft)(press, tokenAt(press));
    },
    pointerover: (event) => tokenAt(event)?._onHoverIn(event, { hoverOutOthers: true }),
    pointerout: (event) => tokenAt(event)?._onHoverOut(event),
    dblclick: (event) =>
      tool === "select" && tokenAt(event)?._canView(game.user, event) && tokenAt(event)?._onClickLeft2(event),
    contextmenu: (event) => event.preventDefault(),
    wheel: (event) => [closeHud(), zoom(event)],
  });
  const redraw = debounce(drawTokens, 0);
  const changes = changesOf("Scene", "Token", "Actor", "Item", "ActiveEffect", "Combat");
  const states = ["controlToken", "hoverToken", "refreshToken", "targetToken", "canvasReady", "canvasTearDown"];
  for (const hook of [...changes, ...states]) Hooks.on(hook, redraw);
  for (const hook of ["canvasReady", "canvasTearDown", "updateScene"]) Hooks.on(hook, showScene);
  Hooks.on("controlToken", (token: unknown) => void (token === canvas.tokens?.hud.object && closeHud()));
  addEventListener("resize", showScene);
  showScene();
  drawTokens();
}
