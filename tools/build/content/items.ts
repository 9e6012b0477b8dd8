// What each kind of item's source means.
import {
  blankFace,
  CARD_TYPES,
  DIFFICULTIES,
  DIFFICULTY_DICE,
  knownCondition,
  recordOf,
  SOCKET_CATEGORIES,
  STATS,
  TALENT_CATEGORIES,
  TESTED,
  USUAL_REWARD,
  WEAPON_KINDS,
} from "../../../src/rules";
import type {
  Card,
  Career,
  Face,
  Gear,
  Learning,
  Line,
  Meter,
  PartyCard,
  PersonalMeter,
  SocketCategory,
  StatBonus,
  Talent,
} from "../../../src/rules";
import { readRequirements } from "../../../src/workshop/cell-phrases";
import { readTest } from "../../../src/workshop/check-phrases";
import { readCosts } from "../../../src/workshop/cost-phrases";
import { readPrerequisites } from "../../../src/workshop/prerequisite-phrases";
import { readArea, readReach } from "../../../src/workshop/reach-phrases";
import { tidyLines } from "../../../src/workshop/table-card";
import { effectsAt, modifiersAt, readCell, readLines } from "./notation";
import type { Lookup, Refer } from "./notation";
import type { Source } from "./source";
import type { ItemBody, ItemPack } from "./types";

type Reader<Result> = (entry: Source, identifier: string, lookup: Lookup) => Result;

function references(entry: Source, key: "traits" | "skills" | "gear" | "after", refer: Refer): string[] {
  const identifiers = entry.words(key);
  for (const identifier of identifiers) refer(entry, key === "after" ? "careers" : key, identifier);
  return identifiers;
}

const socketsOf = (entry: Source): SocketCategory[] =>
  entry.words("sockets").map((word) => entry.among(SOCKET_CATEGORIES, word));

function readFace(face: Source, lookup: Lookup): Face {
  const { check, opposedBy } = readCell(face, "test", readTest, lookup);
  const dice = face.group("dice");
  return {
    recharge: face.number("recharge", 0),
    difficulty: recordOf(DIFFICULTY_DICE, (kind) => dice.number(kind, 0)),
    check,
    mis: face.number("mis", DIFFICULTIES.average),
    opposedBy,
    reach: readCell(face, "reach", readReach, lookup),
    targets: face.number("targets", 0),
    area: readCell(face, "area", readArea, lookup),
    requires: { ...readCell(face, "needs", readRequirements, lookup), text: face.maybeText("if") },
    costs: readCell(face, "cost", readCosts, lookup),
    rules: face.maybeText("rules"),
    success: readLines(face.group("success"), lookup),
    boons: readLines(face.group("boons"), lookup),
    banes: readLines(face.group("banes"), lookup),
  };
}

function readLearning(entry: Source, lookup: Lookup): Learning {
  const career = entry.word("career", "");
  if (career) lookup.refer(entry, "careers", career);
  const prerequisites = readCell(entry, "prerequisites", readPrerequisites, lookup);
  return { rank: entry.number("rank", 1), career, prerequisites };
}

const readCard: Reader<Card> = (entry, identifier, lookup) => {
  const set = entry.word("set");
  lookup.refer(entry, "sets", set);
  return {
    identifier,
    type: entry.choice("type", CARD_TYPES),
    traits: references(entry, "traits", lookup.refer),
    set,
    ...readLearning(entry, lookup),
    conservative: readFace(entry.group("green", "both"), lookup),
    reckless: readFace(entry.group("red", "both"), lookup),
  };
};

function readBonuses(entry: Source): StatBonus[] {
  const bonuses = entry.group("bonuses");
  return bonuses.keys.map((stat) => ({ stat: bonuses.among(STATS, stat), amount: bonuses.number(stat) }));
}

const readTalent: Reader<Talent> = (entry, identifier, lookup) => {
  const category = entry.choice("category", TALENT_CATEGORIES);
  if (category === "unique" && !entry.has("career")) entry.fail('a unique talent needs a "career"');
  return {
    identifier,
    category,
    ...readLearning(entry, lookup),
    active: entry.has("recharge"),
    recharge: entry.number("recharge", 0),
    modifiers: modifiersAt(entry, "modifiers", lookup),
    bonuses: readBonuses(entry),
    effects: effectsAt(entry, "effects", lookup),
    costs: readCell(entry, "cost", readCosts, lookup),
    meters: readMeters(entry, lookup),
  };
};

