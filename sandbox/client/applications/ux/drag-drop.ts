type Action = "dragstart" | "dragend" | "dragenter" | "dragleave" | "dragover" | "drop";

interface Config {
  dragSelector?: string | null;
  dropSelector?: string | null;
  permissions?: Partial<Record<Action, (selector?: string | null) => boolean>>;
  callbacks?: Partial<Record<Action, (event: DragEvent) => unknown>>;
}

export class DragDrop {
  readonly #config: Config;

  constructor(config: Config = {}) {
    this.#config = config;
  }

  static get implementation(): typeof DragDrop {
    return DragDrop;
  }

  can(action: Action, selector?: string | null): boolean {
    return this.#config.permissions?.[action]?.(selector) ?? true;
  }

  callback(event: DragEvent, action: Action): unknown {
    return this.#config.callbacks?.[action]?.(event);
  }

  /** Assigns the `on…` properties, so binding an element again replaces its handlers. */
  bind(html: HTMLElement): this {
    const { dragSelector, dropSelector } = this.#config;
    for (const source of dragSelector ? html.querySelectorAll<HTMLElement>(dragSelector) : []) {
      source.draggable = this.can("dragstart", dragSelector);
      for (const action of ["dragstart", "dragend"] as const) this.#listen(source, action, source.draggable);
    }
    const zones =
      !dropSelector || html.matches(dropSelector) ? [html] : html.querySelectorAll<HTMLElement>(dropSelector);
    const canDrop = this.can("drop", dropSelector);
    for (const zone of zones) {
      for (const action of ["dragenter", "dragleave", "dragover", "drop"] as const) this.#listen(zone, action, canDrop);
    }
    return this;
  }

  #listen(element: HTMLElement, action: Action, allowed: boolean): void {
    const handler = (event: DragEvent): void => {
      if (action === "dragover" || action === "drop") event.preventDefault();
      this.callback(event, action);
      if (action === "dragstart" && event.dataTransfer?.items.length) event.stopPropagation();
    };
    element[`on${action}`] = allowed ? handler : null;
  }
}

export function setDragData(event: DragEvent, data: object): void {
  event.dataTransfer?.setData("text/plain", JSON.stringify(data));
}

/** Anything but JSON reads as an empty object. The browser hides the data once the event is over. */
export function getDragEventData(event: DragEvent): Record<string, unknown> {
  try {
    return { ...JSON.parse(event.dataTransfer?.getData("text/plain") ?? "") };
  } catch {
    return {};
  }
}
