import { debounce } from "../../common/utils";
import { ApplicationV2 } from "../applications/api/application";
import { confirm } from "../applications/api/dialog";
import type { Context } from "../applications/api/options";
import { type Child, fill, on, signButton } from "../applications/dom";
import { setDragData } from "../applications/ux/drag-drop";
import { say } from "../applications/words";
import { Hooks } from "../core/globals";

/** A fixed piece of the interface. It takes the place of the element that has its id. */
export class Panel extends ApplicationV2 {
  static override DEFAULT_OPTIONS: Context = { tag: "section", window: { frame: false, positioned: false } };

  /** The hooks after which the panel is drawn again. */
  protected get watched(): string[] {
    return [];
  }

  override _replaceHTML(children: Child[], content: HTMLElement): void {
    const controls = (): HTMLElement[] => [...content.querySelectorAll<HTMLElement>("button, select, input")];
    const focused = controls().findIndex((control) => control === document.activeElement);
    fill(content, ...children);
    controls()[focused]?.focus({ preventScroll: true });
  }

  override async _onFirstRender(): Promise<void> {
    const redraw = debounce(() => this.render(), 0);
    for (const hook of this.watched) Hooks.on(hook, redraw);
  }
}

export const changesOf = (...documentNames: string[]): string[] =>
  documentNames.flatMap((name) => [`create${name}`, `update${name}`, `delete${name}`]);

export function draggable(element: HTMLElement, data: object): HTMLElement {
  element.draggable = true;
  return on(element, { dragstart: (event) => setDragData(event, data) });
}

export function droppable<Zone extends HTMLElement>(element: Zone, drop: (event: DragEvent) => unknown): Zone {
  element.ondragover = (event) => event.preventDefault();
  element.ondrop = (event) => {
    event.preventDefault();
    drop(event);
  };
  return element;
}

export function deleteButton(name: string, target: { delete(): unknown }): HTMLElement {
  const remove = async (): Promise<unknown> =>
    (await confirm(say("delete"), say("deleteQuestion", { name }))) && target.delete();
  return signButton("×", say("deleteNamed", { name }), remove, { class: "sign quiet" });
}
