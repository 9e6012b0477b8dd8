// Our JSON: an array of cards, in which all but the name may be left out.
import {
  AREA_BANDS,
  AREA_CENTRES,
  AREA_GROUPS,
  BANDS,
  CARD_TYPES,
  causeOf,
  COST_KINDS,
  DIFFICULTIES,
  DIFFICULTY_DICE,
  EFFECT_KINDS,
  EFFECTS,
  hasAmount,
  isOneOf,
  leastAmount,
  MAX_AMOUNT,
  MAX_ATTRIBUTE,
  MAX_MIS,
  MAX_POOL,
  MAX_TARGETS,
  namedBy,
  newCost,
  newEffect,
  RECIPIENTS,
  recordOf,
  REQUIREMENT_KINDS,
  REQUIREMENT_SIDES,
  TESTED,
  usualRecipient,
  WEAPON_REQUIREMENTS,
} from "../rules";
import type { Area, Check, CheckedRequirement, Effect, Face, Line, Requirements, StoredEffect } from "../rules";
import { plainText } from "./description";
import { caseless } from "./fold";
import { MAX_LIST, MAX_NAME, MAX_ROWS, MAX_TEXT } from "./limits";
import { faultyPlaces, reporter } from "./problems";
import type { Problem, Report } from "./problems";
import { DEFAULT_TYPE, identifiersFor, isPicture, tidy } from "./table-card";
import type { ReadCard, TableCard } from "./table-card";

/** Gives the value at a path, or a default; `at` reports what is wrong with it. */
type Reader<Value> = (value: unknown, path: string, at: (path: string) => Report) => Value;

const isObject = (value: unknown): value is object => typeof value === "object" && !!value && !Array.isArray(value);

/** Lists and objects are not spelled out: they may be nested deeper than anything can print. */
const shown = (value: unknown): string =>
  Array.isArray(value) ? "[…]" : isObject(value) ? "{…}" : JSON.stringify(value);

const checked =
  <Value>(fits: (value: unknown) => value is Value, initial: Value, ...fault: Parameters<Report>): Reader<Value> =>
  (value, path, at) => {
    if (fits(value)) return value;
    if (value !== undefined && value !== null) at(path)(fault[0], { ...fault[1], value: shown(value) });
    return initial;
  };

const anyText = checked((value) => typeof value === "string", "", "badValue", { example: '"…"' });
const flag = checked((value) => typeof value === "boolean", false, "badValue", { example: "true, false" });
const anyList = checked<unknown[]>(Array.isArray, [], "badValue", { example: "[…]" });
const anyObject = checked(isObject, {}, "badValue", { example: "{…}" });

const textUpTo =
  (max: number): Reader<string> =>
  (value, path, at) => {
    const read = anyText(value, path, at);
    if (read.length > max) at(path)("longText", { max });
    return read.slice(0, max);
  };

const [word, text] = [textUpTo(MAX_NAME), textUpTo(MAX_TEXT)];

/** The entries of a list or an object, or none if there are too many. */
function fewEnough<Entry>(entries: Entry[], report: Report): Entry[] {
  if (entries.length > MAX_LIST) report("longList", { max: MAX_LIST });
  return entries.length > MAX_LIST ? [] : entries;
}

function integer(min: number, max: number, initial = Math.max(0, min)): Reader<number> {
  const fits = (value: unknown): value is number =>
    Number.isInteger(value) && Number(value) >= min && Number(value) <= max;
  return checked(fits, initial, "badNumber", { min, max });
}

const choice = <Option extends string>(options: readonly Option[], initial: Option): Reader<Option> =>
  checked((value) => isOneOf(options, value), initial, "badChoice", { choices: options.filter(Boolean).join(", ") });

const list =
  <Value>(entry: Reader<Value>): Reader<Value[]> =>
  (value, path, at) =>
    fewEnough(anyList(value, path, at), at(path)).map((each, index) => entry(each, `${path}[${index}]`, at));

const group =
  <Data extends object>(shape: { [Key in keyof Data]: Reader<Data[Key]> }): Reader<Data> =>
  (value, path, at) => {
    const given = anyObject(value, path, at);
    const pathTo = (key: string): string => (path ? `${path}.${key}` : key);
    for (const key of fewEnough(Object.keys(given), at(path)))
      if (!Object.hasOwn(shape, key)) at(pathTo(key))("unknownField");
    const entries = Object.entries<Reader<unknown>>(shape).map(([key, read]) => [
      key,
      read(Reflect.get(given, key), pathTo(key), at),
    ]);
    return Object.fromEntries(entries);
  };

const attribute = choice([...TESTED, ""], "");

const check: Reader<Check> = (value, path, at) => {
  const read = group<Check>({ attribute, skill: word })(value, path, at);
  if (read.skill && !read.attribute) at(`${path}.attribute`)("badChoice", { value: "", choices: TESTED.join(", ") });
  return read;
};

