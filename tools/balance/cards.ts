// Every card in the hands of one yardstick hero, and the faults that the numbers show.
import { ATTRIBUTES, otherStance, recordOf, STANCES, STANDARD_SET, WEAPON_KINDS } from "../../src/rules";
import type { Card, Character, Owned, Stance } from "../../src/rules";
import type { Content } from "../build/content";
import { plainGear } from "../build/content/items";
import { isBetterAt, measure, outdoes } from "./measures";
import type { Measures, Setting } from "./measures";
import { fighterOf, ownedBy } from "./pieces";

export interface Rated extends Record<Stance, Measures> {
  card: Owned<Card>;
}

/** Attributes of 6, skills of 7 and weapons of 5, against an untrained average foe with defence 1 and armour 1. */
export function yardstick(content: Content): Setting {
  const [hero] = content.heroes.values();
  if (!hero) throw new Error("There is no ready hero to measure cards with.");
  const plain = (uuid: string, level: number): Character => ({
    ...fighterOf({ ...hero, items: [] }, uuid).character,
    attributes: recordOf(ATTRIBUTES, () => level),
  });
  const [user, foe] = [plain("user", 6), plain("foe", 5)];
  user.skills = ownedBy("user", content.skills.values(), "skill").map((skill) => ({ ...skill, value: 7 }));
  const traits = ["axe", "blade", "blunt", "bow", "polearm"];
  const held = { ...plainGear(""), owner: "user", name: "", img: "", traits, hands: 1, equipped: true };
  user.weapons = WEAPON_KINDS.map((kind) => ({ ...held, id: kind, kind, damage: 5 }));
  foe.bonus = { ...foe.bonus, defence: 1, armour: 1 };
  return { user, foe, members: 4 };
}

export function rateCards(content: Content): Rated[] {
  const setting = yardstick(content);
  return ownedBy("user", content.actions.values(), "action")
    .filter(({ type }) => type !== "reaction")
    .map((card) => ({
      card,
      ...recordOf(STANCES, (stance) => measure(card, stance, setting)),
    }));
}

/** The faces that their own other side outdoes. */
export const pointlessFaces = (cards: readonly Rated[]): string[] =>
  cards.flatMap((rated) =>
    STANCES.filter((stance) => outdoes(rated[otherStance(stance)], rated[stance])).map(
      (stance) => `${rated.card.identifier} ${stance}`,
    ),
  );

/** The faces of bought cards that a face of a standard card of the same type outdoes. */
export function poorPurchases(cards: readonly Rated[]): string[] {
  const standard = cards.filter(({ card }) => card.set === STANDARD_SET);
  return cards
    .filter((rated) => !standard.includes(rated))
    .flatMap((bought) => {
      const rivals = standard
        .filter(({ card }) => card.type === bought.card.type)
        .flatMap((rated) => STANCES.map((stance) => rated[stance]));
      return STANCES.filter((stance) => rivals.some((rival) => outdoes(rival, bought[stance]))).map(
        (stance) => `${bought.card.identifier} ${stance}`,
      );
    });
}

/** Whether green is the safer side and red the stronger. */
export const isSaferAgainstStronger = ({ conservative: green, reckless: red }: Rated): boolean =>
  (["chance", "risk", "strain"] as const).some((name) => isBetterAt(green, red, name)) &&
  (["damage", "healing", "conditions", "pressure", "fortune"] as const).some((name) => isBetterAt(red, green, name));
