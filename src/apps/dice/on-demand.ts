// The dialogs of a roll, which a turn of three clicks does not need.
import { load } from "../load";
import type { PoolSubject } from "./subject";

export const openPoolDialog = async (subject: PoolSubject): Promise<void> =>
  (await load(import("./pool-dialog")))?.openPoolDialog(subject);

export const giveTarget = async (messageId: string): Promise<unknown> =>
  (await load(import("./give-target")))?.giveTarget(messageId);
