import { readdirSync } from "node:fs";
import fc from "fast-check";
import { strToU8, zipSync } from "fflate";
import Papa from "papaparse";
import { describe, expect, it } from "vitest";
import { blankFace } from "../../src/rules";
import { fileContents, textContents } from "../../src/workshop/contents";
import { describe as messagesOf } from "../../src/workshop/describe";
import { MAX_BYTES, MAX_ROWS, MAX_UNPACKED_BYTES } from "../../src/workshop/limits";
import { blocks } from "../../src/workshop/problems";
import { readCards, readInSteps } from "../../src/workshop/read";
import { stringAt } from "../../src/workshop/strings";
import { readStrings } from "../../tools/build/languages";
import { effect, fixture, open, paste, read, words } from "./support";
import { merging, workbook } from "./workbook";

const clean = fixture("clean.csv").toString();
const rows = Papa.parse(clean.trim()).data;
const expected = read(clean);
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
    async (name) => {
      expect(await open(fixture(name))).toEqual(expected);
    },
  );

  it.each([
    ["bad-recharge.csv", { reason: "badNumber", rows: [3], column: "recharge", details: { value: "soon" } }],
    ["bad-two-green.csv", { reason: "twoGreen", rows: [2, 3] }],
    ["bad-no-name-column.csv", { reason: "noNameColumn" }],
  ])("%s is refused", async (name, problem) => {
    expect(await open(fixture(name))).toMatchObject({ cards: [], problems: [problem] });
  });

  it("a refused file still previews its sound cards", async () => {
    expect((await open(fixture("bad-recharge.csv"))).sound).toEqual(expected.cards.slice(1));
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
  )("%s", async (_, input) => {
    expect(await open(input)).toEqual(expected);
  });

  it.each([
    ["windows-1252", "name\nM\xeal\xe9e \x93sans\x94 fin", "Mêlée “sans” fin"],
    ["windows-1252", "name\nM\xeal\xe9e", "Mêlée"],
    ["macintosh", "name\nM\x90l\x8ee", "Mêlée"],
    ["iso-8859-2", "nazwa\n\xa6wist i \xacr\xf3d\xb3o", "Świst i Źródło"],
    ["windows-1250", "nazwa\n\x8cwist i \x8fr\xf3d\xb3o", "Świst i Źródło"],
  ])("%s is read, and named", async (encoding, bytes, name) => {
    const contents = await fileContents(Buffer.from(bytes, "latin1"));
    expect([contents.encoding, read(contents).cards[0].name]).toEqual([encoding, name]);
  });

  it("an encoding that is chosen counts, unless the file cannot be in it", async () => {
    const bytes = Buffer.from("name\nM\xeal\xe9e", "latin1");
    expect((await open(bytes, "windows-1250")).cards[0].name).toBe("Męlée");
    expect((await open(bytes, "utf-8")).problems).toEqual([{ reason: "damagedText", details: { encoding: "UTF-8" } }]);
  });

  it("UTF-8 is seen however late its first accent comes", async () => {
    expect(await fileContents(Buffer.from(`${"plain text\n".repeat(40_000)}Łaska`))).toMatchObject({
      encoding: "utf-8",
    });
  });

  it("a pasted cell keeps its own quotation marks, and loses those that hold its lines together", () => {
    const { cards, problems } = paste('name\tsuccess\trules\nX\t"Knock down; damage 3"\t"Say ""no""\nand wait"\n');
    expect(problems).toEqual([]);
    expect(cards[0].reckless).toMatchObject({
      success: [{ effects: [effect("text", 0, "self", "Knock down; damage 3")] }],
      rules: 'Say "no"\nand wait',
    });
    expect(paste('name\tsuccess\nX\t"heal 1; damage 3"').problems).toMatchObject([{ reason: "pastedAsText" }]);
    expect(paste(clean)).toEqual(expected);
  });

  it("a cell between tabs may start with a quotation mark", () => {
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

  it("unknown columns can be mapped, even the name and even all of them", () => {
    const table = "Title;Desc;Effect;Empty\nNap;Zzz;heal 2;";
    expect(read(table)).toMatchObject({
      columns: { loose: ["Title", "Desc", "Effect", "Empty"] },
      problems: [{ reason: "noHeader" }],
    });
    const mapped = new Map(Object.entries({ Title: "name", Desc: "opis", Effect: "success" }));
    expect(readCards(table, words.en, mapped)).toMatchObject({
      cards: read("name,description,success\nNap,Zzz,heal 2").cards,
      columns: { loose: ["Title", "Desc", "Effect"] },
      problems: [],
    });
  });

  it("numbers rows as a spreadsheet does", () => {
    const { problems } = read('Title\n\nname,rules,recharge\nA,"two\nlines",1\n\nB,,x');
    expect(problems).toMatchObject([{ rows: [6], column: "recharge" }]);
  });
});

describe("workbooks", () => {
  const numbered = rows.map((row) => row.map((text) => (/^\d+$/.test(text) ? Number(text) : text)));

  it("the sheet with the cards is read, and the others are named", async () => {
    expect(await open(workbook({ Cards: numbered, Empty: [] }))).toEqual(expected);
    expect(await open(workbook({ Notes: [["name"], ["Ola"]], Cards: numbered }))).toMatchObject({
      cards: expected.cards,
      problems: [{ reason: "otherSheets", details: { sheet: "Cards", value: "Notes" } }],
    });
  });

  it("a cell that is merged down over several rows counts in each of them", async () => {
    const header = ["name", "type", "stance", "recharge", "success"];
    const whole = [
      ["Lunge", "melee", "green", 2, "damage 1"],
      ["Lunge", "melee", "red", 2, "damage 3"],
      ["Hack", "melee", "", 1, "damage 2"],
    ];
    const merged = [
      ["My cards"],
      [],
      header,
      whole[0],
      ["", "", "red", "", "damage 3"],
      ["Hack", "", "", 1, "damage 2"],
      [],
      ["Wait", "", "", "", "heal 1"],
    ];
    const Cards = merging(merged, "A1:E1", "A4:A5", "B4:B7", "D4:D5", "A6:A7");
    const { cards } = await open(workbook({ Notes: merging([["x"], ["", "y"]], "A1:A2"), Cards }));
    expect(cards).toHaveLength(3);
    expect(cards).toEqual((await open(workbook({ Cards: [header, ...whole, merged.at(-1)] }))).cards);
  });

  it("a date is read without a time of day, and a chosen encoding does not matter", async () => {
    const file = workbook({
      Cards: [
        ["name", "set"],
        ["X", { date: "2024-01-02" }],
      ],
    });
    expect((await open(file, "utf-8")).cards).toMatchObject([{ set: "2024-01-02" }]);
  });

  it("cells keep their rows and their quotation marks, and a formula's error is not taken for nothing", async () => {
    const table = [
      [],
      ["name", "success", "recharge"],
      ["X", '"Knock down; damage 3"'],
      [],
      ["Y", "", { error: "#REF!" }],
    ];
    const { sound, problems } = await open(workbook({ Cards: table }));
    expect(sound[0].reckless.success[0].effects).toMatchObject([{ text: "Knock down; damage 3" }]);
    expect(problems).toMatchObject([{ reason: "badNumber", rows: [5], details: { value: "#REF!" } }]);
  });

  it("a formula gives its stored result, and one that has none is named", async () => {
    const withCell = (cell) =>
      open(
        workbook({
          Cards: [
            ["name", "recharge"],
            ["X", { formula: "1+1", ...cell }],
          ],
        }),
      );
    expect((await withCell({ result: "<v>2</v>" })).sound[0].reckless.recharge).toBe(2);
    expect((await withCell({ type: ' t="str"', result: "<v></v>" })).sound[0].reckless.recharge).toBe(0);
    for (const cell of [{}, { result: "<v></v>" }, { result: "<v />" }, { type: ' t="str"' }])
      expect((await withCell(cell)).problems).toMatchObject([
        { reason: "unworkedFormula", details: { sheet: "Cards", value: "B2" } },
      ]);
    const aside = await open(
      workbook({
        Cards: [
          ["name", "recharge"],
          ["X", 2],
        ],
        Notes: [["sum", { formula: "1+1" }]],
      }),
    );
    expect(aside.cards).toHaveLength(1);
  });
});

describe("a problem that repeats", () => {
  const strings = readStrings("en");
  const say = (key, details) => stringAt(strings, key).replace(/{(\w+)}/g, (_, name) => details[name]);
  const said = (count, recharge) => {
    const table = Array.from({ length: count }, (_, index) => `Card ${index},${recharge(index)}`);
    return messagesOf(read(["name,recharge", ...table].join("\n")).problems, say).map(
      ({ where, cause }) => `${where}: ${cause}`,
    );
  };
  const cause = "is not a whole number from 0 to 99.";

  it("is said once, with its rows", () => {
    expect(said(190, (index) => (index === 5 ? "later" : "soon"))).toEqual([
      `Rows 2–6, 8–191: “soon” ${cause}`,
      `Row 7: “later” ${cause}`,
    ]);
    expect(said(8, (index) => (index % 2 ? 1 : "soon"))).toEqual([`4 rows: “soon” ${cause} Rows 2, 4, 6, 8.`]);
  });

  it("is said once also where its values differ", () => {
    expect(said(4, (index) => 100 + index)).toEqual([
      `Rows 2–5: “100” ${cause} The same goes for “101”, “102”, “103”.`,
    ]);
    expect(said(189, (index) => 100 + index)).toEqual([expect.stringMatching(/^Rows 2–190: .* “110” and 178 more\.$/)]);
  });
});

describe("rows and cards", () => {
  it("tells names apart by their diacritics, and says so", () => {
    for (const file of ["name\nŁaska\nLaska", '[{"name": "Łaska"}, {"name": "Laska"}]']) {
      expect(read(file)).toMatchObject({
        cards: [
          { name: "Łaska", identifier: expect.stringMatching(/^laska-\w+$/) },
          { name: "Laska", identifier: "laska" },
        ],
        problems: [{ reason: "nearNames" }],
      });
    }
  });

  it("takes identifiers in any case", () => {
    const { cards } = read("id,name,stance,recharge\nbold-lunge,Lunge,green,1\nBold-lunge,Lunge,red,2");
    expect(cards).toMatchObject([
      { identifier: "bold-lunge", conservative: { recharge: 1 }, reckless: { recharge: 2 } },
    ]);
  });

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
    ["damagedWorkbook", workbook({ Cards: rows }).subarray(0, 500)],
    ["otherDocument", Uint8Array.of(0xd0, 0xcf, 0x11, 0xe0, 0xa1, 0xb1, 0x1a, 0xe1, 0, 0, 0, 0)],
    ["otherDocument", zipSync({ "content.xml": strToU8("<document/>") })],
    ["tooLargeUnpacked", zipSync({ "xl/workbook.xml": new Uint8Array(MAX_UNPACKED_BYTES + 1) }, { level: 1 })],
    ["farCell", workbook({ Cards: Object.assign([["name"], ["X"]], { 1048575: ["stray"] }) })],
    ["otherDocument", Uint8Array.of(0x89, 0x50, 0x4e, 0x47, 13, 10, 26, 10, 0, 1, 2, 3)],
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
    ["tooManyColumns", `name${",".repeat(200)}\nX${",".repeat(200)}far`],
    ["longText", `name,rules\nX,${"a".repeat(40_000)}`],
    ["longText", `name\n${"a".repeat(201)}`],
    ["longText", JSON.stringify([{ name: "a".repeat(4_000_000) }])],
    ["longText", JSON.stringify({ name: "X", type: "action", system: { description: `a${" ".repeat(100_000)}b` } })],
    ["longList", `name,success\nX,${"heal 1;".repeat(51)}`],
    ["longList", JSON.stringify([{ name: "X", reckless: { success: [{ effects: Array(10_000).fill({}) }] } }])],
    ["badValue", `[{"name": "X", "set": ${"[".repeat(100_000)}${"]".repeat(100_000)}}]`],
    ["twoCards", '[{"name": "X", "identifier": "cut"}, {"name": "Y", "identifier": "Cut"}]'],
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
  ])("%s (%#)", async (reason, input) => {
    expect(await open(input)).toMatchObject({ cards: [], problems: [{ reason }] });
  });

  it("reads the largest file in steps that only go forward", () => {
    const shares = [...readInSteps(textContents(many(MAX_ROWS)), words.en)];
    expect(shares.length).toBeGreaterThanOrEqual(MAX_ROWS);
    expect(shares).toEqual(shares.toSorted((a, b) => a - b));
    expect(shares.at(-1)).toBe(1);
  });

  it("gives cards or a cause, whatever is done to a file", async () => {
    const damaged = fc.tuple(fc.nat(740), fc.nat(30), fc.uint8Array({ maxLength: 8 })).map(([at, cut, bytes]) => {
      const whole = fixture("clean.csv");
      return Buffer.concat([whole.subarray(0, at), bytes, whole.subarray(at + cut)]);
    });
    const json = fc.array(fc.dictionary(fc.constantFrom("name", "reckless", "type", "system"), fc.jsonValue()));
    const explained = async (input) => {
      const { cards, problems } = await open(input);
      return cards.length > 0 !== problems.some(blocks);
    };
    await fc.assert(
      fc.asyncProperty(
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
