import { byName, userLanguage } from "../foundry/languages";
import { SYSTEM_ID } from "../foundry/system";
import type { Owned, Skill } from "../rules";
import { SkillModel } from "./item/models";
import type { ItemType } from "./models";
import { owned } from "./snapshots";

const PACK_OF: Record<ItemType, string> = {
  action: "actions",
  skill: "skills",
  talent: "talents",
  career: "careers",
  weapon: "gear",
  armour: "gear",
  gear: "gear",
  partyCard: "parties",
  circumstance: "circumstances",
  condition: "conditions",
};

export const identifierOf = (item: Item.Implementation): string => String(Reflect.get(item.system, "identifier") ?? "");

/** One of the system's compendia, by default in the user's language. */
export const shippedPack = (
  name: string,
  language = userLanguage(),
): foundry.documents.collections.CompendiumCollection.Any | undefined =>
  game.packs.get(`${SYSTEM_ID}.${language}-${name}`);

/** The system's own items of a type, in the user's language. None for a type that a module added. */
export async function shippedItems(type: string): Promise<Item.Implementation[]> {
  const packed: unknown[] = (await shippedPack(Reflect.get(PACK_OF, type))?.getDocuments()) ?? [];
  return packed.filter((item): item is Item.Implementation => item instanceof Item && item.type === type);
}

/** The items of a type that this user can choose from, by name. The world's replace shipped ones of the same identifier. */
export function catalogueOf(type: ItemType, shipped: readonly Item.Implementation[]): Item.Implementation[] {
  const world = game.items.filter((item) => item.type === type && item.testUserPermission(game.user, "OBSERVER"));
  const items = [...shipped, ...world];
  return [...new Map(items.map((item) => [identifierOf(item), item])).values()].sort(byName);
}

export const catalogueItems = async (type: ItemType): Promise<Item.Implementation[]> =>
  catalogueOf(type, await shippedItems(type));

/** Every skill that a menu can offer, whoever has it. */
export const knownSkills = async (): Promise<Owned<Skill>[]> =>
  (await catalogueItems("skill")).flatMap((item) => owned(item, SkillModel) ?? []);
