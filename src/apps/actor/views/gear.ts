import { GEAR_TYPES } from "../../../commands";
import { ArmourModel } from "../../../data/item/models";
import { MAX_MONEY } from "../../../rules";
import { t } from "../../../text/translate";
import { summaryOf } from "./summary";

interface GearRow {
  id: string | null;
  name: string;
  img: string | null;
  summary: string;
  quantity: number;
  equipped?: boolean;
  /** What being equipped is called, for what can be. */
  use: string | false;
}

export interface GearView {
  gear: { type: string; rows: GearRow[] }[];
  money: number;
  maxMoney: number;
}

function gearRow(item: Item.Implementation): GearRow {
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

export function gearView(actor: Actor.Implementation): GearView {
  const gear = GEAR_TYPES.map((type) => ({
    type,
    rows: actor.items
      .filter((item) => item.type === type)
      .sort((a, b) => a.sort - b.sort)
      .map(gearRow),
  }));
  return { gear, money: Reflect.get(actor._source.system, "money"), maxMoney: MAX_MONEY };
}
