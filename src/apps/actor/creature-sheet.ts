import { send } from "../../commands";
import { identifierOf, knownSkills } from "../../data/catalogue";
import { characterOf } from "../../data/snapshots";
import { SPENT_OF_BAR } from "../../documents/actor";
import { isElement } from "../../foundry/dom";
import { isMeterField, meterIdentifier } from "../../rules";
import type { Character, Owned, Skill } from "../../rules";
import type { FieldValue, FormField } from "../base/fields";
import type { RenderOptions } from "../base/windows";
import { dropItem } from "../drops";
import { load } from "../load";
import { EFFECT_ACTIONS, EFFECT_ROW_ACTIONS } from "./actions/effects";
import { PLAY_ACTIONS } from "./actions/play";
import { asActions, itemAt, socketAt } from "./actions/press";
import { TALENT_ACTIONS } from "./actions/talents";
import { Hand } from "./hand";
import { BaseActorSheet } from "./base-sheet";
import type { Views } from "./base-sheet";
import { skillsView, untrainedViews } from "./views/skills";
import type { AllSkillsView } from "./views/skills";

/** What the sheets of heroes and NPCs share. */
export abstract class CreatureSheet extends BaseActorSheet {
  static override DEFAULT_OPTIONS: typeof BaseActorSheet.DEFAULT_OPTIONS = {
    actions: { ...asActions({ ...PLAY_ACTIONS, ...TALENT_ACTIONS, ...EFFECT_ACTIONS }), ...EFFECT_ROW_ACTIONS },
  };

  protected readonly hand: Hand = new Hand(this);
  #everySkill?: Promise<Owned<Skill>[]>;

  protected abstract viewsOf(character: Character): Views;

  protected override views(): Views {
    const character = characterOf(this.actor);
    return character ? this.viewsOf(character) : {};
  }

  protected async skillsView(character: Character): Promise<AllSkillsView> {
    const untrained = untrainedViews(character, await (this.#everySkill ??= knownSkills()));
    return { ...skillsView(character), untrained };
  }

  protected override _attachFrameListeners(): void {
    super._attachFrameListeners();
    this.#everySkill = undefined;
    this.hand.attachListeners(this.element);
  }

  protected override async _onRender(context: object, options: Partial<RenderOptions>): Promise<void> {
    await super._onRender(context, options);
    this.hand.onRender();
  }

  protected override write(path: string, value: FieldValue, field: FormField): unknown {
    if (path in SPENT_OF_BAR) return this.actor.modifyTokenAttribute(path, Number(value), false, true);
    if (isMeterField(path))
      return send({ kind: "meter", actor: this.actor.uuid, meter: meterIdentifier(path), value: Number(value) });
    const item = itemAt(this.actor, field)?.id;
    return item && send({ kind: "setRecharge", actor: this.actor.uuid, item, rounds: Number(value) });
  }

  protected override async _onDragStart(event: DragEvent): Promise<void> {
    const { attribute, skill, itemId } = isElement(event.currentTarget) ? event.currentTarget.dataset : {};
    if (itemId || !attribute) return super._onDragStart(event);
    const check = { type: "AnimuszCheck", actor: this.actor.uuid, attribute, skill };
    event.dataTransfer?.setData("text/plain", JSON.stringify(check));
  }

  protected override async _onDropFolder(
    _event: DragEvent,
    folder: Folder.Implementation,
  ): Promise<typeof folder | null> {
    return (await (await load(import("../drop-folder")))?.dropFolder(this.actor, folder)) ? folder : null;
  }

  protected override async _onDropItem(
    event: DragEvent,
    item: Item.Implementation,
  ): Promise<Item.Implementation | null> {
    const { actor } = this;
    const socket = item.type === "talent" ? socketAt(event.target) : undefined;
    const own = item.parent?.uuid === actor.uuid;
    if (own && socket === undefined) return super._onDropItem(event, item);
    if (!own) await dropItem(actor, item);
    const held = actor.items.find((found) => found.type === item.type && identifierOf(found) === identifierOf(item));
    if (held?.id && socket !== undefined) await send({ kind: "socket", actor: actor.uuid, talent: held.id, socket });
    return held ?? null;
  }
}
