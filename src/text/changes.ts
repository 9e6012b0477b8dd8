import { actorAt } from "../data/snapshots";
import { EFFECTS, isRecharge, netChanges, newEffect, stepOf } from "../rules";
import type { Change, Line, ResolvedEffect, Value } from "../rules";
import { effectsText, effectText } from "./effects";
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
    case "attributes":
      return `${attributeName(key)} ${signed(step)}`;
    case "stance":
      return t(`EffectKind.${String(to)}.phrase`);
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
      const condition = t(`Status.${key}.name`);
      return to ? condition : t("Change.ended", { condition });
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

/** What changed on whom, net of later corrections. */
export const changeRows = (changes: readonly Change[]): ChangeRow[] =>
  rowsOf(netChanges(changes).map((change) => ({ ...change, text: changeText(change) })));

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
      return { who, name: name || (actorAt(who)?.name ?? ""), text: effectText(effect) };
    }),
  );
}

/** An action's own changes, then each tension mark that it fired, then the fortune dealt. */
export function changeSections(changes: readonly Change[], marks: readonly Line[]): ChangeSection[] {
  const caused = (test: (cause: string) => boolean): ChangeRow[] =>
    changeRows(changes.filter(({ cause }) => test(cause)));
  const own = caused((cause) => cause !== "deal" && !cause.startsWith("mark"));
  const dealt = caused((cause) => cause === "deal");
  return [
    ...(own.length ? [{ heading: "", rows: own }] : []),
    ...marks.map(({ at, effects }) => ({
      heading: t("Change.mark", { at, effects: effectsText(effects) }),
      rows: caused((cause) => cause === `mark ${at}`),
    })),
    ...(dealt.length ? [{ heading: t("Change.dealt"), rows: dealt }] : []),
  ];
}
