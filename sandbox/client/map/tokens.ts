import { getProperty } from "../../common/utils";
import { el, fill } from "../applications/dom";
import type { Token } from "../core/canvas";
import { canvas, CONST, host } from "../core/globals";
import { setVariables, stage } from "./view";

/** A token keeps its element, so that a redraw interrupts no click or drag. */
export const elements = new Map<Token, HTMLElement>();

function displays(token: Token, what: "displayName" | "displayBars"): boolean {
  const { CONTROL, OWNER_HOVER, HOVER, OWNER, ALWAYS } = CONST.TOKEN_DISPLAY_MODES;
  const { controlled, hover, isOwner } = token;
  const shown = { [CONTROL]: controlled, [OWNER_HOVER]: isOwner && hover, [HOVER]: hover, [OWNER]: isOwner };
  return !token.document.isSecret && getProperty({ ...shown, [ALWAYS]: true }, String(token.document[what])) === true;
}

function barOf(token: TokenDocument, name: "bar1" | "bar2"): { name: string; value: number; max: number }[] {
  const attribute = token.getBarAttribute(name);
  return attribute?.type === "bar" && attribute.max ? [{ name, value: attribute.value, max: attribute.max }] : [];
}

/** On 14, having a status is not enough: an effect needs a duration, or `showIcon` set to always. */
function showsIcon(effect: ActiveEffect): boolean {
  if (host.generation < 14) return effect.isTemporary;
  const { ALWAYS, CONDITIONAL } = CONST.ACTIVE_EFFECT_SHOW_ICON;
  const { showIcon } = effect._source;
  return showIcon === ALWAYS || (showIcon === CONDITIONAL && effect.isTemporary);
}

/** What each element shows. Any change of the world redraws the map, and most leave most tokens as they were. */
const drawn = new WeakMap<HTMLElement, string>();

function draw(token: Token, element: HTMLElement): void {
  const { document, name, actor, controlled, hover, isTargeted: targeted } = token;
  const { x, y, elevation, hidden, disposition, texture } = document;
  const { width: w, height: h } = document.getSize();
  const states = { controlled, hover, targeted, hidden };
  const icons = (actor?.appliedEffects ?? []).filter(showsIcon).map(({ img, name }) => ({ src: img, alt: name }));
  const bars = displays(token, "displayBars") ? [...barOf(document, "bar1"), ...barOf(document, "bar2")] : [];
  const height = elevation !== 0 && `${elevation > 0 ? "+" : ""}${elevation} ${canvas.grid?.units}`;
  const named = displays(token, "displayName");
  const looks = JSON.stringify([x, y, w, h, name, disposition, texture.src, states, icons, bars, height, named]);
  if (drawn.get(element) === looks) return;
  drawn.set(element, looks);

  setVariables(element, { x, y, w, h });
  Object.assign(element.dataset, { tokenId: token.id, name, disposition });
  for (const [state, on] of Object.entries(states)) element.classList.toggle(state, on);
  fill(
    element,
    el("img", { src: texture.src, alt: "" }),
    el("span", { class: "statuses" }, ...icons.map((icon) => el("img", icon))),
    ...bars.map(({ name, value, max }) =>
      el("meter", { class: name, min: 0, max, value, "aria-label": `${value} / ${max}` }),
    ),
    height && el("span", { class: "elevation" }, height),
    named && el("span", { class: "nameplate" }, name),
  );
}

export function drawTokens(): void {
  const shown = canvas.tokens?.placeables.filter(({ visible }) => visible) ?? [];
  for (const [token, element] of elements) if (!shown.includes(token) && elements.delete(token)) element.remove();
  for (const token of shown) {
    const element = elements.get(token) ?? stage.appendChild(el("div", { class: "token" }));
    elements.set(token, element);
    draw(token, element);
  }
}
