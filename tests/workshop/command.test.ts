import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, it, onTestFinished } from "vitest";
import { cardsCommand } from "../../tools/cards-command";
import { fixture, read, words } from "./support";
import { workbook } from "./workbook";

const run = (...args) => cardsCommand(["--lang", "en", ...args], (language) => words[language]);
const sample = (name) => `tests/workshop/fixtures/${name}`;

function saved(contents) {
  const folder = mkdtempSync(join(tmpdir(), "animusz-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  writeFileSync(join(folder, "table"), contents);
  return join(folder, "table");
}

it("npm runs it: the cards go to standard output, the problems to standard error, and a fault exits 1", () => {
  const args = ["--lang", "pl", "--encoding", "cp1252", sample("bad-recharge.csv")];
  const { status, stdout, stderr } = spawnSync("npm", ["run", "-s", "cards", "--", ...args], { encoding: "utf8" });
  expect([status, JSON.parse(stdout)]).toEqual([1, []]);
  expect(stderr).toMatch(/Windows-1252.*\n.*Wiersz 3, recharge: „soon”/);
});

it("prints the cards, and names an encoding that it detected", async () => {
  const { status, output, messages } = await run(sample("same-polish-excel.csv"));
  expect([status, JSON.parse(output)]).toEqual([0, read(fixture("clean.csv").toString()).cards]);
  expect(messages).toEqual([expect.stringMatching(/^Note: The file was read as Windows-1250\./)]);
});

it("reads a workbook, and a column that is mapped", async () => {
  const file = saved(
    workbook({
      Cards: [
        ["name", "Desc"],
        ["Nap", "Zzz"],
      ],
    }),
  );
  const { output, messages } = await run("--column", "Desc=description", file);
  expect([messages, JSON.parse(output)]).toMatchObject([[], [{ name: "Nap", description: "Zzz" }]]);
});

it.each([
  ["name,success\nX,", (card) => card.reckless.success[0].effects],
  ["name,type,success\nX,gear,", (item) => item.use.success[0].effects],
  ["name,type,effects\nX,talent,", (item) => item.effects],
  ["name,each round\nX,", (item) => item.eachRound],
])("knows the shipped conditions in both languages: %j", async (start, effectsOf) => {
  const { output, messages } = await run(saved(`${start}poisoned 3; zatrucie 3; shaken 1`));
  const poisoned = { kind: "condition", subject: "poisoned", amount: 3 };
  expect([messages, effectsOf(JSON.parse(output)[0])]).toMatchObject([[], [poisoned, poisoned, { kind: "shaken" }]]);
});

it("is told what a table holds, and writes one in either language", async () => {
  const { output } = await run("--lang", "pl", "--kind", "talenty", "--csv", saved("name,modifiers\nX,fortune 1"));
  expect(output).toMatch(/^\ufeffid;nazwa;typ;.*\r\nx;X;talent;.*;szczęście 1;/);
});

it.each([
  [["--encoding", "klingon", "x.csv"], "utf-8"],
  [["--kind", "spell", "x.csv"], "condition, talent"],
  [["--lang", "de", "x.csv"], "--lang en|pl"],
  [["nowhere.csv"], "nowhere.csv"],
])("refuses %j", async (args, words) => {
  expect(await run(...args)).toEqual({ status: 2, output: "", messages: [expect.stringContaining(words)] });
});
