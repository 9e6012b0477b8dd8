// The books of a soak: what each counter should be, worked out without the system's own code.

export const COUNTERS = ["wounds", "fatigue", "stress", "fortune", "animuszSpent", "tension", "sleeps"];

export const countersOf = ({ actors }): Record<string, number> =>
  Object.fromEntries(
    actors.flatMap(({ _id, system }) =>
      COUNTERS.filter((field) => field in system).map((field) => [`Actor.${_id} ${field}`, system[field]]),
    ),
  );

/** Notes, from the writes that reach the server, the two things that no stored receipt says. */
export class Ledger {
  /** What each command promised. An Undo's promise is its only record of how much it took back. */
  readonly promised = new Map<string, object[]>();
  /** The first write of each command to an actor, and for a party the tension that it found. */
  readonly written = new Map<string, { system: object; tension: number }>();
  #tension = 0;

  note({ documentName, data }) {
    for (const { system } of documentName ? data : []) {
      for (const { intent, changes } of system?.pending ?? []) this.promised.set(intent, changes);
      if (documentName !== "Actor" || !system?.intents) continue;
      const id = system.intents.at(-1);
      if (!this.written.has(id)) this.written.set(id, { system, tension: this.#tension });
      this.#tension = system.tension ?? this.#tension;
    }
  }

  /** The price by the rules of a command that leaves no message, as `[who, field, step]`. */
  #priceOf({ id, intent }, fighters: string[]) {
    const write = this.written.get(id);
    if (!write) return [];
    if (intent.kind === "stance") return fighters.includes(intent.actor) ? [[intent.actor, "stress", 1]] : [];
    if (intent.kind === "buyRecharge") return [[intent.actor, "fortune", -1]];
    if (intent.kind !== "tension") throw new Error(`A command of the kind ${intent.kind} left no message.`);
    return [[intent.party, "tension", Math.max(0, Math.min(10, write.tension + intent.delta)) - write.tension]];
  }

  /** Each counter's start, plus the receipts in chat, the accepted Undos and the accepted commands without a message. */
  expected(start, messages, accepted, fighters: string[]): Record<string, number> {
    const undos = accepted.filter(({ kind }) => kind === "undo").flatMap(({ id }) => this.promised.get(id) ?? []);
    const receipts = messages.flatMap(({ system }) => system.receipt?.changes ?? system.changes);
    const steps = [
      ...[...receipts, ...undos].map(({ who, field, from, to }) => [who, field, to - from]),
      ...accepted.filter(({ message }) => !message).flatMap((command) => this.#priceOf(command, fighters)),
    ];
    const counters = countersOf(start);
    for (const [who, field, step] of steps) if (COUNTERS.includes(field)) counters[`${who} ${field}`] += step;
    return counters;
  }
}
