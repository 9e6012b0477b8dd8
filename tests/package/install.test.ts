import * as fs from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { afterEach, beforeEach, describe, expect, it, vi } from "vitest";
import { installSystem } from "../../tools/cli/install";

vi.mock("node:fs", { spy: true });
const real = await vi.importActual<typeof fs>("node:fs");

const OURS = "data/Data/systems/animusz";
const OTHERS = { "data/Data/systems/other/system.json": "theirs", "data/Data/worlds/home/world.json": "ours" };
const BUILT = { "built/system.json": "new", "built/lang/pl.json": "{}" };
const BEFORE = { ...BUILT, ...OTHERS, [`${OURS}/system.json`]: "old", [`${OURS}/stale.js`]: "old" };

let root;
const at = (path) => join(root, path);
const install = (dataDir = "data") => installSystem(at("built"), at(dataDir));
const files = () =>
  Object.fromEntries(
    fs
      .readdirSync(root, { recursive: true })
      .filter((path) => fs.statSync(at(path)).isFile())
      .map((path) => [path.replaceAll("\\", "/"), fs.readFileSync(at(path), "utf8")]),
  );

beforeEach(() => {
  root = fs.mkdtempSync(join(tmpdir(), "animusz Żółć "));
  for (const [path, text] of Object.entries(BEFORE)) {
    fs.mkdirSync(dirname(at(path)), { recursive: true });
    fs.writeFileSync(at(path), text);
  }
});

afterEach(() => {
  vi.resetAllMocks();
  fs.rmSync(root, { recursive: true });
});

const failing = (name, when) =>
  vi.mocked(fs[name]).mockImplementation((from, ...rest) => {
    if (when.test(from)) throw new Error("disk full");
    return real[name](from, ...rest);
  });

describe("installing into a data folder", () => {
  it("replaces its own folder whole, and nothing else", () => {
    expect(install()).toBe(at(OURS));
    expect(files()).toEqual({ ...BUILT, ...OTHERS, [`${OURS}/system.json`]: "new", [`${OURS}/lang/pl.json`]: "{}" });
    expect(fs.readdirSync(at("data/Data/systems"))).toEqual(["animusz", "other"]);
  });

  it.each([
    ["copying", "cpSync", /built$/],
    ["moving the old folder aside", "renameSync", /animusz$/],
    ["moving the new folder in", "renameSync", /new$/],
  ])("leaves the old folder as it was when %s fails", (_step, name, when) => {
    failing(name, when);
    expect(install).toThrow(/Cannot install into .*animusz: disk full/);
    expect(files()).toEqual(BEFORE);
  });

  it("keeps the old files even when they cannot be moved back", () => {
    failing("renameSync", /(new|old)$/);
    expect(install).toThrow(/disk full/);
    expect(Object.values(files()).filter((text) => text === "old")).toHaveLength(2);
  });

  it("succeeds, and names what is left over, when the old copy cannot be deleted", () => {
    failing("rmSync", /\.animusz-/);
    const warn = vi.fn();
    expect(installSystem(at("built"), at("data"), warn)).toBe(at(OURS));
    expect(files()).toMatchObject({ [`${OURS}/system.json`]: "new" });
    expect(warn).toHaveBeenCalledExactlyOnceWith(expect.stringMatching(/\.animusz-\w+ is left over.*disk full/));
  });

  it("refuses its own folder even when a copy was once nested in it", () => {
    fs.mkdirSync(at(`${OURS}/Data/systems/animusz`), { recursive: true });
    expect(() => install(OURS)).toThrow(/Name that folder itself: .*data$/);
  });

  it.each(["Config", "Logs"])("refuses %s, which lies beside Data", (name) => {
    fs.mkdirSync(at(`data/${name}`), { recursive: true });
    expect(() => install(`data/${name}`)).toThrow(/Name that folder itself: .*data$/);
  });

  it("replaces a link, and spares what it points at", () => {
    fs.renameSync(at(OURS), at("checkout"));
    fs.symlinkSync(at("checkout"), at(OURS), "junction");
    install();
    expect(files()).toMatchObject({ "checkout/stale.js": "old", [`${OURS}/system.json`]: "new" });
  });

  it.each([
    ["typo", /There is no folder .*typo/],
    ["built/system.json", /is a file/],
    ["data/Data", /Name that folder itself: .*data$/],
    ["data/Data/systems", /Name that folder itself: .*data$/],
    [OURS, /Name that folder itself: .*data$/],
    ["data/Data/worlds/home", /Name that folder itself: .*data$/],
  ])("refuses %s", (dataDir, cause) => {
    expect(() => install(dataDir)).toThrow(cause);
    expect(files()).toEqual(BEFORE);
  });

  it("refuses to delete a git checkout", () => {
    fs.mkdirSync(at(`${OURS}/.git`));
    expect(install).toThrow(/git checkout/);
    expect(files()).toEqual(BEFORE);
  });
});
