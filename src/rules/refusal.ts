export type Details = Record<string, string | number>;

/** Why the rules say no. `reason` is a key under `ANIMUSZ.Refusal`, and `details` fills that sentence in. */
export interface RefusalReason {
  reason: string;
  details: Details;
}

export const refusal = (reason: string, details: Details = {}): RefusalReason => ({ reason, details });

export class Refusal extends Error implements RefusalReason {
  override name = "Refusal";
  readonly reason: string;
  readonly details: Details;

  constructor(reason: string, details: Details = {}) {
    const facts = Object.entries(details).map(([key, value]) => `${key}: ${value}`);
    super(facts.length ? `${reason} (${facts.join(", ")})` : reason);
    this.reason = reason;
    this.details = details;
  }
}

export function refuseOn(found: RefusalReason | null | undefined): void {
  if (found) throw new Refusal(found.reason, found.details);
}

export function requireWhole(what: string, value: number, min: number, max: number): void {
  if (!Number.isInteger(value) || value < min || value > max) {
    throw new Refusal("outOfRange", { what, value: String(value), min, max });
  }
}

/** What went wrong, to put into a sentence. */
export const causeOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));
