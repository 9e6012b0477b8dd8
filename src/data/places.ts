// Where tokens stand, by the keys under which the rules know them.
import type { Point } from "../rules";
import { placedTokens } from "./actors";

type Token = TokenDocument.Implementation;

/** A copy of a scene keeps the ids of its tokens. */
export const placeKey = (token: Token): string => `${token.parent?.id}-${token.id}`;

export function tokenAt(key: string): Token | undefined {
  const [scene = "", token = ""] = key.split("-");
  return game.scenes.get(scene)?.tokens.get(token);
}

/** A token's own `x` and `y` lag behind while it glides. */
export const cornerOf = ({ _source: { x = 0, y = 0 } }: Token): Point => ({ x, y });

export function centreAt(token: Token, { x, y }: Point = cornerOf(token)): Point {
  const { width, height } = token.getSize();
  return { x: x + width / 2, y: y + height / 2 };
}

export const ownTokens = (actor: Actor.Implementation | undefined): Token[] =>
  actor?.token ? [actor.token] : actor ? placedTokens(actor, { linked: true }) : [];

export const placesOf = (actor: Actor.Implementation | undefined): Record<string, Point> =>
  Object.fromEntries(ownTokens(actor).map((token) => [placeKey(token), cornerOf(token)]));

export const blockedMovesOf = (actor: Actor.Implementation | undefined): string[] =>
  Reflect.get(actor?.system ?? {}, "blockedMoves") ?? [];
