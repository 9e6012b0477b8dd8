import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { io } from "socket.io-client";
import { onTestFinished } from "vitest";
import { type SandboxOptions, startSandbox } from "../../sandbox/server";

export const [GM, PLAYER, HERO] = ["gm", "player", "hero"].map((name) => name.padEnd(16, "0"));

export const SEED = {
  users: [
    { _id: GM, name: "GM", role: 4 },
    { _id: PLAYER, name: "Player" },
  ],
  actors: [{ _id: HERO, name: "Hero", type: "hero" }],
};

/** Folders for a tiny system and its world, removed when the test ends. */
export function makeFolders(manifest = {}) {
  const root = mkdtempSync(join(tmpdir(), "sandbox-unit-"));
  onTestFinished(() => rmSync(root, { recursive: true, force: true }));
  const folders = { systemDir: join(root, "system"), dataDir: join(root, "data"), clientDir: join(root, "client") };
  for (const folder of Object.values(folders)) mkdirSync(folder);
  const whole = { id: "tiny", title: "Tiny", socket: true, documentTypes: { Actor: { hero: {} } }, ...manifest };
  writeFileSync(join(folders.systemDir, "system.json"), JSON.stringify(whole));
  return folders;
}

export async function start(options: SandboxOptions = makeFolders()) {
  const sandbox = await startSandbox({ seed: SEED, ...options });
  onTestFinished(() => sandbox.close());
  return sandbox;
}

/** A bare tab. `send` resolves to the server's refusal, or to null once the change is broadcast. */
export async function connect(url: string, userId: string) {
  const { origin, pathname } = new URL(url);
  const options = { path: `${pathname}/socket.io`, transports: ["websocket"], auth: { userId }, forceNew: true };
  const socket = io(origin, options);
  onTestFinished(() => void socket.disconnect());
  const welcome = JSON.parse(await new Promise((resolve) => socket.once("welcome", resolve)));
  const send = (action: string, documentName: string, data: object[], rest = {}) =>
    new Promise((resolve) => {
      const id = crypto.randomUUID();
      socket.on("refused", (requestId, message) => requestId === id && resolve(message));
      socket.on("broadcast", (json) => JSON.parse(json).requestId === id && resolve(null));
      socket.emit("request", id, JSON.stringify({ action, documentName, data, options: {}, ...rest }));
    });
  return { socket, welcome, send, rename: (name: string) => send("update", "Actor", [{ _id: HERO, name }]) };
}
