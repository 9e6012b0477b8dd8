// The part of an attack's card where its targets react (8.10).
import { react } from "../commands/react";
import { isFinal, isPublic, isTestMessage, owns, seesDice } from "../data/message/access";
import type { TestMessage } from "../data/message/access";
import { beforeOutcome, takesReactions, attackOn } from "../data/message/attack";
import { actorAt } from "../data/actors";
import { today } from "../data/snapshots";
import { showsOdds } from "../foundry/settings";
import { earnedLines, heldReactions, reactionOffers, reactionRefusal, reactionsOf, verdictOf } from "../rules";
import type { Draft, Line, Load, ReactionOffer, Test } from "../rules";
import { costsText } from "../text/costs";
import { effectsText } from "../text/effects";
import { notify } from "../text/notify";
import { chanceText, t } from "../text/translate";
import { readTable, staleOnNextChange } from "./watch";

export { react };

interface OfferView {
  card: string;
  name: string;
  stance: string;
  chance: string;
  /** What it does when it passes, what it costs and what the player must confirm. */
  hint: string;
}

export interface DefenderView {
  actor: string;
  heading: string;
  /** A player who is online decides, so the GM's buttons are tucked away. */
  theirs: boolean;
  offers: OfferView[];
}

export interface ReactedView {
  actor: string;
  title: string;
  text: string;
}

/** How far back in the log a key or a card in the hand looks for an attack. */
const LOOK_BACK = 50;

function offerView({ card, plan, chance }: ReactionOffer, odds: boolean): OfferView {
  const { stance } = plan.character.state;
  const { success, requires, rules } = card[stance];
  const costs = plan.costs.length ? `${t("Card.cost")} ${costsText(plan.costs, plan.character)}` : "";
  return {
    card: card.id,
    name: card.name,
    stance,
    chance: odds ? t("Reaction.chance", { chance: chanceText(chance) }) : "",
    hint: [effectsText(success[0]?.effects ?? []), costs, requires.text, rules].filter(Boolean).join(" · "),
  };
}

/** The targets of this user's who can still react. Nothing here depends on the result of a secret roll. */
export function defenderViews(message: TestMessage, find: Load): DefenderView[] {
  const { test } = message.system;
  const [blind, day] = [!isPublic(message), today()];
  let before: Draft | undefined;
  return test.targets.flatMap(({ uuid, name }) => {
    const defender = find(uuid);
    if (defender?.kind !== "character" || reactionRefusal({ test, defender }, day)) return [];
    if (!owns(game.user, uuid) || !heldReactions(defender).length) return [];
    if (!takesReactions(message) || isFinal(message, find)) return [];
    // What is offered hangs on their stance, gear, strain and recharge, and on the round.
    staleOnNextChange(uuid, message.id);
    before ??= beforeOutcome(message, find);
    const offers = reactionOffers(attackOn(before, test, uuid, blind), day);
    const theirs = game.user.isGM && game.users.some((user) => user.active && !user.isGM && owns(user, uuid));
    const heading = t(theirs ? "Reaction.waiting" : blind ? "Reaction.blind" : "Reaction.heading", { name });
    const odds = showsOdds() && !blind;
    return offers.length ? { actor: uuid, heading, theirs, offers: offers.map((one) => offerView(one, odds)) } : [];
  });
}

function reactedView(reaction: Test): ReactedView {
  const { user, card, mis } = reaction;
  const verdict = verdictOf(reaction);
  const lines: Line[] = card ? Object.values(earnedLines(card.face, verdict)).flat() : [];
  const against = t("Chat.against", { successes: t("Count.successes", { count: verdict.successes }), mis });
  const result = effectsText(lines.flatMap(({ effects }) => effects)) || t("Chat.fail");
  return {
    actor: user.uuid,
    title: `${user.name}: ${card?.name}`,
    text: user.roll ? `${result} (${against})` : result,
  };
}

/** Under a veil, each player still reads their own. */
export const reactedViews = (message: TestMessage): ReactedView[] =>
  reactionsOf(message.system.test)
    .filter(({ user }) => seesDice(message, game.user) || owns(game.user, user.uuid))
    .map(reactedView);

/** Reacts to the latest attack that is this user's to answer: with the likeliest card, unless one is named. */
export async function reactToLatest(uuid?: string, id?: string): Promise<unknown> {
  const latest: ChatMessage.Implementation[] = game.messages.contents.slice(-LOOK_BACK);
  for (const message of latest.reverse().filter(isTestMessage)) {
    for (const { actor, offers, theirs } of defenderViews(message, readTable())) {
      const offer = offers.find(({ card }) => !id || card === id);
      if (offer && (uuid ? actor === uuid : !theirs)) return react(message.id, actor, offer.card);
    }
  }
  const name = actorAt(uuid ?? "")?.items.get(id ?? "")?.name;
  return notify("info", name ? t("Reaction.nothingFor", { name }) : t("Reaction.nothing"));
}
