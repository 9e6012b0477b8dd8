// The panel's row of circumstances, for the scene that the GM is looking at.
import { catalogueItems, identifierOf } from "../../data/catalogue";
import { circumstancesOn, sceneInView } from "../../data/circumstances";
import { CircumstanceModel } from "../../data/item/models";
import { byName } from "../../foundry/languages";
import { circumstanceName } from "../../text/terms";
import { t } from "../../text/translate";
import { modifierText } from "../views/talent";

export interface CircumstancesView {
  scene: string;
  title: string;
  hint: string;
  /** `item` is blank for one that is on, which a click switches off. */
  switches: { identifier: string; name: string; item: string; summary: string }[];
}

export async function circumstancesView(): Promise<CircumstancesView> {
  const scene = sceneInView() ?? game.scenes.active;
  const offered = (await catalogueItems("circumstance")).map((item) => ({
    identifier: identifierOf(item),
    name: item.name,
    item: item.uuid,
    modifiers: item.system instanceof CircumstanceModel ? item.system.modifiers : [],
  }));
  const on = circumstancesOn(scene?.id ?? "").map((one) => ({ ...one, name: circumstanceName(one.name), item: "" }));
  const all = new Map([...offered, ...on].map((one) => [one.identifier, one]));
  return {
    scene: scene?.id ?? "",
    title: scene ? t("Circumstance.on", { scene: scene.name }) : t("Circumstance.title"),
    hint: scene && !scene.active ? t("Circumstance.inactive") : "",
    switches: [...all.values()]
      .sort(byName)
      .map(({ modifiers, ...one }) => ({ ...one, summary: modifiers.map(modifierText).join("; ") })),
  };
}
