import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as pause } from "node:timers/promises";
import { type Browser, type Cookie, expect, type Page } from "@playwright/test";
import { type Sandbox, type SandboxOptions, startSandbox } from "../../sandbox/server";
import { MIGRATIONS } from "../../src/data/migrations/list";
import { formatAfter } from "../../src/data/migrations/migrate";
import { OUTSIDE_GM, OUTSIDE_URL, restoreStock, SCRATCH_MARK, takeStock } from "./outside";
import { closeTab, openTab } from "./tabs";

const SCRATCH_WORLD = { id: "tests", title: `Tests ${SCRATCH_MARK}`, users: [{ name: "Gamemaster", role: 4 }] };

const VISITED = [
  { key: "animusz.welcomed", value: "true" },
  { key: "animusz.format", value: String(formatAfter(MIGRATIONS)) },
];

/** Keeps the GM's first visit out of the way, unless the seed's own settings say otherwise. */
const welcomed = (seed: string | object) => (typeof seed === "string" ? seed : { settings: VISITED, ...seed });

/** Holds back some requests for up to this long, to bring out a test, or a feature, that counts on a quick line. */
const JITTER_MS = Number(process.env.JITTER_MS);

type Options = Omit<SandboxOptions, "dataDir">;

/** At an address that it knows, a tab keeps the scripts that it has compiled. Another program may take one meanwhile. */
const freedPorts: number[] = [];

/** Waits until a tab is in the game: after `page.reload()`, for instance. */
export async function ready(page: Page) {
  await page.waitForFunction(() => globalThis.game && "ready" in game && game.ready, null, {
    timeout: 60_000,
    polling: 20,
  });
}

/** One world and the browser tabs that have joined it. */
export class Table {
  #sandbox?: Sandbox;
  #dataDir = "";
  #stock?: Awaited<ReturnType<typeof takeStock>>;
  #gmName = OUTSIDE_GM.name;
  #userIds: Record<string, string> = {};
  #cookies: Record<string, Cookie[]> = {};
  #tabs: { user: string; page: Page }[] = [];
  #errors: string[] = [];
  #expected: RegExp[] = [];

  constructor(
    readonly browser: Browser,
    readonly options: Options,
  ) {}

  /** The sandbox, for `intercept` and `world`. A test that uses it cannot be tagged @foundry. */
  get server(): Sandbox {
    if (!this.#sandbox) throw new Error("This test needs the sandbox, and is running against an outside server.");
    return this.#sandbox;
  }

  get url(): string {
    return OUTSIDE_URL ?? this.server.url;
  }

  /**
   * Opens a new tab as a user and waits until the game is ready. "gm" is the world's first GM; any other name is
   * made if missing: "gm2" as a GM, "player1" and the like as players. Joining twice gives two tabs of one user.
   * The hand is off unless asked for, since its buttons are named as those of the sheet.
   */
  async join(user: string, { lang = "en", hand = false } = {}): Promise<Page> {
    if (user !== "gm") await this.userId(user);
    const name = user === "gm" ? this.#gmName : user;
    // The sandbox remembers a tab's user, which spares the join form.
    const seed = this.#tabs.length + 1;
    const page = await openTab(this.browser, {
      lang,
      hand,
      seed,
      userId: OUTSIDE_URL ? undefined : this.#userIds[name],
    });
    this.#tabs.push({ user, page });
    this.watch(page, user);
    if (OUTSIDE_URL) await this.#signIn(page, name);
    else await page.goto(`${this.url}/game`, { waitUntil: "commit" });
    await ready(page);
    return page;
  }

  async #signIn(page: Page, name: string) {
    // Foundry's join form refuses a user who is online, so a second tab reuses the session.
    await page.context().addCookies(this.#cookies[name] ?? []);
    await page.goto(`${this.url}/game`);
    const form = page.locator('button[name="join"]');
    await form.or(page.locator("#sidebar")).first().waitFor({ state: "attached" });
    if (await form.count()) {
      const list = page.locator('select[name="userid"]');
      if (await list.count()) await list.selectOption({ label: name });
      else await page.locator('input[name="username"]').fill(name);
      if (name === OUTSIDE_GM.name && OUTSIDE_GM.password) await page.fill('[name="password"]', OUTSIDE_GM.password);
      await form.click();
    }
    await ready(page);
    this.#cookies[name] = await page.context().cookies();
  }

  /** An open tab of the user, joining only if there is none. */
  async tab(user: string): Promise<Page> {
    return this.#openTab(user) ?? this.join(user);
  }

  /** The id of a user, who is made if missing and need not have joined. */
  async userId(user: string): Promise<string> {
    const name = user === "gm" ? this.#gmName : user;
    return (this.#userIds[name] ??= await this.#asGm((gm) =>
      gm.evaluate(async (data) => (game.users.getName(data.name) ?? (await User.create(data))).id, {
        name,
        role: /^gm\d$/.test(name) ? 4 : 1,
      }),
    ));
  }

