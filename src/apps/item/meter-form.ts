// The editor of a meter's marks, and of the meters that a talent or a career gives.
import type { Meter, PersonalMeter } from "../../rules";
import { meterName } from "../../text/subjects";
import { t } from "../../text/translate";
import { listOf, numberInput, textInput } from "./controls";
import type { Form, List, Section } from "./controls";
import { effectList } from "./effect-builder";
import { withKind } from "./new-effect";
import type { Holder } from "./new-effect";

/** A new mark takes the highest free step, since the end is the one that most meters need. */
export function markList(form: Form, path: string, { max, marks }: Meter, holder: Holder): List {
  const steps = Array.from({ length: max }, (_, index) => index + 1);
  const at = steps.findLast((step) => !marks.some((mark) => mark.at === step));
  const blank = at ? { at, effects: [withKind("stress", undefined, holder)] } : undefined;
  return listOf(path, "marks", marks, blank, (mark, row) => ({
    controls: [{ ...numberInput(form, `${row}.at`, t("Meter.at")), max: Math.max(max, mark.at) }],
    inner: effectList(form, `${row}.effects`, mark.effects, holder),
  }));
}

/** Says so where a mark lies past the end, as it may once a meter is shortened. */
export const marksHint = ({ max, marks }: Meter): string | undefined =>
  marks.some(({ at }) => at > max) ? t("Meter.outOfReach", { max }) : undefined;

export function meterSections(form: Form, meters: readonly PersonalMeter[]): Section[] {
  const free = ["favour", "power"].find((id) => !meters.some(({ identifier }) => identifier === id)) ?? "";
  const list = listOf("meters", "meter", meters, { identifier: free, max: 5, marks: [] }, ({ identifier }, path) => ({
    controls: [
      {
        ...textInput(`${path}.identifier`, t("Meter.name"), meterName(identifier)),
        parser: "meter",
        list: "MeterName",
      },
      numberInput(form, `${path}.max`, t("Meter.length")),
    ],
  }));
  return [
    { title: t("Meter.given"), list: { ...list, captions: true }, hint: meters.length ? t("Meter.hint") : undefined },
    ...meters.map((meter, index) => ({
      title: t("Meter.marksOf", { name: meterName(meter.identifier) }),
      list: markList(form, `meters.${index}.marks`, meter, "bearer"),
      hint: marksHint(meter),
    })),
  ];
}
