import { getProperty } from "../../common/utils";
import { el } from "../applications/dom";
import { canvas, host } from "../core/globals";
import type { Point } from "../core/grid";

const BARE_SCALE = 0.6;
const [MIN_SCALE, MAX_SCALE] = [0.1, 3];

/** The scene, laid out in its own pixels, and the part of the page through which it is seen. */
export const stage = el("div", { class: "stage" });
export const board = el("div", { id: "board" }, stage);

const view = { x: 0, y: 0, scale: 1 };

export function setVariables(element: HTMLElement, values: Record<string, number>): void {
  for (const [name, value] of Object.entries(values)) element.style.setProperty(`--${name}`, String(value));
}

export function pointOf({ clientX, clientY }: MouseEvent): Point {
  return { x: (clientX - view.x) / view.scale, y: (clientY - view.y) / view.scale };
}

export function pan(right: number, down: number): void {
  Object.assign(view, { x: view.x + right, y: view.y + down });
  setVariables(stage, { left: view.x, top: view.y, scale: view.scale });
}

export function zoom(event: WheelEvent): void {
  const { x, y } = pointOf(event);
  const before = view.scale;
  view.scale = Math.min(MAX_SCALE, Math.max(MIN_SCALE, before * (event.deltaY < 0 ? 1.1 : 1 / 1.1)));
  pan(x * (before - view.scale), y * (before - view.scale));
}

function pictureOf({ _source }: Scene): unknown {
  if (host.generation < 14) return getProperty(_source, "background.src");
  const levels = Array.isArray(_source.levels) ? _source.levels : [];
  return getProperty(levels.find(({ _id }) => _id === _source.initialLevel) ?? levels[0], "background.src");
}

/** A scene with a picture fills the board. One without shows its top left corner. */
export function showScene(): void {
  const { scene } = canvas;
  stage.hidden = !scene;
  if (!scene) return;
  const { width, height, grid } = scene;
  const { sceneX: padX, sceneY: padY } = scene.dimensions;
  const picture = pictureOf(scene);
  setVariables(stage, { width, height, padX, padY, cell: grid.size });
  stage.style.setProperty(
    "--picture",
    picture ? `url(${JSON.stringify(new URL(String(picture), location.href))})` : "none",
  );
  stage.classList.toggle("gridless", grid.isGridless);
  const scale = Math.max(board.clientWidth / width, board.clientHeight / height);
  const fitted = { scale, x: board.clientWidth / 2 - (padX + width / 2) * scale, y: -padY * scale };
  Object.assign(view, picture ? fitted : { scale: BARE_SCALE, x: 0, y: 0 });
  pan(0, 0);
}

/** Text that rises from a point and fades. */
export async function createScrollingText(
  origin: Point,
  content: string,
  { fill = "#fff", duration = 2000 } = {},
): Promise<void> {
  const text = el("span", { class: "scrolling-text" }, content);
  setVariables(text, { x: origin.x, y: origin.y });
  text.style.color = fill;
  stage.append(text);
  await text.animate({ marginTop: ["0", "-110px"], opacity: [1, 1, 1, 0] }, duration).finished;
  text.remove();
}
