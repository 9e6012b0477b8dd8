import type { Effect, Line } from "./effects";
import { damageThrough } from "./gear";
import type { Order } from "./orders";
import type { ItemRef } from "./pieces";
import { tally } from "./score";
import { strainOf } from "./strain";
import { earnedLines, sidesOf, verdictOf } from "./test";
import type { Side, Test } from "./test";

const NOBODY: Side = { uuid: "", name: "", img: "", armour: 0, party: "", roll: null };

const effectsOf = (lines: readonly Line[]): Effect[] => lines.flatMap(({ effects }) => effects);

const goesToTarget = ({ kind, on }: Effect): boolean => on === "target" && kind !== "tension" && kind !== "recharge";

interface Source {
  by: Side;
  item: ItemRef | null;
  /** The damage of the weapon in the user's hand. */
  weapon: number;
}

function toOrders(effect: Effect, { by, item, weapon }: Source, target: Side, bonus = 0): Order[] {
  const { kind, on, amount } = effect;
  if (kind === "text") return [];
  if (kind === "recharge")
    return item ? [{ who: item.owner, name: by.name, kind, amount, item: item.id, own: true }] : [];
  const recipient = kind === "tension" || on === "party" ? { ...NOBODY, uuid: by.party } : on === "self" ? by : target;
  const order = { who: recipient.uuid, name: recipient.name, item: "", own: recipient === by };
  if (kind !== "weaponDamage") return [{ ...order, kind, amount: amount + bonus }];
  return [{ ...order, kind: "damage", amount: damageThrough(weapon + amount + bonus, recipient.armour) }];
}

/** What the card does: the success line, then boon lines, then bane lines. */
function cardOrders(test: Test): Order[] {
  const { card, user, targets } = test;
  if (!card) return [];
  const verdict = verdictOf(test);
  const source = { by: user, item: card, weapon: test.weapon.damage };
  const earnedAt = (margin: number): Effect[] => {
    const { success, boons, banes } = earnedLines(card.face, { ...verdict, margin });
    return effectsOf([...success, ...boons, ...banes]);
  };
  const onTarget = (target: Side, margin: number): Order[] => {
    const effects = earnedAt(margin).filter(goesToTarget);
    // 5.4: a talent's damage counts once for each target, and only on a pass.
    const blow = margin < 0 ? -1 : effects.findIndex(({ kind }) => kind === "damage" || kind === "weaponDamage");
    return effects.flatMap((effect, index) => toOrders(effect, source, target, index === blow ? test.damageBonus : 0));
  };

  const onTargets = targets.length
    ? targets.flatMap((target, index) => {
        const margin = verdict.margins[index] ?? null;
        return margin === null && !verdict.settled ? [] : onTarget(target, margin ?? -1);
      })
    : onTarget(NOBODY, verdict.margin);
  const rest = verdict.settled ? earnedAt(verdict.margin).filter((effect) => !goesToTarget(effect)) : [];
  return [...onTargets, ...rest.flatMap((effect) => toOrders(effect, source, NOBODY))];
}

/** What a side's own roll brings: the effects of the talents it declared (5.4), and a point of strain for banes (7.1). */
function rollOrders(test: Test, by: Side): Order[] {
  const { roll } = by;
  if (!roll) return [];
  const others = by === test.user ? test.targets : [test.user];
  const fromTalents = roll.declared.flatMap((talent) =>
    talent.effects.flatMap((effect) =>
      (goesToTarget(effect) && others.length ? others : [NOBODY]).flatMap((target) =>
        toOrders(effect, { by, item: talent, weapon: test.weapon.damage }, target),
      ),
    ),
  );
  const verdict = verdictOf(test);
  if (by === test.user && !verdict.settled) return [];
  const { banes } = by === test.user ? verdict : tally(roll);
  const strain = { who: by.uuid, name: by.name, kind: strainOf(roll.check.attribute), amount: 1, item: "", own: true };
  return banes ? [...fromTalents, strain] : fromTalents;
}

/** Everything that a test does as it now stands, for each recipient in the order of 4.10. */
export const outcomeOf = (test: Test): Order[] => [
  ...cardOrders(test),
  ...sidesOf(test).flatMap((side) => rollOrders(test, side)),
];
