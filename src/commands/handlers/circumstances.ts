// Switches darkness, rain and the like on and off for a scene (10.3).
import { SYSTEM_ID } from "../../foundry/system";
import { inForce, Refusal, withSwitch } from "../../rules";
import type { Circumstance, Switch } from "../../rules";
import type { World } from "../host";
import { itemAs, requireGm } from "./command";
import type { Command, Decision, Handler } from "./command";
import { report } from "./report";

function writing(world: World, list: readonly Switch[]): Decision["writes"] {
  const { revision } = world.setting("circumstances");
  const kept = list.filter(({ scene }) => !scene || world.scene(scene));
  return { circumstances: { from: revision, to: revision + 1, list: kept } };
}

export const withoutSwitch = (world: World, action: string): Decision["writes"] =>
  writing(
    world,
    world.setting("circumstances").list.filter((one) => one.action !== action),
  );

async function circumstanceAt({ world, sender }: Command, uuid: string): Promise<Circumstance> {
  const item = itemAs(await world.findItem(uuid, sender), "circumstance");
  if (!item) throw new Refusal("itemGone");
  const { identifier, name, modifiers } = item;
  return { identifier, name: uuid.startsWith(`Compendium.${SYSTEM_ID}.`) ? identifier : name, modifiers };
}

/** `item` is the UUID of one to switch on, and `off` the identifier of one to switch off. */
const circumstance: Handler<{ scene?: string; item?: string; off?: string }> = async (intent, command) => {
  const { scene = "", item, off } = intent;
  const { world, use: action } = command;
  requireGm(command);
  const place = scene ? world.scene(scene) : { name: "", active: true };
  if (!place) throw new Refusal("sceneGone");
  const given = item ? await circumstanceAt(command, item) : undefined;
  const { list } = world.setting("circumstances");
  const current = inForce(list, scene).find(({ identifier }) => identifier === (given?.identifier ?? off));
  const switched = given ?? current;
  if (!switched || (given && current)) return {};

  const kind = given ? "circumstanceOn" : "circumstanceOff";
  // A scene that is not active may be one that the GM is still preparing.
  const post = report(command, { kind, subject: switched.name, name: place.active ? "" : place.name });
  return {
    post: { ...post, whisper: place.active ? [] : world.gmIds() },
    writes: writing(world, withSwitch(list, { ...switched, action, scene, on: !!given })),
  };
};

export const CIRCUMSTANCE_HANDLERS = { circumstance };
