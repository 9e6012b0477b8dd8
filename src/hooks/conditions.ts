// Follows edits to the world's own conditions.
import { actorsInPlay } from "../data/actors";
import { listStatuses, worldConditions } from "../documents/statuses";
import { announce } from "./table-changes";

function changed({ type, parent, pack }: Item.Implementation): void {
  if (type !== "condition" || parent || pack) return;
  listStatuses(worldConditions());
  announce(actorsInPlay());
}

export function followOwnConditions(): void {
  listStatuses(worldConditions());
  for (const verb of ["create", "update", "delete"] as const) Hooks.on(`${verb}Item`, changed);
}
