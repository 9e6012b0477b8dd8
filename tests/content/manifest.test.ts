import { existsSync, readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { installDataGlobals } from "../../sandbox/common/data-globals";
import { pathsOf } from "../support/manifest";

installDataGlobals();
const { ACTOR_MODELS, ITEM_MODELS, MESSAGE_MODELS } = await import("../../src/data/models");
const MODELS = { Actor: ACTOR_MODELS, Item: ITEM_MODELS, ChatMessage: MESSAGE_MODELS };

const built = (path) => JSON.parse(readFileSync(`dist/${path}`, "utf8"));
const manifest = built("system.json");
const subtypes = Object.entries(manifest.documentTypes).flatMap(([document, types]) =>
  Object.entries(types).map(([type, declared]) => ({ document, type, declared })),
);

function htmlPaths(field, path) {
  if (field instanceof foundry.data.fields.HTMLField) return [path.join(".")];
  if (field.element) return htmlPaths(field.element, [...path, "*"]);
  return Object.entries(field.fields ?? {}).flatMap(([key, child]) => htmlPaths(child, [...path, key]));
}

describe("the built manifest", () => {
  it("is for Foundry 13 and 14, with a socket, and at the package's version", () => {
    const { version } = JSON.parse(readFileSync("package.json", "utf8"));
    expect(manifest).toMatchObject({
      id: "animusz",
      version,
      socket: true,
      compatibility: { minimum: "13.347", verified: "14" },
    });
    expect(existsSync("dist/template.json")).toBe(false);
  });

  it("names only paths that exist", () => {
    expect(pathsOf(manifest).filter((path) => !existsSync(`dist/${path}`))).toEqual([]);
  });

  it("declares exactly the subtypes that have a model", () => {
    const names = (byDocument) =>
      Object.entries(byDocument).map(([document, types]) => [document, Object.keys(types).sort()]);
    expect(names(manifest.documentTypes)).toEqual(names(MODELS));
  });

  it.each(subtypes)(
    "labels $document.$type in each language, and lists its HTML fields",
    ({ document, type, declared }) => {
      for (const { path } of manifest.languages) expect(built(path).TYPES[document][type]).toMatch(/\w/);
      const fields = MODELS[document][type].defineSchema();
      expect((declared.htmlFields ?? []).toSorted()).toEqual(htmlPaths({ fields }, []).sort());
    },
  );

  it("puts every pack in one folder, tied to the system", () => {
    const foldered = manifest.packFolders.flatMap(({ packs }) => packs);
    expect(foldered.toSorted()).toEqual(manifest.packs.map(({ name }) => name).sort());
    expect(manifest.packs.filter(({ system, name }) => system !== "animusz" || name.includes("."))).toEqual([]);
  });
});
