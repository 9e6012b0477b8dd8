import type { Load } from "../rules";

export type Message = ChatMessage.Implementation & { id: string };

/** Every control that a card may have, by its `data-an-do`, as it reads in the message's context menu. */
export const CONTROLS = {
  roll: { label: "Pool.roll", icon: "dice" },
  answer: { label: "Chat.menu.answer", icon: "dice" },
  react: { label: "Reaction.menu", icon: "shield" },
  animusz: { label: "Chat.menu.animusz", icon: "fire" },
  gn: { label: "Chat.menu.gn", icon: "star" },
  aim: { label: "Reach.giveTarget", icon: "crosshairs" },
  apply: { label: "Chat.apply", icon: "check" },
  applyAll: { label: "Stakes.applyAll", icon: "check-double" },
  close: { label: "Chat.close", icon: "hourglass-end" },
  showMis: { label: "Chat.showMis", icon: "eye" },
  trade: { label: "Trade.look", icon: "coins" },
  undo: { label: "Chat.undo", icon: "rotate-left" },
};

export type Control = keyof typeof CONTROLS;

/** How one type of message is drawn, and what its buttons do. Drawing never rolls, spends or animates. */
export interface CardKind<View = unknown> {
  template: string;
  /** `find` reads the table, and is shared by all the cards drawn together. A message of another type has no view. */
  context(message: Message, find: Load, old?: boolean): View | undefined;
  /** Fetches code that the card still lacks, if any. It is drawn again once that has come. */
  load?(message: Message): Promise<unknown> | undefined;
  buttons: Partial<Record<Control, (message: Message, data: DOMStringMap, event: MouseEvent) => unknown>>;
}
