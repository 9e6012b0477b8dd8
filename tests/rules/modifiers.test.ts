import { expect, test } from "vitest";
import { modifiersOf, planTest } from "../../src/rules";
import { armour, feat, modifier, npc, talent } from "./table";

const under = (uuid, names, more = {}) => {
  const character = npc(uuid, more);
  for (const name of names) character.state.conditions[name] = { fight: "", until: 2 };
  return character;
};

/** The dice beyond the attribute's. */
const added = (character, type, targets = []) =>
  planTest({ character, card: feat({}, { type }), targets })
    .built!.parts.slice(1)
    .map(({ kind, count, source, name }) => `${count} ${kind} ${source} ${name}`.trim());

test("gear, conditions and talents are gathered in one list", () => {
  const character = under("a", ["guarded", "exposed"], {
    armours: [armour("mail", { armour: 2 })],
    talents: [talent("keen", "focus")],
  });
  expect(modifiersOf(character).map(({ source, name }) => name || source)).toEqual([
    "mail",
    "guarded",
    "exposed",
    "keen",
  ]);
});

test("a modifier counts in one direction only: its bearer's tests, or those against its bearer", () => {
  const marked = under("b", ["exposed", "inspired"]);
  expect(added(marked, "melee", [npc("a")])).toEqual(["1 fortune inspired"]);
  expect(added(npc("a"), "ranged", [marked])).toEqual(["1 fortune exposed b"]);
  expect(added(npc("a"), "social", [marked])).toEqual([]);
});

test("what several targets carry alike counts once", () => {
  const targets = [npc("b"), under("c", ["exposed"]), under("d", ["exposed"])];
  expect(added(npc("a"), "melee", targets)).toEqual(["1 fortune exposed c"]);
});

test("dice are removed after all have been added, whatever the order of their sources", () => {
  const talents = [
    talent("calm", "focus", { modifiers: [modifier("lessMisfortune", 5)] }),
    talent("rash", "focus", { modifiers: [modifier("misfortune", 1)] }),
  ];
  expect(added(under("a", ["shaken"], { talents }), "melee")).toEqual([
    "1 misfortune shaken",
    "1 misfortune talent rash",
    "-2 misfortune talent calm",
  ]);
});

test("added damage is listed by what adds it, once for each, and only where it counts", () => {
  const talents = [
    talent("brute", "focus", { modifiers: [modifier("damage", 1), modifier("damage", 2, { cardType: "melee" })] }),
    talent("archer", "focus", { modifiers: [modifier("damage", 4, { cardType: "ranged" })] }),
    talent("keen", "focus", { modifiers: [modifier("damage", 1), modifier("fortune", 1)] }),
    talent("idle", "focus", { modifiers: [modifier("damage", 0)] }),
  ];
  const { built } = planTest({ character: npc("a", { talents }), card: feat({}, { type: "melee" }) });
  expect(built.damageSources).toEqual([
    { name: "brute", amount: 3 },
    { name: "keen", amount: 1 },
  ]);
  expect(built.damageBonus).toBe(4);
});
