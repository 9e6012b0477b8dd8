// Reads Foundry's documents into the plain snapshots that the rules work on.
import { setting } from "../foundry/settings";
import { bossOf, boundAttributes, lentTalents, PEACE } from "../rules";
import type {
  ActorSnapshot,
  Character,
  Clock,
  Condition,
  ItemData,
  Owned,
  Party,
  Store,
  Talent,
  Tracker,
} from "../rules";
import { CharacterModel, NpcModel, PartyModel, StoreModel } from "./actor/models";
import type { CreatureData } from "./actor/models";
import { actorAt, appearanceOf, partyActorOf, recipientAt } from "./actors";
import { circumstancesOf, sceneInView } from "./circumstances";
import {
  ArmourModel,
  CareerModel,
  GearModel,
  ConditionModel,
  PartyCardModel,
  SkillModel,
  TalentModel,
  WeaponModel,
} from "./item/models";
import { matesAround } from "./fighters";
import { stored } from "./model";
import { placesOf } from "./places";
import { isTracker } from "./trackers";

export type ModelOf<Data> = abstract new (...args: never[]) => Data;

/** An item's data together with its id, name, picture and owner; undefined if it is of another type. */
export function owned<Data>(item: Item.Implementation | undefined, Model: ModelOf<Data>): Owned<Data> | undefined {
  if (!(item?.system instanceof Model)) return undefined;
  const system: Data = item.system;
  return { ...system, id: item.id ?? "", owner: item.actor?.uuid ?? "", name: item.name, img: item.img ?? "" };
}

/** An actor's items of one type, in the order of its sheet. */
export const itemsOf = <Data>(actor: Actor.Implementation, Model: ModelOf<Data>): Owned<Data>[] =>
  actor.items
    .filter((item) => item.system instanceof Model)
    .sort((a, b) => a.sort - b.sort)
    .flatMap((item) => owned(item, Model) ?? []);

// An item that an actor holds always has an id.
const itemData = (actor: Actor.Implementation): ItemData[] => actor.items.map((item) => item._source as ItemData);

export const isCreature = (system: unknown): system is CharacterModel | NpcModel =>
  system instanceof CharacterModel || system instanceof NpcModel;

/** Read from every running fight, since `game.combat` is only the one that this client is viewing. */
function clockOf(actor: Actor.Implementation): Clock {
  const running = game.combats.filter((combat) => combat.started);
  // A fight that was left open must not spoil the next, so of several the newest counts.
  const [newest] = running
    .filter((combat) => combat.combatants.some((combatant) => combatant.actor === actor))
    .sort((a, b) => (b._stats.createdTime ?? 0) - (a._stats.createdTime ?? 0) || a.id.localeCompare(b.id));
  return {
    fight: newest?.id ?? "",
    rounds: Object.fromEntries(running.map(({ id, round }) => [id, round])),
  };
}

function mobAround(actor: Actor.Implementation, { fight }: Clock): string[] | undefined {
  const fighter = game.combats.get(fight)?.combatants.find((combatant) => combatant.actor === actor);
  return fighter && matesAround(fighter);
}

export function partyOf(actor: Actor.Implementation | undefined): Party | undefined {
  if (!(actor?.system instanceof PartyModel)) return undefined;
  const state = stored(actor.system);
  const members = [...new Set(state.members)].filter((uuid) => actorAt(uuid) && partyActorOf(uuid) === actor);
  const card = itemsOf(actor, PartyCardModel)[0] ?? null;
  return {
    kind: "party",
    uuid: actor.uuid,
    name: actor.name,
    img: actor.img ?? "",
    members,
    items: itemData(actor),
    card,
    state,
  };
}

/** The talent in each of a party's sockets. */
export const partySockets = (party: Party): (Owned<Talent> | undefined)[] =>
  lentTalents(party, ({ id, owner }) => owned(actorAt(owner)?.items.get(id), TalentModel));

function lentTo(party: Party | undefined): Character["lent"] {
  return (party ? partySockets(party) : []).flatMap((talent) => {
    const lender = talent && actorAt(talent.owner)?.system;
    return talent && isCreature(lender) ? [{ ...talent, used: lender.recharge[talent.id] ?? null }] : [];
  });
}

