// The world's trackers, and who may know of them.
import type { Moment } from "../rules";
import { TrackerModel } from "./actor/models";

export type TrackerActor = Actor.Implementation & { system: TrackerModel };

export const isTracker = (actor: Actor.Implementation | undefined): actor is TrackerActor =>
  actor?.system instanceof TrackerModel;

export const worldTrackers = (): TrackerActor[] => {
  const actors: Actor.Implementation[] = game.actors.contents;
  return actors.filter(isTracker);
};

export const trackerWith = (identifier: string): TrackerActor | undefined =>
  worldTrackers().find(({ system }) => system.identifier === identifier);

/** Whether this is a tracker of which this user must learn nothing. */
export const isSecretTracker = (actor: Actor.Implementation | undefined): boolean =>
  isTracker(actor) && actor.system.display !== "shown" && !game.user.isGM;

export const runningFights = (): Moment[] =>
  game.combats.filter(({ started }) => started).map(({ id, round }) => ({ fight: id, round }));
