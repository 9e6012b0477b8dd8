import { cleanHTML } from "../applications/clean";
import { inEveryWindow } from "../applications/detached";
import { closest, el } from "../applications/dom";
import { game } from "../core/globals";

interface Options {
  text?: string;
  html?: string | HTMLElement;
  direction?: string;
  cssClass?: string;
}

const SOURCES = "[data-tooltip], [data-tooltip-text], [data-tooltip-html]";
const DELAY_MS = 500;
const MARGIN = 5;

const inherited = (element: HTMLElement, name: string): string | undefined =>
  element.closest(`[${name}]`)?.getAttribute(name) ?? undefined;

/** One tooltip outside every window, shown on hover alone: keyboard focus does not raise it. */
export class TooltipManager {
  readonly tooltip = document.body.appendChild(el("aside", { id: "tooltip", role: "tooltip", popover: "manual" }));
  element: HTMLElement | null = null;
  private pending?: number;

  constructor() {
    inEveryWindow(({ document }) => this.watch(document));
  }

  private watch(document: Document): void {
    document.addEventListener("pointerover", (event) => {
      const source = closest(event, SOURCES);
      if (source && source === this.element) return;
      const delay = this.element ? 0 : DELAY_MS;
      this.deactivate();
      if (source) this.pending = window.setTimeout(() => source.isConnected && this.activate(source), delay);
    });
    document.addEventListener("pointerup", () => this.deactivate());
    document.addEventListener("dragstart", () => this.deactivate());
  }

  activate(element: HTMLElement, { text, html, direction, cssClass }: Options = {}): void {
    if (text && html) throw new Error("A tooltip takes either text or html.");
    this.deactivate();
    const { tooltip: key, tooltipText, tooltipHtml } = element.dataset;
    const rich = html ?? (text ? undefined : tooltipHtml);
    const plain = text ?? tooltipText ?? (key === "" ? element.ariaLabel : null);
    if (rich instanceof HTMLElement) this.tooltip.replaceChildren(rich);
    else if (rich) this.tooltip.innerHTML = cleanHTML(rich);
    else if (plain) this.tooltip.textContent = plain;
    else if (key) this.tooltip.innerHTML = cleanHTML(game.i18n.localize(key));
    else return;
    this.element = element;
    element.setAttribute("aria-describedby", this.tooltip.id);
    this.tooltip.className = `active themed theme-dark ${cssClass ?? inherited(element, "data-tooltip-class") ?? ""}`;
    element.ownerDocument.body.append(this.tooltip);
    this.tooltip.showPopover();
    this.place(element.getBoundingClientRect(), direction ?? inherited(element, "data-tooltip-direction"));
  }

  deactivate(): void {
    clearTimeout(this.pending);
    if (!this.element) return;
    this.element.removeAttribute("aria-describedby");
    this.element = null;
    this.tooltip.className = "";
    // Back from a detached window, which may have closed.
    document.body.append(this.tooltip);
  }

  private place(anchor: DOMRect, wanted?: string): void {
    const { innerWidth, innerHeight } = this.tooltip.ownerDocument.defaultView ?? window;
    Object.assign(this.tooltip.style, { left: 0, top: 0 });
    const { width, height } = this.tooltip.getBoundingClientRect();
    const direction = wanted ?? (anchor.bottom + height + MARGIN > innerHeight ? "UP" : "DOWN");
    const lefts: Record<string, number> = { LEFT: anchor.left - width - MARGIN, RIGHT: anchor.right + MARGIN };
    const tops: Record<string, number> = { UP: anchor.top - height - MARGIN, DOWN: anchor.bottom + MARGIN };
    const within = (value: number, room: number): string => `${Math.max(MARGIN, Math.min(value, room - MARGIN))}px`;
    this.tooltip.style.left = within(lefts[direction] ?? anchor.left + (anchor.width - width) / 2, innerWidth - width);
    this.tooltip.style.top = within(tops[direction] ?? anchor.top + (anchor.height - height) / 2, innerHeight - height);
  }
}
