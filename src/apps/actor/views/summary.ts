import {
  ActionModel,
  CareerModel,
  ConditionModel,
  isGear,
  PartyCardModel,
  SkillModel,
  TalentModel,
} from "../../../data/item/models";
import { attributeName, setName, traitName } from "../../../text/terms";
import { t } from "../../../text/translate";
import { conditionSummary } from "../../views/condition";
import { gearSummary } from "../../views/gear";
import { talentSummary } from "../../views/talent";

const categories = (ids: readonly string[]): string => ids.map((id) => t(`TalentCategory.${id}`)).join(", ");

function factsOf({ system }: Item.Implementation): (string | number)[] {
  if (system instanceof ActionModel) {
    return [t(`CardType.${system.type}`), system.traits.map(traitName).join(", "), system.set && setName(system.set)];
  }
  if (system instanceof SkillModel) return [attributeName(system.attribute)];
  if (system instanceof TalentModel) return [categories([system.category]), talentSummary(system)];
  if (system instanceof CareerModel) return [categories(system.sockets)];
  if (system instanceof PartyCardModel) return [system.ability.name, categories(system.sockets)];
  if (system instanceof ConditionModel) return [conditionSummary(system)];
  return isGear(system) ? [gearSummary(system)] : [];
}

/** An item in one line of plain text. */
export const summaryOf = (item: Item.Implementation): string => factsOf(item).filter(Boolean).join(" · ");
