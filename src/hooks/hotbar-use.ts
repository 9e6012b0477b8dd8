// What a hotbar macro calls. Saved macros name things by identifier, which no renaming or translation changes.
import { declareTalent, play } from "../apps/dice";
import { keptOptions } from "../apps/dice/kept-options";
import type { KeptOptions } from "../apps/dice/kept-options";
import { actingActors, showingRefusal } from "../apps/selection";
import { identifierOf, knownSkills } from "../data/catalogue";
import { SkillModel } from "../data/item/models";
import { characterOf } from "../data/snapshots";
import { mainWindow } from "../foundry/dom";
import { allGear, byIdentifier, carriedGear, Refusal } from "../rules";
import type { TestedAttribute } from "../rules";

/** One of `card`, `talent`, `gear`, `skill` and `attribute`. A skill that no list knows needs its `attribute` too. */
export interface Usage extends KeptOptions {
  actor?: string;
  card?: string;
  talent?: string;
  gear?: string;
  skill?: string;
  attribute?: TestedAttribute;
  dialog?: boolean;
}

const held = (actor: Actor.Implementation, type: string, identifier?: string): Item.Implementation | undefined =>
  actor.items.find((item) => item.type === type && identifierOf(item) === identifier);

function idOf(actor: Actor.Implementation, type: string, identifier: string): string {
  const id = held(actor, type, identifier)?.id;
  if (!id) throw new Refusal("notHeld", { name: actor.name, identifier });
  return id;
}

/** Of several stacks, one that has something left. */
function gearIdOf(actor: Actor.Implementation, identifier: string): string {
  const character = characterOf(actor);
  const found = character && byIdentifier([...carriedGear(character), ...allGear(character)], identifier);
  if (!found) throw new Refusal("notHeld", { name: actor.name, identifier });
  return found.id;
}

async function useOn(
  actor: Actor.Implementation,
  { card, talent, gear, skill = "", attribute, dialog, ...rest }: Usage,
): Promise<unknown> {
  if (talent) return declareTalent(actor, idOf(actor, "talent", talent));
  const options = { ...keptOptions(rest), targets: rest.targets };
  if (card) return play(actor, { ...options, card: idOf(actor, "action", card) }, { dialog, macro: true });
  if (gear) return play(actor, { ...options, card: gearIdOf(actor, gear) }, { dialog });
  const trained = held(actor, "skill", skill)?.system;
  const tested =
    trained instanceof SkillModel
      ? trained.attribute
      : (attribute ?? byIdentifier(await knownSkills(), skill)?.attribute);
  if (skill && !tested) throw new Refusal("notHeld", { name: actor.name, identifier: skill });
  return play(actor, { ...options, check: { attribute: tested ?? "", skill } }, { dialog });
}

/** Foundry hands a macro no event, so Shift is read from the click that is being dispatched. */
const shiftClicked = (): boolean => mainWindow.event?.type === "click" && !!Reflect.get(mainWindow.event, "shiftKey");

export const use = ({ dialog = shiftClicked(), ...usage }: Usage): Promise<void> =>
  showingRefusal(async () => {
    const actors = actingActors(usage.actor);
    for (const actor of dialog ? actors.slice(0, 1) : actors) await useOn(actor, { ...usage, dialog });
  });
