// Finds the one tab that is the authority: first a user, then one of that user's tabs.
import { owns } from "../../data/message/access";
import { SYSTEM_ID } from "../../foundry/system";
import type { Fence } from "./actor-writes";
import { awaitSignal, emit, listen, TAB } from "./wire";

/** How long the leading tab has to show that it is still open. */
const PING_MS = 1500;

/** The active GM, or else the same one of an actor's online owners on every client. */
export function authorityFor(actor: string): foundry.documents.User | undefined {
  const owners = game.users.filter((user) => user.active && owns(user, actor));
  return game.users.activeGM ?? owners.sort((a, b) => (a.id < b.id ? -1 : 1))[0];
}

const leadTab = (): string | undefined => game.user.getFlag(SYSTEM_ID, "leadTab");

export const isLead = (): boolean => leadTab() === TAB;

export const isAuthorityUser = (actor: string): boolean => authorityFor(actor)?.id === game.user.id;

export const fenceFor =
  (actor: string): Fence =>
  () => {
    if (!isLead() || !isAuthorityUser(actor)) throw new Error("This tab is no longer the authority.");
  };

async function contest(): Promise<void> {
  const holder = leadTab();
  if (holder) {
    const pong = awaitSignal((signal) => (signal.type === "pong" && signal.tab === holder) || undefined, PING_MS);
    emit({ type: "ping", tab: holder });
    if ((await pong) || leadTab() !== holder) return;
  }
  await game.user.setFlag(SYSTEM_ID, "leadTab", TAB);
}

let election: Promise<void> | undefined;

/** Whether this tab leads its user's tabs. It takes the lead from a tab that no longer answers. */
export async function leads(): Promise<boolean> {
  if (isLead()) return true;
  election ??= contest()
    .catch((error: unknown) => console.warn("Animusz | This tab could not take the lead.", error))
    .finally(() => (election = undefined));
  await election;
  return isLead();
}

export function answerPings(): void {
  listen((signal) => {
    if (signal.type === "ping" && signal.tab === TAB) emit({ type: "pong", tab: TAB });
  });
}
