// What keeps a tracker's stored data true as it is made and edited.
import { isTracker, runningFights, trackerWith } from "../data/trackers";

/** Effects name a tracker by identifier, so a second copy gets its own. Rounds before it was made do not count. */
export function prepareNewTracker(actor: Actor.Implementation): void {
  if (!isTracker(actor)) return;
  const { identifier } = actor.system;
  const free = identifier && (actor.pack || !trackerWith(identifier));
  const system = { identifier: free ? identifier : foundry.utils.randomID(8).toLowerCase(), counted: runningFights() };
  actor.updateSource({ system });
}

/** One that begins to count rounds does not make up for those in which it stood still. */
export function startCounting(actor: Actor.Implementation, changes: object): void {
  if (!isTracker(actor) || (actor.system.perRound && actor.system.display !== "away")) return;
  const { hasProperty, setProperty } = foundry.utils;
  if (hasProperty(changes, "system.perRound") || hasProperty(changes, "system.display"))
    setProperty(changes, "system.counted", runningFights());
}
