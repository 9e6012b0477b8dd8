// Finds the one tab that is the authority: first a user, then one of that user's tabs.
import { owns } from "../../data/message/access";
import { actorAt } from "../../data/snapshots";
import { formatRefusal } from "../../data/migrations/format";
import { SYSTEM_ID } from "../../foundry/system";
import { awaitSignal, cuts, emit, isConnected, listen, TAB, unlessCut } from "./wire";

/** How long the leading tab has to show that it is still open. */
const PING_MS = 1500;
/** How long a tab may hold the queue for its turn. */
export const TURN_MS = 10_000;

/** The right to write for one command. */
export interface Mandate {
  /** Asked before every write. */
  holds(): boolean;
  /** Whether it extends to an actor: this user may write to it, and nobody else keeps the order of its commands. */
  covers(uuid: string): boolean;
}

/** The active GM, or else the same one of an actor's online owners on every client. */
export function authorityFor(actor: string): foundry.documents.User | undefined {
  const owners = game.users.filter((user) => user.active && owns(user, actor));
  return game.users.activeGM ?? owners.sort((a, b) => (a.id < b.id ? -1 : 1))[0];
}

const leadTab = (): string | undefined => game.user.getFlag(SYSTEM_ID, "leadTab");

export const isLead = (): boolean => leadTab() === TAB;

export const isAuthorityUser = (actor: string): boolean => authorityFor(actor)?.id === game.user.id;

export const inCharge = (actor: string): boolean => isConnected() && isLead() && isAuthorityUser(actor);

function mandate(keeper: string, stands: () => boolean): Mandate {
  const given = cuts();
  return {
    holds: () => cuts() === given && stands(),
    covers(uuid) {
      const actor = actorAt(uuid);
      return !actor || (actor.isOwner && authorityFor(uuid)?.id === keeper);
    },
  };
}

export const ownMandate = (actor: string): Mandate => mandate(game.user.id, () => inCharge(actor));

/** A turn lent by the owner who keeps the order. It lapses well before that owner stops waiting. */
export function lentMandate(actor: string, keeper: string): Mandate {
  const until = performance.now() + TURN_MS / 2;
  return mandate(keeper, () => performance.now() < until && authorityFor(actor)?.id === keeper);
}

export function requireMandate({ holds }: Mandate): void {
  if (!holds()) throw new Error("This tab is no longer the authority.");
}

async function contest(): Promise<void> {
  const holder = leadTab();
  const asked = cuts();
  if (holder) {
    const pong = awaitSignal(
      (signal, userId) => (signal.type === "pong" && signal.tab === holder && userId === game.user.id) || undefined,
      PING_MS,
    );
    emit({ type: "ping", tab: holder });
    if ((await pong) || leadTab() !== holder) return;
  }
  if (cuts() === asked) await game.user.setFlag(SYSTEM_ID, "leadTab", TAB);
}

let sibling = false;

/** Whether this user has been heard from in another tab. */
export const hasSibling = (): boolean => sibling;

let election: Promise<void> | undefined;

/** Whether this tab leads its user's tabs. It takes the lead from a tab that no longer answers. */
export async function leads(): Promise<boolean> {
  // A world of another format has no authority, and so neither commands nor upkeep write to it.
  if (formatRefusal()) return false;
  if (isLead() || !isConnected()) return isLead();
  election ??= unlessCut(contest())
    .catch((error: unknown) => console.warn("Animusz | This tab could not take the lead.", error))
    .finally(() => (election = undefined));
  await election;
  return isLead();
}

export function answerPings(): void {
  listen((signal, userId) => {
    if (userId !== game.user.id) return;
    sibling = true;
    if (signal.type === "ping" && signal.tab === TAB) emit({ type: "pong", tab: TAB });
  });
}
