// The saved worlds, and the first of them as two made-up earlier formats would have stored it.
import { readFileSync } from "node:fs";

export const savedWorld = (name = "format-1") => JSON.parse(readFileSync(`tests/saved/fixtures/${name}.json`, "utf8"));

/** Every stored `system` with its type, the partial ones of unlinked tokens included. */
export function systemsIn({ actors, items, messages, scenes, packs }) {
  const deltas = scenes
    .flatMap(({ tokens }) => tokens)
    .filter(({ actorLink }) => !actorLink)
    .map(({ actorId, delta }) => ({ ...delta, type: actors.find(({ _id }) => _id === actorId).type }));
  return [...actors, ...deltas, ...items, ...messages, ...packs.flatMap(({ documents }) => documents)]
    .flatMap((document) => [document, ...(document.items ?? [])])
    .filter(({ system, type }) => system && type !== "base")
    .map(({ type, system }) => ({ type, system }));
}

/** Undoes the migrations of `made-up-migrations.ts`. */
export function aged(world) {
  for (const { type, system } of systemsIn(world)) {
    const move = (from, to, change = (value) => value) => {
      if (from in system) system[to] = change(system[from]);
      Reflect.deleteProperty(system, from);
    };
    if (type === "character" || type === "npc") move("wounds", "hurt", (wounds) => -wounds);
    if (type === "weapon") move("damage", "dmg");
    if (type === "report") move("subject", "about");
  }
  return world;
}
