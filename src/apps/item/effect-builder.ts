// The menus that build effects and lines (4.9), for cards, talents and party cards alike.
import { CONDITIONS, EFFECT_KINDS, isOneOf, MAX_AMOUNT, MAX_MIS, MAX_TENSION, RECIPIENTS } from "../../rules";
import type { Effect, EffectKind, Line } from "../../rules";
import { t } from "../../text/translate";
import { hasAmount, hasRecipient, leastAmount } from "../../workshop/effect-kinds";
import { label, listOf, menu, number, optionsOf, words } from "./controls";
import type { Control, List } from "./controls";
import { withKind } from "./new-effect";
import type { Holder } from "./new-effect";

const LEFT_OUT: Record<Holder, EffectKind[]> = { card: [], ability: ["recharge"], mark: ["recharge", "weaponDamage"] };

const LINES = {
  success: { first: 0, step: 2, last: MAX_MIS, symbol: "success", kind: "weaponDamage" },
  boons: { first: 1, step: 1, last: MAX_MIS, symbol: "boon", kind: "guarded" },
  banes: { first: 1, step: 1, last: MAX_MIS, symbol: "bane", kind: "fatigue" },
  marks: { first: 1, step: 4, last: MAX_TENSION, symbol: "", kind: "stress" },
} as const;

const kindName = (kind: string): string =>
  isOneOf(CONDITIONS, kind) ? t(`Status.${kind}.name`) : label(`effectKind.${kind}`);

function effectControls({ kind, on, amount, text }: Effect, path: string, holder: Holder): Control[] {
  const kinds = EFFECT_KINDS.filter((offered) => offered === kind || !LEFT_OUT[holder].includes(offered));
  const controls: Control[] = [
    { ...menu(path, label("effect"), kind, optionsOf(kinds, kindName)), reading: "effectKind" },
  ];
  if (kind === "text") controls.push(words(`${path}.text`, label("effectKind.text"), text));
  if (hasAmount(kind)) {
    const name = label(isOneOf(CONDITIONS, kind) ? "rounds" : "amount");
    controls.push(number(`${path}.amount`, name, amount, leastAmount(kind), MAX_AMOUNT));
  }
  if (hasRecipient(kind) && holder !== "mark") {
    controls.push(menu(`${path}.on`, label("recipient"), on, optionsOf(RECIPIENTS, "Item.on")));
  }
  return controls;
}

export const effectList = (path: string, effects: readonly Effect[], holder: Holder = "card"): List =>
  listOf(path, "effect", effects, withKind("fatigue", undefined, holder), (effect, at) => ({
    controls: effectControls(effect, at, holder),
  }));

export function lineList(prefix: string, group: keyof typeof LINES, lines: readonly Line[]): List {
  const { first, step, last, symbol, kind } = LINES[group];
  const holder = group === "marks" ? "mark" : "card";
  const highest = Math.max(...lines.map(({ at }) => at));
  const next = lines.length ? Math.min(last, highest + step) : group === "marks" ? last / 2 : first;
  const blank = next > highest ? { at: next, effects: [withKind(kind, undefined, holder)] } : undefined;
  return listOf(prefix + group, group, lines, blank, ({ at, effects }, path) => ({
    symbol,
    controls: [number(`${path}.at`, label(`at.${group}`), at, first, last)],
    inner: effectList(`${path}.effects`, effects, holder),
  }));
}
