import { Semaphore } from "../../common/utils";
import type { Context } from "../applications/api/options";
import { button, type Child, el } from "../applications/dom";
import { say } from "../applications/words";
import { game, Hooks } from "../core/globals";
import { chatForm, processMessage } from "./chat-input";
import { Panel } from "./panel";

const BATCH_SIZE = 100;
const NOTICE_MS = 5000;
const LIGHT_LOG = "chat-log plain themed theme-light";

const cardIn = (list: HTMLElement, { id }: ChatMessage): Element | null =>
  list.querySelector(`:scope > [data-message-id="${id}"]`);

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
    Hooks.on("createChatMessage", (message: ChatMessage) => this.#post(message));
    Hooks.on("updateChatMessage", (message: ChatMessage) => this.updateMessage(message));
    Hooks.on("deleteChatMessage", (message: ChatMessage) => this.updateMessage(message));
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
    await Promise.all(batch.map((message) => this.updateMessage(message)));
  }

  /** Draws a message again, adding or removing it when its visibility has changed. */
  updateMessage(message: ChatMessage): Promise<void> {
    return this.#queue.add(async () => {
      if (!game.messages.has(message.id) || !message.visible) {
        for (const list of [this.#log, this.#notices]) cardIn(list, message)?.remove();
        return;
      }
      try {
        this.#place(message, await message.renderHTML());
        const notice = cardIn(this.#notices, message);
        notice?.replaceWith(await message.renderHTML({ canDelete: false, canClose: true }));
      } catch (error) {
        Hooks.onError("ChatLog", error, { msg: `The chat message ${message.id} failed to render`, log: "error" });
      }
    });
  }

  #place(message: ChatMessage, card: HTMLElement): void {
    const prior = cardIn(this.#log, message);
    if (prior) return prior.replaceWith(card);
    const isLater = (other: Element): boolean =>
      (game.messages.get(other.getAttribute("data-message-id"))?.timestamp ?? 0) > message.timestamp;
    this.#log.insertBefore(card, [...this.#log.children].find(isLater) ?? null);
  }

  /** A new message always renders a second time, as a notice, which shows while the log is out of sight. */
  async #post(message: ChatMessage): Promise<void> {
    await this.updateMessage(message);
    if (!cardIn(this.#log, message)) return;
    if (message.isAuthor) await this.scrollBottom();
    await this.#queue.add(async () => {
      const notice = await message.renderHTML({ canDelete: false, canClose: true });
      if (this.element.checkVisibility()) return;
      this.#notices.replaceChildren(notice);
      setTimeout(() => cardIn(this.#notices, message)?.remove(), NOTICE_MS);
    });
  }
}
