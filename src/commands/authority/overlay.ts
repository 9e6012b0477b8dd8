// The world as it will be once the commands that have been decided are written.
import type { Writes } from "../../data/message/journal";
import { isDown } from "../../rules";
import type { ActorSnapshot, Character, Surroundings } from "../../rules";
import type { World } from "../host";
import { afterWrites } from "./actor-writes";
import { actorsOf, WORLD_VALUES } from "./journal";

/** The fields that no snapshot holds a copy of, or derives anything from, but that of their own actor's `state`. */
const SELF_CONTAINED =
  /^(wounds|fatigue|stress|fortune|animuszSpent|tension|progress|stance|actedIn|abilityUsed|(recharge|meters|conditions)\.[\w-]+)$/;

/** Whether an overlay can stand for these writes, so that the next command can be decided before they are made. */
export function canBuildOn(writes: Writes, world: World): boolean {
  const isLent = (who: string, field: string): boolean => {
    const snapshot = world.snapshot(who);
    return snapshot?.kind === "character" && snapshot.lent.some(({ id }) => field === `recharge.${id}`);
  };
  if (writes.items?.length || writes.actorUpdate || WORLD_VALUES.some((key) => writes[key])) return false;
  return writes.changes.every(({ who, field }) => SELF_CONTAINED.test(field) && !isLent(who, field));
}

export interface Overlay {
  world: World;
  add(writes: Writes): void;
  /** Whether an unlinked token has been read that has yet to inherit a change. What was decided on it is void. */
  misread(): boolean;
}

export function overlayOn(stored: World): Overlay {
  const unwritten = new Map<string, ActorSnapshot>();
  let misread = false;

  function changed(uuid: string): ActorSnapshot | undefined {
    misread ||= unwritten.size > 0 && unwritten.has(stored.actor(uuid)?.base ?? "");
    return unwritten.get(uuid);
  }

  function changedCharacter(uuid: string): Character | undefined {
    const actor = changed(uuid);
    return actor?.kind === "character" ? actor : undefined;
  }

  const onMap = (map: Surroundings | undefined): Surroundings | undefined =>
    map && {
      ...map,
      character: (uuid) => changedCharacter(uuid) ?? map.character(uuid),
      isDown(uuid) {
        const character = changedCharacter(uuid);
        return character ? isDown(character) : map.isDown(uuid);
      },
    };

  const world: World = {
    ...stored,
    snapshot: (uuid) => changed(uuid) ?? stored.snapshot(uuid),
    surroundings: (...given) => onMap(stored.surroundings(...given)),
    sideMap: (...given) => onMap(stored.sideMap(...given)),
  };
  return {
    world,
    misread: () => misread,
    add(writes) {
      for (const uuid of actorsOf(writes)) {
        const snapshot = !stored.actor(uuid)?.intents.includes(writes.intent) && world.snapshot(uuid);
        if (snapshot) unwritten.set(uuid, afterWrites(snapshot, writes).snapshot);
      }
    },
  };
}
