import type { Context } from "../applications/api/options";
import { type Child, el, on, signButton } from "../applications/dom";
import { say } from "../applications/words";
import type { Token } from "../core/canvas";
import { game } from "../core/globals";
import { deleteButton, Panel } from "../interface/panel";
import { elements } from "./tokens";
import { setVariables } from "./view";

/** Three columns around a token. It is drawn when it is bound, and not again when the token's actor changes. */
export class TokenHUD extends Panel {
  static override DEFAULT_OPTIONS: Context = { id: "token-hud", tag: "form", classes: ["placeable-hud"] };

  object: Token | undefined;

  get document(): TokenDocument | undefined {
    return this.object?.document;
  }

  async bind(object: Token): Promise<void> {
    this.object = object;
    await this.render({ force: true });
    const box = elements.get(object)?.getBoundingClientRect();
    if (box) setVariables(this.element, { x: box.x, y: box.y, w: box.width, h: box.height });
  }

  override _renderHTML(): Child[] {
    if (!this.object) return [];
    const { document, name } = this.object;
    const { isGM } = game.user;
    const elevation = el("input", { type: "number", value: document.elevation, "aria-label": say("map.elevation") });
    const control = (sign: string, label: "map.hide" | "map.fight", act: () => unknown): Child =>
      signButton(sign, say(label), () => Promise.all([act(), this.close()]), { class: "control-icon" });
    return [
      el(
        "div",
        { class: "col left" },
        on(elevation, { change: () => document.update({ elevation: Number(elevation.value) }) }),
        isGM && deleteButton(name, document),
      ),
      el("div", { class: "col middle" }),
      el(
        "div",
        { class: "col right" },
        isGM && control("◐", "map.hide", () => document.update({ hidden: !document.hidden })),
        isGM && control("⚔", "map.fight", () => document.toggleCombatant()),
      ),
    ];
  }
}
