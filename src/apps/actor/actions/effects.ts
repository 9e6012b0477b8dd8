import { systemPath } from "../../../foundry/system";
import { openWindow } from "../../../foundry/windows";
import { t } from "../../../text/translate";
import { deleteAfterAsking, offerCopy } from "./held";
import { dataAt } from "./press";
import type { Actions } from "./press";

type Effect = ActiveEffect.Implementation;

/** By UUID, since an effect on an actor's sheet may sit on one of its items. */
const effectAt = (effects: Iterable<Effect>, button: HTMLElement): Effect | undefined =>
  [...effects].find(({ uuid }) => uuid === dataAt(button, "key"));

function onEffect(act: (effect: Effect) => unknown) {
  return function (
    this: { document: Actor.Implementation | Item.Implementation },
    _event: Event,
    button: HTMLElement,
  ): void {
    const holder = this.document;
    const effect = effectAt(holder instanceof Actor ? holder.allApplicableEffects() : holder.effects, button);
    if (effect) act(effect);
  };
}

/** The `actions` of an effect's row, for the sheet of an actor or of an item. */
export const EFFECT_ROW_ACTIONS = {
  openEffect: onEffect((effect) => openWindow(effect.sheet)),
  toggleEffect: onEffect((effect) => effect.update({ disabled: !effect.disabled })),
  deleteEffect: onEffect(deleteAfterAsking),
};

export const EFFECT_ACTIONS: Actions = {
  addEffect: async ({ actor }) => {
    const data = { name: t("Sheet.newEffect"), img: systemPath("art/default/talent.svg") };
    const [effect] = (await actor.createEmbeddedDocuments("ActiveEffect", [data])) ?? [];
    return openWindow(effect?.sheet);
  },
  copyEffect: (press) => {
    const effect = effectAt(press.actor.effects, press.button);
    if (effect) offerCopy(press, (taker) => taker.createEmbeddedDocuments("ActiveEffect", [effect.toObject()]));
  },
};
