// How a world's item stands in the lists that cards, careers and gear are chosen from.
import { identifierOf } from "../../data/catalogue";
import { ActionModel, CareerModel, TalentModel } from "../../data/item/models";
import { GEAR_TYPES, isOneOf, STANCES } from "../../rules";
import { t } from "../../text/translate";

type Listed = Item.Implementation;

const isOfWorld = (item: Listed): boolean => game.items.get(item.id ?? "") === item;

/** The identifiers of the skills that an item names. */
function skillsOf({ system }: Listed): string[] {
  if (system instanceof CareerModel) return system.skills;
  if (system instanceof TalentModel) return system.modifiers.map(({ when }) => when.skill);
  if (!(system instanceof ActionModel)) return [];
  return STANCES.flatMap((stance) => [system[stance].check.skill, system[stance].opposedBy.skill]);
}

/** A career comes with its starting gear and its unique talents. */
function comesWith({ identifier, gear }: CareerModel, other: Listed): boolean {
  if (other.system instanceof TalentModel) return other.system.career === identifier;
  return isOneOf(GEAR_TYPES, other.type) && gear.includes(identifierOf(other));
}

/** The world's items among these, what comes with them and the skills of all, as far as players cannot see them. */
export function hiddenOf(items: readonly Listed[]): Listed[] {
  const careers = items.flatMap(({ system }) => (system instanceof CareerModel ? [system] : []));
  const wanted = new Set([
    ...items,
    ...game.items.filter((other) => careers.some((career) => comesWith(career, other))),
  ]);
  const skills = new Set([...wanted].flatMap(skillsOf));
  return game.items
    .filter((other) => wanted.has(other) || (other.type === "skill" && skills.has(identifierOf(other))))
    .filter(({ ownership }) => (ownership.default ?? 0) < CONST.DOCUMENT_OWNERSHIP_LEVELS.OBSERVER);
}

export function shareWithPlayers(items: readonly Listed[]): Promise<unknown> {
  const changes = hiddenOf(items).map(({ id }) => ({
    _id: id,
    ownership: { default: CONST.DOCUMENT_OWNERSHIP_LEVELS.OBSERVER },
  }));
  return Item.implementation.updateDocuments(changes);
}

/** What the GM should know: that players cannot choose the item yet, and that it clashes with another. */
export function listingOf(item: Listed, shipped: readonly Listed[]): { hidden?: boolean; clash?: string } {
  const { type } = item;
  if (!game.user.isGM || !isOfWorld(item)) return {};
  const isTwin = (other: Listed): boolean =>
    other !== item && other.type === type && identifierOf(other) === identifierOf(item);
  const twin = game.items.find(isTwin);
  const original = shipped.find(isTwin);
  return {
    hidden: hiddenOf([item]).length > 0,
    clash: twin
      ? t("Item.hint.twin", { name: twin.name })
      : original && t("Item.hint.shipped", { name: original.name }),
  };
}
