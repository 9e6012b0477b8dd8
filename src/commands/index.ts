export type { CommandResult } from "./authority/result";
export { nextMorning } from "./foundry-world";
export type { Intent } from "./handlers/intents";
export { BLANK_TYPES } from "./handlers/items";
export * from "./rolling";
export { commandsStarted, send, submit, unwritten, unwrittenOn } from "./send";
export type { RequestOptions, TestOptions } from "./handlers/tests";
