// Finds the one tab that is the authority: first a user, then one of that user's tabs.
import type { Host, UserData } from "../host";
import type { Socket } from "./socket";

/** How long the leading tab has to show that it is still open. */
const PING_MS = 1500;
/** A tab that cannot show in this time that it has missed nothing is taken to have missed something. */
const COMPARE_MS = 4000;
/** How long a tab may hold the queue for its turn. */
export const TURN_MS = 10_000;
/** Starts the `leadTab` of a user who has no tab fit to decide. Such a user counts as offline. */
const OUT_OF_DATE = "out of date ";

/** The right to write, for as long as it holds. */
export interface WriteLease {
  /** Asked before every write. */
  holds(): boolean;
  /** Whether it extends to an actor: this user may write to it, and nobody else keeps the order of its commands. */
  covers(uuid: string): boolean;
}

export function requireLease({ holds }: WriteLease): void {
  if (!holds()) throw new Error("This tab is no longer the authority.");
}

export const standsAside = ({ leadTab }: UserData): boolean => leadTab.startsWith(OUT_OF_DATE);

export class Election {
  /** Whether this user has been heard from in another tab. */
  hasSibling = false;
  /** Whether this tab has missed changes while it was disconnected. Nothing sends them again. */
  outOfDate = false;
  /** The count of disconnections at which this tab last knew its documents to be the server's. */
  #currentAt = 0;
  #comparison: Promise<void> | undefined;
  #contest: Promise<void> | undefined;

  constructor(
    private readonly host: Host,
    private readonly socket: Socket,
  ) {
    socket.listen((signal, userId) => {
      if (userId !== host.user().id) return;
      this.hasSibling = true;
      if (signal.type === "ping" && signal.tab === socket.tab) socket.emit({ type: "pong", tab: socket.tab });
    });
  }

  /** The active GM, or else the same one of an actor's online owners on every client. */
  authorityFor(actor: string): UserData | undefined {
    const { host } = this;
    const gm = host.activeGm();
    if (gm && !standsAside(gm)) return gm;
    return host
      .users()
      .filter((user) => user.active && !standsAside(user) && (user.isGM || host.world.owns(user, actor)))
      .sort((a, b) => Number(b.isGM) - Number(a.isGM) || (a.id < b.id ? -1 : 1))[0];
  }

  isAuthorityUser(actor: string): boolean {
    return this.authorityFor(actor)?.id === this.host.user().id;
  }

  inCharge(actor: string): boolean {
    return this.#isLead() && this.isAuthorityUser(actor);
  }

  ownLease(actors: readonly string[]): WriteLease {
    const { id, isGM } = this.host.user();
    // A GM is the authority for every actor or for none.
    const subjects = isGM ? [""] : actors;
    return this.#lease(id, () => subjects.every((actor) => this.inCharge(actor)));
  }

  /** A turn lent by the owner who keeps the order. It lapses well before that owner stops waiting. */
  lentLease(actor: string, keeper: string): WriteLease {
    const until = performance.now() + TURN_MS / 2;
    return this.#lease(keeper, () => performance.now() < until && this.authorityFor(actor)?.id === keeper);
  }

  /** Whether this tab's documents are the server's. After a disconnection, it asks. */
  async isCurrent(): Promise<boolean> {
    if (!this.#knownCurrent() && !this.outOfDate && this.host.isConnected()) {
      this.#comparison ??= this.#compare().finally(() => (this.#comparison = undefined));
      await this.#comparison;
    }
    return this.#knownCurrent();
  }

  /** Whether this tab leads its user's tabs. It takes the lead from a tab that no longer answers. */
  async leads(): Promise<boolean> {
    // A world of another format has no authority, and so nothing is written to it.
    if (this.host.formatRefusal()) return false;
    const known = (await this.isCurrent()) || this.outOfDate;
    if (this.#isLead() || !known || !this.host.isConnected()) return this.#isLead();
    this.#contest ??= this.socket
      .whileConnected(this.#takeLead())
      .catch((error: unknown) => this.host.logFailure("This tab could not take the lead.", error))
      .finally(() => (this.#contest = undefined));
    await this.#contest;
    return this.#isLead();
  }

  #knownCurrent(): boolean {
    return this.#currentAt === this.socket.disconnectCount && this.host.isConnected();
  }

  #isLead(): boolean {
    return this.#knownCurrent() && this.host.user().leadTab === this.socket.tab;
  }

  #lease(keeper: string, stands: () => boolean): WriteLease {
    const { host, socket } = this;
    const given = socket.disconnectCount;
    return {
      holds: () => socket.disconnectCount === given && this.#knownCurrent() && stands(),
      covers: (uuid) =>
        !host.world.actor(uuid) || (host.world.owns(host.user(), uuid) && this.authorityFor(uuid)?.id === keeper),
    };
  }

  async #compare(): Promise<void> {
    const asked = this.socket.disconnectCount;
    const tooSlow = new Promise<false>((resolve) => setTimeout(resolve, COMPARE_MS, false));
    const answer = Promise.race([this.host.matchesServer(), tooSlow]);
    const matches = await this.socket.whileConnected(answer).catch((error: unknown) => {
      this.host.logFailure("This tab could not be compared with the server.", error);
      return false;
    });
    if (asked !== this.socket.disconnectCount) return;
    if (matches) this.#currentAt = asked;
    else this.outOfDate = true;
  }

  /** A tab that is out of date takes the lead only to say that its user has no other. */
  async #takeLead(): Promise<void> {
    const { host, socket } = this;
    const user = host.user();
    const asked = socket.disconnectCount;
    if (standsAside(user)) {
      if (this.outOfDate) return;
    } else if (user.leadTab && user.leadTab !== socket.tab) {
      const pong = socket.awaitSignal(
        (signal, userId) => (signal.type === "pong" && signal.tab === user.leadTab && userId === user.id) || undefined,
        PING_MS,
      );
      socket.emit({ type: "ping", tab: user.leadTab });
      if ((await pong) || host.user().leadTab !== user.leadTab) return;
    }
    const value = this.outOfDate ? OUT_OF_DATE + socket.tab : socket.tab;
    if (socket.disconnectCount === asked) await host.store.setUserFlag("leadTab", value);
  }
}
