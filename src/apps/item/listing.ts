// How a world's item stands in the lists that cards, careers and gear are chosen from.
import { GEAR_TYPES } from "../../commands";
import { identifierOf } from "../../data/catalogue";
import { CareerModel, TalentModel } from "../../data/item/models";
import { isOneOf } from "../../rules";
import { t } from "../../text/translate";

type Listed = Item.Implementation;

const isOfWorld = (item: Listed): boolean => game.items.get(item.id ?? "") === item;

/** Whether `other` comes with `item`: a career's skills, starting gear and unique talents do. */
function comesWith({ system: career }: Listed, other: Listed): boolean {
  if (!(career instanceof CareerModel)) return false;
  if (other.system instanceof TalentModel) return other.system.career === career.identifier;
  const named = other.type === "skill" ? career.skills : isOneOf(GEAR_TYPES, other.type) ? career.gear : [];
  return named.includes(identifierOf(other));
}

/** The item and all that comes with it, as far as players cannot see them. */
function hiddenOf(item: Listed): Listed[] {
  const { OBSERVER } = CONST.DOCUMENT_OWNERSHIP_LEVELS;
  return game.items
    .filter((other) => other === item || comesWith(item, other))
    .filter(({ ownership }) => (ownership.default ?? 0) < OBSERVER);
}

export function shareWithPlayers(item: Listed): Promise<unknown> {
  const ownership = { default: CONST.DOCUMENT_OWNERSHIP_LEVELS.OBSERVER };
  return Item.implementation.updateDocuments(hiddenOf(item).map(({ id }) => ({ _id: id, ownership })));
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
    hidden: hiddenOf(item).length > 0,
    clash: twin
      ? t("Item.hint.twin", { name: twin.name })
      : original && t("Item.hint.shipped", { name: original.name }),
  };
}
