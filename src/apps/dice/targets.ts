// Whom a user can be offered as a target.
import { isSeen } from "../../data/map";
import { actorAt } from "../../data/actors";
import { isCreature } from "../../data/snapshots";
import { isAimed, isAttack } from "../../rules";
import type { Character, Plan } from "../../rules";
import type { Option } from "../base/options";
import { isOriginal } from "../originals";

/** The characters that this user can see: on the scene, in a fight, or in the sidebar unless tokens stand for them. */
export function targetOptions(): Option[] {
  const scene = canvas.scene ?? game.scenes.active;
  const fighters = game.combat?.combatants.filter(({ hidden, token }) => !hidden && token?.hidden === false) ?? [];
  const listed = game.actors.filter((actor) => actor.visible && !isOriginal(actor));
  const found = [
    ...[...(scene?.tokens.filter(isSeen) ?? []), ...fighters].map(({ actor, name }) => ({ actor, name: name ?? "" })),
    ...listed.map((actor) => ({ actor, name: actor.name })),
  ];
  const options = found.flatMap(({ actor, name }) =>
    actor && isCreature(actor.system) ? { value: actor.uuid, label: name } : [],
  );
  return options.filter(({ value }, index) => options.findIndex((other) => other.value === value) === index);
}

export const isFoeOf = ({ hero }: Character, { value }: Option): boolean =>
  (actorAt(value)?.type === "character") !== hero;

export const wantsTarget = ({ card }: Plan): boolean => !!card && (isAttack(card.type) || isAimed(card.face));

/** An attack that starts no recharge and has no cost. */
export const isFreeAttack = ({ card }: Plan): boolean =>
  !!card && isAttack(card.type) && !card.face.recharge && !card.face.costs.length;

/** Whether a card would be played on nobody. A free attack loses nothing where there is no foe to choose. */
export function wouldBeWasted(plan: Plan): boolean {
  const { character, card, targets } = plan;
  if (!card || targets.length || !wantsTarget(plan)) return false;
  return !isFreeAttack(plan) || targetOptions().some((option) => isFoeOf(character, option));
}
