import { describe, expect, test } from "vitest";
import * as rules from "../../src/rules";
import { addReaction, automaticReaction } from "../../src/rules/actions/reactions";
import { chosenReaction, reactionOffers } from "../../src/rules/actions/reaction-offers";
import { armour, card, check, damage, DAY, effect, feat, five, hero, line, npc, refusal, stored } from "./table";
import { Table, weapon } from "./table";

const deflect = (amount) => effect("deflect", "self", amount);
const absorb = (amount) => effect("absorb", "self", amount);
const reaction = (id, face) => card({ recharge: 2, ...face }, { id, identifier: id, name: id, type: "reaction" });
const rolled = { check: check("agility"), mis: 2 };
const only = (kind) => ({ checked: [rules.newRequirement(kind)] });

const PARRY = reaction("parry", {
  ...rolled,
  requires: only("meleeAttack"),
  success: [line(0, deflect(1)), line(2, deflect(3))],
});
const BLOCK = reaction("block", { success: [line(0, absorb(3))] });
const RIPOSTE = reaction("riposte", { ...rolled, success: [line(0, effect("weaponDamage", "target"))] });
const lines = { success: [line(0, damage(4), effect("heal", "self", 1)), line(2, damage(7))] };
const CUT = feat(lines, { type: "melee" });

const holding = (...cards) => ({ items: cards.map((held) => stored("action", held)) });
const tableOf = (cards = [PARRY, BLOCK], more = {}) =>
  new Table(
    npc("orc", { state: { wounds: 5 } }),
    hero("ana", { ...holding(...cards), ...more }),
    hero("bo"),
  ).startFight();
const attack = (table, successes, more = {}) =>
  table.play("orc", { card: CUT, targets: ["ana"], faces: five(successes), ...more });

function attackIn(draft, test, blind = false) {
  rules.withdrawOutcome(draft);
  return { test, defender: draft.find("ana"), attacker: draft.find("orc"), blind };
}

function offers(table, { id, test, receipt }, blind = false, day = DAY) {
  const draft = rules.openDraft(table.load);
  rules.reopen(draft, id, receipt.changes);
  const found = reactionOffers(attackIn(draft, test, blind), day);
  return Object.fromEntries(found.map(({ card, chance }) => [card.id, Number(chance.toFixed(10))]));
}

function react(table, action, id, faces = {}) {
  const move = (draft) => {
    const test = addReaction(draft, action.test, chosenReaction(attackIn(draft, action.test), id, DAY), faces, DAY);
    return { test, receipt: rules.settleAnew(draft, test, action.receipt) };
  };
  return Object.assign(action, table.run(move, action.id, action.receipt.changes));
}

const wounds = (table, ...uuids) => uuids.map((uuid) => table.state(uuid).wounds);

