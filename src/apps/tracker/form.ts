// What a tracker's sheet holds. It is fetched when one is first opened.
import { byName } from "../../foundry/languages";
import type { TrackerData } from "../../rules";
import { t } from "../../text/translate";
import { choiceMenu, menu, numberInput } from "../item/controls";
import type { Form, Section } from "../item/controls";
import { markList, marksHint } from "../item/meter-form";

function targetMenu(target: string): ReturnType<typeof menu> {
  const actors = game.actors.filter(({ type }) => type === "party" || type === "character").sort(byName);
  const options = actors.map(({ uuid, name }) => ({ value: uuid, label: name }));
  const gone = target && !options.some(({ value }) => value === target);
  const all = gone ? [...options, { value: target, label: t("Tracker.gone") }] : options;
  return menu("target", t("Tracker.target"), target, all, t("Tracker.everyone"));
}

export function trackerSections(form: Form<TrackerData & { target: string }>): Section[] {
  const { data } = form;
  return [
    {
      controls: [
        numberInput(form, "max", t("Meter.length")),
        numberInput(form, "perRound", t("Tracker.perRound")),
        choiceMenu(form, "display", t("Tracker.display"), "Tracker.displays"),
        targetMenu(data.target),
      ],
      hint: t("Tracker.hint"),
    },
    { title: t("Tracker.marks"), list: markList(form, "marks", data, "mark"), hint: marksHint(data) },
  ];
}
