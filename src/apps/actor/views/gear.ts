import { ArmourModel, WeaponModel } from "../../../data/item/models";
import { characterOf } from "../../../data/snapshots";
import { showsOdds } from "../../../foundry/settings";
import {
  allGear,
  asCard,
  GEAR_TYPES,
  inTheWayOf,
  isAimed,
  isEquippable,
  MAX_MONEY,
  rechargeLeft,
} from "../../../rules";
import type { Character, Gear, Owned } from "../../../rules";
import { priceText } from "../../../text/money";
import { refusalText } from "../../../text/terms";
import { chanceText, t } from "../../../text/translate";
import { copiesOf } from "../../originals";
import { outlookOf } from "../../views/outlook";
import { rechargeView } from "./recharge";
import type { RechargeView } from "./recharge";
import { summaryOf } from "./summary";

interface GearRow {
  id: string | null;
  name: string;
  img: string | null;
  summary: string;
  /** Why it does not count, though it is equipped. */
  warning: string;
  quantity: number;
  /** Of one piece, on a merchant. */
  price: string;
  equipped?: boolean;
  /** What being equipped is called, for what can be. */
  use: string | false;
  usable?: { chance: string; blocked: string; aimed: boolean; recharge?: RechargeView };
}

export interface GearView {
  gear: { type: string; rows: GearRow[] }[];
  money: number;
  maxMoney: number;
  trades: boolean;
  /** The GM's switch, on what can be opened to the players. */
  lock?: { open: boolean };
}

function useView(character: Character, piece: Owned<Gear>): GearRow["usable"] {
  const { plan, pass } = outlookOf(character)(asCard(piece));
  const blocked = plan.refusals.filter(({ reason }) => reason !== "needsTarget" && reason !== "recharging");
  return {
    chance: plan.built && pass !== undefined && showsOdds() ? chanceText(pass) : "",
    blocked: blocked.map(refusalText).join(" "),
    aimed: isAimed(piece.use),
    recharge: rechargeView(character, rechargeLeft(character.state.recharge[piece.id], character.clock)),
  };
}

function gearRow(item: Item.Implementation, character: Character | undefined): GearRow {
  const { id, name, img, system } = item;
  const piece = character && allGear(character).find((held) => held.id === id);
  const wielded = system instanceof WeaponModel || (system instanceof ArmourModel && system.shield);
  const [weapon] = character && system instanceof ArmourModel && system.equipped ? inTheWayOf(character, system) : [];
  return {
    id,
    name,
    img,
    summary: summaryOf(item),
    warning: weapon ? t("Gear.noHand", { weapon: weapon.name }) : "",
    quantity: Reflect.get(item._source.system, "quantity"),
    price: Reflect.get(item.actor?.system ?? {}, "merchant") ? priceText(Reflect.get(system, "price") ?? 0) : "",
    equipped: Reflect.get(item._source.system, "equipped"),
    use:
      !!piece &&
      isEquippable(piece) &&
      t(wielded ? "Sheet.wielded" : item.type === "gear" ? "Gear.inUse" : "Sheet.worn"),
    usable: character && piece?.usable ? useView(character, piece) : undefined,
  };
}

export function gearView(actor: Actor.Implementation): GearView {
  const character = characterOf(actor);
  const gear = GEAR_TYPES.map((type) => ({
    type,
    rows: actor.items
      .filter((item) => item.type === type)
      .sort((a, b) => a.sort - b.sort)
      .map((item) => gearRow(item, character)),
  }));
  const open: boolean | undefined = Reflect.get(actor._source.system, "open");
  // Opening an original would open every one of its tokens.
  const opens = game.user.isGM && !actor.pack && (open || !copiesOf(actor).length);
  return {
    gear,
    money: Reflect.get(actor._source.system, "money"),
    maxMoney: MAX_MONEY,
    trades: !actor.pack && (actor.isOwner || actor.type === "party" || !!open),
    lock: opens && open !== undefined ? { open } : undefined,
  };
}
