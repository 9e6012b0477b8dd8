// A tab that has just become the authority must not decide anything while an earlier one is still writing.
import type { Host } from "../host";
import type { Election } from "./election";
import type { Socket } from "./socket";

/** Time for the last write of a tab that has gone, and so cannot be asked, to arrive. */
const GRACE_MS = 250;
/** How long the others have to finish what they are writing. */
const DRAIN_MS = 4000;

export class Handover {
  readonly #listeners = new Set<() => void>();
  #change: { at: number; newcomer: string } | undefined = { at: -Infinity, newcomer: "" };
  #inChargeOfAll = false;

  constructor(
    private readonly host: Host,
    private readonly socket: Socket,
    private readonly election: Election,
  ) {
    socket.listen((signal) => {
      if (signal.type === "drain") void socket.writeAlone(async () => socket.emit({ type: "drained", id: signal.id }));
    });
  }

  /** Notes that who the authority is may have changed. `newcomer` has only just joined, and so is writing nothing. */
  noteAuthorityChange(newcomer = ""): void {
    const before = this.#inChargeOfAll;
    this.#inChargeOfAll = this.election.inCharge("");
    if (before && this.#inChargeOfAll) return;
    this.#change = { at: performance.now(), newcomer };
    for (const listener of [...this.#listeners]) listener();
  }

  /** Returns the function that stops listening. */
  readonly onAuthorityChange = (listener: () => void): (() => void) => {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  };

  /** Whether this tab is in charge of an actor, once no write of an earlier authority is under way. */
  async takeCharge(actor: string): Promise<boolean> {
    const { host, socket, election } = this;
    if (!election.inCharge(actor)) return false;
    // A tab that stalled may have lost the lead to its sibling unawares. A write comes back only after that news.
    if (election.hasSibling) await host.store.setUserFlag("echo", host.randomId());
    while (this.#change && host.isConnected()) {
      const { at, newcomer } = this.#change;
      this.#change = undefined;
      const grace = new Promise((resolve) => setTimeout(resolve, Math.max(0, at + GRACE_MS - performance.now())));
      await Promise.all([grace, this.#drain(newcomer), socket.writeAlone(async () => undefined)]);
    }
    return election.inCharge(actor);
  }

  async #drain(newcomer: string): Promise<void> {
    const { host, socket } = this;
    const others = host.users().filter(({ active, id }) => active && id !== host.user().id && id !== newcomer);
    const awaited = new Set(others.map(({ id }) => id));
    if (!awaited.size) return;
    const id = host.randomId();
    const drained = socket.awaitSignal(
      (signal, userId) => {
        if (signal.type === "drained" && signal.id === id) awaited.delete(userId);
        return !awaited.size || undefined;
      },
      DRAIN_MS,
      this.onAuthorityChange,
    );
    socket.emit({ type: "drain", id });
    await drained;
  }
}
