import { membersOf, perform } from "../actions/draft";
import type { Draft } from "../actions/draft";
import { isStock, read } from "../actions/fields";
import type { Cause } from "../actions/history";
import type { FieldOperation, Point, Push } from "../actions/operations";
import { now } from "../clock";
import type { Moment } from "../clock";
import type { ActorSnapshot } from "../snapshots";
import { isOneOf, same } from "../values";
import { recipientOf } from "./effects";
import type { Effect } from "./effects";
import { trackerRef } from "./meters";
import type { Condition } from "./conditions";
import { effectContext } from "./context";
import { drawIfFallen, drawingIfFelled } from "./draws";
import { EFFECTS, SIDE_RECIPIENTS } from "./table";
import type { EffectKind } from "./table";

/** An effect with its recipient named and its amount worked out. */
export interface ResolvedEffect {
  /** A UUID, or "" when there is no such party or target. */
  who: string;
  name: string;
  kind: Exclude<EffectKind, "weaponDamage" | "text">;
  amount: number;
  subject?: string;
  /** Missing in a push that has no map. */
  push?: Push;
  /** For recharge: the card or talent. */
  item: string;
  /** Whether it falls on the one who rolled. */
  own: boolean;
}

/** Whom an effect reaches when it is put on these actors, each once: one on a party or a tracker is not multiplied. */
export function recipientsOf(draft: Draft, effect: Effect, actors: readonly ActorSnapshot[]): ActorSnapshot[] {
  const partyOf = (actor: ActorSnapshot): string =>
    actor.kind === "character" && (actor.party || EFFECTS[effect.kind].fixed) ? actor.party : actor.uuid;
  const on = recipientOf(effect);
  const reached = (actor: ActorSnapshot): string[] => {
    if (on === "party") return [partyOf(actor)];
    if (on === "enemies" && actor.kind === "party") return membersOf(draft, actor).flatMap(reached);
    const members = isOneOf(SIDE_RECIPIENTS, on) && actor.kind === "character" && draft.sidesAround?.(actor);
    if (members) return members.filter(({ side }) => side === on).map(({ uuid }) => uuid);
    return on === "enemies" ? [] : [actor.uuid];
  };
  const uuids = effect.kind === "tracker" ? [trackerRef(effect.subject)] : actors.flatMap(reached);
  return [...new Set(uuids)].flatMap((uuid) => draft.find(uuid) ?? []);
}

/** 4.14 */
function pushing(draft: Draft, recipient: ActorSnapshot, push: Push, spaces: number): FieldOperation[] {
  const drafted = (token: string): Point | undefined => {
    const track = [...draft.tracks.values()].find(({ field }) => field === `places.${token}`);
    const actor = track && draft.find(track.who);
    return (actor && read(actor, `places.${token}`)) ?? undefined;
  };
  const field = `places.${push.token}` as const;
  const from = read(recipient, field);
  const value = from && draft.pushedPlace?.(push, spaces, drafted);
  return value && !same(value, from) ? [{ field, type: "set", value }] : [];
}

/**
 * 4.9: a party takes what it has a value for, such as tension, and passes the rest on to each member. One who is not in
 * the fight of `moment` counts rounds from their own present.
 */
export function applyEffect(
  draft: Draft,
  actor: ActorSnapshot,
  effect: { kind: EffectKind; amount: number; copies?: readonly Condition[] } & Partial<
    Pick<ResolvedEffect, "item" | "subject" | "push">
  >,
  cause: Cause,
  moment?: Moment,
): void {
  if (effect.kind === "tracker" && actor.kind !== "tracker") {
    const tracker = draft.find(trackerRef(effect.subject));
    return tracker && applyEffect(draft, tracker, effect, cause, moment);
  }
  const recipients = actor.kind === "party" ? [actor, ...membersOf(draft, actor)] : [actor];
  for (const recipient of recipients) {
    const present = recipient.kind === "character" ? now(recipient.clock) : { fight: "", round: 0 };
    const context = effectContext(recipient, {
      use: draft.action,
      item: effect.item ?? "",
      moment: moment?.fight === present.fight ? moment : present,
      subject: effect.subject ?? "",
      copies: effect.copies ?? [],
      push: (spaces) => (effect.push ? pushing(draft, recipient, effect.push, spaces) : []),
    });
    const taken = EFFECTS[effect.kind]
      .operations(effect.amount, context)
      .filter(({ field }) => isStock(field) || field.replace(/\..*/, "") in actor.state === (recipient === actor));
    const change = (): void => taken.forEach(({ field, ...asked }) => perform(draft, recipient, field, asked, cause));
    if (recipient.kind === "character" && taken.some(({ field }) => field.startsWith("conditions.")))
      drawingIfFelled(draft, recipient, cause, change);
    else change();
    if (recipient.kind === "character") drawIfFallen(draft, recipient);
  }
}
