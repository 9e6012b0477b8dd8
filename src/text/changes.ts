import { actorAt } from "../data/actors";
import { isSecretTracker } from "../data/trackers";
import {
  causeOfMark,
  DECKS,
  EFFECTS,
  isExpiry,
  isKnockOn,
  isRecharge,
  meterIdentifier,
  netChanges,
  newEffect,
  stepOf,
} from "../rules";
import type { Cause, Change, FiredMark, ResolvedEffect, Value } from "../rules";
import { stackedName } from "./conditions";
import { effectsText, effectText, markText } from "./effects";
import { knownName, meterName } from "./subjects";
import { attributeName } from "./terms";
import { signed, t } from "./translate";

/** What changed on one actor. */
export interface ChangeRow {
  who?: string;
  name: string;
  text: string;
}

export interface ChangeSection {
  heading: string;
  rows: ChangeRow[];
}

const isParty = (uuid: string): boolean => actorAt(uuid)?.type === "party";

const roundsOf = (value: Value): number => (isRecharge(value) ? value.rounds : 0);

function rechargeText({ who, from, to }: Change, itemId: string): string {
  if (to === null) return roundsOf(from) ? t("Change.readied") : "";
  const name = actorAt(who)?.items.get(itemId)?.name;
  const named = (text: string): string => (name ? `${text} (${name})` : text);
  const sameUse = isRecharge(from) && isRecharge(to) && from.use === to.use;
  if (sameUse) return named(t("EffectKind.recharge.phrase", { signed: signed(roundsOf(to) - roundsOf(from)) }));
  return roundsOf(to) ? named(t("Change.recharge", { count: roundsOf(to) })) : "";
}

/** A change in words, or "" for bookkeeping. Only steps are given, never totals, so an NPC's Life stays the GM's. */
function changeText(change: Change): string {
  const { who, field, to } = change;
  const step = stepOf(change);
  const [head, key = ""] = field.split(".");
  switch (head) {
    case "wounds":
      return `${t("Stat.life")} ${signed(-step)}`;
    case "animuszSpent":
      return `${t("Stat.animusz")} ${signed(-step)}`;
    case "fortune":
      return `${t(isParty(who) ? "Change.pool" : "Counter.fortune")} ${signed(step)}`;
    case "fatigue":
    case "stress":
    case "tension":
    case "experience":
      return `${t(`Counter.${head}`)} ${signed(step)}`;
    case "money":
      return t("Trade.price", { pennies: signed(step) });
    case "meters":
      return `${meterName(meterIdentifier(field))} ${signed(step)}`;
    case "progress":
      return `${t("Tracker.progress")} ${signed(step)}`;
    case "attributes":
      return `${attributeName(key)} ${signed(step)}`;
    case "stance":
      return t(`EffectKind.${String(to)}.phrase`);
    case "places":
      return t("Change.pushed");
    case "abilityUsed":
      return t(to ? "Change.abilityUsed" : "Change.abilityReady");
    case "item":
      return t(to ? "Change.gained" : "Change.lost", { item: String(Object(to ?? change.from).name) });
    case "items": {
      const item = actorAt(who)?.items.get(key)?.name ?? "";
      return field.endsWith(".spent")
        ? t("Gear.chargesChange", { item, signed: signed(-step) })
        : `${item} ${signed(step)}`;
    }
    case "recharge":
      return rechargeText(change, key);
    case "conditions": {
      const record = to ?? change.from;
      const terms = isExpiry(record) ? record.terms : undefined;
      const condition = knownName("condition", terms?.copy?.identifier ?? key) ?? terms?.copy?.name ?? key;
      return to ? stackedName(condition, terms?.stacks ?? 1) : t("Change.ended", { condition });
    }
    default:
      return "";
  }
}

function rowsOf(entries: readonly { who: string; name: string; text: string }[]): ChangeRow[] {
  const said = entries.filter(({ text }) => text);
  return [...new Map(said.map(({ who, name }) => [who, name]))].map(([uuid, name]) => ({
    who: uuid,
    name,
    text: [...new Set(said.flatMap(({ who, text }) => (who === uuid ? text : [])))].join(", "),
  }));
}

/** A tracker's name, or "" if this user may not know of it. One that was hidden when it moved left no name behind. */
function trackerName({ who = "", name = "" }: Pick<FiredMark, "who" | "name">): string {
  const actor = actorAt(who);
  return isSecretTracker(actor) ? "" : (actor?.name ?? name);
}

