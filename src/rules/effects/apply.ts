import { membersOf, perform } from "../actions/draft";
import type { Draft } from "../actions/draft";
import { isStock } from "../actions/fields";
import type { Cause } from "../actions/history";
import { now } from "../clock";
import type { Moment } from "../clock";
import type { ActorSnapshot } from "../snapshots";
import { EFFECTS } from "./table";
import type { EffectKind } from "./table";

/** An effect with its recipient named and its amount worked out. */
export interface ResolvedEffect {
  /** A UUID, or "" when there is no such party or target. */
  who: string;
  name: string;
  kind: Exclude<EffectKind, "weaponDamage" | "text">;
  amount: number;
  subject?: string;
  /** For recharge: the card or talent. */
  item: string;
  /** Whether it falls on the one who rolled. */
  own: boolean;
}

/**
 * 4.9: a party takes what it has a value for, such as tension, and passes the rest on to each member. One who is not in
 * the fight of `moment` counts rounds from their own present.
 */
export function applyEffect(
  draft: Draft,
  actor: ActorSnapshot,
  effect: { kind: EffectKind; amount: number; item?: string; subject?: string },
  cause: Cause,
  moment?: Moment,
): void {
  const recipients = actor.kind === "party" ? [actor, ...membersOf(draft, actor)] : [actor];
  for (const recipient of recipients) {
    const present = recipient.kind === "character" ? now(recipient.clock) : { fight: "", round: 0 };
    const context = {
      use: draft.action,
      item: effect.item ?? "",
      moment: moment?.fight === present.fight ? moment : present,
      subject: effect.subject ?? "",
      recipient,
    };
    const taken = EFFECTS[effect.kind]
      .operations(effect.amount, context)
      .filter(({ field }) => isStock(field) || field.replace(/\..*/, "") in actor.state === (recipient === actor));
    for (const { field, ...operation } of taken) perform(draft, recipient, field, operation, cause);
  }
}
