// Whom a link, a macro or a key acts for, when no sheet says so.
import { requireActor } from "../data/actors";
import { isCreature } from "../data/snapshots";
import { Refusal } from "../rules";
import { warn } from "../text/notify";

type Actors = Actor.Implementation[];

const playable = (actors: readonly (Actor.Implementation | null | undefined)[]): Actors => [
  ...new Set(actors.flatMap((actor) => (actor?.isOwner && isCreature(actor.system) ? [actor] : []))),
];

export const selected = (): Actors => playable(canvas.tokens?.controlled.map(({ actor }) => actor) ?? []);

/** The user's assigned character, else the only hero that a player owns. */
export function usersHero(): Actor.Implementation | undefined {
  const heroes = game.user.isGM ? [] : playable(game.actors.filter(({ type }) => type === "character"));
  return playable([game.user.character])[0] ?? (heroes.length === 1 ? heroes[0] : undefined);
}

function usersActors(): Actors {
  const found = selected().length ? selected() : playable([usersHero()]);
  if (!found.length) throw new Refusal("nobodySelected");
  return found;
}

/** A named actor gives way to its own selected tokens, so that one macro serves every goblin of a band. */
export function actingActors(uuid?: string): Actors {
  if (!uuid) return usersActors();
  const tokens = selected().filter(({ id }) => uuid.endsWith(`Actor.${id}`));
  return tokens.length ? tokens : [requireActor(uuid)];
}

/** Runs something that the user asked for, and shows the reason if it is refused. */
export async function showingRefusal(action: () => Promise<unknown>): Promise<void> {
  try {
    await action();
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    warn(error);
  }
}
