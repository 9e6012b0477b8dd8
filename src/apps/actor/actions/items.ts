import { send } from "../../../commands";
import { isGear, TalentModel } from "../../../data/item/models";
import { ITEM_MODELS } from "../../../data/models";
import type { ItemType } from "../../../data/models";
import { actorAt, partyActorOf } from "../../../data/actors";
import { characterOf, partyOf } from "../../../data/snapshots";
import { closest, isTag } from "../../../foundry/dom";
import { openWindow } from "../../../foundry/windows";
import { GEAR_TYPES, inTheWayOf, isOneOf } from "../../../rules";
import { notify } from "../../../text/notify";
import { t } from "../../../text/translate";
import { putOnHotbar } from "../../base/hotbar";
import { openMenu } from "../../base/menu";
import type { MenuEntry } from "../../base/menu";
import { play } from "../../dice";
import { dropItem } from "../../drops";
import { openPicker, openTrade } from "../../on-demand";
import { deleteAfterAsking, offerCopy } from "./held";
import { dataAt, itemAt } from "./press";
import type { Actions, Press } from "./press";
import { talentEntries } from "./talents";

/** Moves an item past its neighbour on the sheet. All of its kind are numbered afresh, since some may share a number. */
function moveEntry(item: Item.Implementation, row: Element | null | undefined, way: "up" | "down"): MenuEntry | false {
  const { actor } = item;
  const neighbour = actor?.items.get(row?.getAttribute("data-item-id") ?? "");
  if (!actor || neighbour?.type !== item.type) return false;
  const run = (): unknown => {
    const order = actor.items.filter((other) => other.type === item.type && other !== item);
    order.sort((a, b) => a.sort - b.sort).splice(order.indexOf(neighbour) + Number(way === "down"), 0, item);
    const updates = order.map(({ id }, index) => ({ _id: id, sort: (index + 1) * CONST.SORT_INTEGER_DENSITY }));
    return actor.updateEmbeddedDocuments("Item", updates);
  };
  return { icon: way, label: t(`Sheet.move.${way}`), run };
}

/** Gear can go to the party's stash, to a fellow member, or to any other hero of the user's. */
function giveEntries(giver: Actor.Implementation, item: string): MenuEntry[] {
  const party = partyActorOf(giver.uuid);
  const fellows = partyOf(party)?.members ?? [];
  return game.actors
    .filter((taker) => taker === party || fellows.includes(taker.uuid) || (taker.type === "character" && taker.isOwner))
    .filter((taker) => taker !== giver)
    .map(({ name, type, uuid: to }) => ({
      icon: "give",
      label: type === "party" ? t("Trade.toStash") : t("Sheet.give", { name }),
      run: () => send({ kind: "handOver", actor: giver.uuid, item, to }),
    }));
}

const isUsable = ({ type, system }: Item.Implementation): boolean =>
  type === "action" ||
  type === "skill" ||
  (system instanceof TalentModel && system.active) ||
  (isGear(system) && system.usable);

function itemMenu(press: Press): void {
  const { actor, button } = press;
  const item = itemAt(actor, button);
  if (!item?.id) return;
  const row = button.closest("[data-item-id]");
  const copy = item.type !== "partyCard" && {
    icon: "copy",
    label: t("Sheet.copyTo"),
    run: () => offerCopy(press, (taker) => dropItem(taker, item)),
  };
  const entries = [
    { icon: "edit", label: t("Sheet.open"), run: () => openWindow(item.sheet) },
    ...(item.type === "talent" ? talentEntries(actor, item.id) : []),
    isGear(item.system) &&
      item.system.usable && {
        icon: "roll",
        label: t("Gear.useWithDialog"),
        run: () => play(actor, { card: item.id ?? "" }, { dialog: true }),
      },
    moveEntry(item, row?.previousElementSibling, "up"),
    moveEntry(item, row?.nextElementSibling, "down"),
    isUsable(item) && { icon: "import", label: t("Sheet.toHotbar"), run: () => putOnHotbar(item.toDragData()) },
    ...(isOneOf(GEAR_TYPES, item.type) ? giveEntries(actor, item.id) : [copy]),
    { icon: "delete", label: t("Sheet.delete"), run: () => deleteAfterAsking(item) },
  ];
  openMenu(button, entries, press.event);
}

/** A right click anywhere on an item opens the menu of its button. */
export function onRightClick(actor: Actor.Implementation, event: MouseEvent): void {
  const button = closest(event.target, "[data-item-id]")?.querySelector<HTMLElement>("[data-action=itemMenu]");
  if (!button || isTag(event.target, "input")) return;
  event.preventDefault();
  const open = (): void => {
    button.focus({ preventScroll: true });
    itemMenu({ actor, button, event });
  };
  // Outside Windows this event comes while the mouse button is still down, and letting go would dismiss the menu.
  if (event.buttons) button.ownerDocument.addEventListener("pointerup", open, { once: true });
  else open();
}

/** 8.3: taking up a shield puts away a two-handed weapon, and the other way round. */
function writeEquipped(item: Item.Implementation, equipped: boolean): unknown {
  const [{ actor, system }, character] = [item, characterOf(item.actor ?? undefined)];
  const stowed = equipped && character && isGear(system) ? inTheWayOf(character, system) : [];
  if (stowed.length)
    notify("info", t("Gear.stowed", { names: stowed.map(({ name }) => name).join(", "), item: item.name }));
  return actor?.updateEmbeddedDocuments("Item", [
    { _id: item.id, system: { equipped } },
    ...stowed.map(({ id }) => ({ _id: id, system: { equipped: false } })),
  ]);
}

let equipping: Promise<unknown> = Promise.resolve();

/** One after another, so that on a slow line the second sees what the first has taken up. */
export function equip(item: Item.Implementation, equipped: boolean): Promise<unknown> {
  const write = (): unknown => writeEquipped(item, equipped);
  return (equipping = equipping.then(write, write));
}

const isItemType = (type: string): type is ItemType => type in ITEM_MODELS;

export const ITEM_ACTIONS: Actions = {
  itemMenu,
  trade: ({ actor }) => openTrade(actor.uuid),
  toggleOpen: ({ actor }) => send({ kind: "open", actors: [actor.uuid], open: !Reflect.get(actor.system, "open") }),
  openItem: ({ actor, button }) => openWindow(itemAt(actor, button)?.sheet),
  openActor: ({ button }) => openWindow(actorAt(dataAt(button, "uuid") ?? "")?.sheet),
  addItem: ({ actor, button }) => openPicker(actor, (button.dataset.types ?? "").split(" ").filter(isItemType)),
};
