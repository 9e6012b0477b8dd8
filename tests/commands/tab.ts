// One browser tab: a copy of the documents, an authority, and a line to the server that keeps its order both ways.
import { isDeepStrictEqual } from "node:util";
import { createAuthority } from "../../src/commands/authority";
import * as deciding from "../../src/commands/authority/deciding";
import { isGm, WRITES } from "./documents";
import { worldOf } from "./world";

export const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

export class Tab {
  connected = true;
  closed = false;
  /** Milliseconds each way. */
  latency = 5;
  /** A module's veto: a write for which this is true resolves, having changed nothing. */
  vetoes = (_write) => false;
  /** How far this tab's idea of the server's clock is out. */
  clockError = 0;
  /** Resolves to whether the tab found, on its last return, that it had missed changes. */
  outOfDate = Promise.resolve(false);
  #up = Promise.resolve();
  #down = Promise.resolve();
  /** Counts connections. What was on its way down an earlier one is lost. */
  #connection = 0;
  /** What was sent with no connection. A socket keeps it until there is one. */
  #buffered = [];

  constructor(server, user) {
    this.server = server;
    this.user = user;
    this.documents = structuredClone(server.documents);
    this.online = [...server.online, user];
    this.world = worldOf(this.documents, server.users, () => server.die());
    const userData = (id) => ({
      id,
      isGM: isGm(id),
      active: this.online.includes(id),
      leadTab: this.documents.leadTabs[id] ?? "",
    });
    const users = () => server.users.map(userData);
    this.store = Object.fromEntries(
      Object.keys(WRITES).map((action) => [action, (...args) => this.#write(action, args)]),
    );
    const host = {
      world: this.world,
      store: this.store,
      user: () => userData(user),
      users,
      activeGm: () => users().find(({ isGM, active }) => isGM && active),
      messageIds: () => Object.keys(this.documents.messages),
      hasMessage: (id) => id in this.documents.messages,
      actorsInPlay: () => Object.keys(this.documents.actors),
      icons: (uuid) => this.documents.actors[uuid]?.icons ?? [],
      formatRefusal: () => undefined,
      isConnected: () => this.connected,
      matchesServer: () => this.#matchesServer(),
      emit: (signal) => this.#send(() => server.relay(this, JSON.stringify(signal))),
      serverTime: () => Date.now() + this.clockError,
      randomId: () => server.randomId(),
      logFailure: (what, error) => void (this.closed || server.failures.push(`${what} ${error?.message ?? error}`)),
    };
    this.authority = createAuthority(host, async () => deciding);
  }

  /** Sends an intent. Time has to be let pass for it to be answered: see `Game.until`. */
  submit = (intent, id) => this.authority.submit(JSON.parse(JSON.stringify(intent)), id);

  /** Has something arrive from the server. */
  deliver(arrive) {
    const connection = this.#connection;
    const travel = pause(this.latency);
    if (this.connected)
      this.#down = this.#down.then(() => travel).then(() => connection === this.#connection && arrive());
  }

  /** Takes in nothing for a while, as a tab does that the browser has put to sleep. */
  freeze(ms) {
    const asleep = pause(ms);
    this.#down = this.#down.then(() => asleep);
  }

  hearWrite({ action, args, user }) {
    const { authority } = this;
    // A tab that is back from an outage can hear of changes to a message that it never got. It is reloaded anyway.
    if (action === "updateMessages" && args[0].some(({ id }) => !(id in this.documents.messages))) return;
    WRITES[action](this.documents, structuredClone(args), user);
    if (/Message/.test(action)) for (const one of [args[0]].flat()) authority.messageChanged(one.id ?? one, user);
    else if (action !== "setUserFlag") authority.actorsChanged();
    else if (args[0] === "leadTab") authority.usersChanged();
  }

  hearOnline(online) {
    const before = this.online;
    this.online = online;
    const newcomer = online.find((id) => !before.includes(id));
    if (newcomer || online.length < before.length) this.authority.usersChanged(newcomer);
  }

  /** The server notices once it has had all that the tab sent, and `unnoticedMs` more have passed. */
  disconnect(unnoticedMs = 0) {
    if (!this.connected) return;
    this.#send(() => pause(unnoticedMs).then(() => this.server.leave(this)));
    this.connected = false;
    this.#connection++;
    this.authority.disconnected();
  }

  /** What the tab missed is not sent again. */
  async reconnect() {
    await this.#up;
    if (this.connected || this.closed) return;
    this.connected = true;
    this.server.enter(this);
    for (const task of this.#buffered.splice(0)) this.#send(task);
    this.outOfDate = this.authority.reconnected();
  }

  close() {
    this.closed = true;
    this.disconnect();
  }

  #send(task) {
    if (!this.connected) return void this.#buffered.push(task);
    const travel = pause(this.latency);
    this.#up = this.#up.then(() => travel).then(task);
  }

  #write(action, args) {
    const write = JSON.parse(JSON.stringify({ action, args, user: this.user }));
    if (this.vetoes(write)) return Promise.resolve();
    return new Promise((resolve, reject) => {
      const answer = (settle) => (result) => this.deliver(() => settle(result));
      this.#send(() => this.server.write(write).then(answer(resolve), answer(reject)));
    });
  }

  #matchesServer() {
    return new Promise((resolve) =>
      this.#send(() => {
        const stored = structuredClone(this.server.documents);
        this.deliver(() => resolve(isDeepStrictEqual(stored, this.documents)));
      }),
    );
  }
}