const effect: Reader<Effect> = (value, path, at) => {
  const named: unknown = Reflect.get(Object(value), "kind");
  const kind = isOneOf(EFFECT_KINDS, named) ? named : "text";
  const parts = group<StoredEffect>({
    kind: choice(EFFECT_KINDS, kind),
    on: choice(RECIPIENTS, usualRecipient(kind)),
    amount: integer(hasAmount(kind) ? leastAmount(kind) : -MAX_AMOUNT, MAX_AMOUNT),
    text,
    subject: word,
  })(value, path, at);
  if (EFFECTS[kind].names && !parts.subject) at(`${path}.subject`)("badValue", { value: '""', example: '"poisoned"' });
  return newEffect(kind, parts);
};

/** An entry that names nothing could never be met or paid. */
function requireSubject(names: unknown, subject: string | undefined, report: Report): void {
  if (names && !subject) report("badValue", { value: '""', example: '"rope"' });
}

const cost: Reader<Effect> = (value, path, at) => {
  const { kind, amount, subject } = group<StoredEffect>({
    kind: choice(COST_KINDS, "fortune"),
    on: choice(["self"], "self"),
    amount: integer(-MAX_AMOUNT, MAX_AMOUNT, 1),
    text,
    subject: word,
  })(value, path, at);
  requireSubject(EFFECTS[kind].names, subject, at(`${path}.subject`));
  return newCost(kind, amount, subject);
};

const requirement: Reader<CheckedRequirement> = (value, path, at) => {
  const read = group<CheckedRequirement>({
    kind: choice(REQUIREMENT_KINDS, "wounded"),
    on: choice(REQUIREMENT_SIDES, "self"),
    amount: integer(0, 100),
    subject: word,
  })(value, path, at);
  requireSubject(namedBy(read.kind), read.subject, at(`${path}.subject`));
  return read;
};

const lines = (min: number): Reader<Line[]> => list(group<Line>({ at: integer(min, MAX_MIS), effects: list(effect) }));

const face = group<Face>({
  recharge: integer(0, MAX_AMOUNT),
  difficulty: group(recordOf(DIFFICULTY_DICE, () => integer(0, MAX_POOL))),
  check,
  mis: integer(1, MAX_MIS, DIFFICULTIES.average),
  opposedBy: check,
  reach: choice([...BANDS, ""], ""),
  targets: integer(0, MAX_TARGETS),
  area: group<Area>({
    band: choice([...AREA_BANDS, ""], ""),
    around: choice(AREA_CENTRES, "target"),
    whom: choice(AREA_GROUPS, "everyone"),
  }),
  requires: group<Requirements>({
    weapon: choice([...WEAPON_REQUIREMENTS, ""], ""),
    shield: flag,
    attribute,
    least: integer(0, MAX_ATTRIBUTE),
    target: flag,
    checked: list(requirement),
    text,
  }),
  costs: list(cost),
  rules: text,
  success: lines(0),
  boons: lines(1),
  banes: lines(1),
});

const card = group<TableCard>({
  identifier: word,
  name: word,
  type: choice(CARD_TYPES, DEFAULT_TYPE),
  traits: list(word),
  set: word,
  img: checked((value): value is string => typeof value === "string" && (!value || isPicture(value)), "", "badPicture"),
  description: text,
  conservative: face,
  reckless: face,
});

/** Foundry's own export of an action card is read too. */
function unwrapped(entry: unknown): unknown {
  const { name, img, type, system } = Object(entry);
  if (type !== "action" || !isObject(system)) return entry;
  const html: unknown = Reflect.get(system, "description");
  return { ...system, name, img, description: typeof html === "string" ? plainText(html) : html };
}

function entriesOf(json: string, report: Report): unknown[] {
  try {
    const entries: unknown[] = [JSON.parse(json)].flat();
    if (entries.length > MAX_ROWS) report("tooManyRows", { max: MAX_ROWS });
    else if (!entries.length) report("empty");
    else return entries;
  } catch (error) {
    report("badJson", { cause: causeOf(error) });
  }
  return [];
}

export function* readJson(json: string, problems: Problem[]): Generator<number, ReadCard[]> {
  const entries = entriesOf(json, reporter(problems)).map(unwrapped);
  const names = entries.flatMap((entry) => {
    const { identifier, name } = Object(entry);
    return !identifier && typeof name === "string" && name.length <= MAX_NAME ? name : [];
  });
  const derived = identifiersFor(names, (value, other) => reporter(problems)("nearNames", { value, other }));
  const cards: ReadCard[] = [];
  const positions = new Map<string, number>();
  for (const [index, entry] of entries.entries()) {
    const at = (column: string): Report => reporter(problems, { card: index + 1, column });
    const { conservative, reckless } = Object(entry);
    const given = card(entry, "", at);
    const read = tidy({ ...given, identifier: given.identifier || (derived.get(caseless(given.name)) ?? "") });
    // As in a table, a card's only face serves as both.
    if (!reckless) read.reckless = read.conservative;
    else if (!conservative) read.conservative = read.reckless;
    const other = positions.get(caseless(read.identifier));
    if (!read.name) at("name")("noName");
    else if (other) at("identifier")("twoCards", { value: read.identifier, other });
    positions.set(caseless(read.identifier), index + 1);
    yield cards.push({ card: read, derived: !given.identifier }) / entries.length;
  }
  const faulty = faultyPlaces(problems);
  return cards.filter((_, index) => !faulty.has(index + 1));
}
