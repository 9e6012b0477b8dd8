import { DIFFICULTY_DICE, isAttack, usesWeapon } from "../cards/cards";
import type { CardType, Check, Face } from "../cards/cards";
import { farthest } from "../cards/reach";
import type { Distance } from "../cards/reach";
import { incapacity, talentRefusal } from "../cards/readiness";
import { strikingWeapon } from "../cards/weapon";
import { skillValue, untrainedValue } from "../characters/attributes";
import type { TestedAttribute } from "../characters/attributes";
import type { Weapon } from "../characters/gear";
import { workingTalents } from "../characters/held-talents";
import { STANCES } from "../characters/stance";
import type { Stance } from "../characters/stance";
import { modifiersOf, statOf } from "../characters/stats";
import { isOverwhelmed, strainDice, strainOf } from "../characters/strain";
import type { Talent } from "../characters/talents";
import { BASIC_CONDITIONS, labelOf } from "../effects/conditions";
import { heldConditions } from "../effects/held-conditions";
import { matches, MODIFIERS, SHOT_MODIFIERS } from "../effects/modifiers";
import type { Modifier, TestContext } from "../effects/modifiers";
import type { Stakes } from "../effects/stakes";
import { inStance } from "../effects/stances";
import type { Owned } from "../items";
import { MAX_COUNT, sum } from "../numbers";
import { Refusal, refuseOn, requireWhole } from "../refusal";
import type { Character } from "../snapshots";
import { byIdentifier, recordOf } from "../values";
import { checkedPool, MAX_POOL, POOL_KINDS, poolSize, requirePoolKinds } from "./dice";
import type { Pool, PoolKind } from "./dice";
import type { BoonRule } from "./score";

export const POOL_SOURCES = [
  "attribute",
  "skill",
  "untrained",
  "bought",
  "help",
  "mob",
  "extra",
  "stakes",
  "circumstance",
  "card",
  "defence",
  "longShot",
  "engaged",
  "gear",
  ...BASIC_CONDITIONS,
  ...STANCES,
  "condition",
  "targetCondition",
  "fatigue",
  "stress",
  "overwhelmed",
  "talent",
  "trimmed",
] as const;

/** Dice from one source; a negative count takes dice away. `name` is the item's or the target's, where there is one. */
export interface PoolPart {
  kind: PoolKind;
  count: number;
  source: (typeof POOL_SOURCES)[number];
  name: string;
}

export interface DamageSource {
  /** The item's. A shipped condition gives its identifier. */
  name: string;
  amount: number;
}

/** What the player adds to a pool. */
export interface Choices {
  /** Fortune points spent on dice (3.2). */
  fortune?: number;
  /** Allies who help (2.1). */
  help?: number;
  extra?: Partial<Pool>;
  /** Ids of the active talents declared. */
  talents?: string[];
}

/** What was measured for a card's test; "" where nothing was. */
export interface Distances {
  /** From the user to each target, in their order. */
  targets: (Distance | "")[];
  /** From the user to the nearest enemy who still stands. */
  enemy: Distance | "";
}

export interface PoolInput {
  character: Character;
  check: Check;
  card?: { id?: string; name: string; type: CardType | ""; traits: string[]; stance: Stance; face: Face } | null;
  targets?: readonly Character[];
  distances?: Distances;
  choices?: Choices;
  stakes?: Stakes;
  /** How many others of the character's mob join in (8.13). */
  mates?: number;
}

export interface BuiltPool {
  check: Check & { attribute: TestedAttribute; /** The skill's name, if it is trained. */ name: string };
  parts: PoolPart[];
  pool: Pool;
  boonRules: (BoonRule & { name: string })[];
  /** Each talent, condition or piece of gear that adds damage, and the sum of them all. */
  damageSources: DamageSource[];
  damageBonus: number;
  fortuneCost: number;
  /** The active talents that could be declared for this test, and those that were. */
  offered: Owned<Talent>[];
  declared: Owned<Talent>[];
}

/** A modifier that counts in a test, and what the pool's breakdown calls it. */
type AppliedModifier = Modifier & Pick<PoolPart, "source" | "name">;

type AddDice = (kind: PoolKind, count: number, source: PoolPart["source"], name?: string) => void;

/** 2.3: what goes first from a pool that is too large. */
const TRIM_ORDER = ["misfortune", "challenge", "fortune", "trait"] as const;

