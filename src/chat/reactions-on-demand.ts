// Reactions are fetched with the first attack. Its dice are shown without waiting for them.
import { load } from "../apps/load";
import { isTestMessage } from "../data/message/access";
import { isAttack } from "../rules";
import type { Message } from "./card-kind";
import type * as Reactions from "./reactions";

export let reactions: typeof Reactions | undefined;
let loading: Promise<typeof reactions> | undefined;

export const loadReactions = (): Promise<typeof reactions> =>
  (loading ??= load(import("./reactions")).then((loaded) => {
    if (!loaded) loading = undefined;
    return (reactions = loaded);
  }));

export const loadForAttack = (message: Message): Promise<unknown> | undefined =>
  !reactions && isTestMessage(message) && isAttack(message.system.test.card?.type ?? "") ? loadReactions() : undefined;
