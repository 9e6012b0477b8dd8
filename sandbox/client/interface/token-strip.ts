import { getProperty } from "../../common/utils";
import type { Context } from "../applications/api/options";
import { button, type Child, el, on, signButton } from "../applications/dom";
import { getDragEventData } from "../applications/ux/drag-drop";
import { say } from "../applications/words";
import { canvas, CONFIG, CONST, game, host } from "../core/globals";
import { fromUuid } from "../core/uuid";
import { importDocument } from "./directories";
import { changesOf, deleteButton, droppable, Panel } from "./panel";

async function placeToken({ type, uuid }: Context): Promise<void> {
  const dropped = type === "Actor" && game.user.isGM ? await fromUuid(String(uuid)) : null;
  const actor = game.actors.get((dropped?.pack ? await importDocument("Actor", dropped) : dropped)?.id);
  if (!actor) return;
  const scene = canvas.scene ?? (await CONFIG.Scene.documentClass.create({ name: say("tokens.scene"), active: true }));
  const token = (await actor.getTokenDocument()).toObject();
  if (getProperty(actor, "prototypeToken.appendNumber") && !token.actorLink) {
    let number = 1;
    while (scene?.tokens.getName(`${token.name} (${number})`)) number++;
    token.name = `${token.name} (${number})`;
  }
  await scene?.createEmbeddedDocuments("Token", [token]);
}

function bar(token: TokenDocument, name: "bar1" | "bar2"): Child {
  const attribute = token.isOwner ? token.getBarAttribute(name) : null;
  if (attribute?.type !== "bar") return null;
  const { value, max } = attribute;
  return el("meter", { class: name, min: 0, max, value, "aria-label": `${value} / ${max}`, "data-tooltip": "" });
}

/** On 14, having a status is not enough: an effect needs a duration, or `showIcon` set to always. */
function showsIcon(effect: ActiveEffect): boolean {
  if (host.generation < 14) return effect.isTemporary;
  const { ALWAYS, CONDITIONAL } = CONST.ACTIVE_EFFECT_SHOW_ICON;
  const { showIcon } = effect._source;
  return showIcon === ALWAYS || (showIcon === CONDITIONAL && effect.isTemporary);
}

function tokenRow(token: TokenDocument): HTMLElement {
  const { name, actor, object, isOwner } = token;
  const targeted = object !== null && game.user.targets.has(object);
  const open = (): unknown => actor?.sheet?.render(true);
  const statuses = (actor?.appliedEffects ?? [])
    .filter(showsIcon)
    .map((effect) => el("img", { src: effect.img, alt: effect.name, "data-tooltip-text": effect.name }));
  const choose = ({ shiftKey }: MouseEvent): unknown =>
    shiftKey && object?.controlled ? object.release() : object?.control({ releaseOthers: !shiftKey });
  const face = button(null, choose, { class: "face", "aria-pressed": String(object?.controlled ?? false) });
  face.append(el("img", { src: token.texture.src, alt: "" }), el("span", {}, name));
  const aim = (): unknown => object?.setTarget(!targeted, { releaseOthers: false });
  return el(
    "li",
    { class: "token", "data-token-id": token.id },
    on(face, { dblclick: open }),
    bar(token, "bar1"),
    bar(token, "bar2"),
    el(
      "div",
      { class: "row" },
      el("span", { class: "statuses" }, ...statuses),
      signButton("◎", say("tokens.target", { name }), aim, { "aria-pressed": String(targeted) }),
      isOwner && signButton("☰", say("tokens.sheet", { name }), open),
      game.user.isGM && deleteButton(name, token),
    ),
  );
}

/** Stands in for the map: the tokens of the active scene, to select and target. */
export class TokenStrip extends Panel {
  static override DEFAULT_OPTIONS: Context = { id: "tokens", classes: ["own"] };

  protected override get watched(): string[] {
    const documents = changesOf("Scene", "Token", "Actor", "Item", "ActiveEffect", "Combat");
    return [...documents, "controlToken", "refreshToken", "targetToken", "canvasReady"];
  }

  override _renderHTML(): Child[] {
    const tokens = canvas.scene?.tokens.filter(({ hidden }) => game.user.isGM || !hidden) ?? [];
    return [
      el("h2", {}, say("tokens.title")),
      el("ol", { class: "plain" }, ...tokens.map(tokenRow)),
      el("p", { class: "hint" }, say(game.user.isGM ? "tokens.gmHint" : "tokens.hint")),
    ];
  }

  override _attachFrameListeners(): void {
    droppable(this.element, (event) => placeToken(getDragEventData(event)));
    on(this.element, { click: ({ target }) => target === this.element && canvas.tokens.releaseAll() });
  }
}
