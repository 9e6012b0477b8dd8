import { el, parse, signButton } from "../applications/dom";
import { enrichHTML } from "../applications/ux/text-editor";
import { say } from "../applications/words";
import { game, Hooks } from "../core/globals";

interface Options {
  canDelete?: boolean;
  canClose?: boolean;
}

/** Core hides a private roll by replacing the content and flavor; it draws rolls only where no markup stands. */
async function bodyOf(message: ChatMessage): Promise<{ alias: string; flavor: string; content: string }> {
  const rolls = async (isPrivate: boolean): Promise<string> =>
    (await Promise.all(message.rolls.map((roll) => roll.render({ isPrivate })))).join("");
  if (!message.isContentVisible) {
    return { alias: message.author?.name ?? "", flavor: say("chat.private"), content: await rolls(true) };
  }
  const content = await enrichHTML(message.content, { secrets: message.speakerActor?.isOwner ?? game.user.isGM });
  const drawRolls = message.isRoll && parse(content).childElementCount === 0;
  return { alias: message.alias, flavor: message.flavor ?? "", content: drawRolls ? await rolls(false) : content };
}

/** The body of `ChatMessage#renderHTML`. */
export async function renderMessage(message: ChatMessage, options: Options = {}): Promise<HTMLElement> {
  const { canDelete = game.user.isGM, canClose = false } = options;
  const { system } = message;
  if ("renderHTML" in system && typeof system.renderHTML === "function") {
    const own: HTMLElement = await system.renderHTML({ ...options, canDelete, canClose });
    Hooks.callAll("renderChatMessageHTML", message, own);
    return own;
  }

  const { alias, flavor, content } = await bodyOf(message);
  const names = message.whisper.map((id) => game.users.get(id)?.name).join(", ");
  const time = new Date(message.timestamp).toLocaleTimeString(game.i18n.lang, { timeStyle: "short" });
  const header = el(
    "header",
    { class: "message-header" },
    el("h4", { class: "message-sender" }, alias),
    el(
      "span",
      { class: "message-metadata" },
      el("time", { class: "message-timestamp" }, time),
      canDelete && signButton("×", say("chat.delete"), () => message.delete(), { class: "sign message-delete" }),
    ),
    names ? el("span", { class: "whisper-to" }, say("chat.to", { names })) : null,
    flavor ? el("span", { class: "flavor-text" }, parse(flavor)) : null,
  );
  const html = el(
    "li",
    { class: "chat-message message flexcol", "data-message-id": message.id },
    header,
    el("div", { class: "message-content" }, parse(content)),
  );
  html.classList.toggle("whisper", message.whisper.length > 0);
  html.classList.toggle("blind", message.blind);
  const context = { message: message.toObject(false), user: game.user, author: message.author, alias, canDelete };
  Hooks.callAll("renderChatMessageHTML", message, html, context);
  return html;
}
