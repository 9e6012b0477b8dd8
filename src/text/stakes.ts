import { DIFFICULTY_DICE, EFFECTS, RESULTS } from "../rules";
import type { Effect, Stakes } from "../rules";
import { effectText } from "./effects";
import { capitalised, t } from "./translate";

/** Effects that no card carries. They fall on the character concerned, so only the party needs naming. */
export function looseText(effects: readonly Effect[]): string {
  const phrases = effects.map((effect) => {
    const [{ fixed, pooled }, phrase] = [EFFECTS[effect.kind], effectText(effect)];
    return phrase && effect.on === "party" && !fixed && !pooled ? t("Effect.on.party", { phrase }) : phrase;
  });
  return capitalised(phrases.filter(Boolean).join("; "));
}

export const addedDiceText = ({ dice }: Stakes): string =>
  DIFFICULTY_DICE.flatMap((kind) => (dice[kind] ? `+${t(`Dice.${kind}`, { count: dice[kind] })}` : [])).join(", ");

export interface StakeRow {
  result: (typeof RESULTS)[number];
  label: string;
  text: string;
}

export const stakeRows = (stakes: Stakes): StakeRow[] =>
  RESULTS.map((result) => ({ result, label: t(`Stakes.${result}`), text: looseText(stakes[result]) })).filter(
    ({ text }) => text,
  );
