import { spawnSync } from "node:child_process";
import { readdirSync } from "node:fs";
import fc from "fast-check";
import Papa from "papaparse";
import { describe, expect, it } from "vitest";
import { blankFace } from "../../src/rules";
import { blocks, MAX_BYTES, MAX_ROWS } from "../../src/workshop/problems";
import { readInSteps } from "../../src/workshop/read";
import { effect, fixture, read, reasons, words } from "./support";

const clean = fixture("clean.csv").toString();
const rows = Papa.parse(clean.trim()).data;
const expected = read(fixture("clean.csv"));
const csv = (table, options = {}) => Papa.unparse(table, options);

describe("the samples", () => {
  it("clean.csv holds three cards in five rows", () => {
    const [charge, remark, rest] = expected.cards;
    expect(expected.problems).toEqual([]);
    expect(expected.cards.map(({ identifier, name, type }) => [identifier, name, type])).toEqual([
      ["smiale-natarcie", "Śmiałe natarcie", "melee"],
      ["kasliwa-uwaga", "Kąśliwa uwaga", "social"],
      ["chwila-wytchnienia", "Chwila wytchnienia", "support"],
    ]);
    expect(charge.traits).toEqual(["szarża"]);
    expect(charge.reckless).toEqual({
      ...blankFace(),
      recharge: 3,
      check: { attribute: "strength", skill: "" },
      difficulty: { fortune: 0, misfortune: 1, challenge: 0 },
      rules: 'Krzyknij "z drogi", zanim ruszysz; źle znosi ciasnotę.',
      success: [
        { at: 0, effects: [effect("weaponDamage", 2, "target")] },
        { at: 2, effects: [effect("weaponDamage", 4, "target"), effect("exposed", 1, "target")] },
      ],
      boons: [{ at: 1, effects: [effect("recharge", -1, "self")] }],
      banes: [{ at: 1, effects: [effect("fatigue", 1, "self"), effect("exposed", 1, "self")] }],
    });
    expect(remark.reckless.opposedBy).toEqual({ attribute: "willpower", skill: "" });
    expect(remark.reckless.banes).toEqual([{ at: 1, effects: [effect("tension", 1, "party")] }]);
    expect(rest.reckless).toEqual(rest.conservative);
  });

  it.each(readdirSync("tests/workshop/fixtures").filter((name) => name.startsWith("same-")))(
    "%s is the same",
    (name) => {
      expect(read(fixture(name))).toEqual(expected);
    },
  );

  it.each([
    ["bad-recharge.csv", { reason: "badNumber", rows: [3], column: "recharge", details: { value: "soon" } }],
    ["bad-two-green.csv", { reason: "twoGreen", rows: [2, 3] }],
    ["bad-no-name-column.csv", { reason: "noNameColumn" }],
  ])("%s is refused", (name, problem) => {
    expect(read(fixture(name))).toMatchObject({ cards: [], problems: [problem] });
  });

  it("a refused file still previews its sound cards", () => {
    expect(read(fixture("bad-recharge.csv")).sound).toEqual(expected.cards.slice(1));
  });
});

describe("files as people save them", () => {
  const iso = { Ś: 0xa6, ś: 0xb6, ą: 0xb1, ź: 0xbc, ż: 0xbf, ł: 0xb3, ę: 0xea };
  it.each(
    Object.entries({
      "carriage returns alone": clean.replace(/\r?\n/g, "\r"),
      "mixed line ends": clean.replace(/\r?\n/, "\r\r\n"),
      tabs: csv(rows, { delimiter: "\t" }),
      "Excel's sep line": `sep=;\n${csv(rows, { delimiter: ";" })}`,
      "a title that holds another delimiter, or a bracket": `[Draft] cards; mine; test\n\n${clean}`,
      "columns reversed": csv(rows.map((row) => row.toReversed())),
      "empty columns all round": csv(rows.map((row) => ["", ...row, "", ""])),
      "padded cells": csv(rows.map((row) => row.map((text) => ` ${text}\u00a0`))),
      "no-break spaces in a name": clean.replace("Śmiałe natarcie", "Śmiałe\u00a0natarcie"),
      "headers in capitals": csv([rows[0].map((header) => header.toUpperCase()), ...rows.slice(1)]),
      "a repeated header": csv([...rows.slice(0, 3), rows[0], ...rows.slice(3)]),
      "faces apart, red first": csv([rows[0], rows[2], rows[3], rows[1], rows[4], rows[5]]),
      "decimal and scientific numbers": clean.replace("green,2,", 'green,"2,0",').replace("both,4", "both,4E+00"),
      "a full stop after a word": clean.replace("melee,", "Melee.,"),
      "a true minus": clean.replaceAll("-1", "−1"),
      "a code fence": `\`\`\`csv\n${clean}\`\`\`\n`,
      "decomposed letters": clean.normalize("NFD"),
      "UTF-16 without a mark": Buffer.from(clean, "utf16le"),
      "big-endian UTF-16": Buffer.from(`\ufeff${clean}`, "utf16le").swap16(),
      "ISO 8859-2": Uint8Array.from([...clean], (sign) => iso[sign] ?? sign.charCodeAt(0)),
    }),
  )("%s", (_, input) => {
    expect(read(input)).toEqual(expected);
  });

  it("pasted cells may start with a quotation mark", () => {
    expect(read('name\trules\nX\t"Stand" and wait').cards[0].reckless.rules).toBe('"Stand" and wait');
  });

  it("a lone column of names keeps its commas", () => {
    expect(read("name\nHit, then run").cards.map(({ name }) => name)).toEqual(["Hit, then run"]);
  });

  it.each([
    ["totalRow", `${clean}Total,,,,13,,6`],
    ["unknownColumn", csv(rows.map((row, index) => [...row, index ? "Ola" : "author"]))],
  ])("what is left out is flagged: %s", (reason, input) => {
    expect(read(input)).toMatchObject({ cards: expected.cards, problems: [{ reason }] });
  });

  it("numbers rows as a spreadsheet does", () => {
    const { problems } = read('Title\n\nname,rules,recharge\nA,"two\nlines",1\n\nB,,x');
    expect(problems).toMatchObject([{ rows: [6], column: "recharge" }]);
  });
});

