// Items and hotbar macros name other items by identifier. This finds such references, and redirects them.
import { writablePath } from "../../data/fields";
import { conditionKey, EFFECT_KINDS, EFFECTS, GEAR_TYPES, isOneOf, recordOf, STANCES } from "../../rules";
import type {
  Card,
  Career,
  CircumstanceData,
  ConditionData,
  ConditionRecord,
  Face,
  Gear,
  Learning,
  Modifier,
  Talent,
} from "../../rules";

/** An item as others name it. A reference to a skill repeats the skill's attribute, for those who lack the skill. */
export interface Named {
  type: string;
  identifier: string;
  attribute?: string;
}

export interface StoredItem {
  type: string;
  system: object;
}

interface Reference {
  to: string;
  path: string;
  attributePath?: string;
}

const toSkill = (path: string): Reference => ({
  to: "skill",
  path: `${path}.skill`,
  attributePath: `${path}.attribute`,
});

const inModifiers = (path: string, modifiers: readonly Modifier[]): Reference[] =>
  modifiers.map((_, index) => toSkill(`${path}.${index}.when`));

const toGear = (path: string, entries: readonly { kind: string }[]): Reference[] =>
  entries.flatMap(({ kind }, index) => (kind === "item" ? { to: "gear", path: `${path}.${index}.subject` } : []));

const inFace = (path: string, { costs, requires }: Face): Reference[] => [
  toSkill(`${path}.check`),
  toSkill(`${path}.opposedBy`),
  ...toGear(`${path}.costs`, costs),
  ...toGear(`${path}.requires.checked`, requires.checked),
];

const inGear = ({ modifiers, against, use }: Gear): Reference[] => [
  ...inModifiers("modifiers", modifiers),
  ...inModifiers("against", against),
  ...inFace("use", use),
];

const inLearning = ({ prerequisites = [] }: Partial<Learning>): Reference[] => [
  { to: "career", path: "career" },
  ...prerequisites.map(({ kind }, index) => ({
    to: kind === "card" ? "action" : kind,
    path: `prerequisites.${index}.subject`,
  })),
];

const REFERENCES: Record<string, (system: never) => Reference[]> = {
  action: (card: Card) => [...STANCES.flatMap((stance) => inFace(stance, card[stance])), ...inLearning(card)],
  talent: ({ modifiers, costs, ...talent }: Talent) => [
    ...inLearning(talent),
    ...inModifiers("modifiers", modifiers),
    ...toGear("costs", costs),
  ],
  ...recordOf(GEAR_TYPES, () => inGear),
  condition: ({ modifiers, against }: ConditionData) => [
    toSkill("treatment.check"),
    ...inModifiers("modifiers", modifiers),
    ...inModifiers("against", against),
  ],
  circumstance: ({ modifiers }: CircumstanceData) => inModifiers("modifiers", modifiers),
  career: ({ skills, gear, after = [] }: Career) => [
    ...after.map((_, index) => ({ to: "career", path: `after.${index}` })),
    ...skills.map((_, index) => ({ to: "skill", path: `skills.${index}` })),
    ...gear.map((_, index) => ({ to: "gear", path: `gear.${index}` })),
  ],
};

/** The types whose identifiers can stand for each other: a career's gear is one list of three. */
export const familyOf = (type: string): readonly string[] => (isOneOf(GEAR_TYPES, type) ? GEAR_TYPES : [type]);

/** Every effect and requirement that names a condition, wherever an item holds it. */
function toConditions(value: unknown, path: string): Reference[] {
  if (typeof value !== "object" || !value) return [];
  const kind: unknown = Reflect.get(value, "kind");
  if (kind === "noCondition" || (isOneOf(EFFECT_KINDS, kind) && EFFECTS[kind].names === "condition"))
    return [{ to: "condition", path: `${path}subject` }];
  return Object.entries(value).flatMap(([key, inner]) => toConditions(inner, `${path}${key}.`));
}

