export type { CommandResult } from "./authority/result";
export { nextMorning } from "./foundry-world";
export type { Intent } from "./handlers/intents";
export * from "./rolling";
export { commandsStarted, send, submit, unwritten, unwrittenOn } from "./send";
export type { TestOptions } from "./handlers/attempt";
export type { RequestOptions } from "./handlers/tests";
