export type Child = Node | string | false | null | undefined;
type Attribute = string | number | boolean | null | undefined;
type Listeners = { [Name in keyof HTMLElementEventMap]?: (event: HTMLElementEventMap[Name]) => unknown };

/** Builds an element. Strings become text, never markup; an attribute that is false or missing is left out. */
export function el<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Record<string, Attribute> = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (value === false || value === null || value === undefined) continue;
    element.setAttribute(name, value === true ? "" : String(value));
  }
  return fill(element, ...children);
}

export function fill<Target extends Element>(element: Target, ...children: Child[]): Target {
  element.replaceChildren(...children.filter((child) => child !== false && child !== null && child !== undefined));
  return element;
}

export function on<Target extends HTMLElement>(element: Target, listeners: Listeners): Target {
  // Object.entries forgets which event belongs to which name.
  for (const [name, listener] of Object.entries(listeners)) element.addEventListener(name, listener as EventListener);
  return element;
}

export function button(label: Child, click: (event: MouseEvent) => unknown, attributes = {}): HTMLButtonElement {
  return on(el("button", { type: "button", ...attributes }, label), { click });
}

/** A button that shows a sign and is named in words. */
export function signButton(sign: string, name: string, click: () => unknown, attributes = {}): HTMLButtonElement {
  return button(sign, click, { class: "sign", "aria-label": name, "data-tooltip-text": name, ...attributes });
}

export function select(attributes: object, choices: Record<string, string>, chosen?: unknown): HTMLSelectElement {
  const options = Object.entries(choices).map(([value, label]) =>
    el("option", { value, selected: value === String(chosen) }, label),
  );
  return el("select", { ...attributes }, ...options);
}

export function field(label: string, input: HTMLElement, hint?: string): HTMLElement {
  return el(
    "div",
    { class: "form-group" },
    el("label", {}, el("span", {}, label), input),
    hint ? el("p", { class: "hint" }, hint) : null,
  );
}

/** Parses markup without running its scripts or loading its images. */
export function parse(html: string): DocumentFragment {
  const template = document.createElement("template");
  template.innerHTML = html;
  return template.content;
}

export function serialize(...nodes: Node[]): string {
  const template = document.createElement("template");
  template.content.append(...nodes);
  return template.innerHTML;
}

/** Stands in for `instanceof`, which is false for what a detached window holds. */
export function isTag<Tag extends keyof HTMLElementTagNameMap>(
  target: EventTarget | null,
  tag: Tag,
): target is HTMLElementTagNameMap[Tag] {
  return !!target && Reflect.get(target, "localName") === tag;
}

export const isElement = (target: EventTarget | null): target is HTMLElement => !!target && "closest" in target;

/** The element on which an event began, or its nearest ancestor, that matches the selector. */
export function closest({ target }: Event, selector: string): HTMLElement | null {
  return isElement(target) ? target.closest<HTMLElement>(selector) : null;
}
