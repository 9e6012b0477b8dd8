export { submit } from "./authority/client";
export type { CommandResult } from "./authority/execute";
export { nextMorning } from "./character";
export type { Intent } from "./intents";
export { BLANK_TYPES, GEAR_TYPES } from "./items";
export * from "./rolling";
export { commandsStarted, send } from "./send";
export type { RequestOptions, TestOptions } from "./tests";
