// Finds actors and their tokens, and says how players know them.
import { Refusal, trackerNamedBy } from "../rules";
import type { Character } from "../rules";
import { PartyModel } from "./actor/models";
import { trackerWith } from "./trackers";

const ACTOR_UUID = /^(?:Scene\.(\w+)\.Token\.(\w+)\.)?Actor\.(\w+)$/;

/**
 * The actor with a UUID, in the world or on a token. One in a compendium takes no part in play.
 * Not `fromUuidSync`, which throws for the actor of a token that has since been linked.
 */
export function actorAt(uuid: string): Actor.Implementation | undefined {
  const [, scene, token = "", id] = ACTOR_UUID.exec(uuid) ?? [];
  if (!id) return undefined;
  const found = scene ? game.scenes.get(scene)?.tokens.get(token)?.actor : game.actors.get(id);
  return found?.uuid === uuid ? found : undefined;
}

export function requireActor(uuid: string): Actor.Implementation {
  const actor = actorAt(uuid);
  if (!actor) throw new Refusal(String(uuid).startsWith("Compendium.") ? "inCompendium" : "actorGone");
  return actor;
}

/** The actor that an effect's recipient stands for: a UUID, or the reference to a tracker. */
export function recipientAt(who: string): Actor.Implementation | undefined {
  const identifier = trackerNamedBy(who);
  return identifier === undefined ? actorAt(who) : trackerWith(identifier);
}

/** 6.5: of the parties that list a hero, as a duplicated one would, only the oldest counts. */
export function partyActorOf(uuid: string): Actor.Implementation | undefined {
  const listing =
    game.actors?.filter(({ system }) => system instanceof PartyModel && system.members.includes(uuid)) ?? [];
  return listing.sort((a, b) => (a._stats.createdTime ?? 0) - (b._stats.createdTime ?? 0))[0];
}

/** An actor's tokens on scenes. Foundry also lists unsaved copies, such as the preview of a token being dragged. */
export const placedTokens = (actor: Actor.Implementation, { linked = false } = {}): TokenDocument.Implementation[] =>
  actor
    .getDependentTokens({ linked })
    .filter((token) => token instanceof TokenDocument)
    .filter((token) => token.parent?.tokens.get(token.id ?? "") === token);

/** The token by which the table knows an actor. A player's hero does not keep a disguise left on an earlier scene. */
function tokenOf(actor: Actor.Implementation): TokenDocument.Implementation | undefined {
  if (actor.token) return actor.token;
  const tokens = placedTokens(actor, { linked: true });
  const present = tokens.find(({ parent }) => parent?.active) ?? tokens.find(({ parent }) => parent?.isView);
  return present ?? (actor.hasPlayerOwner ? undefined : tokens[0]);
}

/** An actor's name and picture as players know them. A token under another name hides the portrait too. */
export function appearanceOf(actor: Actor.Implementation): Pick<Character, "name" | "img"> {
  const token = tokenOf(actor);
  const name = token?.name || actor.name;
  return { name, img: (name.includes(actor.name) ? actor.img : token?.texture.src) ?? "" };
}

/** The name to use for an actor in anything that players may read: its token's. */
export const shownName = (actor: Actor.Implementation): string => appearanceOf(actor).name;

/** Whether this is an NPC whose token the GM has hidden, and of which this user must not be told. */
export const isInHiding = (actor: Actor.Implementation | undefined): boolean =>
  actor?.type === "npc" && !actor.isOwner && !!tokenOf(actor)?.hidden;

function actorsWithTokens(counts: (token: TokenDocument.Implementation) => boolean): Actor.Implementation[] {
  const tokens = game.scenes.contents.flatMap((scene) => scene.tokens.filter((token) => !token.actorLink));
  return [...game.actors, ...tokens.filter(counts).flatMap((token) => token.actor ?? [])];
}

/** The world's actors and those of all unlinked tokens. Foundry builds each of the latter when it is first read. */
export const everyActor = (): Actor.Implementation[] => actorsWithTokens(() => true);

/** Whether a token is on the scene in view or in a running fight. Only then is its actor worth building. */
export const isInPlay = (token: TokenDocument.Implementation): boolean =>
  !!token.parent?.isView ||
  game.combats.some((combat) => combat.started && combat.combatants.some((fighter) => fighter.token === token));

export const actorsInPlay = (): Actor.Implementation[] => actorsWithTokens(isInPlay);
