import Handlebars from "handlebars";
import { game } from "../core/globals";
import { unmodelled } from "../core/strict";
import { el, serialize } from "./dom";
import { refuseOptions } from "./unmodelled";

type Hash = Record<string, unknown>;
type Options = { hash: Hash };

/** Handlebars passes its own options after a helper's arguments. */
const given = (args: unknown[]): unknown[] => args.slice(0, -1);

function selectOptions(choices: object, { hash }: Options): Handlebars.SafeString {
  refuseOptions("{{selectOptions}}", hash, "selected blank localize sort valueAttr labelAttr");
  const { selected, blank, localize, sort, valueAttr, labelAttr = "label" } = hash;
  const chosen = (selected instanceof Set ? [...selected] : [selected ?? []].flat()).map(String);
  const options = Object.entries(choices).map(([key, choice]) => {
    const record: Hash = typeof choice === "object" ? choice : { [String(labelAttr)]: choice };
    const value = String(record[String(valueAttr ?? (Array.isArray(choices) ? "value" : ""))] ?? key);
    const text = String(record[String(labelAttr)]);
    const attributes = { value, selected: chosen.includes(value), disabled: record.disabled === true };
    return el("option", attributes, localize ? game.i18n.localize(text) : text);
  });
  if (sort) options.sort((a, b) => a.text.localeCompare(b.text, game.i18n.lang));
  if (typeof blank === "string")
    options.unshift(el("option", { value: "" }, localize ? game.i18n.localize(blank) : blank));
  return new Handlebars.SafeString(serialize(...options));
}

function numberFormat(value: unknown, { hash }: Options): string {
  const text = Number(value).toFixed(Number(hash.decimals ?? 0));
  return hash.sign && Number(value) >= 0 ? `+${text}` : text;
}

const REFUSED = ["editor", "formField", "formGroup", "formInput", "numberInput", "radioBoxes"];

/** Core's helpers, and no others: there is no arithmetic. */
export const helpers: Handlebars.HelperDeclareSpec = {
  checked: (value) => (value ? "checked" : ""),
  disabled: (value) => (value ? "disabled" : ""),
  // The result is trusted as markup, so a user's text must never pass through it.
  concat: (...args) => new Handlebars.SafeString(given(args).join("")),
  ifThen: (condition, ifTrue, ifFalse) => (condition ? ifTrue : ifFalse),
  localize: (key, { hash }) =>
    Object.keys(hash).length > 0 ? game.i18n.format(String(key), hash) : game.i18n.localize(String(key)),
  object: ({ hash }) => hash,
  eq: (a, b) => a === b,
  ne: (a, b) => a !== b,
  lt: (a, b) => a < b,
  gt: (a, b) => a > b,
  lte: (a, b) => a <= b,
  gte: (a, b) => a >= b,
  not: (value) => !value,
  and: (...args) => given(args).every(Boolean),
  or: (...args) => given(args).some(Boolean),
  numberFormat,
  selectOptions,
  ...Object.fromEntries(REFUSED.map((name) => [name, () => unmodelled(`the Handlebars helper {{${name}}}`)])),
};
