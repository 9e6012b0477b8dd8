// Random fights of heroes against a boss and a mob, in which everyone can react.
import fc from "fast-check";
import { count, dice, list } from "./random-play";
import { card, check, damage, effect, feat, hero, line, npc, party, stored, Table, weapon } from "./table";

const { constantFrom: oneOf, record } = fc;
const MOB = ["g0", "g1", "g2", "g3"];
const blow = (amount) => effect("weaponDamage", "target", amount);

const REACTIONS = {
  parry: { check: check("agility"), mis: 2, success: [line(0, effect("deflect", "self", 1))] },
  block: { success: [line(0, effect("absorb", "self", 3))] },
  riposte: {
    check: check("agility"),
    mis: 1,
    success: [line(0, blow(7))],
    banes: [line(1, effect("exposed", "self", 1))],
  },
};

export function arena() {
  const items = Object.entries(REACTIONS).map(([id, face]) => stored("action", card(face, { id, type: "reaction" })));
  const kit = { items, weapons: [weapon("axe", 4)], attributes: { intuition: 18, memory: 2 } };
  const lifeMarks = [line(75, effect("fatigue", "self", 1)), line(50, effect("heal", "self", 6))];
  return new Table(
    ...["a", "b"].map((id) => hero(id, { ...kit, bonus: { life: 40 } })),
    npc("n", { ...kit, boss: { rank: 1, lifeMarks } }),
    ...MOB.map((id) => npc(id, { ...kit, minion: true, mob: MOB.filter((other) => other !== id) })),
    party(["a", "b"]),
  ).startFight();
}

const attack = (more, targets) =>
  feat({ mis: 2, targets, success: [line(0, blow(more)), line(2, blow(more), damage(3))] }, { type: "melee" });

export const attacks = fc
  .oneof(
    record({
      who: oneOf("a", "b"),
      card: count(2, 12).map((more) => attack(more, 0)),
      targets: fc.subarray(["n", "g0", "g1"], { minLength: 1 }),
    }),
    record({ who: oneOf("n", "g3"), card: fc.constant(attack(0, 1)), targets: oneOf(["a"], ["b"], ["b", "a"]) }),
  )
  .chain((step) => record({ dice, scope: oneOf("all", "all", "user", "none") }).map((rest) => ({ ...step, ...rest })));

export const secondThoughts = record({
  move: oneOf("react", "react", "react", "animusz", "animusz", "gn", "apply"),
  side: count(0, 3),
  card: oneOf(...Object.keys(REACTIONS)),
  dice,
});

export const fightEvents = list(
  record({
    pick: count(0, 9),
    event: fc.oneof(
      { weight: 3, arbitrary: record({ begins: attacks }) },
      { weight: 4, arbitrary: record({ amends: secondThoughts }) },
      { weight: 1, arbitrary: fc.constant({ undoes: true }) },
    ),
  }),
  14,
  8,
);
