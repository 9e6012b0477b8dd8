import { actorAt } from "../../data/actors";
import { buildPool } from "../../rules";
import type { Plan, Pool } from "../../rules";

/**
 * What a test must beat: its MIS, or the dice of its one opponent. Undefined against several, for whom no one chance
 * holds, and against one whom this user cannot observe, whose dice stay the GM's secret.
 */
export function opposition({ mis, opposedBy, targets }: Plan): number | Pool | undefined {
  if (!opposedBy.attribute) return mis;
  const [target, another] = targets;
  const known = target && !another && actorAt(target.uuid)?.testUserPermission(game.user, "OBSERVER");
  return known ? buildPool({ character: target, check: opposedBy }).pool : undefined;
}
