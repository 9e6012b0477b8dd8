import { awaitsApply, isPublic } from "../data/message/permissions";
import { finality, verdictOf } from "../rules";
import type { World } from "./host";

/**
 * Whether deleting a test's message would change the game: it answers a request, or some of it has yet to land. A
 * secret test counts whatever its result, or the answer would give that away.
 */
export function stillCounts(world: World, id: string): boolean {
  const message = world.message(id);
  if (message?.type !== "test" || message.system.receipt.undone) return false;
  const { test, receipt, request } = message.system;
  if (world.message(request)) return true;
  if (finality(receipt, world.snapshot, world.setting("session"))) return false;
  return !isPublic(message) || !verdictOf(test).settled || awaitsApply(message, world.snapshot);
}
