// Draws the system's messages, and keeps the drawn ones true as the table changes.
import { morph } from "../apps/base/morph";
import { isTestMessage } from "../data/message/access";
import { closest, createElement } from "../foundry/dom";
import { loadPartials, renderTemplate } from "../foundry/templates";
import type { CardKind, Control, Message } from "./card-kind";
import { keepPlace } from "./place";
import { REPORT_CARD } from "./report-card";
import { REQUEST_CARD } from "./request-card";
import { TEST_CARD } from "./test-card";
import { forgetTable, readTable, staleMessages, watch, watchedActors } from "./watch";

const KINDS: Record<string, CardKind> = { test: TEST_CARD, request: REQUEST_CARD, report: REPORT_CARD };
/** More messages than a screen holds. */
const LATEST = 20;

interface Drawn {
  element: WeakRef<HTMLElement>;
  /** The markup that it was last drawn from. */
  markup: string;
}

/** One message can be on screen several times: in the log, as a notification, popped out. */
const drawn = new WeakMap<Message, Drawn[]>();

const updated = new WeakSet<object>();
let latest: unknown[] | undefined;

const latestMessages = (): unknown[] => (latest ??= game.messages.contents.slice(-LATEST));

const drawnOf = (message: Message): Drawn[] => drawn.get(message)?.filter(({ element }) => element.deref()) ?? [];

const cardsOnScreen = (message: Message): HTMLElement[] =>
  drawnOf(message)
    .flatMap(({ element }) => element.deref() ?? [])
    .filter(({ isConnected }) => isConnected);

/** Some builds of Foundry list a message twice if it is updated before its first drawing is done. */
function removeTwins(message: Message): void {
  const row = `[data-message-id="${message.id}"]`;
  for (const card of cardsOnScreen(message)) {
    const [, ...twins] = card.closest(row)?.parentElement?.querySelectorAll(`:scope > ${row}`) ?? [];
    for (const twin of twins) twin.remove();
  }
}

const markupOf = (message: Message, kind: CardKind): Promise<string> =>
  renderTemplate(kind.template, Object(kind.context(message, readTable())));

function onClick(event: MouseEvent, message: Message, kind: CardKind): void {
  const button = closest(event.target, "[data-an-do]");
  if (button) void kind.buttons[button.dataset.anDo as Control]?.(message, button.dataset, event);
}

export class AnimuszMessage extends ChatMessage {
  override async renderHTML(...args: Parameters<ChatMessage["renderHTML"]>): Promise<HTMLElement> {
    const html = await super.renderHTML(...args);
    const kind = KINDS[this.type];
    const content = html.querySelector(".message-content");
    const message = game.messages.get(this.id ?? "");
    // A private test gets our own veil, since Foundry's would show how many follow-ups it has.
    if (!kind || !content || !message || !(this.isContentVisible || isTestMessage(message))) return html;

    await loadPartials();
    watch(message);
    const markup = await markupOf(message, kind);
    content.innerHTML = markup;
    const card = content.firstElementChild as HTMLElement;
    card.addEventListener("click", (event) => onClick(event, message, kind));

    keepPlace(card, message, cardsOnScreen(message));
    if (updated.has(this)) setTimeout(() => removeTwins(message));
    drawn.set(message, [...drawnOf(message), { element: new WeakRef(card), markup }]);
    // styles/chat/_log.scss says what these two are for.
    html.classList.toggle("an-updated", updated.has(this));
    html.classList.toggle("an-backlog", !updated.has(this) && !latestMessages().includes(message));
    Hooks.callAll("animusz.renderChatCard", message, card);
    return html;
  }
}

async function redraw(id: string): Promise<void> {
  const message = game.messages.get(id);
  const kind = KINDS[message?.type ?? ""];
  if (!message || !kind || !drawnOf(message).length) return;
  const markup = await markupOf(message, kind);
  for (const card of drawnOf(message)) {
    const element = card.element.deref();
    if (!element || card.markup === markup) continue;
    card.markup = markup;
    const holder = createElement("template", { innerHTML: markup });
    morph(element, holder.content.firstElementChild as Element);
    Hooks.callAll("animusz.renderChatCard", message, element);
  }
}

const changedActors = new Set<string>();
const changedRequests = new Set<string>();

const redrawSoon = foundry.utils.debounce(() => {
  forgetTable();
  const stale = new Set([...changedRequests, ...staleMessages(changedActors)]);
  changedActors.clear();
  changedRequests.clear();
  for (const id of stale) void redraw(id);
}, 30);

/** Redraws, in place, the cards whose buttons have changed with the world or with these actors: by default, any. */
export function refreshCards(actors: readonly string[] = watchedActors()): void {
  forgetTable();
  for (const uuid of actors) changedActors.add(uuid);
  redrawSoon();
}

/** A request's card shows its answers, which are messages of their own. */
function refreshRequest(answer: ChatMessage.Implementation): void {
  if (!isTestMessage(answer) || !answer.system.request) return;
  changedRequests.add(answer.system.request);
  redrawSoon();
}

export function registerMessages(): void {
  Object.assign(CONFIG.ChatMessage, { documentClass: AnimuszMessage });
  Hooks.on("createChatMessage", (message) => (latest = [...latestMessages(), message].slice(-LATEST)));
  Hooks.on("updateChatMessage", (message) => updated.add(message));
  for (const hook of ["createChatMessage", "updateChatMessage", "deleteChatMessage"] as const)
    Hooks.on(hook, refreshRequest);
}
