import { unmodelled } from "../core/strict";

/** Makes members that Foundry has and the sandbox lacks throw by name, where a class cannot be a strict proxy. */
export function refuseMembers(target: object, owner: string, members: string): void {
  for (const member of members.trim().split(/\s+/)) {
    Object.defineProperty(target, member, { get: () => unmodelled(owner + member), configurable: true });
  }
}

/** Throws on the first option that is not among the known ones. */
export function refuseOptions(owner: string, options: object, known: string): void {
  const unknown = Object.keys(options).find((key) => !known.split(" ").includes(key));
  if (unknown) unmodelled(`the option "${unknown}" of ${owner}`);
}
