export { ClientDocument } from "./client-document";
export { ActiveEffect } from "./active-effect";
export { Actor } from "./actor";
export { ChatMessage } from "./chat-message";
export { Combat } from "./combat";
export { Combatant } from "./combatant";
export { Folder, Item, JournalEntry, JournalEntryPage, Macro, Scene, Setting } from "./simple";
export { TokenDocument } from "./token";
export { User } from "./user";
