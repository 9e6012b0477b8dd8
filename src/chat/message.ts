// Draws the system's messages, and keeps the drawn ones true as the table changes.
import { morph } from "../apps/base/morph";
import { renderTemplate } from "../foundry/templates";
import type { CardKind, Message } from "./card-kind";
import { keepPlace } from "./place";
import { REPORT_CARD } from "./report-card";
import { REQUEST_CARD } from "./request-card";
import { TEST_CARD } from "./test-card";
import { viewTable } from "./watch";

const KINDS: Record<string, CardKind> = { test: TEST_CARD, request: REQUEST_CARD, report: REPORT_CARD };

interface Drawn {
  element: WeakRef<HTMLElement>;
  message: Message;
  kind: CardKind;
  /** The context that it was last drawn from. */
  stamp: string;
  watched: string | undefined;
}

/** One message can be on screen several times: in the log, as a notification, popped out. */
const drawn = new Set<Drawn>();

async function toElement(kind: CardKind, context: object): Promise<HTMLElement> {
  const holder = document.createElement("template");
  holder.innerHTML = await renderTemplate(kind.template, context);
  return holder.content.querySelector<HTMLElement>(".an-chat") ?? document.createElement("div");
}

function onClick(event: MouseEvent, message: Message, kind: CardKind): void {
  const button = event.target instanceof Element ? event.target.closest<HTMLElement>("[data-an-do]") : null;
  if (button) void kind.buttons[button.dataset.anDo ?? ""]?.(message, button.dataset, event);
}

const cardsOnScreen = (message: Message): HTMLElement[] =>
  [...drawn].flatMap((card) => {
    const shown = card.message === message ? card.element.deref() : undefined;
    return shown?.isConnected ? [shown] : [];
  });

export class AnimuszMessage extends ChatMessage {
  override async renderHTML(...args: Parameters<ChatMessage["renderHTML"]>): Promise<HTMLElement> {
    const html = await super.renderHTML(...args);
    const kind = KINDS[this.type];
    const content = html.querySelector(".message-content");
    const message = game.messages.get(this.id ?? "");
    if (!kind || !content || !message) return html;

    const table = viewTable();
    const [context, watched] = [kind.context(message, table.find), table.watched(message)];
    const card = document.adoptNode(await toElement(kind, context));
    card.addEventListener("click", (event) => onClick(event, message, kind));
    // On the canvas, Space pauses the game; on a button it presses that button.
    card.addEventListener("keydown", (event) => event.key === " " && event.stopPropagation());
    keepPlace(card, message, cardsOnScreen(message));
    // Also for a private roll: Foundry's own placeholder would show how many follow-ups it has.
    content.replaceChildren(card);
    if (kind !== REPORT_CARD)
      drawn.add({ element: new WeakRef(card), message, kind, stamp: JSON.stringify(context), watched });
    // The table may have moved on while the template was loading.
    refreshCards();
    return html;
  }
}

async function redraw(card: Drawn, element: HTMLElement, context: object): Promise<void> {
  const stamp = JSON.stringify(context);
  if (stamp === card.stamp) return;
  card.stamp = stamp;
  const fresh = await toElement(card.kind, context);
  if (card.stamp === stamp) morph(element, fresh);
}

async function refresh(): Promise<void> {
  const table = viewTable();
  const stale: Promise<void>[] = [];
  for (const card of [...drawn]) {
    const element = card.element.deref();
    if (!element || !game.messages.has(card.message.id)) {
      drawn.delete(card);
      continue;
    }
    if (!element.isConnected) continue;
    const watched = table.watched(card.message);
    if (watched !== undefined && watched === card.watched) continue;
    card.watched = watched;
    stale.push(redraw(card, element, card.kind.context(card.message, table.find)));
  }
  await Promise.all(stale);
}

/** Redraws, in place, the cards on screen whose buttons or answers have changed. */
export const refreshCards = foundry.utils.debounce(() => void refresh(), 30);
