import type { Load } from "../rules";

export type Message = ChatMessage.Implementation & { id: string };

/** How one type of message is drawn, and what its buttons do. Drawing never rolls, spends or animates. */
export interface CardKind {
  template: string;
  /** `find` reads the table, and is shared by all the cards drawn together. */
  context(message: Message, find: Load): object;
  /** By each button's `data-an-do`. */
  buttons: Record<string, (message: Message, data: DOMStringMap, event: MouseEvent) => unknown>;
}
