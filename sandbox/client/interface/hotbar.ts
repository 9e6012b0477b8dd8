import { getProperty } from "../../common/utils";
import type { Context } from "../applications/api/options";
import { button, type Child, el, on } from "../applications/dom";
import { getDragEventData } from "../applications/ux/drag-drop";
import { say } from "../applications/words";
import { CONFIG, game, Hooks } from "../core/globals";
import { fromUuid } from "../core/uuid";
import { changesOf, droppable, Panel } from "./panel";

export const SLOTS = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10];
export const macroIn = (slot: number): Macro | undefined => game.macros.get(game.user.hotbar[slot]);

export class Hotbar extends Panel {
  static override DEFAULT_OPTIONS: Context = { id: "hotbar", tag: "aside" };

  protected override get watched(): string[] {
    return changesOf("Macro", "User");
  }

  override _renderHTML(): Child[] {
    return SLOTS.map((slot) => {
      const macro = macroIn(slot);
      const control = button(macro?.img ? el("img", { src: macro.img, alt: "" }) : null, () => macro?.execute(), {
        class: "slot",
        "data-slot": slot,
        "data-key": slot % 10,
        "aria-label": macro?.name ?? say("hotbar.empty", { slot }),
        "data-tooltip-text": macro ? say("hotbar.full", { name: macro.name }) : say("hotbar.hint"),
      });
      const clear = (event: Event): unknown => {
        event.preventDefault();
        return macro && game.user.assignHotbarMacro(null, slot);
      };
      return droppable(on(control, { contextmenu: clear }), (event) => this.#drop(getDragEventData(event), slot));
    });
  }

  /** Unless a hook returns false at once, a dropped document becomes a macro that opens its sheet. */
  async #drop(data: Context, slot: number): Promise<void> {
    // The slot comes from a data attribute, so hooks get it as a string.
    if (!Hooks.call("hotbarDrop", this, data, String(slot)) || typeof data.uuid !== "string") return;
    const dropped = await fromUuid(data.uuid);
    if (!dropped) return;
    const command = `(await foundry.utils.fromUuid(${JSON.stringify(dropped.uuid)}))?.sheet.render(true);`;
    const opener = { name: dropped.name, img: getProperty(dropped, "img"), type: "script", command };
    const macro = data.type === "Macro" ? game.macros.get(dropped.id) : await CONFIG.Macro.documentClass.create(opener);
    if (macro) await game.user.assignHotbarMacro(macro, slot);
  }
}