describe("rows and cards", () => {
  it("joins by id, or else by name, and takes shared cells from either row", () => {
    const { cards } = read("id,name,type,stance,recharge\ncut,Cut,melee,green,1\n,cut,,red,2\nother,Cut!,,red,5");
    expect(cards).toMatchObject([
      { identifier: "cut", type: "melee", conservative: { recharge: 1 }, reckless: { recharge: 2 } },
      { identifier: "other", type: "special", conservative: { recharge: 5 }, reckless: { recharge: 5 } },
    ]);
  });

  it("keeps apart names that differ only in punctuation", () => {
    expect(new Set(read("name\nCut\nCut!\nCut?\n???").cards.map(({ identifier }) => identifier)).size).toBe(4);
  });
});

describe("refusals", () => {
  const many = (count) => `name\n${Array.from({ length: count }, (_, index) => `Card ${index}`).join("\n")}`;

  it.each([
    ["workbook", Uint8Array.of(0x50, 0x4b, 3, 4, 20, 0)],
    ["workbook", Uint8Array.of(0xd0, 0xcf, 0x11, 0xe0)],
    ["notText", Uint8Array.of(0x89, 0x50, 0x4e, 0x47, 13, 10, 26, 10, 0, 1, 2, 3)],
    ["damagedText", Buffer.concat([fixture("clean.csv"), Uint8Array.of(0xb3)])],
    ["tooLarge", new Uint8Array(MAX_BYTES + 1)],
    ["tooManyRows", many(MAX_ROWS + 1)],
    ["tooManyRows", JSON.stringify(Array(MAX_ROWS + 1).fill({}))],
    ["empty", " \n"],
    ["empty", "name,type\n,\n"],
    ["empty", "[]"],
    ["noHeader", "Cut,3\nThrust,2"],
    ["twoColumns", "name,boon,orzełek 1\nX,heal 1,heal 2"],
    ["badLineColumn", "name,bane 0\nX,heal 1"],
    ["badQuotes", 'name,rules\nX,"open\nY,b'],
    ["extraCells", "name,rules\nX,run, then hide"],
    ["longCell", `name,rules\nX,${"a".repeat(40_000)}`],
    ["noName", "name,type\n,melee"],
    ["twoRed", "name,stance\nX,red\nX,both"],
    ["disagree", "name,type,stance\nX,melee,green\nX,ranged,red"],
    ["badChoice", "name,stance\nX,blue"],
    ["badPicture", "name,picture\nX,notes.txt"],
    ["badJson", '[{"name": "X"'],
    ["badJson", '// mine\n[{"name": "X"}]'],
    ["badValue", '[{"name": "X", "traits": "heavy"}]'],
    ["badNumber", '[{"name": "X", "reckless": {"success": [{"effects": [{"kind": "heal", "amount": -1}]}]}}]'],
    ["badChoice", '[{"name": "X", "reckless": {"check": {"skill": "lore"}}}]'],
    ["twoCards", '[{"name": "X"}, {"name": "x"}]'],
  ])("%s (%#)", (reason, input) => {
    expect(reasons(input)).toEqual([reason]);
    expect(read(input).cards).toEqual([]);
  });

  it("reads the largest file in steps that only go forward", () => {
    const shares = [...readInSteps(many(MAX_ROWS), words.en)];
    expect(shares.length).toBeGreaterThanOrEqual(MAX_ROWS);
    expect(shares).toEqual(shares.toSorted((a, b) => a - b));
    expect(shares.at(-1)).toBe(1);
  });

  it("gives cards or a cause, whatever is done to a file", () => {
    const damaged = fc.tuple(fc.nat(740), fc.nat(30), fc.uint8Array({ maxLength: 8 })).map(([at, cut, bytes]) => {
      const whole = fixture("clean.csv");
      return Buffer.concat([whole.subarray(0, at), bytes, whole.subarray(at + cut)]);
    });
    const json = fc.array(fc.dictionary(fc.constantFrom("name", "reckless", "type", "system"), fc.jsonValue()));
    const explained = (input) => {
      const { cards, problems } = read(input);
      return cards.length > 0 !== problems.some(blocks);
    };
    fc.assert(
      fc.property(
        fc.oneof(
          damaged,
          json.map((cards) => JSON.stringify(cards)),
        ),
        explained,
      ),
      { seed: 8, numRuns: 300 },
    );
  });
});

describe("the command", () => {
  const run = (...args) => spawnSync("npm", ["run", "-s", "cards", "--", ...args], { encoding: "utf8" });

  it("prints the cards, or the problems and exits 1", () => {
    const good = run("tests/workshop/fixtures/same-polish-excel.csv");
    expect([good.status, good.stderr, JSON.parse(good.stdout)]).toEqual([0, "", expected.cards]);
    const bad = run("--lang", "pl", "tests/workshop/fixtures/bad-recharge.csv");
    expect([bad.status, JSON.parse(bad.stdout)]).toEqual([1, []]);
    expect(bad.stderr).toContain("Wiersz 3, recharge: „soon”");
    expect(run("--lang", "de", "x.csv")).toMatchObject({ status: 2, stderr: expect.stringContaining("--lang en|pl") });
    expect(run("nowhere.csv")).toMatchObject({ status: 2, stderr: expect.stringContaining("nowhere.csv") });
  });
});