function referencesTo(named: Named, { type, system }: StoredItem): Reference[] {
  // Each type's function takes that type's data.
  const all = named.type === "condition" ? toConditions(system, "") : (REFERENCES[type]?.(system as never) ?? []);
  return all.filter(
    ({ to, path }) => familyOf(named.type).includes(to) && foundry.utils.getProperty(system, path) === named.identifier,
  );
}

export const refersTo = (named: Named, item: StoredItem): boolean => referencesTo(named, item).length > 0;

/**
 * The update that makes an item name `to` where it named `from`, or become `to` if it is a copy of `from`.
 * A card that tests the skill with another attribute on purpose keeps it.
 */
export function redirectItem(item: StoredItem, from: Named, to: Named): Record<string, unknown> {
  const { deepClone, getProperty, setProperty } = foundry.utils;
  const system = deepClone(item.system);
  const isCopy = item.type === from.type && getProperty(system, "identifier") === from.identifier;
  const references = isCopy ? [{ path: "identifier", attributePath: "attribute" }] : referencesTo(from, item);
  const update: Record<string, unknown> = {};
  const replace = (path: string, key: "identifier" | "attribute"): void => {
    if (from[key] === to[key] || getProperty(system, path) !== from[key]) return;
    setProperty(system, path, to[key]);
    update[`system.${writablePath(path)}`] = getProperty(system, writablePath(path));
  };
  for (const { path, attributePath } of references) {
    replace(path, "identifier");
    if (attributePath) replace(attributePath, "attribute");
  }
  return update;
}

/** The parts of an actor's data that can name a condition. */
export interface StoredActor {
  marks?: unknown;
  lifeMarks?: unknown;
  conditions?: Record<string, ConditionRecord | null>;
  fired?: Record<string, unknown>;
}

const marksOf = ({ marks, lifeMarks }: StoredActor): StoredItem => ({ type: "", system: { marks, lifeMarks } });

export const marksReferTo = (named: Named, actor: StoredActor): boolean => refersTo(named, marksOf(actor));

/** The update that makes an actor's marks name the condition `to` where they named `from`, and its bearer bear `to`. */
export function redirectActor(actor: StoredActor, from: Named, to: Named): Record<string, unknown> {
  if (from.type !== "condition") return {};
  const { conditions, fired } = actor;
  const update = redirectItem(marksOf(actor), from, to);
  const [old, key] = [conditionKey(from.identifier), conditionKey(to.identifier)];
  const [record, terms] = [conditions?.[old], conditions?.[old]?.terms];
  if (!terms?.copy) return update;
  return {
    ...update,
    [`system.conditions.${old}`]: null,
    [`system.conditions.${key}`]: {
      ...record,
      terms: { ...terms, copy: { ...terms.copy, identifier: to.identifier } },
    },
    ...(!!fired?.[old] && { [`system.fired.${key}`]: fired[old] }),
  };
}

const USAGE_KEYS: Record<string, string> = {
  action: "card",
  talent: "talent",
  skill: "skill",
  ...recordOf(GEAR_TYPES, () => "gear"),
};

const argument = (key: string, value = ""): string => `"${key}":${JSON.stringify(value)}`;

/** Whether a command is one that the hotbar wrote for an item, held by this actor if one is given. */
export function macroUses(command: string, { type, identifier }: Named, actor?: string): boolean {
  const key = USAGE_KEYS[type];
  const parts = key && ["game.system.api.use(", argument(key, identifier), actor ? argument("actor", actor) : ""];
  return !!parts && parts.every((part) => command.includes(part));
}

export function redirectMacro(command: string, from: Named, to: Named): string {
  const key = USAGE_KEYS[from.type] ?? "";
  // As functions, so that a `$` in an identifier is no pattern.
  return command
    .replace(argument(key, from.identifier), () => argument(key, to.identifier))
    .replace(argument("attribute", from.attribute), () => argument("attribute", to.attribute));
}
