// Moving about the hand without a pointer, and along its rows with a plain wheel.
import { closest, isTag } from "../../foundry/dom";
import { usingKeyboard } from "../../foundry/focus";

/** The arrows step from card to card, since Tab also stops at each one's tools. */
export function stepBetweenCards(event: KeyboardEvent): void {
  const { target, key } = event;
  const cards = [...(closest(target, ".an-dock")?.querySelectorAll<HTMLElement>(".an-mini__play") ?? [])];
  const at = cards.findIndex((card) => card.parentElement === closest(target, ".an-mini"));
  const searched = isTag(target, "input") && (key === "Enter" || key === "ArrowDown");
  const steps = { ArrowLeft: at - 1, ArrowRight: at + 1, Home: 0, End: cards.length - 1 };
  const index: unknown = searched ? 0 : at >= 0 && usingKeyboard() && Reflect.get(steps, key);
  if (typeof index !== "number") return;
  event.preventDefault();
  event.stopPropagation();
  cards[index]?.focus();
}

export function scrollSideways({ target, deltaY, deltaX }: WheelEvent): void {
  if (!deltaX) closest(target, ".an-dock__row")?.scrollBy({ left: deltaY });
}
