import { game } from "../../core/globals";
import { closest, el, on } from "../dom";
import { say } from "../words";
import type { Configuration, Control, Position } from "./options";

export interface Frame {
  windowId?: string;
  header?: HTMLElement;
  title?: HTMLElement;
  icon?: HTMLElement;
  close?: HTMLElement;
  controls?: HTMLElement;
  controlsDropdown?: HTMLElement;
  content?: HTMLElement;
  resize?: HTMLElement;
}

/** What a frame needs of its application. */
interface Framed {
  readonly options: Readonly<Configuration>;
  readonly minimized: boolean;
  setPosition(position: Partial<Position>): unknown;
  minimize(): unknown;
  maximize(): unknown;
}

const headerButton = (action: string, name: string, sign: string): HTMLElement =>
  el("button", { type: "button", class: "header-control", "data-action": action, "aria-label": name }, sign);

/** Puts a title bar, a content area and a resize grip into a window's outer element. */
export function buildFrame(app: Framed, element: HTMLElement): Frame {
  const { contentTag, contentClasses, resizable, minimizable } = app.options.window;
  const icon = el("i", { class: "window-icon", "aria-hidden": "true" });
  const title = el("h1", { class: "window-title" });
  const controls = headerButton("toggleControls", say("window.controls"), "⋮");
  const close = headerButton("close", say("window.close"), "×");
  const header = el("header", { class: "window-header" }, icon, title, controls, close);
  const controlsDropdown = el("menu", { class: "controls-dropdown", hidden: true });
  const content = document.createElement(contentTag);
  content.classList.add("window-content", ...contentClasses);
  element.append(header, controlsDropdown, content);

  followPointer(header, element, (box, x, y) => app.setPosition({ left: box.left + x, top: box.top + y }));
  on(controlsDropdown, { click: () => (controlsDropdown.hidden = true) });
  on(header, {
    dblclick: (event) => minimizable && !closest(event, "button") && (app.minimized ? app.maximize() : app.minimize()),
  });
  const resize = resizable ? element.appendChild(el("div", { class: "window-resize-handle" })) : undefined;
  if (resize) {
    followPointer(resize, element, (box, x, y) => app.setPosition({ width: box.width + x, height: box.height + y }));
  }
  return { header, title, icon, close, controls, controlsDropdown, content, resize };
}

export function listControls(frame: Frame, controls: Control[]): void {
  const entries = controls.map(({ action, label, onClick }) => {
    const entry = el("button", { type: "button", "data-action": action }, game.i18n.localize(label));
    return el("li", { class: "header-control" }, onClick ? on(entry, { click: onClick }) : entry);
  });
  frame.controlsDropdown?.replaceChildren(...entries);
  frame.controls?.toggleAttribute("hidden", entries.length === 0);
}

function followPointer(
  grip: HTMLElement,
  frame: HTMLElement,
  move: (box: DOMRect, x: number, y: number) => void,
): void {
  grip.addEventListener("pointerdown", (start) => {
    if (start.button !== 0 || closest(start, "button")) return;
    const box = frame.getBoundingClientRect();
    const follow = (event: PointerEvent): void => move(box, event.x - start.x, event.y - start.y);
    grip.setPointerCapture(start.pointerId);
    grip.addEventListener("pointermove", follow);
    grip.addEventListener("lostpointercapture", () => grip.removeEventListener("pointermove", follow), { once: true });
  });
}

/** Sizes a window, then keeps it on the screen. One that has no place yet is centred. */
export function place(element: HTMLElement, position: Position): Position {
  const { width, height } = position;
  const { innerWidth, innerHeight } = element.ownerDocument.defaultView ?? window;
  element.style.width = typeof width === "number" ? `${width}px` : "";
  element.style.height = typeof height === "number" ? `${height}px` : "";
  const within = (wanted: number | undefined, room: number): number =>
    Math.round(Math.max(0, Math.min(wanted ?? room / 2, room)));
  const left = within(position.left, innerWidth - element.offsetWidth);
  const top = within(position.top, innerHeight - element.offsetHeight);
  Object.assign(element.style, { left: `${left}px`, top: `${top}px` });
  return { ...position, left, top };
}