export const poolOfParts = (parts: readonly PoolPart[]): Pool =>
  recordOf(POOL_KINDS, (kind) => sum(parts.map((part) => (part.kind === kind ? part.count : 0))));

function addChoices(add: AddDice, character: Character, { fortune = 0, help = 0, extra = {} }: Choices): void {
  requirePoolKinds(extra);
  for (const count of [fortune, help, ...Object.values(extra)]) requireWhole("dice", count, 0, MAX_COUNT);
  if (fortune > character.state.fortune) {
    throw new Refusal("notEnoughFortune", { name: character.name, has: character.state.fortune, needs: fortune });
  }
  add("fortune", fortune, "bought");
  add("fortune", help, "help");
  for (const kind of POOL_KINDS) add(kind, extra[kind] ?? 0, "extra");
}

/** 8.5: a changed attribute changes its own tests and those of its skills alike, however well they are trained. */
function addShifts(add: AddDice, character: Character, attribute: TestedAttribute, dice: number): void {
  const shifts = heldConditions(character).flatMap(({ condition, stacks }) =>
    condition.attributes.flatMap((shift) =>
      shift.attribute === attribute ? { condition, count: shift.amount * stacks } : [],
    ),
  );
  let left = dice;
  for (const { condition, count } of shifts.sort((a, b) => b.count - a.count)) {
    add("trait", Math.max(count, -left), "condition", labelOf(condition));
    left = Math.max(0, left + count);
  }
}

function addStrain(add: AddDice, character: Character, attribute: TestedAttribute): void {
  add("misfortune", strainDice(character, attribute), strainOf(attribute));
  if (isOverwhelmed(character)) add("challenge", 1, "overwhelmed");
}

/** One roll serves for all the targets of an attack, so it takes the highest defence among them (8.3). */
function addDefence(add: AddDice, targets: readonly Character[]): void {
  const [hardest] = targets
    .map((target) => ({ name: target.name, defence: statOf(target, "defence") }))
    .sort((a, b) => b.defence - a.defence);
  if (hardest) add("misfortune", hardest.defence, "defence", hardest.name);
}

function talentsFor(character: Character, test: TestContext, ids: string[]): Pick<BuiltPool, "offered" | "declared"> {
  const relevant = workingTalents(character).filter(({ modifiers }) =>
    modifiers.some(({ when }) => matches(when, test)),
  );
  const offered = relevant.filter((talent) => !talentRefusal(character, talent));
  for (const id of ids) {
    const talent = relevant.find((candidate) => candidate.id === id);
    if (!talent) throw new Refusal("talentNotForTest");
    refuseOn(talentRefusal(character, talent));
  }
  return { offered, declared: offered.filter(({ id }) => ids.includes(id)) };
}

/** The weapon that a card is played with, and whether that leaves the other weapons out of its test (8.7). */
function armedFor(character: Character, card: PoolInput["card"]): { weapon?: Weapon; alone: boolean } {
  const armed = !!card && usesWeapon(card.face);
  return { weapon: armed ? strikingWeapon(character, card) : undefined, alone: armed || isAttack(card?.type ?? "") };
}

function ownModifiers(character: Character, declared: string[], armed: ReturnType<typeof armedFor>): AppliedModifier[] {
  return (
    modifiersOf(character)
      .filter(({ weapon }) => weapon === undefined || !armed.alone || weapon === armed.weapon?.identifier)
      .filter(({ declaredAs }) => declaredAs === undefined || declared.includes(declaredAs))
      // The collapsed and the downed still roll tests, but no talent helps them.
      .filter(({ source }) => source !== "talent" || !incapacity(character))
      .flatMap(({ source, name, modifiers = [] }) => modifiers.map((modifier) => ({ ...modifier, source, name })))
  );
}

/** What several targets carry alike counts once, under the name of the first of them. */
function targetsModifiers(targets: readonly Character[]): AppliedModifier[] {
  const carried = targets.flatMap((target) => modifiersOf(target).map((held) => ({ ...held, bearer: target.name })));
  return carried
    .filter((held) => held === carried.find(({ source, name }) => source === held.source && name === held.name))
    .flatMap(({ source, name, bearer, against = [] }) => {
      const called = source === "condition" ? { source: "targetCondition" as const, name } : { source, name: bearer };
      return against.map((modifier) => ({ ...modifier, ...called }));
    });
}

