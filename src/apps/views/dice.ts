import { DIE_KINDS, meaningOf } from "../../rules";
import type { DieKind } from "../../rules";
import { t } from "../../text/translate";

/** The context of `{{> animusz.die}}`. */
export interface DieView {
  kind: DieKind;
  label: string;
  face?: number;
  result?: "success" | "cancel" | "blank";
  symbol?: "boon" | "bane";
}

/** The context of `{{> animusz.dice}}`: so many unrolled dice of one kind. */
export interface DiceView {
  kind: DieKind;
  count: number;
  label: string;
}

/** A die, with the meaning of its face if it has been rolled. */
export function dieView(kind: DieKind, face?: number): DieView {
  const die = t(`Die.${kind}`);
  if (face === undefined) return { kind, label: die };
  const meaning = meaningOf(kind, face);
  const result = meaning.successes ? (meaning.successes > 0 ? "success" : "cancel") : "blank";
  const symbol = meaning.symbol ? (meaning.symbol > 0 ? "boon" : "bane") : undefined;
  const shown = [result, symbol].filter((word) => word && !(word === "blank" && symbol));
  const label = t("Card.die", { die, face, meaning: shown.map((word) => t(`Card.meaning.${word}`)).join(", ") });
  return { kind, face, result, symbol, label };
}

/** The kinds of which there is at least one die. */
export const diceViews = (counts: Partial<Record<DieKind, number>>): DiceView[] =>
  DIE_KINDS.flatMap((kind) => {
    const count = counts[kind];
    return count ? [{ kind, count, label: t(`Dice.${kind}`, { count }) }] : [];
  });
