import { systemPath } from "../../../foundry/system";
import { openWindow } from "../../../foundry/windows";
import { t } from "../../../text/translate";
import { deleteAfterAsking, offerCopy } from "./items";
import { dataAt } from "./press";
import type { Actions, Press } from "./press";

/** By UUID, since an effect may sit on one of the actor's items. */
const effectAt = ({ actor, button }: Press): ActiveEffect.Implementation | undefined =>
  [...actor.allApplicableEffects()].find(({ uuid }) => uuid === dataAt(button, "key"));

export const EFFECT_ACTIONS: Actions = {
  addEffect: async ({ actor }) => {
    const data = { name: t("Sheet.newEffect"), img: systemPath("art/default/talent.svg") };
    const [effect] = (await actor.createEmbeddedDocuments("ActiveEffect", [data])) ?? [];
    return openWindow(effect?.sheet);
  },
  openEffect: (press) => openWindow(effectAt(press)?.sheet),
  toggleEffect: (press) => {
    const effect = effectAt(press);
    return effect?.update({ disabled: !effect.disabled });
  },
  copyEffect: (press) => {
    const effect = effectAt(press);
    if (effect) offerCopy(press, (taker) => taker.createEmbeddedDocuments("ActiveEffect", [effect.toObject()]));
  },
  deleteEffect: (press) => {
    const effect = effectAt(press);
    return effect && deleteAfterAsking(effect);
  },
};
