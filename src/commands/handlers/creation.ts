// Makes a hero from a player's choices, in one command.
import {
  ATTRIBUTES,
  AVERAGE_ATTRIBUTE,
  creationRefusals,
  fillSockets,
  kitOf,
  openPurchases,
  readyAll,
  Refusal,
  refuseOn,
  set,
  strikeOut,
  withSystem,
} from "../../rules";
import type { Blueprint, Budgets, Character, Draft, Owned, Catalogue } from "../../rules";
import type { ActorData, ItemRecord, ItemSystems, World } from "../host";
import { itemAs, itemIdFor, ownedActor, ownedCharacter } from "./command";
import type { Command, Handler } from "./command";
import { copyOf, visibleItem } from "./items";
import { report } from "./report";

export const budgets = ({ setting }: World): Budgets => ({
  attributePoints: setting("attributePoints"),
  characterPoints: setting("characterPoints"),
});

/** Sorts items into a catalogue. Each entry's `id` is its item's UUID. */
export function catalogueOf(items: readonly ItemRecord[]): Catalogue {
  const all = <Type extends keyof ItemSystems>(type: Type): Owned<ItemSystems[Type]>[] =>
    items.flatMap((item) => {
      const entry = itemAs(item, type);
      return entry ? [{ ...entry, id: item.uuid }] : [];
    });
  return {
    careers: all("career"),
    skills: all("skill"),
    cards: all("action"),
    talents: all("talent"),
    weapons: all("weapon"),
    armours: all("armour"),
    gear: all("gear"),
  };
}

export const entriesOf = ({ careers, cards, skills, talents, weapons, armours, gear }: Catalogue): Owned<object>[] =>
  [careers, cards, skills, talents, weapons, armours, gear].flat();

/** An item of the world or a compendium. One that an actor holds is not for others to choose or buy. */
export async function listedItem(command: Command, uuid: string): Promise<ItemRecord> {
  const item = await visibleItem(command, uuid);
  if (item.owner) throw new Refusal("notListed", { name: item.name });
  return item;
}

/** Whether making this hero anew would lose nothing. */
export function isBlank(world: World, uuid: string): boolean {
  const hero = world.snapshot(uuid);
  const attributes = hero?.kind === "character" ? hero.state.attributes : undefined;
  return !world.items(uuid).length && ATTRIBUTES.every((id) => attributes?.[id] === AVERAGE_ATTRIBUTE);
}

/** The name, and the career's picture for a hero who has none yet. The token follows where it matched the hero. */
function looksOf(actor: ActorData, name: string, picture: string): Record<string, unknown> {
  const { defaultImg: img, prototypeToken: token } = actor;
  return {
    name,
    ...(token.name === actor.name && { "prototypeToken.name": name }),
    ...(picture && actor.img === img && { img: picture }),
    ...(picture && actor.img === img && token.img === img && { "prototypeToken.texture.src": picture }),
  };
}

function beginAnew(draft: Draft, hero: Character, { attributes }: Blueprint, sockets: string[]): void {
  for (const id of ATTRIBUTES) set(draft, hero, `attributes.${id}`, attributes[id]);
  for (const counter of ["wounds", "fatigue", "stress", "animuszSpent"] as const) set(draft, hero, counter, 0);
  for (const key of Object.keys(hero.state.conditions)) set(draft, hero, `conditions.${key}`, null);
  for (const key of Object.keys(hero.state.meters)) set(draft, hero, `meters.${key}`, 0);
  readyAll(draft, hero);
  set(draft, hero, "sockets", sockets);
  strikeOut(draft, hero, [
    ...openPurchases(hero),
    ...hero.state.ledger.filter(({ kind, amount, refunded }) => !refunded && (amount === 0 || kind === "reward")),
  ]);
}

interface CreateHero {
  actor: string;
  name: string;
  blueprint: Blueprint;
  /** The UUID of all that is chosen or free, since the sender's language need not be the authority's. */
  items: string[];
  /** Present once the player has agreed to start over: the ids of the items that they were told would go. */
  replace?: string[];
}

const createHero: Handler<CreateHero> = async (intent, command) => {
  const { blueprint, replace } = intent;
  const items = await Promise.all([...new Set(intent.items)].map((uuid) => listedItem(command, uuid)));
  const [actor, hero] = [ownedActor(command, intent.actor), ownedCharacter(command, intent.actor)];
  const [name, catalogue] = [intent.name.trim(), catalogueOf(items)];
  refuseOn(creationRefusals(hero, blueprint, catalogue, budgets(command.world))[0]);
  if (!name) throw new Refusal("nameMissing");
  const remove = command.world.items(hero.uuid).map(({ id }) => id);
  if (!isBlank(command.world, hero.uuid) && !(replace && remove.every((id) => replace.includes(id)))) {
    throw new Refusal("heroNotBlank", { name: hero.name });
  }

  const kit = kitOf(blueprint, catalogue);
  const entries = entriesOf(kit);
  const create = entries.flatMap((entry, index) => {
    const item = items.find(({ uuid }) => uuid === entry.id);
    const values = {
      ...("value" in entry && { value: entry.value }),
      ...("equipped" in entry && { equipped: true }),
    };
    return item ? [withSystem(copyOf(item, hero.uuid, command, index), values)] : [];
  });
  const [career = null] = kit.careers;
  const talents = kit.talents.map((talent) => ({ ...talent, id: itemIdFor(command, entries.indexOf(talent)) }));
  beginAnew(command.draft, hero, blueprint, fillSockets(career, talents));
  for (const id of remove) set(command.draft, hero, `item.${id}`, null);
  for (const data of create) set(command.draft, hero, `item.${data._id}`, data);
  return {
    post: report(command, { kind: "created", name, subject: career?.name ?? "", changes: [] }),
    writes: { actorUpdate: { actor: hero.uuid, data: looksOf(actor, name, career?.img ?? "") } },
  };
};

export const CREATION_HANDLERS = { createHero };
