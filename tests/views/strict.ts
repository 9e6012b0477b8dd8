// Every template, compiled in Handlebars' strict mode: printing a field that the view lacks throws.
import { readdirSync, readFileSync } from "node:fs";
import Handlebars from "handlebars";
import { afterEach, beforeEach, expect, vi } from "vitest";

export const TEMPLATES = readdirSync("templates", { recursive: true, encoding: "utf8" })
  .filter((file) => file.endsWith(".hbs"))
  .map((file) => file.replaceAll("\\", "/").replace(/\.hbs$/, ""));

/** The names of those that have been rendered. */
export const rendered = new Set();

// Strict mode would also throw on `{{#if job.blocked}}` where there is no job, which is what such a guard is for.
const { prototype: compiler } = Handlebars.JavaScriptCompiler;
const { nameLookup } = compiler;
compiler.nameLookup = function (parent, ...rest) {
  return nameLookup.call(this, ["Object(", parent, ")"], ...rest);
};

const pathOf = (name) => `systems/animusz/templates/${name}.hbs`;

// The sandbox, like Foundry, fetches only a template that is not a partial yet.
for (const name of TEMPLATES) {
  const compiled = Handlebars.compile(readFileSync(`templates/${name}.hbs`, "utf8"), { strict: true });
  const template = (view, options) => {
    rendered.add(name);
    try {
      return compiled(view, options);
    } catch (error) {
      throw new Error(`${name}.hbs: ${error.message}`, { cause: error });
    }
  };
  Handlebars.registerPartial(pathOf(name), template);
  Handlebars.registerPartial(`animusz.${name.replace("partials/", "").replace("/", ".")}`, template);
}

/** Fails on a value that printed as rubbish, a key without a text, or a blank in a sentence that was not filled in. */
export function checked(html) {
  const found = /\[object |\bundefined\b|\bNaN\b|ANIMUSZ\.|{\w+}/.exec(html);
  expect(found && html.slice(Math.max(0, found.index - 80), found.index + 40)).toBeNull();
  return html;
}

export const render = (name, view) => checked(Handlebars.partials[pathOf(name)](view));

/** What markup reads as, with single spaces. Entities are left as they are. */
export const textOf = (html) =>
  html
    .replace(/<[^>]*>/g, " ")
    .replace(/\s+/g, " ")
    .trim();

/** A text that the language lacks is logged as an error, and so fails the tests of this suite. */
export function failOnLoggedErrors() {
  let errors;
  beforeEach(() => void (errors = vi.spyOn(console, "error").mockImplementation(() => {})));
  afterEach(() => {
    const logged = new Set(errors.mock.calls.flat());
    errors.mockRestore();
    expect([...logged]).toEqual([]);
  });
}