  /** Restarts the server on its saved world, with any options changed, and reloads the open tabs. */
  async restart(changes: Partial<Options> = {}) {
    const pages = this.#tabs.map(({ page }) => page).filter((page) => !page.isClosed());
    for (const page of pages) await page.goto("about:blank");
    await this.server.close();
    await this.#start({ port: this.#port, ...changes });
    for (const page of pages) await page.goto(`${this.url}/game`).then(() => ready(page));
  }

  /** Declares a console error or page error. It must then happen; any other fails the test. */
  expectError(pattern: RegExp) {
    this.#expected.push(pattern);
  }

  /** Collects a page's errors and Foundry's deprecation warnings. `join` does this for its own pages. */
  watch(page: Page, label = "page") {
    page.on("pageerror", (error) => this.#errors.push(`${label}: ${error.stack || error.message}`));
    page.on("console", (message) => {
      const deprecation = message.type() === "warning" && /deprecated since/i.test(message.text());
      if (message.type() !== "error" && !deprecation) return;
      this.#errors.push(`${label}: ${message.text()} (${message.location().url})`);
    });
  }

  // The rest is for the fixtures.

  async open() {
    if (OUTSIDE_URL) {
      this.#stock = await this.#asGm(takeStock);
      this.#userIds = { ...this.#stock.users };
      return;
    }
    this.#dataDir = mkdtempSync(join(tmpdir(), "sandbox-test-"));
    await this.#start({ port: freedPorts.pop() }).catch(() => this.#start({ port: 0 }));
    const { users } = this.server.world();
    this.#userIds = Object.fromEntries(users.map(({ name, _id }) => [name, _id]));
    this.#gmName = String(users.find(({ role }) => role === 4)?.name);
  }

  async checkErrors() {
    const expected = this.#expected.splice(0);
    const missing = () => expected.filter((pattern) => !this.#errors.some((error) => pattern.test(error)));
    await expect.soft.poll(missing, { message: "errors that were declared and never happened" }).toEqual([]);
    const surprises = this.#errors.splice(0).filter((error) => !expected.some((pattern) => pattern.test(error)));
    expect(surprises, "errors in the browser").toEqual([]);
  }

  async close() {
    await Promise.all(this.#tabs.splice(0).map(({ page }) => closeTab(page)));
    const stock = this.#stock;
    if (stock) await this.#asGm((gm) => restoreStock(gm, stock));
    await this.#sandbox?.close();
    if (this.#sandbox) freedPorts.push(this.#port);
    if (this.#dataDir) rmSync(this.#dataDir, { recursive: true, force: true });
  }

  async #start(changes: Partial<Options>) {
    const { seed = SCRATCH_WORLD, ...options } = Object.assign(this.options, changes);
    this.#sandbox = await startSandbox({ ...options, seed: welcomed(seed), dataDir: this.#dataDir });
    if (JITTER_MS) this.#sandbox.intercept(() => (Math.random() < 0.3 ? pause(Math.random() * JITTER_MS) : undefined));
  }

  get #port(): number {
    return Number(new URL(this.server.url).port);
  }

  #openTab(user: string): Page | undefined {
    return this.#tabs.find((tab) => tab.user === user && !tab.page.isClosed())?.page;
  }

  /** Runs a task in a GM's tab. One that was opened for the task alone is closed again. */
  async #asGm<Result>(task: (gm: Page) => Promise<Result>): Promise<Result> {
    const open = this.#openTab("gm");
    if (open) return task(open);
    const gm = await this.join("gm");
    return task(gm).finally(() => {
      this.#tabs = this.#tabs.filter(({ page }) => page !== gm);
      return closeTab(gm);
    });
  }
}
