// Who is on offer on each side of the trade window.
import { actorAt, actorsInPlay, partyActorOf, placedTokens } from "../../data/actors";
import { snapshotAt } from "../../data/snapshots";
import { canBeOpened, controls, isDown, isFellow, isOpen, isPartOf, moneyOf, stacksOf } from "../../rules";
import type { Holder, Reach, Stack } from "../../rules";

export const REACH: Reach = { find: snapshotAt, owns: (uuid) => !!actorAt(uuid)?.isOwner };

export function holderAt(uuid: string): Holder | undefined {
  const found = snapshotAt(uuid);
  return found?.kind === "tracker" ? undefined : found;
}

/** What can be seen and taken. A merchant's empty shelves show, so that players know what has sold out. */
export const shownStacks = (holder: Holder): Stack[] =>
  stacksOf(holder)
    .filter((stack) => !isPartOf(holder, stack) && (stack.quantity || holder.kind === "store"))
    .sort((a, b) => (a.data.sort ?? 0) - (b.data.sort ?? 0));

const hasAnything = (holder: Holder): boolean =>
  moneyOf(holder) > 0 || shownStacks(holder).some(({ quantity }) => quantity);

const isOnScene = (actor: Actor.Implementation): boolean =>
  !!actor.token || placedTokens(actor, { linked: true }).some(({ parent }) => parent?.isView);

/** Only an NPC who is open or may have fallen is worth a snapshot. */
const mayMatter = (actor: Actor.Implementation): boolean =>
  actor.type !== "npc" ||
  Reflect.get(actor.system, "open") ||
  (actor.isOwner && (!game.user.isGM || (!!Reflect.get(actor.system, "wounds") && isOnScene(actor))));

export const hasFallen = (holder: Holder): boolean =>
  holder.kind === "character" && !holder.hero && isDown(holder) && hasAnything(holder);

/**
 * `own` are those for whom this user acts, and `others` all whom they can deal with, what is open first.
 * `chosen` stay listed while the user may reach them, so that an emptied one does not vanish under the pointer.
 */
export function holdersFor(chosen: readonly string[]): { own: Holder[]; others: Holder[] } {
  const listed = actorsInPlay().filter((actor) => mayMatter(actor) && (game.user.isGM || !actor.token?.hidden));
  const all = [...new Set([...listed.map(({ uuid }) => uuid), ...chosen])].flatMap((uuid) => holderAt(uuid) ?? []);
  const isChosen = ({ uuid }: Holder): boolean => chosen.includes(uuid);
  const own = all.filter((holder) => controls(REACH, holder) && !(game.user.isGM && canBeOpened(holder)));
  const open = all.filter(
    (holder) => isOpen(holder) && (holder.kind === "store" || hasAnything(holder) || isChosen(holder)),
  );
  const closed = all.filter(
    (holder) => game.user.isGM && (holder.kind === "store" || hasFallen(holder) || isChosen(holder)),
  );
  const parties = own.filter(({ kind }) => kind === "party");
  const fellows = all.filter((holder) => isFellow(REACH, holder));
  return { own, others: [...new Set([...open, ...closed.filter(canBeOpened), ...parties, ...own, ...fellows])] };
}

/** The party whose members share coins that this one splits. */
export const partyFor = (holder: Holder): string | undefined =>
  holder.kind === "party" ? holder.uuid : partyActorOf(holder.uuid)?.uuid;
