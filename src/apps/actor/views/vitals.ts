import {
  animuszOf,
  breathRefusal,
  derivedStatusesOf,
  heldConditions,
  isOverwhelmed,
  lifeOf,
  MAX_COUNT,
  meterField,
  personalMeters,
  read,
  SESSION_FORTUNE,
  sleepRefusal,
  stanceCost,
  STANCES,
  strainLimits,
  timeLeft,
} from "../../../rules";
import type { Character, HeldCondition, Stance, Strain } from "../../../rules";
import { conditionName, stackedName } from "../../../text/conditions";
import { meterText } from "../../../text/meters";
import { meterName } from "../../../text/subjects";
import { refusalText } from "../../../text/terms";
import { t } from "../../../text/translate";
import { richText } from "../../base/rich-text";
import type { RichText } from "../../base/rich-text";
import { conditionSummary } from "../../views/condition";
import { sumText } from "./sums";

export interface Counter {
  /** Unique among a character's counters, as `id`, which picks the icon and the colour, need not be. */
  key: string;
  id: string;
  label: string;
  value: number;
  /** The maximum, or the most that can be borne. */
  of?: number;
  fill: number;
  /** The most that can be typed. */
  max: number;
  /** The stored field; or `path`, where the actor stores what is spent. */
  field?: string;
  path?: string;
  hint: string;
  alarm?: boolean;
}

export interface StatusView {
  id: string;
  name: string;
  hint: string;
  tone: string;
  lasts?: string;
  /** Whether a test ends it. */
  treatable?: boolean;
}

export interface StanceView {
  stances: { id: Stance; held: boolean; costs: boolean }[];
}

export interface VitalsView {
  counters: Counter[];
  statuses: StatusView[];
}

export interface RestView {
  rests: { id: string; barred: boolean; hint: string }[];
}

export type WritingsView = Record<"biography" | "notes", RichText>;

const share = (value: number, of: number): number => (of ? Math.min(1, value / of) : Number(value > 0));

export function countersOf(character: Character): Counter[] {
  const { state } = character;
  const meter = (id: "life" | "animusz"): Counter => {
    const { value, max } = id === "life" ? lifeOf(character) : animuszOf(character);
    const [label, hint] = [t(`Stat.${id}`), sumText(character, id)];
    return {
      key: id,
      id,
      label,
      value,
      of: max,
      max,
      fill: share(value, max),
      path: id,
      hint,
      alarm: id === "life" && !value,
    };
  };
  const counter = (id: Strain | "fortune", full: number): Counter => ({
    key: id,
    id,
    label: t(`Counter.${id}`),
    value: state[id],
    max: MAX_COUNT,
    fill: share(state[id], full),
    field: `system.${id}`,
    hint: t(`Sheet.hint.${id}`, { limit: full }),
  });
  const strain = (id: Strain): Counter => {
    const of = strainLimits(character)[id];
    return { ...counter(id, of), of, alarm: state[id] > of };
  };
  const own = personalMeters(character).map((given): Counter => {
    const { identifier, max } = given;
    const [path, label] = [meterField(identifier), meterName(identifier)];
    const value = Number(read(character, path));
    const id = identifier === "favour" ? "blessing" : identifier === "power" ? "spell" : "meter";
    return { key: path, id, label, value, of: max, max, fill: share(value, max), path, hint: meterText(given) };
  });
  return [
    meter("life"),
    strain("fatigue"),
    strain("stress"),
    counter("fortune", SESSION_FORTUNE),
    meter("animusz"),
    ...own,
  ];
}

/** In a fight it names the last round, since a count would have to say whether it includes the present one. */
function lastsText(character: Character, { record }: HeldCondition): string {
  const [count, endless] = [timeLeft(character, record), record.until === MAX_COUNT];
  if (record.terms?.bySleeps) return endless ? t("Condition.lasts.treated") : t("Condition.sleeps", { count });
  if (endless) return t("Condition.lasts.fight");
  return character.clock.fight ? t("Sheet.untilRound", { round: record.until }) : t("Count.rounds", { count });
}

export function statusViews(character: Character): StatusView[] {
  const statuses = [
    ...derivedStatusesOf(character).map((id) => ({
      id,
      name: t(`Status.${id}.name`),
      hint: t(`Status.${id}.hint`),
      tone: "bad",
    })),
    ...heldConditions(character).map((held) => ({
      id: held.condition.identifier,
      name: stackedName(conditionName(held.condition), held.stacks),
      hint: conditionSummary(held.condition),
      tone: held.condition.helps ? "good" : "bad",
      lasts: lastsText(character, held),
      treatable: !!held.condition.treatment.check.attribute,
    })),
  ];
  const both = { id: "overwhelmed", name: t("Sheet.overwhelmed"), hint: t("Sheet.hint.overwhelmed"), tone: "bad" };
  return isOverwhelmed(character) ? [...statuses, both] : statuses;
}

export const stanceView = (character: Character): StanceView => ({
  stances: STANCES.map((id) => {
    const held = id === character.state.stance;
    return { id, held, costs: !held && stanceCost(character) > 0 };
  }),
});

export const vitalsView = (character: Character): VitalsView => ({
  counters: countersOf(character),
  statuses: statusViews(character),
});

export const restView = (character: Character): RestView => ({
  rests: Object.entries({ breath: breathRefusal(character), sleep: sleepRefusal(character) }).map(([id, why]) => ({
    id,
    barred: !!why,
    hint: why ? refusalText(why) : t(`Sheet.hint.${id}`),
  })),
});

export const writingsView = async (actor: Actor.Implementation): Promise<WritingsView> => ({
  biography: await richText(actor, "system.biography"),
  notes: await richText(actor, "system.notes"),
});
