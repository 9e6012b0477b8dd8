import { BLANK_TYPES } from "../../commands/handlers/items";
import { identifierOf } from "../../data/catalogue";
import { ActionModel, TalentModel } from "../../data/item/models";
import { characterOf, owned } from "../../data/snapshots";
import { GEAR_TYPES, isOneOf, listPrice, ownershipRefusal, STANCES } from "../../rules";
import { priceText } from "../../text/money";
import { richText } from "../base/rich-text";
import { cardView } from "../views/card";
import type { CardView } from "../views/card";
import { typeName } from "./entries";
import type { Entry } from "./entries";

export interface RowView {
  uuid: string;
  name: string;
  img: string | null;
  summary: string;
  price: string;
  /** It is the world's own, and not from a compendium. */
  own: boolean;
  add?: { has: boolean; allowed: boolean };
  buy?: { allowed: boolean };
  /** It is an opponent, and this user can put it on the map. */
  place: boolean;
}

/** Both faces of a card, or the description of anything else. */
export type PreviewView = { faces: CardView[] } | { name: string; img: string | null; type: string; text: string };

/** What an actor can spend here. Nothing is bought for an NPC, a store or an actor in a compendium. */
export const purseOf = (actor?: Actor.Implementation): number | undefined =>
  actor && !actor.pack && isOneOf(["character", "party"], actor.type) ? Reflect.get(actor.system, "money") : undefined;

/** 5.2: a sheet's picker leaves out the talents that its hero's career forbids. */
export function fitting(entries: readonly Entry[], actor: Actor.Implementation): Entry[] {
  const character = characterOf(actor);
  return entries.filter(({ document }) => {
    const talent = document instanceof Item && owned(document, TalentModel);
    return !(character?.career && talent && ownershipRefusal(character, talent));
  });
}

/** `picking` is for a sheet's picker, which lists only what the sheet takes. */
export function rowViews(
  entries: readonly Entry[],
  actor: Actor.Implementation | undefined,
  picking: boolean,
): RowView[] {
  const held = new Set(actor?.items.map((item) => `${item.type} ${identifierOf(item)}`));
  const money = purseOf(actor);
  return entries.map(({ document, summary }) => {
    const { uuid, name, img, type, pack, system } = document;
    const price = listPrice(system);
    const has = document instanceof Item && held.has(`${type} ${identifierOf(document)}`);
    const takes = actor && (picking || isOneOf(BLANK_TYPES, type));
    return {
      uuid,
      name,
      img,
      summary: [!picking && typeName(type), summary].filter(Boolean).join(" · "),
      price: price ? priceText(price) : "",
      own: !pack,
      add: takes ? { has, allowed: !has || isOneOf(GEAR_TYPES, type) } : undefined,
      buy: price && money !== undefined ? { allowed: price <= money } : undefined,
      place: type === "npc" && game.user.isGM,
    };
  });
}

export async function previewView({ document }: Entry): Promise<PreviewView> {
  const card = document instanceof Item && owned(document, ActionModel);
  if (card) return { faces: STANCES.map((stance) => cardView(card, stance)) };
  const { enriched } = await richText(document, document instanceof Item ? "system.description" : "system.biography");
  return { name: document.name, img: document.img, type: typeName(document.type), text: enriched };
}
