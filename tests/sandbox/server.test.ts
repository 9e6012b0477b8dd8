import { spawn } from "node:child_process";
import { once } from "node:events";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, onTestFinished, test } from "vitest";
import { connect, GM, HERO, makeFolders, PLAYER, SEED, start } from "./fixture";

const savedIn = (dataDir: string) => readFileSync(join(dataDir, "world.json"), "utf8");

describe("the world file", () => {
  test("outlives a restart, and wins over the seed", async () => {
    const folders = makeFolders();
    const first = await start(folders);
    await (await connect(first.url, GM)).rename("Żółć");
    await first.close();
    expect((await start(folders)).world().actors[0].name).toBe("Żółć");
  });

  test.each([
    ['{"users": [', /world\.json.*JSON/],
    ["[]", /does not hold a JSON object/],
    ['{"users": []}', /has no users/],
    ['{"users": [{"name": "GM"}], "actors": 3}', /"actors" is not a list/],
    ['{"users": [{"name": "GM"}], "generation": 15}', /generation 15 saved it/],
  ])("is left alone when it holds %s", async (text, cause) => {
    const folders = makeFolders();
    writeFileSync(join(folders.dataDir, "world.json"), text);
    await expect(start(folders)).rejects.toThrow(cause);
    expect(savedIn(folders.dataDir)).toBe(text);
  });

  test("is not written when the port is in use", async () => {
    const port = Number(new URL((await start()).url).port);
    const folders = makeFolders();
    await expect(start({ ...folders, port })).rejects.toThrow(`port ${port}: another program is already using it`);
    expect(readdirSync(folders.dataDir)).toEqual([]);
  });

  test("keeps an effect's changes when 14 opens what 13 saved", async () => {
    const effects = [{ name: "Old", changes: [{ key: "system.a", mode: 5, value: "1" }] }];
    const sandbox = await start({ ...makeFolders(), seed: { ...SEED, actors: [{ ...SEED.actors[0], effects }] } });
    const changes = [{ key: "system.a", type: "override", value: "1", phase: "initial" }];
    expect(sandbox.world().actors[0].effects).toMatchObject([{ system: { changes } }]);
  });

  test("holds the last change after Ctrl-C", async () => {
    const { systemDir, dataDir, clientDir } = makeFolders();
    writeFileSync(join(dataDir, "world.json"), JSON.stringify(SEED));
    const args = ["--import", "tsx", "sandbox/cli.ts", "--system", systemDir, "--data", dataDir, "--client", clientDir];
    const cli = spawn(process.execPath, args, { env: { ...process.env, PORT: "0" } });
    onTestFinished(() => void cli.kill());
    const [, url] = /(http:\S+)\/join/.exec(String(await once(cli.stdout, "data")))!;
    await (await connect(url, GM)).rename("Last word");
    cli.kill("SIGINT");
    expect(await once(cli, "exit")).toEqual([0, null]);
    expect(savedIn(dataDir)).toContain("Last word");
  });
});

describe("requests", () => {
  test("a batch that fails in one part changes nothing", async () => {
    const sandbox = await start();
    const { send } = await connect(sandbox.url, GM);
    const batch = [
      { name: "Fine", type: "hero" },
      { name: "Odd", type: "dragon" },
    ];
    expect(await send("create", "Actor", batch)).toMatch(/dragon is not a valid choice/);
    expect(sandbox.world().actors).toHaveLength(1);
  });

  test("an interceptor sees the true sender, and can fail a request", async () => {
    const sandbox = await start();
    const { send } = await connect(sandbox.url, GM);
    const remove = sandbox.intercept(({ userId, action }) => Promise.reject(new Error(`${action} by ${userId}`)));
    expect(await send("delete", "Actor", [{ _id: HERO }], { userId: PLAYER })).toBe(`delete by ${GM}`);
    remove();
    expect(await send("delete", "Actor", [{ _id: HERO }])).toBeNull();
  });

  test("a delayed request still comes before the same tab's next one", async () => {
    const sandbox = await start();
    const { rename } = await connect(sandbox.url, GM);
    sandbox.intercept(({ data }) => data[0].name === "First" && new Promise((done) => setTimeout(done, 30)));
    await Promise.all([rename("First"), rename("Second")]);
    expect(sandbox.world().actors[0].name).toBe("Second");
  });

  test.each([
    [true, ["repeat", "repeat", "plain"]],
    [false, []],
  ])("with socket: %s, emissions arrive as %j", async (socket, expected) => {
    const sandbox = await start(makeFolders({ socket }));
    const [gm, player] = [await connect(sandbox.url, GM), await connect(sandbox.url, PLAYER)];
    const received = [];
    player.socket.on("system.tiny", (data) => received.push(data));
    sandbox.intercept(({ data }) => data);
    for (const data of ["drop", "repeat", "plain"]) gm.socket.emit("relay", "system.tiny", data);
    void gm.rename("Done");
    await new Promise((resolve) => player.socket.once("broadcast", resolve));
    expect(received).toEqual(expected);
  });
});

test("files are served under the route prefix only", async () => {
  const { url } = await start();
  const status = async (address: string | URL) => (await fetch(address)).status;
  expect(await status(`${url}/systems/tiny/system.json`)).toBe(200);
  expect(await status(new URL("/systems/tiny/system.json", url))).toBe(404);
});
