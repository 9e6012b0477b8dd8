import { isCreature } from "../../data/snapshots";
import { byName } from "../../foundry/languages";
import { TESTED } from "../../rules";
import type { Check, Skill } from "../../rules";
import { attributeName } from "../../text/terms";
import type { Option } from "../base/options";
import { isOriginal } from "../originals";

/** The characters that this user can see: on the scene, in a fight, or in the sidebar unless tokens stand for them. */
export function targetOptions(except = ""): Option[] {
  const scene = canvas.scene ?? game.scenes.active;
  const tokens = (scene?.tokens.contents ?? []).filter(({ object }) => game.user.isGM || object?.visible);
  const fighters = game.combat?.combatants.filter(({ visible, token }) => visible && !!token) ?? [];
  const listed = game.actors.filter((actor) => actor.visible && !isOriginal(actor));
  const found = [
    ...[...tokens, ...fighters].map(({ actor, name }) => ({ actor, name: name ?? "" })),
    ...listed.map((actor) => ({ actor, name: actor.name })),
  ];
  const options = found.flatMap(({ actor, name }) =>
    actor && isCreature(actor.system) && actor.uuid !== except ? { value: actor.uuid, label: name } : [],
  );
  return options.filter(({ value }, index) => options.findIndex((other) => other.value === value) === index);
}

/** A check as the value of a menu's option. */
export const checkValue = ({ attribute, skill }: Check): string => (skill ? `${attribute}:${skill}` : attribute);

export function checkFrom(value: string): Check {
  const [attribute, ...skill] = value.split(":");
  return { attribute: TESTED.find((id) => id === attribute) ?? "", skill: skill.join(":") };
}

/** The ten attributes, then these skills by name, each once. */
export function checkOptions(skills: readonly (Skill & { name: string })[]): Option[] {
  const distinct = [...new Map(skills.map((skill) => [skill.identifier, skill])).values()];
  return [
    ...TESTED.map((attribute) => ({ value: attribute, label: attributeName(attribute) })),
    ...distinct
      .sort(byName)
      .map(({ attribute, identifier, name }) => ({ value: checkValue({ attribute, skill: identifier }), label: name })),
  ];
}