const readCareer: Reader<Career> = (entry, identifier, lookup) => ({
  identifier,
  sockets: socketsOf(entry),
  skills: references(entry, "skills", lookup.refer),
  gear: references(entry, "gear", lookup.refer),
  after: references(entry, "after", lookup.refer),
  reward: entry.number("reward", USUAL_REWARD),
  meters: readMeters(entry, lookup),
});

/** A thing that does nothing. */
export const plainGear = (identifier: string): Gear => ({
  identifier,
  quantity: 1,
  price: 0,
  traits: [],
  equipped: false,
  modifiers: [],
  against: [],
  bonuses: [],
  charges: 0,
  spent: 0,
  usable: false,
  consumed: false,
  use: blankFace(),
});

const readGear: Reader<ItemBody> = (entry, identifier, lookup) => {
  const gear: Gear = {
    ...plainGear(identifier),
    quantity: entry.number("quantity", 1),
    price: entry.number("price", 0),
    traits: references(entry, "traits", lookup.refer),
    modifiers: modifiersAt(entry, "modifiers", lookup),
    against: modifiersAt(entry, "against", lookup),
    bonuses: readBonuses(entry),
    charges: entry.number("charges", 0),
    usable: entry.has("use"),
    consumed: entry.flag("consumed"),
    use: readFace(entry.group("use"), lookup),
  };
  if (entry.has("damage")) {
    const kind = entry.choice("kind", WEAPON_KINDS);
    return { type: "weapon", system: { ...gear, kind, damage: entry.number("damage"), hands: entry.number("hands") } };
  }
  if (!entry.has("armour") && !entry.has("defence")) return { type: "gear", system: gear };
  const [armour, defence] = [entry.number("armour", 0), entry.number("defence", 0)];
  return { type: "armour", system: { ...gear, shield: entry.flag("shield"), armour, defence } };
};

function readMark(marks: Source, at: string, lookup: Lookup): Line {
  const mark = marks.group(at);
  return {
    at: Number(at),
    effects: [{ kind: "text", on: "party", amount: 0, text: mark.text("text") }, ...effectsAt(mark, "effects", lookup)],
  };
}

export function readMarks(holder: Source, lookup: Lookup): Line[] {
  const marks = holder.group("marks");
  return marks.keys.map((at) => readMark(marks, at, lookup));
}

export const readMeter = (meter: Source, lookup: Lookup): Meter => ({
  max: meter.number("length"),
  marks: readMarks(meter, lookup),
});

function readMeters(entry: Source, lookup: Lookup): PersonalMeter[] {
  const meters = entry.group("meters");
  return meters.keys.map((identifier) => {
    lookup.refer(entry, "meters", identifier);
    const { max, marks } = readMeter(meters.group(identifier), lookup);
    return { identifier, max, marks: tidyLines(marks) };
  });
}

const readPartyCard: Reader<PartyCard> = (entry, identifier, lookup) => {
  const [marks, ability] = [entry.group("marks"), entry.group("ability")];
  return {
    identifier,
    marks: marks.keys.map((at) => readMark(marks, at, lookup)),
    ability: { name: ability.text("name"), effects: effectsAt(ability, "effects", lookup) },
    sockets: socketsOf(entry),
  };
};

const readCondition: Reader<ItemBody> = (entry, identifier, { refer }) => {
  const {
    name: _name,
    img: _img,
    ...system
  } = structuredClone(knownCondition({}, identifier)) ?? entry.fail("the rules have no such condition");
  const skills = [system.treatment.check, ...system.modifiers.map(({ when }) => when)].map(({ skill }) => skill);
  for (const skill of skills.filter(Boolean)) refer(entry, "skills", skill);
  return { type: "condition", system };
};

export const ITEM_READERS: Record<ItemPack, Reader<ItemBody>> = {
  actions: (...source) => ({ type: "action", system: readCard(...source) }),
  skills: (entry, identifier) => ({
    type: "skill",
    system: { identifier, attribute: entry.choice("attribute", TESTED), value: 0 },
  }),
  talents: (...source) => ({ type: "talent", system: readTalent(...source) }),
  careers: (...source) => ({ type: "career", system: readCareer(...source) }),
  circumstances: (entry, identifier, lookup) => ({
    type: "circumstance",
    system: { identifier, modifiers: modifiersAt(entry, "modifiers", lookup) },
  }),
  gear: readGear,
  conditions: readCondition,
  parties: (...source) => ({ type: "partyCard", system: readPartyCard(...source) }),
};
