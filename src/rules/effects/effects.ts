import { EFFECTS } from "./table";
import type { EffectKind, KindTaking, Recipient } from "./table";

export const MAX_AMOUNT = 99;

/** Every kind is stored with the same fields, and leaves blank those that it has no use for. */
export interface StoredEffect {
  kind: EffectKind;
  on: Recipient;
  amount: number;
  text: string;
  /** The identifier of what it names. Only the kinds that name something have one. */
  subject?: string;
}

/** One thing that a line does. */
export type Effect = Pick<StoredEffect, "subject"> &
  (
    | {
        kind: KindTaking<"count" | "rounds" | "duration" | "signed" | "bonus">;
        on: Recipient;
        amount: number;
        text: "";
      }
    | { kind: KindTaking<"nothing">; on: Recipient; amount: 0; text: "" }
    | { kind: KindTaking<"text">; on: Recipient; amount: 0; text: string }
  );

/** Effects and the number that earns them: a margin, a count of boons or banes, or a mark on the tension meter. */
export interface Line {
  at: number;
  effects: Effect[];
}

export const usualRecipient = (kind: EffectKind): Recipient => EFFECTS[kind].recipient;

export const hasRecipient = (kind: EffectKind): boolean => !EFFECTS[kind].fixed;

export const hasAmount = (kind: EffectKind): boolean => !["nothing", "text"].includes(EFFECTS[kind].takes);

export const isSigned = (kind: EffectKind): boolean => ["signed", "bonus"].includes(EFFECTS[kind].takes);

export const needsAmount = (kind: EffectKind): boolean =>
  hasAmount(kind) && !["bonus", "duration"].includes(EFFECTS[kind].takes);

export const leastAmount = (kind: EffectKind): number => (isSigned(kind) ? -MAX_AMOUNT : 0);

/** Who gets an effect. A stored tension or recharge may name anyone, to no avail. */
export const recipientOf = ({ kind, on }: Pick<Effect, "kind" | "on">): Recipient =>
  hasRecipient(kind) ? on : usualRecipient(kind);

export const goesToTarget = (effect: Effect): boolean => recipientOf(effect) === "target";

/** Whether its recipient is glad of it. */
export function isWelcome({ kind, amount }: Effect): boolean {
  const { takes, helps } = EFFECTS[kind];
  return takes === "signed" && amount < 0 ? !helps : helps;
}

/** An effect with those of the parts that its kind has a use for. */
export function newEffect(kind: EffectKind, parts: Partial<Omit<StoredEffect, "kind">> = {}): Effect {
  const { on = usualRecipient(kind), amount = 0, text = "", subject = "" } = parts;
  // The compiler cannot follow a lookup in the table to the member of the union.
  return {
    kind,
    on: recipientOf({ kind, on }),
    amount: hasAmount(kind) ? amount : 0,
    text: EFFECTS[kind].takes === "text" ? text : "",
    ...(EFFECTS[kind].names && { subject }),
  } as Effect;
}
