import { getProperty } from "../../common/utils";
import { type Child, el, fill } from "../applications/dom";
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

function bar(token: TokenDocument, name: "bar1" | "bar2"): Child {
  const attribute = token.getBarAttribute(name);
  if (attribute?.type !== "bar" || !attribute.max) return null;
  const { value, max } = attribute;
  return el("meter", { class: name, min: 0, max, value, "aria-label": `${value} / ${max}` });
}

/** On 14, having a status is not enough: an effect needs a duration, or `showIcon` set to always. */
function showsIcon(effect: ActiveEffect): boolean {
  if (host.generation < 14) return effect.isTemporary;
  const { ALWAYS, CONDITIONAL } = CONST.ACTIVE_EFFECT_SHOW_ICON;
  const { showIcon } = effect._source;
  return showIcon === ALWAYS || (showIcon === CONDITIONAL && effect.isTemporary);
}

function draw(token: Token, element: HTMLElement): void {
  const { document, name, actor, controlled, hover, isTargeted: targeted } = token;
  const { x, y, elevation, hidden, disposition } = document;
  const { width: w, height: h } = document.getSize();
  setVariables(element, { x, y, w, h });
  Object.assign(element.dataset, { tokenId: token.id, name, disposition });
  for (const [state, on] of Object.entries({ controlled, hover, targeted, hidden }))
    element.classList.toggle(state, on);
  const statuses = (actor?.appliedEffects ?? [])
    .filter(showsIcon)
    .map(({ img, name }) => el("img", { src: img, alt: name }));
  fill(
    element,
    el("img", { src: document.texture.src, alt: "" }),
    el("span", { class: "statuses" }, ...statuses),
    ...(displays(token, "displayBars") ? [bar(document, "bar1"), bar(document, "bar2")] : []),
    elevation !== 0 &&
      el("span", { class: "elevation" }, `${elevation > 0 ? "+" : ""}${elevation} ${canvas.grid?.units}`),
    displays(token, "displayName") && el("span", { class: "nameplate" }, name),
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