/** A condition's item as the rules see it, less its description. */
function conditionOf(item: Item.Implementation): Condition | undefined {
  if (!(item.system instanceof ConditionModel)) return undefined;
  const { description: _, ...data } = stored(item.system);
  return { ...data, name: item.name, img: item.img ?? "" };
}

export const ownConditions = (): Condition[] => game.items.contents.flatMap((item) => conditionOf(item) ?? []);

/** The clock as far as the actor's own record tells it, since a fight's list of combatants would build their actors. */
function recordedClock({ fight, conditions }: CreatureData): Clock {
  if (!Object.values(conditions).some((record) => record?.terms)) return PEACE;
  const rounds = Object.fromEntries(game.combats.contents.flatMap(({ id, round }) => (round ? [[id, round]] : [])));
  return { fight: fight in rounds ? fight : "", rounds };
}

/** `timeless` leaves tokens, combatants and settings unread, as an actor must while it is being prepared. */
export function characterOf(actor: Actor.Implementation | undefined, timeless = false): Character | undefined {
  const system = actor?.system;
  if (!actor || !isCreature(system)) return undefined;
  const hero = system instanceof CharacterModel;
  const party = hero ? partyOf(partyActorOf(actor.uuid)) : undefined;
  const minion = system instanceof NpcModel && system.minion;
  const clock = timeless ? recordedClock(system) : clockOf(actor);
  return {
    kind: "character",
    uuid: actor.uuid,
    ...(timeless ? { name: actor.name, img: actor.img ?? "" } : appearanceOf(actor)),
    hero,
    minion,
    mob: minion && !timeless ? mobAround(actor, clock) : undefined,
    boss: system instanceof NpcModel ? bossOf(system) : undefined,
    attributes: boundAttributes(system.attributes),
    bonus: system.bonus,
    state: stored<CreatureData>(system),
    clock,
    houseRules: { conditions: ownConditions(), draws: !timeless && setting("draws") },
    items: itemData(actor),
    skills: itemsOf(actor, SkillModel),
    talents: itemsOf(actor, TalentModel),
    career: itemsOf(actor, CareerModel)[0] ?? null,
    weapons: itemsOf(actor, WeaponModel),
    armours: itemsOf(actor, ArmourModel),
    gear: itemsOf(actor, GearModel),
    circumstances: timeless ? [] : circumstancesOf(actor, sceneInView()),
    party: party?.uuid ?? "",
    lent: lentTo(party),
  };
}

/** The parties that have members, and the players' heroes who are in none. */
const allHeroes = (): Actor.Implementation[] =>
  game.actors.filter((actor) =>
    actor.type === "character" ? actor.hasPlayerOwner && !partyActorOf(actor.uuid) : !!partyOf(actor)?.members.length,
  );

function trackerOf(actor: Actor.Implementation | undefined): Tracker | undefined {
  if (!isTracker(actor)) return undefined;
  const { identifier, max, marks, display, perRound, target, progress, counted, history } = stored(actor.system);
  return {
    kind: "tracker",
    uuid: actor.uuid,
    name: display === "shown" ? actor.name : "",
    img: "",
    items: [],
    ...{ identifier, max, marks, display, perRound },
    affects: target ? [target] : allHeroes().map(({ uuid }) => uuid),
    state: { progress, counted, history },
  };
}

export function storeOf(actor: Actor.Implementation | undefined): Store | undefined {
  if (!(actor?.system instanceof StoreModel)) return undefined;
  const { merchant, buysAt, money, open, history } = stored(actor.system);
  const state = { money, open, history };
  return { kind: "store", uuid: actor.uuid, ...appearanceOf(actor), items: itemData(actor), merchant, buysAt, state };
}

function withPlaces(actor: Actor.Implementation | undefined): Character | undefined {
  const character = characterOf(actor);
  return character && { ...character, state: { ...character.state, places: placesOf(actor) } };
}

export function snapshotAt(uuid: string): ActorSnapshot | undefined {
  const actor = recipientAt(String(uuid));
  return withPlaces(actor) ?? partyOf(actor) ?? trackerOf(actor) ?? storeOf(actor);
}

export const characterAt = (uuid: string): Character | undefined => characterOf(actorAt(uuid));

/** The calendar day, as tests are stamped with it (2.4). */
export function today(): string {
  const { year, day } = game.time.components;
  return `${year}/${day}`;
}