/** The changes that this user may know of. */
export const knownChanges = (changes: readonly Change[]): Change[] =>
  changes.flatMap((change) => {
    if (change.field !== "progress") return change;
    const name = trackerName(change);
    return name ? { ...change, name } : [];
  });

/** Healing counts from 0 Life, so wounds beyond a Life that has shrunk are no part of it. */
function asFelt(change: Change): Change {
  const { field, from, asked } = change;
  const heals = field === "wounds" && asked?.type === "add" && asked.amount < 0;
  return heals ? { ...change, from: Math.min(Number(from), asked.max ?? Infinity) } : change;
}

/** What changed on whom, net of later corrections. */
export const changeRows = (changes: readonly Change[]): ChangeRow[] =>
  rowsOf(netChanges(knownChanges(changes).map(asFelt)).map((change) => ({ ...change, text: changeText(change) })));

/** Rows as phrases, in which those to whom the same happened are named together. */
export const rowsText = (rows: readonly ChangeRow[]): string[] =>
  [...new Set(rows.map(({ text }) => text))].map((text) => {
    const names = rows.flatMap((row) => (row.text === text && row.name) || []).join(", ");
    return names ? `${names}: ${text}` : text;
  });

/** What orders would do, and to whom. */
export function effectRows(orders: readonly ResolvedEffect[]): ChangeRow[] {
  const summed = new Map<string, ResolvedEffect>();
  for (const order of orders) {
    const key = `${order.who} ${order.kind} ${order.subject}`;
    const earlier = summed.get(key)?.amount ?? 0;
    const amount =
      EFFECTS[order.kind].concerns === "condition" ? Math.max(earlier, order.amount) : earlier + order.amount;
    summed.set(key, { ...order, amount });
  }
  return rowsOf(
    [...summed.values()].map(({ who, name, kind, amount, subject }) => {
      const effect = newEffect(kind, { on: isParty(who) ? "party" : "self", amount, subject });
      return {
        who,
        name: kind === "tracker" ? t("Tracker.title") : name || (actorAt(who)?.name ?? ""),
        text: effectText(effect),
      };
    }),
  );
}

/** "" for the mark of a tracker that is hidden from this user. */
function markHeading(mark: FiredMark): string {
  const { at, field, name = "" } = mark;
  const effects = effectsText(mark.effects);
  if (!field) return t("Change.mark", { at, effects });
  // Where the mark lay would tell how much Life a boss has.
  if (field === "wounds") return `${name}: ${markText(mark.effects)}`;
  const meter = field === "progress" ? trackerName(mark) : `${meterName(meterIdentifier(field))} (${name})`;
  return meter && t("Change.meterMark", { meter, at, effects: markText(mark.effects) });
}

/** An action's own changes, then damage carried over, each mark that it fired, what heroes drew, and the fortune dealt. */
export function changeSections(changes: readonly Change[], marks: readonly FiredMark[]): ChangeSection[] {
  const deckOf = ({ asked }: Change): string | undefined => (asked?.type === "extend" ? asked.drawn : undefined);
  const caused = (test: (cause: Cause) => boolean): ChangeRow[] =>
    changeRows(changes.filter((change) => test(change.cause) && !deckOf(change)));
  const drawn = DECKS.map((deck) => ({
    heading: t(`Change.drawn.${deck}`),
    rows: changeRows(changes.filter((change) => deckOf(change) === deck)),
  }));
  const own = caused((cause) => !isKnockOn(cause));
  const carried = caused((cause) => cause === "carry");
  const dealt = caused((cause) => cause === "deal");
  return [
    ...(own.length ? [{ heading: "", rows: own }] : []),
    ...(carried.length ? [{ heading: t("Mob.carried"), rows: carried }] : []),
    ...marks
      .map((mark) => {
        const rows = caused((cause) => cause === causeOfMark(mark));
        // 11.3: of a hidden tracker, players learn only what it does to the characters.
        return { heading: markHeading(mark) || (rows.length ? t("Change.besides") : ""), rows };
      })
      .filter(({ heading }) => heading),
    ...drawn.filter(({ rows }) => rows.length),
    ...(dealt.length ? [{ heading: t("Change.dealt"), rows: dealt }] : []),
  ];
}
