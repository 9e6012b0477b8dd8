// Shipped documents as the pieces that the rules work on.
import { bossOf, PEACE } from "../../src/rules";
import type { Character, Owned } from "../../src/rules";
import type { Entrant } from "../../src/simulation/profiles";
import { ofType } from "../build/content/documents";
import type { ActorDoc, ItemDoc, ItemSystems, ItemType } from "../build/content";

export const ownedBy = <Type extends ItemType>(
  owner: string,
  items: Iterable<ItemDoc>,
  type: Type,
): Owned<ItemSystems[Type]>[] =>
  ofType(items, type).map(({ _id, name, img, system }) => ({ ...system, id: _id, owner, name, img }));

export function fighterOf({ name, img, type, system, items }: ActorDoc, uuid: string, party = ""): Entrant {
  const character: Character = {
    kind: "character",
    uuid,
    name,
    img,
    hero: type === "character",
    minion: system.minion ?? false,
    boss: bossOf(system),
    attributes: system.attributes,
    bonus: system.bonus,
    state: system,
    clock: PEACE,
    items,
    skills: ownedBy(uuid, items, "skill"),
    talents: ownedBy(uuid, items, "talent"),
    career: ownedBy(uuid, items, "career")[0] ?? null,
    weapons: ownedBy(uuid, items, "weapon"),
    armours: ownedBy(uuid, items, "armour"),
    gear: ownedBy(uuid, items, "gear"),
    party,
    lent: [],
  };
  return { character, cards: ownedBy(uuid, items, "action"), kind: uuid };
}
