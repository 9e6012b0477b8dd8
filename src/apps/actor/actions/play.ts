import { send } from "../../../commands";
import { catalogueItems, identifierOf } from "../../../data/catalogue";
import { ActionModel } from "../../../data/item/models";
import { actorAt } from "../../../data/actors";
import { characterOf, itemsOf, owned } from "../../../data/snapshots";
import { openWindow } from "../../../foundry/windows";
import { isOneOf, STANCES, STANDARD_SET, TESTED } from "../../../rules";
import { openMenu } from "../../base/menu";
import { play } from "../../dice";
import { load } from "../../load";
import { isOriginal, whoActs } from "../../originals";
import { dataAt } from "./press";
import type { Actions, Press } from "./press";

/** Rolls the card, skill or attribute whose row the button is in. */
function roll({ actor, button }: Press, dialog: boolean): unknown {
  const attribute = dataAt(button, "attribute");
  const what = isOneOf(TESTED, attribute)
    ? { check: { attribute, skill: dataAt(button, "skill") ?? "" } }
    : { card: dataAt(button, "item-id") ?? "" };
  // The token that plays for an original may be in the other stance.
  const shown = dataAt(button, "face") ?? (isOriginal(actor) && characterOf(actor)?.state.stance);
  return play(actor, what, { dialog, face: STANCES.find((stance) => stance === shown) });
}

/** From an original's sheet, acts for the token that is meant, and opens that token's sheet to show what came of it. */
async function forWhoActs(clicked: Actor.Implementation, act: (actor: Actor.Implementation) => unknown): Promise<void> {
  const actor = isOriginal(clicked) ? actorAt((await whoActs(clicked.uuid)) ?? "") : clicked;
  if (actor && actor !== clicked) await openWindow(actor.sheet);
  if (actor) await act(actor);
}

async function sleep(actor: Actor.Implementation): Promise<void> {
  const sleeper = characterOf(actor);
  const asking = await load(import("../../gm/sleep"));
  if (sleeper && (await asking?.agreesToSleep([sleeper]))) await send({ kind: "sleep", actors: [actor.uuid] });
}

async function conditionMenu({ actor, button }: Press): Promise<void> {
  const menus = await load(import("../condition-menus"));
  const [character, { condition }] = [characterOf(actor), button.dataset];
  if (!menus || !character) return;
  const give = (identifier: string): unknown =>
    forWhoActs(actor, ({ uuid }) => send({ kind: "condition", actor: uuid, condition: identifier }));
  openMenu(button, condition ? menus.heldEntries(character, condition) : menus.offeredEntries(character, give));
}

async function addStandardCards({ actor }: Press): Promise<unknown> {
  const held = itemsOf(actor, ActionModel).map(({ identifier }) => identifier);
  const missing = (await catalogueItems("action")).filter(
    (item) => owned(item, ActionModel)?.set === STANDARD_SET && !held.includes(identifierOf(item)),
  );
  return send({ kind: "addItems", actor: actor.uuid, items: missing.map(({ uuid }) => uuid) });
}

export const PLAY_ACTIONS: Actions = {
  roll: (press) => roll(press, press.event.shiftKey),
  rollDialog: (press) => roll(press, true),
  stance: ({ actor, button }) => {
    const { stance } = button.dataset;
    return isOneOf(STANCES, stance) && forWhoActs(actor, ({ uuid }) => send({ kind: "stance", actor: uuid, stance }));
  },
  buyRecharge: ({ actor, button }) => {
    const id = dataAt(button, "talent") ?? dataAt(button, "item-id") ?? "";
    return send({ kind: "buyRecharge", actor: actor.uuid, item: { id, owner: dataAt(button, "owner") ?? actor.uuid } });
  },
  autoReact: ({ actor, button }) =>
    actor.update({ [`system.autoReact.${dataAt(button, "item-id")}`]: button.ariaPressed !== "true" }),
  sleep: ({ actor }) => forWhoActs(actor, sleep),
  breath: ({ actor }) => forWhoActs(actor, ({ uuid }) => send({ kind: "breath", actor: uuid })),
  readyAll: ({ actor }) => send({ kind: "readyAll", actor: actor.uuid }),
  conditionMenu,
  addStandardCards,
};
