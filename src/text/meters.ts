import type { Meter, PersonalMeter } from "../rules";
import { markText } from "./effects";
import { meterName } from "./subjects";
import { t } from "./translate";

/** One sentence for each mark, lowest first. */
const markTexts = ({ marks }: Meter): string[] =>
  marks.toSorted((a, b) => a.at - b.at).map(({ at, effects }) => t("Meter.mark", { at, effects: markText(effects) }));

export const meterText = (meter: PersonalMeter): string =>
  [t("Meter.summary", { name: meterName(meter.identifier), max: meter.max }), ...markTexts(meter)].join(". ");
