import { Semaphore } from "../../common/utils";
import type { Context } from "../applications/api/options";
import { button, type Child, el } from "../applications/dom";
import { say } from "../applications/words";
import { game, Hooks } from "../core/globals";
import { chatForm, processMessage } from "./chat-input";
import { addContextMenu } from "./message-menu";
import { Panel } from "./panel";

const BATCH_SIZE = 100;
const NOTICE_MS = 5000;
const FADE_MS = 250;
const AS_NOTICE = { canDelete: false, canClose: true };
const LIGHT_LOG = "chat-log plain themed theme-light";

const cardIn = (list: HTMLElement, { id }: ChatMessage): HTMLElement | null =>
  list.querySelector(`:scope > [data-message-id="${id}"]`);

const isAfter = (card: Element, { timestamp }: ChatMessage): boolean =>
  (game.messages.get(card.getAttribute("data-message-id"))?.timestamp ?? 0) > timestamp;

const draw = (message: ChatMessage, options = {}): Promise<HTMLElement | undefined> =>
  message.renderHTML(options).catch((error: unknown) => {
    Hooks.onError("ChatLog", error, { msg: `The chat message ${message.id} failed to render`, log: "error" });
    return undefined;
  });

export class ChatLog extends Panel {
  static override DEFAULT_OPTIONS: Context = { id: "chat", classes: ["sidebar-tab"] };
  readonly #log = el("ol", { class: LIGHT_LOG });
  readonly #notices = el("ol", { id: "chat-notifications", class: LIGHT_LOG });
  readonly #earlier = button("", () => this.renderBatch(BATCH_SIZE), { class: "own earlier" });
  readonly #scroller = el("div", { class: "chat-scroll", tabindex: 0 }, this.#earlier, this.#log);
  readonly #queue = new Semaphore();
  #form?: HTMLElement;

  override _renderHTML(): Child[] {
    this.#earlier.textContent = say("chat.earlier");
    return [this.#scroller, (this.#form ??= chatForm())];
  }

  override async _onFirstRender(): Promise<void> {
    document.body.append(this.#notices);
    Hooks.on("createChatMessage", (message: ChatMessage) => this.#queue.add(() => this.#post(message)));
    Hooks.on("updateChatMessage", (message: ChatMessage) =>
      message.visible ? this.updateMessage(message) : this.#remove(message),
    );
    Hooks.on("deleteChatMessage", (message: ChatMessage) => this.#remove(message));
    addContextMenu(this, this.#log);
    await this.renderBatch(BATCH_SIZE);
    await this.scrollBottom();
  }

  processMessage(message: string): Promise<ChatMessage | undefined> {
    return processMessage(this, message);
  }

  /** The scroller is a reversed column, so its bottom is 0 and it stays there while cards grow. */
  async scrollBottom(): Promise<void> {
    this.#scroller.scrollTop = 0;
  }

  /** Adds the latest messages that the log does not show yet. */
  async renderBatch(size: number): Promise<void> {
    const missing = game.messages.filter((message) => message.visible && !cardIn(this.#log, message));
    this.#earlier.hidden = missing.length <= size;
    const batch = missing.sort((a, b) => a.timestamp - b.timestamp).slice(-size);
    await Promise.all(batch.map((message) => this.#queue.add(() => this.#add(message))));
  }

  /**
   * Draws a message again, or adds it, whether or not the user may see it. It does not wait for a first drawing that
   * is under way, which then adds a second copy.
   */
  async updateMessage(message: ChatMessage): Promise<void> {
    if (!cardIn(this.#log, message)) return this.#add(message);
    const card = await draw(message);
    if (card) cardIn(this.#log, message)?.replaceWith(card);
    const fresh = cardIn(this.#notices, message) && (await draw(message, AS_NOTICE));
    const notice = cardIn(this.#notices, message);
    if (!fresh || !notice) return;
    // The new pop-up takes over the opacity from which the old one faded in, and nothing fades it in again.
    fresh.style.opacity = notice.style.opacity;
    notice.replaceWith(fresh);
  }

  #remove(message: ChatMessage): void {
    for (const list of [this.#log, this.#notices]) cardIn(list, message)?.remove();
  }

  async #add(message: ChatMessage): Promise<void> {
    const card = await draw(message);
    if (!card || !game.messages.has(message.id)) return;
    let later: Element | null = null;
    for (let other = this.#log.lastElementChild; other && isAfter(other, message); other = other.previousElementSibling)
      later = other;
    this.#log.insertBefore(card, later);
  }

  /** A new message always renders a second time, as a notice, which shows while the log is out of sight. */
  async #post(message: ChatMessage): Promise<void> {
    if (!message.visible) return;
    await this.#add(message);
    if (message.isAuthor) await this.scrollBottom();
    const notice = await draw(message, AS_NOTICE);
    if (!notice || this.element.checkVisibility() || !game.messages.has(message.id)) return;
    notice.style.opacity = "0";
    this.#notices.replaceChildren(notice);
    notice.animate({ opacity: [0, 1] }, { duration: FADE_MS, fill: "forwards" });
    setTimeout(() => cardIn(this.#notices, message)?.remove(), NOTICE_MS);
  }
}
