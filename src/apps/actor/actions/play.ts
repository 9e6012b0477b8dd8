import { send } from "../../../commands";
import { catalogueItems, identifierOf } from "../../../data/catalogue";
import { ActionModel } from "../../../data/item/models";
import { characterOf, itemsOf, owned } from "../../../data/snapshots";
import { conditionLeft, CONDITIONS, hasCondition, isOneOf, STANCES, STANDARD_SET, TESTED } from "../../../rules";
import type { Condition } from "../../../rules";
import { t } from "../../../text/translate";
import { openMenu } from "../../base/menu";
import { play } from "../../dice";
import { agreesToSleep } from "../../gm/sleep";
import { isOriginal } from "../../originals";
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

function conditionMenu({ actor, button }: Press): void {
  const character = characterOf(actor);
  if (!character) return;
  const give = (condition: Condition, rounds: number | null) => (): unknown =>
    send({ kind: "condition", actor: actor.uuid, condition, rounds });
  const { condition: held } = button.dataset;
  if (!isOneOf(CONDITIONS, held)) {
    const entries = CONDITIONS.map((condition) => ({
      icon: hasCondition(character, condition) ? "check" : "plus",
      label: `${t(`Status.${condition}.name`)}: ${t(`Status.${condition}.hint`)}`,
      run: give(condition, 1),
    }));
    return openMenu(button, entries);
  }
  // 8.5: in a fight, what is left counts the present round, which a condition's rounds do not.
  const rounds = conditionLeft(character.state.conditions[held], character.clock) - Number(!!character.clock.fight);
  openMenu(button, [
    { icon: "plus", label: t("Sheet.prolong"), run: give(held, rounds + 1) },
    { icon: "close", label: t("Sheet.endCondition"), run: give(held, null) },
  ]);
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
    return isOneOf(STANCES, stance) && send({ kind: "stance", actor: actor.uuid, stance });
  },
  buyRecharge: ({ actor, button }) => {
    const id = dataAt(button, "talent") ?? dataAt(button, "item-id") ?? "";
    return send({ kind: "buyRecharge", actor: actor.uuid, item: { id, owner: dataAt(button, "owner") ?? actor.uuid } });
  },
  sleep: async ({ actor }) => {
    const sleeper = characterOf(actor);
    return sleeper && (await agreesToSleep([sleeper])) && send({ kind: "sleep", actors: [actor.uuid] });
  },
  breath: ({ actor }) => send({ kind: "breath", actor: actor.uuid }),
  readyAll: ({ actor }) => send({ kind: "readyAll", actor: actor.uuid }),
  conditionMenu,
  addStandardCards,
};
