import { skillValue, untrainedValue } from "../characters/attributes";
import type { TestedAttribute } from "../characters/attributes";
import { DIFFICULTY_DICE, isAttack } from "../cards/cards";
import type { CardType, Check, Face } from "../cards/cards";
import { checkedPool, MAX_POOL, POOL_KINDS, poolSize, requirePoolKinds } from "./dice";
import type { Pool, PoolKind } from "./dice";
import type { Stance } from "../effects/effects";
import { MAX_COUNT, sum } from "../numbers";
import type { Character, Owned } from "../snapshots";
import { incapacity, talentRefusal } from "../cards/readiness";
import { Refusal, refuseOn, requireWhole } from "../refusal";
import type { BoonRule } from "./score";
import { hasCondition, statOf } from "../characters/stats";
import { isOverwhelmed, strainDice, strainOf } from "../characters/strain";
import { matches, workingTalents } from "../characters/talents";
import type { Talent, TestContext } from "../characters/talents";
import { byIdentifier, recordOf } from "../values";

export const POOL_SOURCES = [
  "attribute",
  "skill",
  "untrained",
  "bought",
  "help",
  "extra",
  "card",
  "defence",
  "exposed",
  "inspired",
  "shaken",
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

export interface PoolInput {
  character: Character;
  check: Check;
  card?: { name: string; type: CardType | ""; traits: string[]; stance: Stance; face: Face } | null;
  targets?: readonly Character[];
  choices?: Choices;
}

export interface BuiltPool {
  check: Check & { attribute: TestedAttribute; /** The skill's name, if it is trained. */ name: string };
  parts: PoolPart[];
  pool: Pool;
  boonRules: (BoonRule & { name: string })[];
  damageBonus: number;
  fortuneCost: number;
  /** The active talents that could be declared for this test, and those that were. */
  offered: Owned<Talent>[];
  declared: Owned<Talent>[];
}

type AddDice = (kind: PoolKind, count: number, source: PoolPart["source"], name?: string) => void;

/** 2.3: what goes first from a pool that is too large. */
const TRIM_ORDER = ["misfortune", "challenge", "fortune", "trait"] as const;

const poolOfParts = (parts: readonly PoolPart[]): Pool =>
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

/** 7.2, 7.4 and 8.5 */
function addOwnState(add: AddDice, character: Character, attribute: TestedAttribute): void {
  add("misfortune", strainDice(character, attribute), strainOf(attribute));
  if (isOverwhelmed(character)) add("challenge", 1, "overwhelmed");
  if (hasCondition(character, "inspired")) add("fortune", 1, "inspired");
  if (hasCondition(character, "shaken")) add("misfortune", 1, "shaken");
}

/** 8.3 and 8.5 */
function addTargets(add: AddDice, targets: readonly Character[]): void {
  const [hardest] = targets
    .map((target) => ({ name: target.name, defence: statOf(target, "defence") }))
    .sort((a, b) => b.defence - a.defence);
  if (hardest) add("misfortune", hardest.defence, "defence", hardest.name);
  const exposed = targets.find((target) => hasCondition(target, "exposed"));
  if (exposed) add("fortune", 1, "exposed", exposed.name);
}

function talentsFor(
  character: Character,
  test: TestContext,
  ids: string[],
): Record<"passive" | "offered" | "declared", Owned<Talent>[]> {
  const working = workingTalents(character);
  const relevant = working.filter(({ modifiers }) => modifiers.some(({ when }) => matches(when, test)));
  const offered = relevant.filter((talent) => !talentRefusal(character, talent));
  for (const id of ids) {
    const talent = relevant.find((candidate) => candidate.id === id);
    if (!talent) throw new Refusal("talentNotForTest");
    refuseOn(talentRefusal(character, talent));
  }
  // 7.3 and 8.4: the collapsed and the downed still roll tests, but no talent helps them.
  const passive = incapacity(character) ? [] : relevant.filter(({ active }) => !active);
  return { passive, offered, declared: offered.filter(({ id }) => ids.includes(id)) };
}

/** Gathers every die of a test, each with its source. */
export function buildPool({ character, check, card, targets = [], choices = {} }: PoolInput): BuiltPool {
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

  addChoices(add, character, choices);
  if (card) {
    for (const kind of DIFFICULTY_DICE) add(kind, card.face.difficulty[kind], "card", card.name);
    if (isAttack(card.type)) addTargets(add, targets);
  }
  addOwnState(add, character, attribute);

  const stance = card?.stance ?? character.state.stance;
  const test = {
    attribute,
    skill: check.skill,
    cardType: card?.type ?? "",
    traits: card?.traits ?? [],
    stance,
  } as const;
  const { passive, offered, declared } = talentsFor(character, test, choices.talents ?? []);
  const modifiers = [...passive, ...declared].flatMap(({ name, modifiers: all }) =>
    all.filter(({ when }) => matches(when, test)).map((modifier) => ({ ...modifier, name })),
  );
  const ofKind = (kind: string): typeof modifiers => modifiers.filter((modifier) => modifier.kind === kind);
  for (const kind of POOL_KINDS) for (const { amount, name } of ofKind(kind)) add(kind, amount, "talent", name);
  for (const { amount, name } of ofKind("lessMisfortune")) {
    add("misfortune", -Math.min(amount, poolOfParts(parts).misfortune), "talent", name);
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
    boonRules: ofKind("boons").map(({ successes, amount, name }) => ({ successes, amount, name })),
    damageBonus: sum(ofKind("damage").map(({ amount }) => amount)),
    // Nobody pays for a die that was trimmed.
    fortuneCost: Math.max(0, (choices.fortune ?? 0) - trimmedFortune),
    offered,
    declared,
  };
}
