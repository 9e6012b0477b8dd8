// What the sheet and the hand both say of a character's card.
import { playsByItself, rechargeLeft } from "../../../rules";
import type { Card, Character, Owned, RefusalReason } from "../../../rules";
import { refusalText, traitName } from "../../../text/terms";
import { t } from "../../../text/translate";
import { fold } from "../../../workshop/fold";
import { rechargeView } from "./recharge";
import type { RechargeView } from "./recharge";

export interface ReadinessView {
  /** Why the card cannot be played, in full. */
  blocked: string;
  /** The first reason but recharge, in short. */
  reason?: string;
  recharge?: RechargeView;
  /** For a reaction. */
  reacts?: { auto: boolean; label: string };
}

export const cardRecharge = (character: Character, { id }: Owned<Card>): RechargeView | undefined =>
  rechargeView(character, rechargeLeft(character.state.recharge[id], character.clock));

export function readinessView(character: Character, card: Owned<Card>, refusals: RefusalReason[]): ReadinessView {
  const first = refusals.find(({ reason }) => reason !== "recharging");
  const isStatus = first?.reason === "down" || first?.reason === "collapsed";
  return {
    blocked: refusals.map(refusalText).join(" "),
    reason: first && (isStatus ? t(`Status.${first.reason}.name`) : refusalText(first)),
    recharge: cardRecharge(character, card),
    ...(card.type === "reaction" && {
      reacts: { auto: playsByItself(character, card.id), label: t("Reaction.auto", { name: card.name }) },
    }),
  };
}

export function cardMatches({ name, type, traits }: Owned<Card>, query: string): boolean {
  if (!query) return true;
  const words = [name, t(`CardType.${type}`), ...traits.map(traitName)].join(" ");
  return fold(words).includes(fold(query));
}
