// A game in memory: a server, and a tab with a real authority for each user. Time is fake, and passes only in `until`.
import { expect, onTestFinished, vi } from "vitest";
import { attemptOf } from "../../src/commands/handlers/attempt";
import * as rules from "../../src/rules";
import { actorIn, createDocuments, mayWrite, snapshotIn, WRITES } from "./documents";
import { Tab } from "./tab";
import { dice, facesFor } from "./world";

export { itemData, token } from "./documents";
export { pause } from "./tab";
export { dice };

/** "ok", or the reason for a refusal. */
export const said = (result) => (result.ok ? "ok" : result.reason);

/** Long enough for what a command sets off, such as icons, to be written and to reach every tab. */
const SETTLE_MS = 400;

class Game {
  /** Every write that the server has made. */
  writes = [];
  /** What the authorities logged. A test that expects some takes them out. */
  failures = [];
  /** The faces of the next dice that an authority rolls. After them come threes. */
  faces = [];
  die = () => this.faces.shift() ?? 3;
  #connected = new Set();
  #tabs = [];
  #interceptors = new Set();
  #ids = 0;

  constructor({ users, ...world }) {
    this.users = users;
    this.documents = createDocuments(world);
  }

  get online() {
    return [...new Set([...this.#connected].map(({ user }) => user))];
  }

  /** The stored messages, oldest first. */
  get messages() {
    return Object.values(this.documents.messages);
  }

  randomId = () => `id${String(++this.#ids).padStart(8, "0").split("").reverse().join("")}`.padEnd(16, "x");
  message = (id) => this.documents.messages[id];
  actor = (uuid) => snapshotIn(this.documents, uuid);
  state = (uuid) => actorIn(this.documents, uuid).state;
  /** A user's newest open tab. */
  tab = (user) => (user instanceof Tab ? user : this.#tabs.findLast((tab) => tab.user === user && !tab.closed));

  /**
   * Sees each `{ action, args, user }` before the server acts on it; a signal's action is "emit". Awaiting delays it,
   * and all that the tab sent after it. Throwing fails a write. A signal can be answered "drop" or "repeat".
   */
  intercept(interceptor) {
    this.#interceptors.add(interceptor);
    return () => this.#interceptors.delete(interceptor);
  }

  open(user) {
    const tab = new Tab(this, user);
    this.#tabs.push(tab);
    this.enter(tab);
    tab.authority.start();
    return tab;
  }

  wait = (ms = SETTLE_MS) => vi.advanceTimersByTimeAsync(ms);

  /** Lets time pass until a promise is settled, and then `settleMs` more. */
  async until(promise, settleMs = SETTLE_MS) {
    let done = false;
    const finish = () => (done = true);
    promise.then(finish, finish);
    for (await this.wait(0); !done; await this.wait(0)) {
      if (!vi.getTimerCount()) throw new Error("Nothing is left to happen, and the promise is still open.");
      await vi.advanceTimersToNextTimerAsync();
    }
    await this.wait(settleMs);
    return promise;
  }

  /** Sends an intent as a user, and gives the result. */
  ask = (user, intent, id) => this.until(this.tab(user).submit(intent, id));

  /** As `ask`, for an intent that must be accepted. Gives the id of its message, if it has one. */
  async do(user, intent) {
    const result = await this.ask(user, intent);
    expect(said(result)).toBe("ok");
    return result.message;
  }

  /** Sends `[user, intent]` pairs at the same moment. Gives how they ended, sorted. */
  async atOnce(...asked) {
    const results = Promise.all(asked.map(([user, intent]) => this.tab(user).submit(intent)));
    return (await this.until(results)).map(said).sort();
  }

  /** The intent of a test as a user's tab would plan it. `faces` is by kind of die, or a function that gives one. */
  testIntent(user, options, faces = this.die) {
    const { world } = this.tab(user);
    const plan = () => rules.planTest(attemptOf({ draft: rules.openDraft(world.snapshot), world }, options));
    const roll = dice(typeof faces === "function" ? facesFor(plan().built?.pool ?? {}, faces) : faces);
    return { kind: "test", mode: "public", stance: world.snapshot(options.actor).state.stance, roll, ...options };
  }

  /** Rolls a card or a check, and gives the id of its message. */
  roll = (user, options, faces) => this.do(user, this.testIntent(user, options, faces));

  /** Makes one of `WRITES` by hand, as from a sheet or the tracker. */
  byHand = (user, action, ...args) => this.until(this.tab(user).store[action](...args));

  edit = (uuid, system) => this.byHand("gm", "updateActor", uuid, { system });

  enter(tab) {
    this.#connected.add(tab);
    this.#tellOnline();
  }

  leave(tab) {
    this.#connected.delete(tab);
    this.#tellOnline();
  }

  async write(write) {
    await this.#verdictOn(write);
    if (!mayWrite(this.documents, write)) throw new Error(`${write.user} lacks permission to ${write.action}.`);
    WRITES[write.action](this.documents, structuredClone(write.args), write.user);
    this.writes.push(write);
    for (const tab of this.#connected) tab.deliver(() => tab.hearWrite(write));
  }

  async relay(sender, json) {
    const verdict = await this.#verdictOn({ action: "emit", args: [JSON.parse(json)], user: sender.user });
    const others = [...this.#connected].filter((tab) => tab !== sender);
    for (const tab of verdict === "drop" ? [] : verdict === "repeat" ? [...others, ...others] : others)
      tab.deliver(() => tab.authority.received(JSON.parse(json), sender.user));
  }

  async #verdictOn(request) {
    let verdict;
    for (const interceptor of [...this.#interceptors]) verdict = (await interceptor(request)) ?? verdict;
    return verdict;
  }

  #tellOnline() {
    const { online } = this;
    for (const tab of this.#connected) tab.deliver(() => tab.hearOnline(online));
  }
}

/**
 * Starts a game with a tab for each user. A user whose name starts with "gm" is a GM. `actors` are made with
 * `tests/rules/table.ts`, `items` are the world's own, and `settings` replace the defaults.
 */
export async function startGame({ users = ["gm", "ola", "jan"], ...world }) {
  vi.useFakeTimers();
  const game = new Game({ users, ...world });
  onTestFinished(() => {
    vi.useRealTimers();
    expect(game.failures, "failures that were logged").toEqual([]);
  });
  for (const user of users) game.open(user);
  await game.wait(1000);
  return game;
}
