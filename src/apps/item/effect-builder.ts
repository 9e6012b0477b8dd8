// The menus that build effects and lines (4.9), for cards, talents and party cards alike.
import { EFFECT_KINDS, EFFECTS, hasAmount, hasRecipient, leastAmount, newEffect, RECIPIENTS } from "../../rules";
import type { Effect, EffectRule, Line, SubjectSort } from "../../rules";
import { effectName } from "../../text/effects";
import { subjectName, subjectsOf } from "../../text/subjects";
import { t } from "../../text/translate";
import { boundsAt, label, listOf, menu, numberInput, optionsOf, textInput } from "./controls";
import type { Control, Form, List } from "./controls";
import { withKind } from "./new-effect";
import type { Holder } from "./new-effect";

/** What a holder cannot give to the effects that need it. */
const LACKS: Record<Holder, EffectRule["needs"][]> = {
  card: [],
  ability: ["item"],
  mark: ["item", "weapon", "user"],
  bearer: ["item", "weapon", "user"],
};

/** For a new line: how far it lies beyond the highest, its symbol, and its first effect. */
const LINES = {
  success: { step: 2, symbol: "success", effect: newEffect("weaponDamage") },
  boons: { step: 1, symbol: "boon", effect: newEffect("guarded", { on: "self", amount: 1 }) },
  banes: { step: 1, symbol: "bane", effect: newEffect("fatigue", { amount: 1 }) },
  marks: { step: 4, symbol: "", effect: newEffect("stress", { on: "party", amount: 1 }) },
} as const;

/** A menu of the things of one sort. It keeps a choice that this world lacks, and marks it. */
export function subjectMenu(path: string, sort: SubjectSort, chosen: string): Control {
  const known = subjectsOf(sort).map(({ identifier, name }) => ({ value: identifier, label: name }));
  const lacking = known.some(({ value }) => value === chosen)
    ? []
    : [{ value: chosen, label: subjectName(sort, chosen) }];
  return menu(path, label(`subject.${sort}`), chosen, [...lacking, ...known]);
}

export const isReaction = ({ data }: Form): boolean => Reflect.get(Object(data), "type") === "reaction";

function effectControls(form: Form, { kind, on, text, subject = "" }: Effect, path: string, holder: Holder): Control[] {
  const { takes, names } = EFFECTS[kind];
  const lacks = [...LACKS[holder], ...(isReaction(form) ? [] : ["reaction"])];
  const idle = EFFECTS[kind].needs === "reaction" && !isReaction(form);
  const options = EFFECT_KINDS.filter((offered) => offered === kind || !lacks.includes(EFFECTS[offered].needs)).map(
    (value) => ({
      value,
      label: idle && value === kind ? t("Reaction.only", { effect: effectName(value) }) : effectName(value),
    }),
  );
  const controls: Control[] = [{ ...menu(path, label("effect"), kind, options), parser: "effectKind" }];
  if (names) controls.push(subjectMenu(`${path}.subject`, names, subject));
  if (takes === "text") controls.push(textInput(`${path}.text`, effectName(kind), text));
  if (hasAmount(kind)) {
    const name = label(takes === "rounds" || takes === "duration" ? takes : "amount");
    controls.push({ ...numberInput(form, `${path}.amount`, name), min: leastAmount(kind) });
  }
  if (hasRecipient(kind) && holder !== "mark") {
    const whom = RECIPIENTS.filter((offered) => holder !== "bearer" || offered !== "target" || offered === on);
    controls.push(menu(`${path}.on`, label("recipient"), on, optionsOf(whom, "Item.on")));
  }
  return controls;
}

export const effectList = (form: Form, path: string, effects: readonly Effect[], holder: Holder = "card"): List =>
  listOf(path, "effect", effects, withKind("fatigue", undefined, holder), (effect, at) => ({
    controls: effectControls(form, effect, at, holder),
  }));

export function lineList(form: Form, prefix: string, group: keyof typeof LINES, lines: readonly Line[]): List {
  const { step, symbol, effect } = LINES[group];
  const { min: first, max: last } = boundsAt(form, `${prefix}${group}.0.at`);
  const holder = group === "marks" ? "mark" : "card";
  const highest = Math.max(...lines.map(({ at }) => at));
  const next = lines.length ? Math.min(last, highest + step) : group === "marks" ? last / 2 : first;
  const blank = next > highest ? { at: next, effects: [effect] } : undefined;
  return listOf(prefix + group, group, lines, blank, ({ effects }, path) => ({
    symbol,
    controls: [numberInput(form, `${path}.at`, label(`at.${group}`))],
    inner: effectList(form, `${path}.effects`, effects, holder),
  }));
}
