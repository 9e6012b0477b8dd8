import { statusEffectId } from "../../../documents/register";
import { effectChanges } from "../../../foundry/compat";
import type { EffectChange } from "../../../foundry/compat";
import { ATTRIBUTES, isOneOf, STATS, STATUSES } from "../../../rules";
import { attributeName } from "../../../text/terms";
import { t } from "../../../text/translate";

const OPERATORS: Record<string, string> = { subtract: "−", multiply: "×", override: "=", upgrade: "≥", downgrade: "≤" };

function changeText({ key, type, value }: EffectChange): string {
  const id = /^system\.(?:attributes|bonus)\.(\w+)$/.exec(key)?.[1];
  const name = isOneOf(ATTRIBUTES, id) ? attributeName(id) : isOneOf(STATS, id) ? t(`Stat.${id}`) : key;
  return `${name} ${type === "add" ? value.replace(/^(?=\d)/, "+").replace(/^-/, "−") : `${OPERATORS[type] ?? ""} ${value}`}`;
}

/** The effects behind the system's own statuses are left out: the rules put those on and take them off. */
export function effectsView(actor: Actor.Implementation): object {
  const statusIds = STATUSES.map(statusEffectId);
  const effects = [...actor.allApplicableEffects()].filter(({ id }) => !statusIds.includes(id ?? ""));
  return {
    effects: effects.map((effect) => ({
      uuid: effect.uuid,
      id: effect.parent === actor && effect.id,
      name: effect.name,
      img: effect.img,
      on: !effect.disabled,
      summary: [effect.parent !== actor && effect.parent?.name, ...effectChanges(effect).map(changeText)]
        .filter(Boolean)
        .join(" · "),
    })),
  };
}
