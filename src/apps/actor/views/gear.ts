import { GEAR_TYPES } from "../../../commands";
import { ArmourModel } from "../../../data/item/models";
import { MAX_MONEY } from "../../../rules";
import { t } from "../../../text/translate";
import { summaryOf } from "./summary";

function gearRow(item: Item.Implementation): object {
  const { id, name, img, type, system } = item;
  const worn = system instanceof ArmourModel && !system.shield;
  return {
    id,
    name,
    img,
    summary: summaryOf(item),
    quantity: Reflect.get(item._source.system, "quantity"),
    equipped: Reflect.get(item._source.system, "equipped"),
    use: type !== "gear" && t(worn ? "Sheet.worn" : "Sheet.wielded"),
  };
}

export function gearView(actor: Actor.Implementation): object {
  const gear = GEAR_TYPES.map((type) => ({
    type,
    rows: actor.items
      .filter((item) => item.type === type)
      .sort((a, b) => a.sort - b.sort)
      .map(gearRow),
  }));
  return { gear, money: Reflect.get(actor._source.system, "money"), maxMoney: MAX_MONEY };
}
