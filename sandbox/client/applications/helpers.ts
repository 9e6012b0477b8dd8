import Handlebars from "handlebars";
import { game } from "../core/globals";
import { unmodelled } from "../core/strict";

type Hash = Record<string, unknown>;
type Options = { hash: Hash };

/** Handlebars passes its own options after a helper's arguments. */
const given = (args: unknown[]): unknown[] => args.slice(0, -1);

function numberFormat(value: unknown, { hash }: Options): string {
  const text = Number(value).toFixed(Number(hash.decimals ?? 0));
  return hash.sign && Number(value) >= 0 ? `+${text}` : text;
}

const REFUSED = ["editor", "formField", "formGroup", "formInput", "numberInput", "radioBoxes", "selectOptions"];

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
  ...Object.fromEntries(REFUSED.map((name) => [name, () => unmodelled(`the Handlebars helper {{${name}}}`)])),
};
