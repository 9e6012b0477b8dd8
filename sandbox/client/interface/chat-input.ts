import { escapeHTML } from "../../common/utils";
import { asError } from "../applications/api/application";
import { el, on, parse, select } from "../applications/dom";
import { say } from "../applications/words";
import { CONFIG, game, Hooks, host, ui } from "../core/globals";

const MODERN = host.generation >= 14;
const MODE_SETTING = MODERN ? "messageMode" : "rollMode";
const MODES = ["public", "gm", "blind", "self"] as const;
const ROLL_COMMAND = /^\/(?:r|roll) ([^#]+)(?:#(.*))?$/is;

/** The body of `ChatLog#processMessage`: a roll, an unknown command, or plain speech. */
export async function processMessage(log: object, message: string): Promise<ChatMessage | undefined> {
  const text = message.trim();
  if (!text) return undefined;
  const Message = CONFIG.ChatMessage.documentClass;
  const speaker = Message.getSpeaker();
  if (!Hooks.call("chatMessage", log, text, { user: game.user.id, speaker })) return undefined;

  const typed = parse(text).textContent.trim();
  const [, formula, flavor] = ROLL_COMMAND.exec(typed) ?? [];
  const [Roll] = CONFIG.Dice.rolls;
  if (formula && Roll) {
    const roll = new Roll(formula, Message.getSpeakerActor(speaker)?.getRollData());
    return roll.toMessage({ speaker, flavor: escapeHTML(flavor?.trim() ?? "") });
  }
  if (typed.startsWith("/")) throw new Error(say("chat.unknownCommand", { command: typed.split(/\s/)[0] }));
  return Message.create({ speaker, content: text });
}

function modePicker(): HTMLElement {
  const choices = Object.fromEntries(MODES.map((mode) => [MODERN ? mode : `${mode}roll`, say(`chat.${mode}`)]));
  const picker = select({ id: "roll-mode", "aria-label": say("chat.mode") }, choices);
  const show = (): void => void (picker.value = String(game.settings.get("core", MODE_SETTING)));
  show();
  Hooks.on("clientSettingChanged", show);
  return on(picker, { change: () => game.settings.set("core", MODE_SETTING, picker.value) });
}

export function chatForm(): HTMLElement {
  const hint = say("chat.hint");
  const labels = { "aria-label": hint, placeholder: hint };
  // Foundry 14 takes chat from a rich-text editor, which has no `value`, and whose text arrives as a paragraph.
  const input: HTMLElement = MODERN
    ? el("div", { ...labels, class: "editor-content", contenteditable: "true", role: "textbox" })
    : el("textarea", { ...labels, id: "chat-message", rows: 2 });
  const text = MODERN ? "innerText" : "value";
  const send = async (): Promise<void> => {
    const typed = String(Reflect.get(input, text)).replace(/\n$/, "");
    if (!typed.trim()) return;
    Reflect.set(input, text, "");
    try {
      await ui.chat.processMessage(MODERN ? `<p>${escapeHTML(typed)}</p>` : typed);
    } catch (error) {
      Reflect.set(input, text, typed);
      ui.notifications.error(escapeHTML(asError(error).message));
    }
  };
  on(input, {
    keydown: (event) => {
      if (event.key !== "Enter" || event.shiftKey) return;
      event.preventDefault();
      void send();
    },
  });
  return el("div", { class: "chat-form own" }, modePicker(), MODERN ? el("div", { id: "chat-message" }, input) : input);
}
