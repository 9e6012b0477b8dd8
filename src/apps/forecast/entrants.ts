// Actors of the world and of compendia as the simulator's entrants.
import { NpcModel } from "../../data/actor/models";
import { shippedPack } from "../../data/catalogue";
import { sceneInView } from "../../data/circumstances";
import { ActionModel } from "../../data/item/models";
import { characterOf, itemsOf } from "../../data/snapshots";
import { byName } from "../../foundry/languages";
import type { Job } from "../../simulation/forecast";
import type { Entrant } from "../../simulation/profiles";

type Actors = Actor.Implementation[];

/** Reads one actor at a time, as a part of a job. */
export function* entrantsOf(actors: Actors): Job<Entrant[]> {
  const entrants: Entrant[] = [];
  for (const actor of actors) {
    const character = characterOf(actor);
    if (character) entrants.push({ character, cards: itemsOf(actor, ActionModel), kind: actor.id ?? "" });
    yield 0;
  }
  return entrants;
}

/** So many opponents of one kind: the tokens as they stand, and then fresh ones from their original. */
export function* foesOf(actors: Actors, count: number): Job<Entrant[]> {
  const placed = yield* entrantsOf(actors.slice(0, count));
  const original = actors[0]?.token?.baseActor ?? actors[0];
  const fresh = original && placed.length < count ? yield* entrantsOf([original]) : [];
  return [...placed, ...Array.from({ length: count - placed.length }, () => fresh).flat()];
}

export async function readyHeroes(): Promise<Actors> {
  const documents: unknown[] = (await shippedPack("heroes")?.getDocuments()) ?? [];
  // In an order that is the same in both languages, so that the dice fall alike.
  const heroes = documents.filter((document): document is Actor.Implementation => document instanceof Actor);
  return heroes.sort((a, b) => (String(a.img) < String(b.img) ? -1 : 1));
}

/** The NPCs of the hostile tokens on the scene in view that still stand, hidden ones too. */
export const opponentsOnScene = (): Actors =>
  (sceneInView()?.tokens.contents ?? []).flatMap(({ actor, disposition }) =>
    actor?.system instanceof NpcModel && disposition === CONST.TOKEN_DISPOSITIONS.HOSTILE && !actor.statuses.has("down")
      ? [actor]
      : [],
  );

export interface Candidate {
  uuid: string;
  name: string;
}

/** The opponents that can be picked from a list, with no document fetched. */
export function candidates(): Record<"world" | "shipped", Candidate[]> {
  const listed = (entries: { uuid?: unknown; name?: unknown }[]): Candidate[] =>
    entries.map(({ uuid, name }) => ({ uuid: String(uuid), name: String(name) })).sort(byName);
  return {
    world: listed(game.actors.filter(({ type }) => type === "npc")),
    shipped: listed(shippedPack("opponents")?.index.contents ?? []),
  };
}
