// Draws the system's messages, and keeps the drawn ones true as the table changes.
import { morph } from "../apps/base/morph";
import { answersTo, isTestMessage } from "../data/message/access";
import { closest, createElement } from "../foundry/dom";
import { loadPartials, renderTemplate } from "../foundry/templates";
import type { CardKind, Control, Message } from "./card-kind";
import { followNewestTest, newestTest, unfolded } from "./folding";
import { INITIATIVE_CARD } from "./initiative-card";
import { keepingLogAtEnd, keepPlace } from "./place";
import { REPORT_CARD } from "./report-card";
import { REQUEST_CARD } from "./request-card";
import { TEST_CARD } from "./test-card";
import { forgetTable, readTable, staleMessages, watch, watchedActors } from "./watch";

const KINDS: Record<string, CardKind> = {
  test: TEST_CARD,
  request: REQUEST_CARD,
  report: REPORT_CARD,
  initiative: INITIATIVE_CARD,
};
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
  renderTemplate(kind.template, Object(kind.context(message, readTable(), !latestMessages().includes(message))));

const answerAt = (element: HTMLElement): Message | undefined =>
  game.messages.get(closest(element, "[data-answer]")?.dataset.answer ?? "");

const requestOf = (message: ChatMessage.Implementation | undefined): Message | undefined =>
  isTestMessage(message) ? game.messages.get(message.system.request) : undefined;

/** An answer leaves the log for as long as its request is there to show it. */
const fold = (row: Element | null, message: Message): unknown =>
  row?.classList.toggle("an-folded", !!requestOf(message)?.isContentVisible);

function onClick(event: MouseEvent, message: Message, kind: CardKind): void {
  const summary = closest(event.target, ".an-summary");
  if (summary) {
    if (!unfolded.delete(message.id)) unfolded.add(message.id);
    return void redraw(message.id).then(() => summary.scrollIntoView({ block: "nearest" }));
  }
  const button = closest(event.target, "[data-an-do]");
  if (!button) return;
  const answer = answerAt(button);
  const { buttons } = answer ? TEST_CARD : kind;
  void buttons[button.dataset.anDo as Control]?.(answer ?? message, button.dataset, event);
}

/** Modules hear of the cards that a request holds too, since those are the ones on show. */
function announce(message: Message, card: HTMLElement): void {
  Hooks.callAll("animusz.renderChatCard", message, card);
  for (const inner of card.querySelectorAll<HTMLElement>("[data-answer] .an-chat")) {
    const answer = answerAt(inner);
    if (answer) Hooks.callAll("animusz.renderChatCard", answer, inner);
  }
}

class AnimuszMessage extends ChatMessage {
  override async renderHTML(...args: Parameters<ChatMessage["renderHTML"]>): Promise<HTMLElement> {
    const html = await super.renderHTML(...args);
    const kind = KINDS[this.type];
    const content = html.querySelector(".message-content");
    const message = game.messages.get(this.id ?? "");
    // A private test gets our own veil, since Foundry's would show how many follow-ups it has.
    if (!kind || !content || !message || !(this.isContentVisible || isTestMessage(message))) return html;

    await loadPartials();
    watch(message);
    const loading = kind.load?.(message);
    const markup = await markupOf(message, kind);
    content.innerHTML = markup;
    const card = content.firstElementChild as HTMLElement;
    card.addEventListener("click", (event) => onClick(event, message, kind));

    keepPlace(card, message, cardsOnScreen(message));
    if (updated.has(this)) setTimeout(() => removeTwins(message));
    drawn.set(message, [...drawnOf(message), { element: new WeakRef(card), markup }]);
    void loading?.then(() => redraw(message.id));
    // styles/chat/_log.scss says what these two are for.
    html.classList.toggle("an-updated", updated.has(this));
    html.classList.toggle("an-backlog", !updated.has(this) && !latestMessages().includes(message));
    fold(html, message);
    announce(message, card);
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
    fold(element?.closest("[data-message-id]") ?? null, message);
    if (!element || card.markup === markup) continue;
    card.markup = markup;
    const holder = createElement("template", { innerHTML: markup });
    keepingLogAtEnd(element, () => morph(element, holder.content.firstElementChild as Element));
    announce(message, element);
  }
}

const changedActors = new Set<string>();
const changedMessages = new Set<string>();

const redrawSoon = foundry.utils.debounce(() => {
  forgetTable();
  const outdated = staleMessages(changedActors).flatMap((id) => [id, requestOf(game.messages.get(id))?.id ?? id]);
  const stale = new Set([...changedMessages, ...outdated]);
  // The GM's newest card counts all that waits.
  if (game.user.isGM && stale.size) stale.add(newestTest());
  changedActors.clear();
  changedMessages.clear();
  for (const id of stale) void redraw(id);
}, 30);

/** Redraws, in place, the cards whose buttons have changed with the world or with these actors: by default, any. */
export function refreshCards(actors: readonly string[] = watchedActors()): void {
  forgetTable();
  for (const uuid of actors) changedActors.add(uuid);
  redrawSoon();
}

/** Redraws an answer's request, which shows it, or a request's answers, which hide behind it. */
export function refreshRequest(message: ChatMessage.Implementation | undefined): void {
  const related = message?.type === "request" ? answersTo(message.id ?? "") : [requestOf(message) ?? []].flat();
  for (const { id } of related) changedMessages.add(id);
  if (related.length) redrawSoon();
}

function refreshMessage(id: string): void {
  changedMessages.add(id);
  redrawSoon();
}

/** A card does not fold under one who is in the middle of reading it. */
function refold(id: string): void {
  const message = game.messages.get(id);
  if (message && cardsOnScreen(message).some((card) => card.querySelector("details[open], [data-actor]:focus")))
    unfolded.add(id);
  refreshMessage(id);
}

export function registerMessages(): void {
  Object.assign(CONFIG.ChatMessage, { documentClass: AnimuszMessage });
  Hooks.on("createChatMessage", (message) => (latest = [...latestMessages(), message].slice(-LATEST)));
  followNewestTest(refold);
  Hooks.on("updateChatMessage", (message) => updated.add(message));
  for (const hook of ["createChatMessage", "updateChatMessage", "deleteChatMessage"] as const)
    Hooks.on(hook, (message: ChatMessage.Implementation) => {
      refreshRequest(message);
      if (game.user.isGM && isTestMessage(message) && message.id !== newestTest()) refreshMessage(newestTest());
    });
}
