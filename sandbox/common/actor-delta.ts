import { childrenOf, DOCUMENTS, type Source } from "./document-types";
import { applyUpdate, type Data, deepClone } from "./objects";

/** An unlinked token stores only how its actor differs from the base actor. */

export const DELTA_FIELDS = ["name", "img", "system", "ownership", "flags"];

/** The source of the synthetic actor. An embedded document in the delta stands in for the base's, or buries it. */
export function applyDelta(base: Data, delta: Data): Source {
  const actor: Source = { ...deepClone(base), _id: String(base._id) };
  for (const key of DELTA_FIELDS) {
    if (delta[key] !== undefined && delta[key] !== null) actor[key] = applyUpdate(actor[key], delta[key]);
  }
  for (const name of DOCUMENTS.Actor.embedded) {
    const all = [...childrenOf(actor, name), ...deepClone(childrenOf(delta, name))];
    const latest = new Map(all.map((child) => [child._id, child]));
    actor[DOCUMENTS[name].collection] = [...latest.values()].filter((child) => !child._tombstone);
  }
  return actor;
}
