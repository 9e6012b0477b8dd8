import { identifierOf } from "../data/catalogue";
import { CORRECTION, COST_KINDS, DIFFICULTIES, isOneOf, REQUIREMENT_KINDS } from "../rules";
import type { Check, LedgerEntry, RefusalReason, Test } from "../rules";
import { costName, requirementText } from "./costs";
import { hasText, t } from "./translate";

export const attributeName = (attribute: string): string => t(`Attribute.${attribute}.name`);

/**
 * What an identifier is called: a world item's name, the shipped name in the viewer's language, the name of a copy that
 * an actor holds, or else the identifier itself.
 */
function nameOf(type: "skill" | "career" | "action" | "talent", group: string, identifier: string): string {
  const fits = (item: Item.Implementation): boolean => item.type === type && identifierOf(item) === identifier;
  const name = game.items.find(fits)?.name ?? shippedName(group, identifier);
  if (name !== identifier) return name;
  return game.actors.find(({ items }) => items.some(fits))?.items.find(fits)?.name ?? name;
}

const shippedName = (group: string, identifier: string): string =>
  /^[\w-]+$/.test(identifier) && hasText(`${group}.${identifier}`) ? t(`${group}.${identifier}`) : identifier;

export const skillName = (identifier: string): string => nameOf("skill", "SkillName", identifier);
export const careerName = (identifier: string): string => nameOf("career", "CareerName", identifier);
export const cardName = (identifier: string): string => nameOf("action", "CardName", identifier);
export const talentName = (identifier: string): string => nameOf("talent", "TalentName", identifier);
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
  if (kind === "award" && subject === CORRECTION) return t("Advancement.correction");
  const what = kind === "attribute" ? attributeName(subject) : name;
  return value ? `${what} ${value}` : what;
}

/** "MIS 4 (hard)", or only the number where it has no name. */
export function misText(mis: number): string {
  const named = Object.entries(DIFFICULTIES).find(([, value]) => value === mis)?.[0];
  return named ? t("Check.namedMis", { mis, difficulty: t(`Difficulty.${named}`) }) : t("Check.mis", { mis });
}

export function refusalText({ reason, details }: RefusalReason): string {
  const { attribute, category, distance, reach, type, what, cost, requirement, amount } = details;
  const subject = String(details.subject ?? "");
  return t(`Refusal.${reason}`, {
    ...details,
    ...(what && { what: shippedName("Quantity", String(what)) }),
    ...(attribute && { attribute: attributeName(String(attribute)) }),
    ...(isOneOf(COST_KINDS, cost) && { cost: costName({ kind: cost, subject }) }),
    ...(isOneOf(REQUIREMENT_KINDS, requirement) && {
      requirement: requirementText({ kind: requirement, on: "self", amount: Number(amount), subject }),
    }),
    ...(category && { category: t(`TalentCategory.${category}`) }),
    ...(distance && { distance: t(`Reach.band.${distance}`) }),
    ...(reach && { reach: t(`Reach.band.${reach}`) }),
    ...(type && { type: game.i18n.localize(`TYPES.${type}`) }),
  });
}

export const circumstanceName = (name: string): string => shippedName("CircumstanceName", name);

export const rankNumeral = (rank: number): string => "I".repeat(rank);
