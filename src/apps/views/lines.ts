import { LINE_GROUPS } from "../../rules";
import type { Line, LineOdds, Lines } from "../../rules";
import { effectsText } from "../../text/effects";
import { chanceText, t } from "../../text/translate";

const SYMBOL_OF = { success: "success", boons: "boon", banes: "bane" } as const;

export interface LineView {
  symbol: (typeof SYMBOL_OF)[keyof Lines];
  /** Beside the symbol: "+2" for a margin, "2" for two boons, "" for a plain pass or a single one. */
  mark: string;
  label: string;
  text: string;
  /** Set only where `earned` was given. */
  state?: "earned" | "missed";
  chance?: string;
  /** The chance as a number. */
  share?: number;
}

export interface LineOptions {
  /** The lines that a test earned: the very objects that the face holds. */
  earned?: readonly Line[];
  odds?: LineOdds;
}

/**
 * The context of `{{> animusz.lines lines=…}}`: successes, then boons, then banes, each lowest first.
 * Lines of one number apply together, and so show as one.
 */
export const lineViews = (lines: Lines, { earned, odds }: LineOptions = {}): LineView[] =>
  LINE_GROUPS.flatMap((group) =>
    [...lines[group].entries()]
      .filter(([index, { at }]) => lines[group].findIndex((other) => other.at === at) === index)
      .sort(([, a], [, b]) => a.at - b.at)
      .map(([index, line]) => {
        const { at } = line;
        const share = odds && (odds[group][index] ?? 0);
        const margin = group === "success";
        return {
          symbol: SYMBOL_OF[group],
          mark: margin ? (at ? `+${at}` : "") : at > 1 ? String(at) : "",
          label: margin ? t(at ? "Card.margin" : "Card.pass", { at }) : t(`Count.${group}`, { count: at }),
          text: effectsText(lines[group].flatMap((other) => (other.at === at ? other.effects : []))),
          state: earned && (earned.includes(line) ? "earned" : "missed"),
          chance: share === undefined ? undefined : chanceText(share),
          share,
        };
      }),
  );
