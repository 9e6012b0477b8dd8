import { ActionModel } from "../../../data/item/models";
import { itemsOf } from "../../../data/snapshots";
import { MAX_AMOUNT, MAX_ATTRIBUTE, MAX_COUNT, rechargeLeft, STATS } from "../../../rules";
import type { Character } from "../../../rules";
import { t } from "../../../text/translate";

interface Stepper {
  label: string;
  value: number;
  min: number;
  max: number;
}

type StoredNumber = Stepper & { field: string };

export interface CorrectionsView {
  bonuses: StoredNumber[];
  counts: StoredNumber[];
  breathUsed: boolean;
  recharges: (Stepper & { id: string; path: string })[];
}

const COUNTS = ["wounds", "animuszSpent", "experience", "sleeps", "epoch"] as const;

/** For the GM: every stored number that has no field elsewhere on the sheet. */
export function correctionsView(
  actor: Actor.Implementation,
  { state, clock, talents, hero }: Character,
): CorrectionsView | undefined {
  if (!game.user.isGM) return undefined;
  const field = (path: string, label: string, min = 0): StoredNumber => ({
    field: `system.${path}`,
    label,
    value: Number(foundry.utils.getProperty(actor._source.system, path)),
    min,
    max: MAX_COUNT,
  });
  const education = { ...field("attributes.education", t("Attribute.education.name")), max: MAX_ATTRIBUTE };
  return {
    bonuses: STATS.map((stat) => field(`bonus.${stat}`, t(`Stat.${stat}`), -MAX_COUNT)),
    counts: [...COUNTS.map((id) => field(id, t(`Sheet.stored.${id}`))), ...(hero ? [] : [education])],
    breathUsed: state.breathUsed,
    recharges: [...itemsOf(actor, ActionModel), ...talents.filter(({ active }) => active)].map(({ id, name }) => ({
      id,
      label: name,
      value: rechargeLeft(state.recharge[id], clock),
      path: "recharge",
      min: 0,
      max: MAX_AMOUNT,
    })),
  };
}
