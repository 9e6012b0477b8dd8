// Keys that are put together at run time are caught by the browser tests, where a missing text is a console error.
import { readdirSync, readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { LANGUAGES, mergeStrings, readStrings } from "../../tools/build/languages";

const FORMS = { en: ["one", "other"], pl: ["few", "many", "one"] };

const isPlural = (node) =>
  typeof node === "object" && "one" in node && Object.keys(node).every((key) => /^(one|few|many|other)$/.test(key));

/** Each key with its text. Plural forms count as one key. */
const entries = (node, path = []) =>
  typeof node === "string" || isPlural(node)
    ? [[path.join("."), node]]
    : Object.entries(node).flatMap(([key, child]) => entries(child, [...path, key]));

const texts = Object.fromEntries(LANGUAGES.map((language) => [language, new Map(entries(readStrings(language)))]));
const blanks = (text) => [...new Set(JSON.stringify(text).match(/{\w+}/g))].sort();

const source = ["src", "templates"]
  .flatMap((folder) => readdirSync(folder, { recursive: true }).map((file) => `${folder}/${file}`))
  .concat("tools/cards-command.ts")
  .filter((file) => /\.(ts|hbs)$/.test(file))
  .map((file) => readFileSync(file, "utf8").replace(/^\s*(\/\/|\/?\*).*$/gm, ""))
  .join("\n");
const matches = (pattern) => [...source.matchAll(pattern)].map(([, key]) => key);

describe("the two languages", () => {
  it("have the same keys", () => {
    expect([...texts.pl.keys()].sort()).toEqual([...texts.en.keys()].sort());
  });

  it("fill in the same blanks", () => {
    const differing = [...texts.en].filter(
      ([key, text]) => String(blanks(text)) !== String(blanks(texts.pl.get(key) ?? text)),
    );
    expect(differing).toEqual([]);
  });

  it.each(LANGUAGES)("%s has every plural form of a whole number, and no empty text", (language) => {
    const all = [...texts[language]];
    expect(all.filter(([, text]) => isPlural(text) && FORMS[language].some((form) => !text[form]))).toEqual([]);
    expect(all.filter(([, text]) => text === "")).toEqual([]);
  });

  it("know every key that the code names", () => {
    const named = [
      ...matches(/\b(?:t\(|an-t )\s*["`]([A-Z][\w.]*\w)["`.]/g),
      ...matches(/"ANIMUSZ\.([\w.]+)"/g),
      ...matches(/(?:new Refusal|refusal)\(\s*"(\w+)"/g).map((reason) => `Refusal.${reason}`),
    ];
    const keys = [...texts.en.keys()];
    // The packs give the names of conditions.
    keys.push("ANIMUSZ.ConditionName");
    const known = (key) => keys.some((held) => held === `ANIMUSZ.${key}` || held.startsWith(`ANIMUSZ.${key}.`));
    expect(named.length).toBeGreaterThan(200);
    expect([...new Set(named)].filter((key) => !known(key))).toEqual([]);
  });

  it("hold no text that the code never names", () => {
    const words = new Set(source.match(/\w+/g));
    const unused = [...texts.en.keys()].filter(
      (key) => key.startsWith("ANIMUSZ.") && key.split(".").some((word) => !words.has(word)),
    );
    expect(unused).toEqual([]);
  });

  it("cannot be built with a key that is both a text and a group, which would break the whole file in Foundry", () => {
    expect(() => mergeStrings({ Card: "Card" }, { Card: { name: "Name" } }, "cards.yml")).toThrow(/cards.yml: "Card"/);
    expect(() => mergeStrings({}, { "Card.name": "Name" }, "cards.yml")).toThrow(/dot/);
  });
});
