// Effects in the viewer's language. What a card says, typed into a spreadsheet, means the same effect.
import { isSecretTracker, trackerWith } from "../data/trackers";
import { BASIC_CONDITIONS, EFFECTS, isOneOf, SIDE_RECIPIENTS, usualRecipient } from "../rules";
import type { Effect, EffectKind, Recipient } from "../rules";
import { subjectName } from "./subjects";
import { capitalised, signed, t } from "./translate";

export const effectName = (kind: EffectKind): string =>
  t(isOneOf(BASIC_CONDITIONS, kind) ? `ConditionName.${kind}` : `EffectKind.${kind}.name`);

/** One effect, with no word of its recipient. It is "" if it moves a tracker that is hidden from this user. */
export function effectText({ kind, on, amount, text, subject: identifier }: Effect): string {
  const { takes, pooled, names } = EFFECTS[kind];
  if (names === "tracker" && isSecretTracker(trackerWith(identifier ?? ""))) return "";
  const subject = names ? subjectName(names, identifier) : "";
  if (takes === "text") return text;
  if (takes === "duration") return amount ? t("Effect.lasting", { name: subject, count: amount }) : subject;
  if (takes === "rounds") return t("Effect.lasting", { name: effectName(kind), count: amount });
  if (pooled && on === "party") return `${t(`EffectKind.${kind}.pool`)} ${signed(amount)}`;
  const shown = takes === "bonus" && !amount ? "" : signed(amount);
  return t(`EffectKind.${kind}.phrase`, { count: amount, signed: shown, subject }).trim();
}

/**
 * The recipient to name. The usual one goes unsaid, unless it would be taken for one that the line has just named.
 * A condition's is always named: a reader cannot guess who is to be guarded.
 */
function namedRecipient({ kind, on }: Effect, afterNamed: boolean): Recipient | undefined {
  const { fixed, pooled, concerns } = EFFECTS[kind];
  if (fixed || (pooled && on === "party")) return undefined;
  return afterNamed || concerns === "condition" || on !== usualRecipient(kind) ? on : undefined;
}

/** A text effect may be a whole sentence, and then what follows it begins another. */
const joinClauses = (text: string, clause: string): string =>
  !text || /[.!?…]$/.test(text) ? `${text} ${capitalised(clause)}`.trimStart() : `${text}; ${clause}`;

const sentence = (clauses: readonly string[]): string =>
  clauses.filter(Boolean).reduce(joinClauses, "") || capitalised(t("Effect.nothing"));

/** A line's effects as one sentence. Neighbours that go to one named recipient share the mention. */
export function effectsText(effects: readonly Effect[]): string {
  const groups: { on?: Recipient; phrases: string[] }[] = [];
  for (const effect of effects) {
    const afterNamed = groups.some((group) => group.on);
    const [on, last, phrase] = [namedRecipient(effect, afterNamed), groups.at(-1), effectText(effect)];
    if (on && last?.on === on) last.phrases.push(phrase);
    else if (phrase) groups.push({ on, phrases: [phrase] });
  }
  return sentence(
    groups.map(({ on, phrases }) => (on ? t(`Effect.on.${on}`, { phrase: phrases.join(", ") }) : phrases.join(""))),
  );
}

const onSide = ({ on }: Effect, phrase: string): string =>
  isOneOf(SIDE_RECIPIENTS, on) ? t(`Effect.on.${on}`, { phrase }) : phrase;

/** A mark's effects fall on those who bear it, so only a side needs naming. */
export const markText = (effects: readonly Effect[]): string =>
  sentence(effects.map((effect) => onSide(effect, effectText({ ...effect, on: "party" }))));

/** What a condition does each round falls on its bearer, who goes unnamed, on the party or on a side. */
export const roundText = (effects: readonly Effect[]): string =>
  effects
    .map((effect) =>
      namedRecipient(effect, false) === "party"
        ? t("Effect.on.party", { phrase: effectText(effect) })
        : onSide(effect, effectText(effect)),
    )
    .join("; ");
