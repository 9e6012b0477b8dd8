import { send } from "../../commands";
import { partyOf } from "../../data/snapshots";
import { notify } from "../../text/notify";
import { t } from "../../text/translate";
import { richText } from "../base/rich-text";
import { dropItem } from "../drops";
import { load } from "../load";
import { EFFECT_ACTIONS, EFFECT_ROW_ACTIONS } from "./actions/effects";
import { PARTY_ACTIONS } from "./actions/party";
import { asActions, socketAt } from "./actions/press";
import { lendToParty } from "./actions/sockets";
import { BaseActorSheet, partsOf } from "./base-sheet";
import type { Views } from "./base-sheet";
import { effectsView } from "./views/effects";
import { gearView } from "./views/gear";
import { membersView, partyCardView, partyHeaderView } from "./views/party";

export class PartySheet extends BaseActorSheet {
  static override DEFAULT_OPTIONS: typeof BaseActorSheet.DEFAULT_OPTIONS = {
    classes: ["an-party"],
    position: { width: 820, height: 680 },
    actions: { ...asActions({ ...PARTY_ACTIONS, ...EFFECT_ACTIONS }), ...EFFECT_ROW_ACTIONS },
  };

  static override PARTS = partsOf("party-header", "party");

  protected override views(): Views {
    const party = partyOf(this.actor);
    if (!party) return {};
    return {
      "party-header": () => partyHeaderView(party),
      party: async () => ({
        ...membersView(party),
        ...partyCardView(party),
        ...gearView(this.actor),
        ...effectsView(this.actor),
        notes: await richText(this.actor, "system.notes"),
      }),
    };
  }

  /** Players only observe a party, yet bring their heroes and talents to it. The commands check each request. */
  protected override _canDragDrop(): boolean {
    return !this.actor.limited;
  }

  protected override accepts(dropped: foundry.applications.sheets.ActorSheetV2.DroppableDocument): boolean {
    return !(dropped instanceof Folder) || dropped.type === "Actor";
  }

  /** The folder's heroes join. Players can bring only their own. */
  protected override async _onDropFolder(event: DragEvent, folder: Folder.Implementation): Promise<null> {
    const members = partyOf(this.actor)?.members ?? [];
    const dropped = await (await load(import("../drop-folder")))?.documentsIn(folder);
    if (!dropped) return null;
    const heroes = dropped
      .filter((found) => found instanceof Actor)
      .filter(({ type, isOwner, uuid }) => type === "character" && isOwner && !members.includes(uuid));
    if (!heroes.length) notify("info", t("Party.nobodyToAdd"));
    for (const hero of heroes) await this._onDropActor(event, hero);
    return null;
  }

  protected override async _onDropActor(_event: DragEvent, hero: Actor.Implementation): Promise<typeof hero | null> {
    const { ok } = await send({ kind: "join", party: this.actor.uuid, actor: hero.uuid });
    return ok ? hero : null;
  }

  protected override async _onDropItem(event: DragEvent, item: Item.Implementation): Promise<null> {
    const lender = item.actor;
    if (item.type === "talent" && item.id && lender && partyOf(this.actor)?.members.includes(lender.uuid)) {
      await lendToParty(lender, item.id, socketAt(event.target));
    } else if (lender?.uuid !== this.actor.uuid) await dropItem(this.actor, item);
    return null;
  }
}
