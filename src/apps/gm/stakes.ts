// The panel's menus for a request's stakes and for effects to put on characters. They are the item editor's own.
import { schemaField } from "../../data/fields";
import { effectsField, stakesField } from "../../data/shapes";
import { DIFFICULTY_DICE, hasRecipient, looseEffect, MAX_LOOSE_EFFECTS, newEffect, RESULTS } from "../../rules";
import type { Effect, Stakes } from "../../rules";
import { t } from "../../text/translate";
import { label, menu, numberInput, optionsOf } from "../item/controls";
import type { Form, List, NumberControl, Section } from "../item/controls";
import { effectList } from "../item/effect-builder";

export interface Built {
  stakes: Stakes;
  effects: Effect[];
}

export interface BuiltView {
  dice: NumberControl[];
  stakes: Section[];
  effects: Section;
}

export const firstEffect = (): Effect => newEffect("stress", { amount: 1 });

/** Like a tension mark's, these effects have no card, weapon or target behind them. */
function looseList(form: Form, path: string, effects: readonly Effect[]): List {
  const list = effectList(form, path, effects, "mark");
  const whom = optionsOf(["self", "party"], "Stakes.on");
  for (const [index, { kind, on }] of effects.entries()) {
    if (hasRecipient(kind)) list.rows[index]?.controls.push(menu(`${path}.${index}.on`, label("recipient"), on, whom));
  }
  return { ...list, blank: effects.length < MAX_LOOSE_EFFECTS ? JSON.stringify(firstEffect()) : "" };
}

export function builtView({ stakes, effects }: Built): BuiltView {
  const { field: schema } = schemaField<Built>({ stakes: stakesField(), effects: effectsField() });
  const form = { data: { stakes, effects }, schema };
  return {
    dice: DIFFICULTY_DICE.map((kind) => numberInput(form, `stakes.dice.${kind}`, t(`Pool.extra.${kind}`))),
    stakes: RESULTS.map((result) => ({
      title: t(`Stakes.${result}`),
      list: looseList(form, `stakes.${result}`, stakes[result]),
    })),
    effects: { title: t("Stakes.effects"), list: looseList(form, "effects", effects) },
  };
}

/** An effect whose kind was just changed goes to that kind's usual recipient, which may be a target. */
export function dropTargets({ stakes, effects }: Built): void {
  for (const list of [stakes.pass, stakes.fail, effects]) list.splice(0, list.length, ...list.map(looseEffect));
}
