import { isCreature } from "../../data/snapshots";
import { byName } from "../../foundry/languages";
import { showsOdds } from "../../foundry/settings";
import { label, menu } from "./controls";
import type { Control } from "./controls";

/** The menus that choose a hero and a target, among those whose sheets the user may read. */
export function oddsPickers(
  holder: Actor.Implementation | null,
  picked: Record<string, string>,
  editable: boolean,
): { pickers: Control[]; hero?: Actor.Implementation; target?: Actor.Implementation } {
  const actors = [...new Set([...(holder ? [holder] : []), ...game.actors])]
    .filter((actor) => isCreature(actor.system) && !actor.pack && actor.testUserPermission(game.user, "OBSERVER"))
    .sort((a, b) => a.type.localeCompare(b.type) || byName(a, b));
  const heroUuid = picked.hero ?? (holder ?? game.user.character ?? (editable ? actors[0] : null))?.uuid;
  const hero = actors.find(({ uuid }) => uuid === heroUuid);
  const target = actors.find((actor) => actor !== hero && actor.uuid === picked.target);
  const picker = (role: string, among: typeof actors, chosen?: Actor.Implementation): Control =>
    menu(
      role,
      label(`odds.${role}`),
      chosen?.uuid ?? "",
      among.map(({ uuid, name }) => ({ value: uuid, label: name })),
      label("odds.nobody"),
    );
  const others = actors.filter((actor) => actor !== hero);
  const pickers = [picker("hero", actors, hero), ...(hero && others.length ? [picker("target", others, target)] : [])];
  return actors.length && showsOdds() ? { pickers, hero, target } : { pickers: [] };
}
