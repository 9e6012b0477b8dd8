// Shows the card or the hint of whatever is pointed at. It stands above the hand, where it can cover no button.
import { characterOf } from "../../data/snapshots";
import { closest } from "../../foundry/dom";
import { renderTemplate } from "../../foundry/templates";
import { dataAt } from "../actor/actions/press";
import { faceView, playablesOf } from "./view";

const PEEKED = "[data-hint], .an-mini";

/** Foundry's tooltips, which the sheet's partials ask for, would lie over the next row of buttons. */
export function takeOverTooltips(fresh: Element): void {
  for (const tipped of fresh.querySelectorAll<HTMLElement>("[data-tooltip-text]")) {
    tipped.dataset.hint = tipped.dataset.tooltipText;
    delete tipped.dataset.tooltipText;
  }
}

export class Peek {
  readonly #hand: HTMLElement;
  readonly #actor: () => Actor.Implementation | undefined;
  #subject: HTMLElement | null = null;

  constructor(hand: HTMLElement, actor: () => Actor.Implementation | undefined) {
    this.#hand = hand;
    this.#actor = actor;
    hand.addEventListener("pointerover", ({ target }) => this.#point(target));
    hand.addEventListener("pointerleave", () => this.#point(null));
    hand.addEventListener("focusin", () => this.#point(hand.querySelector(":focus-visible") ?? this.#subject));
    hand.addEventListener("focusout", () => hand.matches(":hover") || this.#point(null));
  }

  #point(target: EventTarget | null): void {
    const subject = closest(target, PEEKED);
    if (subject === this.#subject) return;
    this.#subject = subject;
    void this.draw();
  }

  async draw(): Promise<void> {
    const subject = this.#subject;
    const html = subject?.isConnected ? await renderTemplate("hand/peek", this.#view(subject)) : "";
    const box = this.#hand.querySelector(".an-dock__peek");
    if (!box || subject !== this.#subject) return;
    box.innerHTML = html.trim();
    if (!subject) return;
    const [at, whole] = [subject.getBoundingClientRect(), this.#hand.getBoundingClientRect()];
    // As a share, since Foundry scales its interface.
    this.#hand.style.setProperty("--an-peek-at", `${((at.x + at.width / 2 - whole.x) / whole.width) * 100}%`);
  }

  #view(subject: HTMLElement): { hint?: string; face?: ReturnType<typeof faceView> } {
    const actor = this.#actor();
    const character = characterOf(actor);
    const card =
      actor && character && playablesOf(actor, character).find(({ id }) => id === dataAt(subject, "item-id"));
    return { hint: subject.dataset.hint, face: character && card ? faceView(character, card) : undefined };
  }
}
