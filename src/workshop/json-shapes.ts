// Checks the values in JSON, and fills in those that are left out.
import {
  AREA_BANDS,
  AREA_CENTRES,
  AREA_GROUPS,
  BANDS,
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
import { MAX_LIST, MAX_NAME, MAX_TEXT } from "./limits";
import type { Report } from "./problems";
import { isPicture } from "./table-card";

/** Gives the value at a path, or a default; `at` reports what is wrong with it. */
export type Reader<Value> = (value: unknown, path: string, at: (path: string) => Report) => Value;

export const isObject = (value: unknown): value is object =>
  typeof value === "object" && !!value && !Array.isArray(value);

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
export const flag = checked((value) => typeof value === "boolean", false, "badValue", { example: "true, false" });
const anyList = checked<unknown[]>(Array.isArray, [], "badValue", { example: "[…]" });
const anyObject = checked(isObject, {}, "badValue", { example: "{…}" });

const textUpTo =
  (max: number): Reader<string> =>
  (value, path, at) => {
    const read = anyText(value, path, at);
    if (read.length > max) at(path)("longText", { max });
    return read.slice(0, max);
  };

export const [word, text] = [textUpTo(MAX_NAME), textUpTo(MAX_TEXT)];

/** The entries of a list or an object, or none if there are too many. */
function fewEnough<Entry>(entries: Entry[], report: Report): Entry[] {
  if (entries.length > MAX_LIST) report("longList", { max: MAX_LIST });
  return entries.length > MAX_LIST ? [] : entries;
}

export function integer(min: number, max: number, initial = Math.max(0, min)): Reader<number> {
  const fits = (value: unknown): value is number =>
    Number.isInteger(value) && Number(value) >= min && Number(value) <= max;
  return checked(fits, initial, "badNumber", { min, max });
}

export const choice = <Option extends string>(options: readonly Option[], initial: Option): Reader<Option> =>
  checked((value) => isOneOf(options, value), initial, "badChoice", { choices: options.filter(Boolean).join(", ") });

export const list =
  <Value>(entry: Reader<Value>): Reader<Value[]> =>
  (value, path, at) =>
    fewEnough(anyList(value, path, at), at(path)).map((each, index) => entry(each, `${path}[${index}]`, at));

export const group =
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

export const check: Reader<Check> = (value, path, at) => {
  const read = group<Check>({ attribute, skill: word })(value, path, at);
  if (read.skill && !read.attribute) at(`${path}.attribute`)("badChoice", { value: "", choices: TESTED.join(", ") });
  return read;
};

export const effect: Reader<Effect> = (value, path, at) => {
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

export const cost: Reader<Effect> = (value, path, at) => {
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

export const lines = (min: number, max = MAX_MIS): Reader<Line[]> =>
  list(group<Line>({ at: integer(min, max), effects: list(effect) }));

export const face = group<Face>({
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

export const picture = checked(
  (value): value is string => typeof value === "string" && (!value || isPicture(value)),
  "",
  "badPicture",
);

/** What a reader gives for a value that is left out. */
export const initialOf = <Value>(read: Reader<Value>): Value => read(undefined, "", () => () => undefined);
