// Which circumstances are in force for whom. It reads only documents, so the clicker and the authority agree.
import { setting } from "../foundry/settings";
import { inForce } from "../rules";
import type { Circumstance } from "../rules";
import { CircumstanceModel } from "./item/models";

/** The world's item of the same identifier takes the place of the copy, so an edit counts at once. */
function asItStands({ identifier, name, modifiers }: Circumstance): Circumstance {
  const item = game.items.find(({ system }) => system instanceof CircumstanceModel && system.identifier === identifier);
  return item?.system instanceof CircumstanceModel
    ? { identifier, name: item.name, modifiers: item.system.modifiers }
    : { identifier, name, modifiers };
}

export const circumstancesOn = (scene: string): Circumstance[] =>
  inForce(setting("circumstances").list, scene).map(asItStands);

export const sceneInView = (): Scene.Implementation | undefined => game.scenes.find(({ isView }) => isView);

/**
 * 10.3: a token's own scene; for a linked actor, the one that the user is looking at if it has a token there, and
 * otherwise the active one.
 */
export function circumstancesOf(actor: Actor.Implementation, viewed: Scene.Implementation | undefined): Circumstance[] {
  if (!setting("circumstances").list.length) return [];
  const present = viewed?.tokens.some(({ actorLink, actorId }) => actorLink && actorId === actor.id);
  const scene = actor.token?.parent ?? (present ? viewed : game.scenes.active);
  return circumstancesOn(scene?.id ?? "");
}
