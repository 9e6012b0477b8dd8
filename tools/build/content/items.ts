// What each kind of item's source means.
import {
  CARD_TYPES,
  DIFFICULTIES,
  DIFFICULTY_DICE,
  recordOf,
  SOCKET_CATEGORIES,
  STATS,
  TALENT_CATEGORIES,
  TESTED,
  WEAPON_KINDS,
} from "../../../src/rules";
import type { Card, Career, Face, Line, PartyCard, SocketCategory, Talent } from "../../../src/rules";
import { readCheck, readEffects, readLines, readModifiers, readRequirements } from "./notation";
import type { Refer } from "./notation";
import type { Source } from "./source";
import type { ItemBody, ItemPack } from "./types";

type Reader<Result> = (entry: Source, identifier: string, refer: Refer) => Result;

function references(entry: Source, key: "traits" | "skills" | "gear", refer: Refer): string[] {
  const identifiers = entry.words(key);
  for (const identifier of identifiers) refer(entry, key, identifier);
  return identifiers;
}

const socketsOf = (entry: Source): SocketCategory[] =>
  entry.words("sockets").map((word) => entry.among(SOCKET_CATEGORIES, word));

function readFace(face: Source, refer: Refer): Face {
  const [own, against] = face.word("test", "").split(" vs ");
  const dice = face.group("dice");
  return {
    recharge: face.number("recharge", 0),
    difficulty: recordOf(DIFFICULTY_DICE, (kind) => dice.number(kind, 0)),
    check: readCheck(face, own, refer),
    mis: face.number("mis", DIFFICULTIES.average),
    opposedBy: readCheck(face, against, refer),
    requires: readRequirements(face),
    rules: face.maybeText("rules"),
    success: readLines(face.group("success")),
    boons: readLines(face.group("boons")),
    banes: readLines(face.group("banes")),
  };
}

const readCard: Reader<Card> = (entry, identifier, refer) => {
  const set = entry.word("set");
  refer(entry, "sets", set);
  return {
    identifier,
    type: entry.choice("type", CARD_TYPES),
    traits: references(entry, "traits", refer),
    set,
    conservative: readFace(entry.group("green", "both"), refer),
    reckless: readFace(entry.group("red", "both"), refer),
  };
};

const readTalent: Reader<Talent> = (entry, identifier, refer) => {
  const category = entry.choice("category", TALENT_CATEGORIES);
  const career = category === "unique" ? entry.word("career") : "";
  if (career) refer(entry, "careers", career);
  const bonuses = entry.group("bonuses");
  return {
    identifier,
    category,
    career,
    active: entry.has("recharge"),
    recharge: entry.number("recharge", 0),
    modifiers: readModifiers(entry, refer),
    bonuses: bonuses.keys.map((stat) => ({ stat: bonuses.among(STATS, stat), amount: bonuses.number(stat) })),
    effects: readEffects(entry, "effects"),
  };
};

const readCareer: Reader<Career> = (entry, identifier, refer) => ({
  identifier,
  sockets: socketsOf(entry),
  skills: references(entry, "skills", refer),
  gear: references(entry, "gear", refer),
});

const readGear: Reader<ItemBody> = (entry, identifier) => {
  const gear = { identifier, quantity: entry.number("quantity", 1), price: entry.number("price", 0) };
  if (entry.has("damage")) {
    const kind = entry.choice("kind", WEAPON_KINDS);
    return { type: "weapon", system: { ...gear, kind, damage: entry.number("damage"), equipped: false } };
  }
  if (!entry.has("armour") && !entry.has("defence")) return { type: "gear", system: gear };
  const [armour, defence] = [entry.number("armour", 0), entry.number("defence", 0)];
  return { type: "armour", system: { ...gear, shield: entry.flag("shield"), armour, defence, equipped: false } };
};

function readMark(marks: Source, at: string): Line {
  const mark = marks.group(at);
  return {
    at: Number(at),
    effects: [{ kind: "text", on: "party", amount: 0, text: mark.text("text") }, ...readEffects(mark, "effects")],
  };
}

const readPartyCard: Reader<PartyCard> = (entry, identifier) => {
  const [marks, ability] = [entry.group("marks"), entry.group("ability")];
  return {
    identifier,
    marks: marks.keys.map((at) => readMark(marks, at)),
    ability: { name: ability.text("name"), effects: readEffects(ability, "effects") },
    sockets: socketsOf(entry),
  };
};

export const ITEM_READERS: Record<ItemPack, Reader<ItemBody>> = {
  actions: (...source) => ({ type: "action", system: readCard(...source) }),
  skills: (entry, identifier) => ({
    type: "skill",
    system: { identifier, attribute: entry.choice("attribute", TESTED), value: 0 },
  }),
  talents: (...source) => ({ type: "talent", system: readTalent(...source) }),
  careers: (...source) => ({ type: "career", system: readCareer(...source) }),
  gear: readGear,
  parties: (...source) => ({ type: "partyCard", system: readPartyCard(...source) }),
};
