import { CONDITIONS, DIFFICULTIES, isOneOf, STANCES } from "../rules";
import type { Check, Effect, Objection } from "../rules";
import { hasText, signed, t } from "./translate";

export const attributeName = (attribute: string): string => t(`Attribute.${attribute}.name`);

/** What an identifier is called: a world item's name, the shipped name in the viewer's language, or as it was typed. */
function nameOf(type: "skill" | "career", group: string, identifier: string): string {
  const item = game.items.find(
    (found) => found.type === type && Reflect.get(found.system, "identifier") === identifier,
  );
  return item?.name ?? shippedName(group, identifier);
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

/** An effect in the viewer's language. Its recipient is named unless it is the obvious one. */
export function effectText(effect: Effect): string {
  const { kind, on, text } = effect;
  if (kind === "text") return text;
  const phrase = effectPhrase(effect);
  const harms = kind === "damage" || kind === "weaponDamage";
  const obvious =
    kind === "tension" ||
    kind === "recharge" ||
    (kind === "fortune" && on === "party") ||
    on === (harms ? "target" : "self");
  if (obvious) return phrase;
  return t(`Effect.on.${on}`, { phrase });
}

/** A line's effects as one sentence. */
export function effectsText(effects: readonly Effect[]): string {
  const sentence = effects.map(effectText).filter(Boolean).join("; ") || t("Effect.nothing");
  return sentence.charAt(0).toUpperCase() + sentence.slice(1);
}

export function objectionText({ reason, details }: Objection): string {
  const { attribute, category, type } = details;
  return t(`Refusal.${reason}`, {
    ...details,
    ...(attribute && { attribute: attributeName(String(attribute)) }),
    ...(category && { category: t(`TalentCategory.${category}`) }),
    ...(type && { type: game.i18n.localize(`TYPES.${type}`) }),
  });
}
