// What the shipped conditions do. It is here and not in packs/conditions, which has their names, pictures and texts,
// because Foundry prepares an actor before any compendium can be read.
import type { TestedAttribute } from "../characters/attributes";
import { newCondition } from "./conditions";
import type { Condition } from "./conditions";
import type { Effect } from "./effects";
import { newModifier } from "./modifiers";
import type { Modifier, ModifierKind, Stat } from "./modifiers";

type Parts = Partial<Condition>;

const each = (kind: "damage" | "fatigue" | "stress", amount: number): Effect[] => [
  { kind, on: "self", amount, text: "" },
];

const onAttacks = (kind: ModifierKind, amount: number): Modifier[] => [
  newModifier(kind, amount, { cardType: "melee" }),
  newModifier(kind, amount, { cardType: "ranged" }),
];

const misfortune = (amount: number, when?: Parameters<typeof newModifier>[2]): Modifier =>
  newModifier("misfortune", amount, when);

const lowers = (attribute: TestedAttribute, by = 1): Parts => ({ attributes: [{ attribute, amount: -by }] });

const changes = (stat: Stat, amount: number): Parts => ({ bonuses: [{ stat, amount }] });

const TREATING = {
  medicine: "intelligence",
  herbalism: "memory",
  athletics: "strength",
  dodge: "agility",
  composure: "willpower",
  insight: "intuition",
  rites: "willpower",
  carousing: "toughness",
} as const;

const treated = (skill: keyof typeof TREATING, mis: number): Parts => ({
  treatment: { check: { attribute: TREATING[skill], skill }, mis },
});

const condition = (identifier: string, ...parts: Parts[]): Condition =>
  newCondition(identifier, Object.assign({}, ...parts));

const wound = (identifier: string, sleeps: number, mis: number, ...parts: Parts[]): Condition =>
  condition(identifier, { traits: ["wound"], lasts: "treated", sleeps }, treated("medicine", mis), ...parts);

const affliction = (identifier: string, skill: keyof typeof TREATING, ...parts: Parts[]): Condition =>
  condition(identifier, { traits: ["affliction"], lasts: "treated", sleeps: 14 }, treated(skill, 4), ...parts);

export const SHIPPED_CONDITIONS: readonly Condition[] = [
  condition("guarded", { helps: true }, changes("defence", 1)),
  condition("exposed", { against: onAttacks("fortune", 1) }),
  condition("inspired", { helps: true, modifiers: [newModifier("fortune", 1)] }),
  condition("shaken", { traits: ["fear"], modifiers: [misfortune(1)] }),
  condition("poisoned", { traits: ["poison"], rounds: 3, eachRound: each("damage", 1) }, treated("herbalism", 2)),
  condition(
    "bleeding",
    { traits: ["blood"], lasts: "fight", again: "stack", eachRound: each("damage", 1) },
    treated("medicine", 1),
  ),
  condition(
    "burning",
    { traits: ["fire"], rounds: 2, again: "add", eachRound: each("damage", 2) },
    treated("dodge", 2),
  ),
  condition("stunned", { traits: ["daze"], again: "ignore", modifiers: [newModifier("challenge", 2)] }),
  condition("blinded", {
    traits: ["daze"],
    modifiers: [...onAttacks("challenge", 2), newModifier("challenge", 2, { attribute: "perception" })],
  }),
  condition("prone", {
    modifiers: [misfortune(2, { cardType: "melee" })],
    against: [newModifier("fortune", 2, { cardType: "melee" }), misfortune(1, { cardType: "ranged" })],
  }),
  condition(
    "pinned",
    { traits: ["hold"], rounds: 2, against: onAttacks("fortune", 1) },
    lowers("agility", 2),
    treated("athletics", 2),
  ),
  condition(
    "frightened",
    { traits: ["fear"], rounds: 2, modifiers: onAttacks("misfortune", 1), eachRound: each("stress", 1) },
    treated("composure", 2),
  ),
  condition("hidden", { helps: true, rounds: 2, against: onAttacks("misfortune", 2) }),
  condition("enraged", {
    helps: true,
    lasts: "fight",
    modifiers: [newModifier("damage", 1, { cardType: "melee" })],
    against: onAttacks("fortune", 1),
  }),
  condition(
    "feverish",
    { traits: ["sickness"], lasts: "sleep", again: "add", modifiers: [misfortune(1)] },
    treated("herbalism", 3),
  ),
  condition(
    "dying",
    { lasts: "treated", again: "ignore", modifiers: [newModifier("challenge", 3)] },
    treated("medicine", 3),
  ),

  wound("cracked-ribs", 7, 3, lowers("toughness")),
  wound("wrenched-shoulder", 5, 2, lowers("strength")),
  wound("broken-arm", 14, 4, lowers("strength", 2)),
  wound("twisted-knee", 5, 2, lowers("agility")),
  wound("pierced-thigh", 10, 3, lowers("agility"), changes("initiative", -1)),
  wound("crushed-fingers", 7, 3, lowers("dexterity", 2)),
  wound("swollen-eye", 3, 2, lowers("perception"), { modifiers: [misfortune(1, { cardType: "ranged" })] }),
  wound("ringing-ears", 3, 2, changes("initiative", -1), { modifiers: [misfortune(2, { skill: "awareness" })] }),
  wound("cracked-skull", 10, 4, {
    attributes: (["intelligence", "memory"] as const).map((attribute) => ({ attribute, amount: -1 })),
  }),
  wound("broken-jaw", 10, 3, lowers("charisma", 2)),
  wound("split-lip", 2, 1, { modifiers: [misfortune(1, { attribute: "charisma" })] }),
  wound("blood-loss", 5, 3, changes("life", -3)),
  wound("gashed-side", 7, 3, { modifiers: [misfortune(2, { stance: "reckless" })] }),
  wound("bruised-lung", 5, 3, { eachRound: each("fatigue", 1) }),
  wound("wrenched-back", 5, 2, {
    against: [newModifier("fortune", 1, { cardType: "melee" })],
    modifiers: [misfortune(2, { skill: "athletics" })],
  }),
  wound(
    "festering-cut",
    10,
    3,
    { traits: ["wound", "sickness"], modifiers: [newModifier("challenge", 1, { attribute: "toughness" })] },
    changes("life", -1),
    treated("herbalism", 3),
  ),

  affliction("nightmares", "rites", changes("animusz", -1)),
  affliction("trembling-hands", "herbalism", lowers("dexterity"), {
    modifiers: [misfortune(1, { cardType: "ranged" })],
  }),
  affliction("black-bile", "carousing", lowers("willpower")),
  affliction("mistrust", "insight", {
    modifiers: [misfortune(2, { cardType: "social" }), misfortune(1, { cardType: "support" })],
  }),
  affliction("stammer", "insight", lowers("charisma"), { modifiers: [misfortune(1, { skill: "command" })] }),
  affliction("lost-days", "herbalism", lowers("memory", 2)),
  affliction("whispers", "rites", lowers("intuition"), { modifiers: [misfortune(1, { attribute: "perception" })] }),
  affliction("dread-of-steel", "insight", { traits: ["affliction", "fear"], eachRound: each("stress", 1) }),
  affliction("death-wish", "rites", {
    modifiers: [misfortune(1, { stance: "conservative" })],
    against: [newModifier("fortune", 1, { cardType: "melee" })],
  }),
  affliction("far-stare", "carousing", changes("initiative", -2)),
];
