import { isOpposed, sum } from "../../rules";
import type { Card, CardType, Character, Check, Face, Requirements, Stance } from "../../rules";
import { costsText, requirementText } from "../../text/costs";
import { aimText } from "../../text/reach";
import { attributeName, careerName, checkName, rankNumeral, setName, traitName } from "../../text/terms";
import { t } from "../../text/translate";
import { diceViews } from "./dice";
import type { DiceView } from "./dice";
import { lineViews } from "./lines";
import type { LineOptions, LineView } from "./lines";

export type ShownCard = Card & { name: string; img: string };

/** The context of `{{> animusz.card}}`: one face, with every part of 4.1. */
export interface CardView {
  name: string;
  img: string;
  stance: Stance;
  type: CardType;
  traits: string;
  set: string;
  /** Its career, and a rank above the first. */
  standing: string;
  recharge: number;
  check: string;
  /** Absent where the test is opposed, or there is none. */
  mis?: number;
  difficulty: DiceView[];
  /** Reach, targets and area. */
  aim: string;
  requires: string;
  costs: string;
  rules: string;
  lines: LineView[];
  /** From 0 to 4: how far the type must shrink for the text to fit. */
  density: number;
  longName: boolean;
  /** The type is small enough to be hard to read, and the text may not fit even so. */
  crowded: boolean;
  /** For a use of gear. */
  gear?: { left: string };
}

export interface CardOptions extends LineOptions {
  /** The holder, whose own names for skills are used. */
  hero?: Character;
}

const CHARACTERS_IN_ROW = 30;
const CHARACTERS_BESIDE_SYMBOL = 23;
/** The space between two lines, in rows. */
const RULE_HEIGHT = 0.3;
/** The rows of text beyond which each smaller size is needed. */
const DENSITY_STEPS = [9.5, 11.5, 14, 18];
const LONG_NAME = 18;
const CROWDED_ROWS = 14;

export function requirementsText({ weapon, shield, attribute, least, target, checked, text }: Requirements): string {
  const needs = [
    weapon && t(`Card.needs.${weapon}`),
    shield && t("Card.needs.shield"),
    attribute && `${attributeName(attribute)} ${least}+`,
    target && t("Card.needs.target"),
    ...checked.map(requirementText),
  ];
  // The free text is a sentence of its own.
  return [needs.filter(Boolean).join(", "), text].filter(Boolean).join(". ");
}

/** What a face rolls, and what opposes it if anything does. */
export function faceCheckText(face: Face, hero?: Character): string {
  if (!face.check.attribute) return t("Check.none");
  const own: Check & { name?: string } = {
    ...face.check,
    name: hero?.skills.find(({ identifier }) => identifier === face.check.skill)?.name,
  };
  const check = checkName(own);
  return isOpposed(face) ? t("Check.opposed", { check, against: checkName(face.opposedBy) }) : check;
}

export function cardView(card: ShownCard, stance: Stance, { hero, ...options }: CardOptions = {}): CardView {
  const face = card[stance];
  const lines = lineViews(face, options);
  const check = faceCheckText(face, hero);
  const aim = aimText(face);
  const requires = requirementsText(face.requires);
  const costs = costsText(face.costs, hero);
  const traits = card.traits.map(traitName).join(", ");
  const texts = [
    check,
    aim,
    requires && t("Card.requires") + requires,
    costs && t("Card.cost") + costs,
    ...face.rules.split("\n"),
  ];
  const rows = sum([
    ...texts.map((text) => Math.ceil(text.length / CHARACTERS_IN_ROW)),
    ...lines.map(({ text }) => Math.ceil(text.length / CHARACTERS_BESIDE_SYMBOL) + RULE_HEIGHT),
  ]);
  return {
    name: card.name,
    img: card.img,
    stance,
    type: card.type,
    traits,
    set: card.set && setName(card.set),
    standing: [card.career && careerName(card.career), card.rank > 1 && rankNumeral(card.rank)]
      .filter(Boolean)
      .join(" · "),
    recharge: face.recharge,
    check,
    mis: face.check.attribute && !isOpposed(face) ? face.mis : undefined,
    difficulty: face.check.attribute ? diceViews(face.difficulty) : [],
    aim,
    requires,
    costs,
    rules: face.rules,
    lines,
    density: DENSITY_STEPS.filter((limit) => rows > limit).length,
    longName: card.name.length > LONG_NAME,
    crowded: rows + Math.floor(card.name.length / LONG_NAME) + Math.floor(traits.length / LONG_NAME) > CROWDED_ROWS,
  };
}
