// How a simulated fighter picks a card: greedily, one turn at a time.
import { cardRefusals, incapacity, lifeOf, STANCES, stanceCost } from "../../src/rules";
import type { Card, Character, Owned, Stance } from "../../src/rules";
import { isForFriend, MEASURE_NAMES, MEASURES, targetCount } from "./measures";
import type { Measures } from "./measures";

/** What each measure is worth, in points of damage. */
const WEIGHTS: Measures = {
  chance: 0,
  damage: 1,
  healing: 0,
  conditions: 0.5,
  pressure: 0.3,
  fortune: 0.5,
  strain: 0.5,
  risk: 0.5,
  recharge: 0,
};
/** Healing is worth a turn only for a friend with this share of Life or less. */
const IN_DANGER = 1 / 3;
const URGENT_HEALING = 1.5;

export interface Move {
  card: Owned<Card>;
  stance: Stance;
  targets: Character[];
}

export interface View {
  user: Character;
  cards: readonly Owned<Card>[];
  friends: Character[];
  /** Those still fighting, the preferred target first. */
  foes: Character[];
  judge(card: Owned<Card>, stance: Stance): Measures;
}

export const byLifeLeft = (characters: readonly Character[]): Character[] =>
  characters.toSorted((a, b) => lifeOf(a).value - lifeOf(b).value);

/** The friend who most needs healing, if any does. */
export const patientAmong = (friends: readonly Character[]): Character | undefined =>
  byLifeLeft(friends).find((friend) => lifeOf(friend).value <= lifeOf(friend).max * IN_DANGER);

export function chooseMove({ user, cards, friends, foes, judge }: View): Move | undefined {
  const others = friends.filter(({ uuid }) => uuid !== user.uuid);
  const patient = patientAmong(others);
  const unable = incapacity(user);
  const options = cards.flatMap((card) =>
    STANCES.filter((stance) => !cardRefusals(user, card, stance, unable).length).map((stance) => {
      const measures = judge(card, stance);
      const targets = isForFriend(card[stance])
        ? (patient ? [patient] : others).slice(0, targetCount(card[stance]))
        : foes.slice(0, targetCount(card[stance]));
      const gain = MEASURE_NAMES.reduce((sum, name) => sum + MEASURES[name] * WEIGHTS[name] * measures[name], 0);
      const care = patient ? URGENT_HEALING * measures.healing : 0;
      const turning = stance === user.state.stance ? 0 : stanceCost(user) * WEIGHTS.strain;
      return { card, stance, targets, value: ((gain + care) * targets.length) / targetCount(card[stance]) - turning };
    }),
  );
  return options.filter(({ targets }) => targets.length).sort((a, b) => b.value - a.value)[0];
}
