import { identifierOf } from "../data/catalogue";
import { CONDITIONS, DIFFICULTIES, isOneOf, STANCES } from "../rules";
import type { Check, Effect, LedgerEntry, RefusalReason, Recipient, Test } from "../rules";
import { capitalised, hasText, signed, t } from "./translate";

export const attributeName = (attribute: string): string => t(`Attribute.${attribute}.name`);

/**
 * What an identifier is called: a world item's name, the shipped name in the viewer's language, the name of a copy that
 * an actor holds, or else the identifier itself.
 */
function nameOf(type: "skill" | "career", group: string, identifier: string): string {
  const fits = (item: Item.Implementation): boolean => item.type === type && identifierOf(item) === identifier;
  const name = game.items.find(fits)?.name ?? shippedName(group, identifier);
  if (name !== identifier) return name;
  return game.actors.find(({ items }) => items.some(fits))?.items.find(fits)?.name ?? name;
}

const shippedName = (group: string, identifier: string): string =>
  /^[\w-]+$/.test(identifier) && hasText(`${group}.${identifier}`) ? t(`${group}.${identifier}`) : identifier;

export const skillName = (identifier: string): string => nameOf("skill", "SkillName", identifier);
export const careerName = (identifier: string): string => nameOf("career", "CareerName", identifier);
export const traitName = (trait: string): string => shippedName("TraitName", trait);
export const setName = (set: string): string => shippedName("SetName", set);

/** `name` is the skill's own, where the one who rolls has it. */
export function checkName({ attribute, skill, name }: Check & { name?: string }): string {
  if (skill) return name || skillName(skill);
  return attribute ? attributeName(attribute) : t("Check.none");
}

/** What a test is called: its card, or else what was rolled. */
export const testName = ({ card, user }: Test): string => card?.name ?? (user.roll ? checkName(user.roll.check) : "");

/** What was bought, in words. */
export function entryName({ kind, subject, name, value }: Omit<LedgerEntry, "id" | "amount" | "refunded">): string {
  const what = kind === "attribute" ? attributeName(subject) : name;
  return value ? `${what} ${value}` : what;
}

/** "MIS 4 (hard)", or only the number where it has no name. */
export function misText(mis: number): string {
  const named = Object.entries(DIFFICULTIES).find(([, value]) => value === mis)?.[0];
  return named ? t("Check.namedMis", { mis, difficulty: t(`Difficulty.${named}`) }) : t("Check.mis", { mis });
}

function effectPhrase({ kind, amount, on }: Effect): string {
  if (isOneOf(CONDITIONS, kind)) return t("Effect.condition", { condition: t(`Status.${kind}.name`), count: amount });
  if (isOneOf(STANCES, kind)) return t(`Effect.${kind}`);
  if (kind === "weaponDamage" && !amount) return t("Effect.weaponDamageAlone");
  const key = kind === "fortune" && on === "party" ? "fortunePool" : kind;
  return t(`Effect.${key}`, { count: amount, signed: signed(amount) });
}

/** The recipient to name. The usual one goes unsaid, unless it would be taken for one that the line has just named. */
function namedRecipient({ kind, on }: Effect, afterNamed: boolean): Recipient | undefined {
  const harms = kind === "damage" || kind === "weaponDamage";
  const implied =
    kind === "text" || kind === "tension" || kind === "recharge" || (kind === "fortune" && on === "party");
  return implied || (!afterNamed && on === (harms ? "target" : "self")) ? undefined : on;
}

/** Effects in the viewer's language. Neighbours that go to one named recipient share the mention. */
function clauses(effects: readonly Effect[]): string[] {
  const groups: { on?: Recipient; phrases: string[] }[] = [];
  for (const effect of effects) {
    const afterNamed = groups.some((group) => group.on);
    const [on, last] = [namedRecipient(effect, afterNamed), groups.at(-1)];
    const phrase = effect.kind === "text" ? effect.text : effectPhrase(effect);
    if (on && last?.on === on) last.phrases.push(phrase);
    else if (phrase) groups.push({ on, phrases: [phrase] });
  }
  return groups.map(({ on, phrases }) =>
    on ? t(`Effect.on.${on}`, { phrase: phrases.join(", ") }) : phrases.join(""),
  );
}

export const effectText = (effect: Effect): string => clauses([effect]).join("");

/** A line's effects as one sentence. */
export const effectsText = (effects: readonly Effect[]): string =>
  capitalised(clauses(effects).join("; ") || t("Effect.nothing"));

export function refusalText({ reason, details }: RefusalReason): string {
  const { attribute, category, type, what } = details;
  return t(`Refusal.${reason}`, {
    ...details,
    ...(what && { what: shippedName("Quantity", String(what)) }),
    ...(attribute && { attribute: attributeName(String(attribute)) }),
    ...(category && { category: t(`TalentCategory.${category}`) }),
    ...(type && { type: game.i18n.localize(`TYPES.${type}`) }),
  });
}
