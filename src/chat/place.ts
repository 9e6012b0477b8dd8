// Foundry replaces a message's element on each update, which would close its panels and drop a keyboard user's place.
import { mainWindow } from "../foundry/dom";
import type { Message } from "./card-kind";

/** The control that is owed the focus. It is kept by message, since two updates can come within one frame. */
const owedFocus = new WeakMap<Message, string>();

function identityOf(control: Element): string {
  const data = ["data-an-do", "data-dice", "data-dialog"].map((name) => control.getAttribute(name));
  const places = ["data-key", "data-answer"].map((name) => control.closest(`[${name}]`)?.getAttribute(name));
  return [control.localName, ...places, ...data].join();
}

function restoreFocus(card: HTMLElement, message: Message): void {
  const owed = owedFocus.get(message);
  if (owed === undefined || !card.isConnected) return;
  owedFocus.delete(message);
  const page = card.ownerDocument;
  if (page.activeElement !== page.body) return;
  const controls = [...card.querySelectorAll<HTMLElement>("button, summary")];
  (controls.find((control) => identityOf(control) === owed) ?? card).focus({ preventScroll: true });
}

/** Gives a new card the open panels and the focus of those that it replaces. A control that is gone yields to the card. */
export function keepPlace(card: HTMLElement, message: Message, replaced: readonly HTMLElement[]): void {
  for (const shown of replaced) {
    const open = [...shown.querySelectorAll("details[open]")].map(identityOf);
    for (const panel of card.querySelectorAll("details")) panel.open ||= open.includes(identityOf(panel));
    const focused = shown.ownerDocument.activeElement;
    if (focused && shown.contains(focused)) owedFocus.set(message, identityOf(focused));
  }
  // The main window draws no frames while a detached one covers it.
  const views = new Set([mainWindow, ...replaced.map(({ ownerDocument }) => ownerDocument.defaultView)]);
  if (owedFocus.has(message)) for (const view of views) view?.requestAnimationFrame(() => restoreFocus(card, message));
}

/** Pixels from the end of the log that still count as reading its end. */
const NEAR_END = 20;

/** A request grows with its answers, and Foundry follows only the messages that it draws itself. */
export function keepingLogAtEnd(card: HTMLElement, change: () => void): void {
  const log = card.matches(".an-chat--request") ? card.closest(".chat-scroll") : null;
  const atEnd = log && log.scrollHeight - log.scrollTop - log.clientHeight < NEAR_END;
  change();
  if (atEnd) log.scrollTop = log.scrollHeight;
}
