import { bothLanguages } from "../../foundry/languages";
import {
  COST_KINDS,
  EFFECT_KINDS,
  EFFECTS,
  hasValue,
  isOneOf,
  namedBy,
  newCost,
  newRequirement,
  PREREQUISITE_KINDS,
  REQUIREMENT_KINDS,
} from "../../rules";
import type { CheckedRequirement, Effect, SubjectSort } from "../../rules";
import { subjectsOf } from "../../text/subjects";
import { identify } from "../../workshop/fold";
import { namesIn } from "../../workshop/strings";
import type { FieldValue } from "../base/fields";
import { checkFrom } from "../dice/menus";
import { withKind } from "./new-effect";

/** Gives the new value of one path from its old one. */
export type Change = (old: unknown) => unknown;

type NameGroup = "TraitName" | "SetName" | "ConditionTrait" | "MeterName";

/** The shipped names of a group in the user's language, to suggest while typing. */
export const suggestions = (group: NameGroup): string[] =>
  namesIn([game.i18n.translations], group).flatMap((names) => Object.values(names));

export const entriesOf = (list: unknown): unknown[] => (Array.isArray(list) ? list : []);

const appending =
  (added: readonly string[]): Change =>
  (old) => [...new Set([...entriesOf(old), ...added.filter(Boolean)])];

async function identifiers(group: NameGroup, typed: readonly string[]): Promise<string[]> {
  const names = namesIn(await bothLanguages(), group);
  return typed.map((name) => identify(names, name));
}

const firstSubject = (sort?: SubjectSort): string | undefined => sort && subjectsOf(sort)[0]?.identifier;

/** The change that a control's new value stands for; `parser` is the control's. */
export function changeOf(parser: string | undefined, path: string, value: FieldValue): Change | Promise<Change> {
  const typed = String(value);
  if (parser === "append") return appending([typed]);
  if (parser === "traits") return identifiers("TraitName", typed.split(/[,;]/)).then(appending);
  if (parser === "conditionTraits") return identifiers("ConditionTrait", typed.split(/[,;]/)).then(appending);
  if (parser === "trait" || parser === "set") {
    const group = parser === "set" ? "SetName" : "TraitName";
    return identifiers(group, [typed]).then((found) => () => found[0]);
  }
  if (parser === "meter") return identifiers("MeterName", [typed]).then((found) => () => found[0]);
  if (parser === "check") return () => checkFrom(typed);
  if (parser === "effectKind" && isOneOf(EFFECT_KINDS, value)) {
    // The effect builder puts this parser on an effect's path alone.
    return (old) =>
      withKind(
        value,
        old as Effect,
        path.startsWith("marks.") ? "mark" : /^(eachRound|meters|lifeMarks)\./.test(path) ? "bearer" : "card",
      );
  }
  // The cost form puts these two parsers on the path of a whole entry.
  if (parser === "costKind" && isOneOf(COST_KINDS, value)) {
    return (old) => newCost(value, (old as Effect).amount, firstSubject(EFFECTS[value].names));
  }
  if (parser === "requirementKind" && isOneOf(REQUIREMENT_KINDS, value)) {
    return (old) => {
      const { kind, on, amount, subject } = old as CheckedRequirement;
      const kept = namedBy(kind) === namedBy(value) ? subject : firstSubject(namedBy(value));
      return newRequirement(value, { on, amount: amount || 50, subject: kept });
    };
  }
  if (parser === "prerequisiteKind" && isOneOf(PREREQUISITE_KINDS, value)) {
    return () => ({ kind: value, subject: "", value: hasValue(value) ? 7 : 0 });
  }
  return () => value;
}
