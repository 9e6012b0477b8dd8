import { statusShownBy } from "../../../documents/statuses";
import { effectChanges } from "../../../foundry/compat";
import type { EffectChange } from "../../../foundry/compat";
import { ATTRIBUTES, isOneOf, STATS } from "../../../rules";
import { attributeName } from "../../../text/terms";
import { t } from "../../../text/translate";

const OPERATORS: Record<string, string> = { subtract: "−", multiply: "×", override: "=", upgrade: "≥", downgrade: "≤" };

function changeText({ key, type, value }: EffectChange): string {
  const id = /^system\.(?:attributes|bonus)\.(\w+)$/.exec(key)?.[1];
  const name = isOneOf(ATTRIBUTES, id) ? attributeName(id) : isOneOf(STATS, id) ? t(`Stat.${id}`) : key;
  return `${name} ${type === "add" ? value.replace(/^(?=\d)/, "+").replace(/^-/, "−") : `${OPERATORS[type] ?? ""} ${value}`}`;
}

/** Why an effect does nothing, whichever way it is switched. */
function idleText(effect: ActiveEffect.Implementation): string {
  if (!effect.isSuppressed) return "";
  return t(Reflect.get(effect.duration, "expired") ? "Sheet.effectExpired" : "Sheet.effectIdle");
}

export interface EffectRow {
  uuid: string;
  /** Empty unless the effect is the actor's own, which can be dragged and copied. */
  id: string;
  name: string;
  img: string | null;
  on: boolean;
  idle: string;
  summary: string;
}

export interface EffectsView {
  effects: EffectRow[];
}

/** An Active Effect as the sheet of an actor or an item lists it. */
export function effectRow(
  effect: ActiveEffect.Implementation,
  holder: Actor.Implementation | Item.Implementation,
): EffectRow {
  const { uuid, id, name, img, parent, disabled, transfer } = effect;
  const notes = [parent !== holder && parent?.name, parent instanceof Item && !transfer && t("Sheet.effectKept")];
  return {
    uuid,
    id: (parent instanceof Actor && id) || "",
    name,
    img,
    on: !disabled,
    idle: idleText(effect),
    summary: [...notes, ...effectChanges(effect).map(changeText)].filter(Boolean).join(" · "),
  };
}

/** The effects behind the system's own statuses are left out: the rules put those on and take them off. */
export function effectsView(actor: Actor.Implementation): EffectsView {
  const effects = [...actor.allApplicableEffects()].filter((effect) => !statusShownBy(effect));
  return { effects: effects.map((effect) => effectRow(effect, actor)) };
}
