// The menus that build effects and lines (4.9), for cards, talents and party cards alike.
import { CONDITIONS, EFFECT_KINDS, isOneOf } from "../../rules";
import type { Effect, EffectKind, Line } from "../../rules";
import { t } from "../../text/translate";
import { hasAmount, hasRecipient, leastAmount } from "../../workshop/effect-kinds";
import { boundsAt, choiceMenu, label, listOf, menu, numberInput, optionsOf, textInput } from "./controls";
import type { Control, Form, List } from "./controls";
import { withKind } from "./new-effect";
import type { Holder } from "./new-effect";

const LEFT_OUT: Record<Holder, EffectKind[]> = { card: [], ability: ["recharge"], mark: ["recharge", "weaponDamage"] };

/** For a new line: how far it lies beyond the highest, its symbol, and its first effect. */
const LINES = {
  success: { step: 2, symbol: "success", kind: "weaponDamage" },
  boons: { step: 1, symbol: "boon", kind: "guarded" },
  banes: { step: 1, symbol: "bane", kind: "fatigue" },
  marks: { step: 4, symbol: "", kind: "stress" },
} as const;

const kindName = (kind: string): string =>
  isOneOf(CONDITIONS, kind) ? t(`Status.${kind}.name`) : label(`effectKind.${kind}`);

function effectControls(form: Form, { kind, text }: Effect, path: string, holder: Holder): Control[] {
  const kinds = EFFECT_KINDS.filter((offered) => offered === kind || !LEFT_OUT[holder].includes(offered));
  const controls: Control[] = [
    { ...menu(path, label("effect"), kind, optionsOf(kinds, kindName)), parser: "effectKind" },
  ];
  if (kind === "text") controls.push(textInput(`${path}.text`, label("effectKind.text"), text));
  if (hasAmount(kind)) {
    const name = label(isOneOf(CONDITIONS, kind) ? "rounds" : "amount");
    controls.push({ ...numberInput(form, `${path}.amount`, name), min: leastAmount(kind) });
  }
  if (hasRecipient(kind) && holder !== "mark") {
    controls.push(choiceMenu(form, `${path}.on`, label("recipient"), "Item.on"));
  }
  return controls;
}

export const effectList = (form: Form, path: string, effects: readonly Effect[], holder: Holder = "card"): List =>
  listOf(path, "effect", effects, withKind("fatigue", undefined, holder), (effect, at) => ({
    controls: effectControls(form, effect, at, holder),
  }));

export function lineList(form: Form, prefix: string, group: keyof typeof LINES, lines: readonly Line[]): List {
  const { step, symbol, kind } = LINES[group];
  const { min: first, max: last } = boundsAt(form, `${prefix}${group}.0.at`);
  const holder = group === "marks" ? "mark" : "card";
  const highest = Math.max(...lines.map(({ at }) => at));
  const next = lines.length ? Math.min(last, highest + step) : group === "marks" ? last / 2 : first;
  const blank = next > highest ? { at: next, effects: [withKind(kind, undefined, holder)] } : undefined;
  return listOf(prefix + group, group, lines, blank, ({ effects }, path) => ({
    symbol,
    controls: [numberInput(form, `${path}.at`, label(`at.${group}`))],
    inner: effectList(form, `${path}.effects`, effects, holder),
  }));
}