const sceneModifiers = ({ circumstances = [] }: Character): AppliedModifier[] =>
  circumstances.flatMap(({ name, modifiers }) =>
    modifiers.map((modifier): AppliedModifier => ({ ...modifier, source: "circumstance", name })),
  );

function shotModifiers(card: PoolInput["card"]): AppliedModifier[] {
  const shoots = card?.type === "ranged" && (card.face.reach === "near" || card.face.reach === "far");
  return shoots ? SHOT_MODIFIERS.map((modifier) => ({ ...modifier, name: "" })) : [];
}

/** Gathers every die of a test, each with its source. */
export function buildPool(input: PoolInput): BuiltPool {
  const { check, card, targets = [], distances, choices = {}, stakes } = input;
  // 4.3: the odds of a card's other face are those that it would have after the switch.
  const character = inStance(input.character, card?.stance);
  const skill = check.skill ? byIdentifier(character.skills, check.skill) : undefined;
  const attribute = skill?.attribute ?? check.attribute;
  if (!attribute) throw new Refusal("nothingToRoll");

  const parts: PoolPart[] = [];
  const add: AddDice = (kind, count, source, name = "") => {
    if (count || !parts.length) parts.push({ kind, count, source, name });
  };
  if (skill) add("trait", skillValue(skill, character.attributes), "skill", skill.name);
  else if (check.skill) add("trait", untrainedValue(character.attributes[attribute]), "untrained");
  else add("trait", character.attributes[attribute], "attribute");
  addShifts(add, character, attribute, poolOfParts(parts).trait);

  addChoices(add, character, choices);
  add("fortune", input.mates ?? 0, "mob");
  for (const kind of DIFFICULTY_DICE) add(kind, stakes?.dice[kind] ?? 0, "stakes");
  if (card) {
    for (const kind of DIFFICULTY_DICE) add(kind, card.face.difficulty[kind], "card", card.name);
    if (isAttack(card.type)) addDefence(add, targets);
  }
  addStrain(add, character, attribute);

  const stance = card?.stance ?? character.state.stance;
  const armed = armedFor(character, card);
  const test = {
    attribute,
    skill: check.skill,
    cardType: card?.type ?? "",
    traits: card?.traits ?? [],
    weapon: armed.weapon,
    stance,
    distance: farthest(distances?.targets ?? []),
    engagement: distances?.enemy ? (distances.enemy === "engaged" ? "engaged" : "free") : "",
  } as const;
  const { offered, declared } = talentsFor(character, test, choices.talents ?? []);
  const modifiers = [
    ...sceneModifiers(character),
    ...shotModifiers(card),
    ...targetsModifiers(card ? targets : []),
    ...ownModifiers(character, choices.talents ?? [], armed),
  ]
    .filter(({ when }) => matches(when, test))
    .sort((a, b) => Number(!!MODIFIERS[a.kind].removes) - Number(!!MODIFIERS[b.kind].removes));
  const boonRules: BuiltPool["boonRules"] = [];
  const damage = new Map<string, number>();
  for (const { kind, amount, successes, source, name } of modifiers) {
    const { changes, removes } = MODIFIERS[kind];
    if (changes === "boons") boonRules.push({ successes, amount, name: name || source });
    else if (changes === "damage") damage.set(name || source, (damage.get(name || source) ?? 0) + amount);
    else add(changes, removes ? -Math.min(amount, poolOfParts(parts)[changes]) : amount, source, name);
  }

  for (const kind of TRIM_ORDER) {
    const untrimmed = poolOfParts(parts);
    add(kind, -Math.min(untrimmed[kind], Math.max(0, poolSize(untrimmed) - MAX_POOL)), "trimmed");
  }
  const pool = checkedPool(poolOfParts(parts));
  const trimmedFortune = -sum(
    parts.map((part) => (part.source === "trimmed" && part.kind === "fortune" ? part.count : 0)),
  );
  return {
    check: { attribute, skill: check.skill, name: skill?.name ?? "" },
    parts,
    pool,
    boonRules,
    damageSources: [...damage].flatMap(([name, amount]) => (amount ? { name, amount } : [])),
    damageBonus: sum([...damage.values()]),
    // Nobody pays for a die that was trimmed.
    fortuneCost: Math.max(0, (choices.fortune ?? 0) - trimmedFortune),
    offered,
    declared,
  };
}