describe("8.10 reactions", () => {
  test.each([
    [1, 7],
    [2, 4],
    [4, 0],
  ])("a parry with %i successes leaves %i of a strong hit, and recharges", (successes, left) => {
    const table = tableOf();
    react(table, attack(table, 5), "parry", five(successes));
    expect([table.state("ana").wounds, table.left("ana", "parry"), table.state("ana").actedIn]).toEqual([left, 2, ""]);
  });

  test("it covers its user alone, and the attacker's own part goes by the best margin", () => {
    const table = tableOf();
    react(table, attack(table, 3, { targets: ["ana", "bo"] }), "parry", five(2));
    expect(wounds(table, "ana", "bo", "orc")).toEqual([0, 4, 4]);
    const alone = tableOf();
    const { test } = react(alone, attack(alone, 3), "parry", five(2));
    expect([rules.verdictOf(test).passed, ...wounds(alone, "ana", "orc")]).toEqual([false, 0, 5]);
  });

  test("absorbing comes after armour, goes down to 0, and counts once over several blows", () => {
    const blows = (...effects) => ({ card: feat({ success: [line(0, ...effects)] }, { type: "ranged" }) });
    const after = (more) => {
      const table = tableOf([BLOCK], { armours: [armour("mail", { armour: 3 })] });
      react(table, attack(table, 3, more), "block");
      return table.state("ana").wounds;
    };
    expect([after(blows(effect("weaponDamage", "target"))), after(blows(damage(2), damage(2)))]).toEqual([0, 1]);
  });

  test("it strikes back with the defender's weapon, and its banes tire", () => {
    const table = tableOf([RIPOSTE], { weapons: [weapon("sabre", 6)] });
    react(table, attack(table, 5), "riposte", five(2, { banes: 1 }));
    // The orc has played a card, so its green stance stops 2 of the 11.
    expect([...wounds(table, "ana", "orc"), table.state("ana").fatigue]).toEqual([7, 9, 1]);
  });

  test.each([
    [4, { parry: 26 / 32 }],
    [1, {}],
    [5, { block: 1, parry: 26 / 32 }],
  ])("with %i Life against 7 damage, only what keeps the defender up helps", (life, expected) => {
    const table = tableOf([PARRY, BLOCK], { state: { wounds: 20 - life } });
    const heavy = feat({ success: [line(0, damage(2)), line(4, damage(7))], mis: 1 }, { type: "melee" });
    expect(offers(table, attack(table, 5, { card: heavy }))).toEqual(expected);
  });

  test("the chance that it helps is that of the lines which would change this attack", () => {
    const table = tableOf([PARRY, BLOCK, RIPOSTE]);
    const at = (successes) => {
      const trial = table.copy();
      return offers(trial, attack(trial, successes));
    };
    expect(at(3)).toEqual({ block: 1, parry: 26 / 32, riposte: 26 / 32 });
    expect(at(4).parry).toBe(6 / 32);
    expect(at(2)).toEqual({});
  });

  test("that chance equals a count over every roll, wards on boon and bane lines included", () => {
    const odd = reaction("odd", {
      ...rolled,
      difficulty: { misfortune: 1 },
      success: [line(0, deflect(1))],
      boons: [line(1, deflect(1))],
      banes: [line(3, absorb(1))],
    });
    const table = tableOf([odd], { attributes: { agility: 3 } });
    const action = attack(table, 4);
    const plan = chosenReaction({ test: action.test, defender: table.load("ana") }, "odd", DAY);
    let helped = 0;
    for (let roll = 0; roll < 6 ** 4; roll++) {
      const [bad, ...trait] = [1, 6, 36, 216].map((place) => (Math.floor(roll / place) % 6) + 1);
      const draft = rules.openDraft(table.load);
      const test = addReaction(
        draft,
        action.test,
        { ...plan, character: draft.find("ana") },
        { trait, misfortune: [bad] },
        DAY,
      );
      if (!rules.outcomeOf(test).some(({ kind, amount }) => kind === "damage" && amount === 4)) helped++;
    }
    expect(helped).toBeGreaterThan(0);
    expect(offers(table, action).odd).toBeCloseTo(helped / 6 ** 4, 9);
  });

  test("one may react to the blow that felled them, at a cost in Life too, and Undo takes back both", () => {
    const dear = reaction("dear", { costs: [rules.newCost("damage", 1)], success: [line(0, absorb(9))] });
    const table = tableOf([dear], { state: { wounds: 15 } });
    const before = table.snapshot();
    const action = attack(table, 5);
    expect(table.statuses("ana")).toContain("down");
    react(table, action, "dear");
    expect(table.state("ana").wounds).toBe(16);
    table.undo(action);
    expect(table.snapshot()).toEqual(before);
  });

  test("either side's Animusz settles it again", () => {
    const table = tableOf();
    const action = react(table, attack(table, 3), "parry", five(1));
    table.animusz(action, "ana", 2);
    expect(table.state("ana").wounds).toBe(0);
    table.animusz(action, "orc", 2);
    expect(table.state("ana").wounds).toBe(4);
  });

  test("one for each attack, of the right kind, and never on one's own turn", () => {
    const table = tableOf();
    const shot = attack(table, 3, { card: feat(lines, { type: "ranged" }) });
    expect(refusal(() => react(table, shot, "parry", five(2)))).toBe("wrongAttack");
    react(table, shot, "block");
    expect(refusal(() => react(table, shot, "block"))).toBe("alreadyReacted");
    expect(refusal(() => react(table, attack(table, 3), "block"))).toBe("recharging");
    expect(refusal(() => react(table, attack(table, 1), "parry", five(2)))).toBe("reactionUseless");
    expect(offers(table, attack(table, 3, { card: feat(lines, { type: "spell" }) }))).toEqual({});
    const shove = feat({ ...lines, opposedBy: check("strength") }, { type: "melee" });
    expect(offers(table, attack(table, 3, { card: shove }), true)).toEqual({});
    expect(refusal(() => table.play("ana", { card: PARRY, faces: five(2) }))).toBe("onlyReacts");
  });

  test("the time to react ends with the next round, with the day, or when the GM stops waiting", () => {
    const table = tableOf([BLOCK]);
    const action = attack(table, 3);
    const inRound = (round) => offers(Object.assign(table.copy(), { round }), action);
    expect([2, 3, null].map(inRound)).toEqual([{ block: 1 }, {}, {}]);
    expect(offers(table, table.close(action))).toEqual({});
    table.endFight();
    const brawl = attack(table, 3);
    expect([offers(table, brawl), offers(table, brawl, false, "1-2")]).toEqual([{ block: 1 }, {}]);
    expect(offers(table.startFight(), brawl)).toEqual({});
  });

  test("against a secret roll the offers are the same whatever it shows", () => {
    const seen = [0, 3, 5].map((successes) => {
      const table = tableOf();
      return offers(table, attack(table, successes, { scope: "none" }), true);
    });
    expect(seen).toEqual(Array(3).fill({ block: 1, parry: 26 / 32 }));
  });

  test("an NPC's play by themselves, the likeliest first, and a hero's only when set to", () => {
    const pick = (more) => {
      const table = tableOf([PARRY, BLOCK], more);
      return automaticReaction({ test: attack(table, 3).test, defender: table.load("ana") }, DAY)?.card.id;
    };
    const set = (autoReact) => ({ state: { autoReact } });
    const choices = [{}, set({ parry: true }), { hero: false }, { hero: false, ...set({ block: false }) }];
    expect(choices.map(pick)).toEqual([undefined, "parry", "block", "parry"]);
  });
});
