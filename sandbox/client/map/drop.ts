import { getProperty } from "../../common/utils";
import { getDragEventData } from "../applications/ux/drag-drop";
import { say } from "../applications/words";
import { canvas, CONFIG, game } from "../core/globals";
import { fromUuid } from "../core/uuid";
import { importDocument } from "../interface/directories";
import { pointOf } from "./view";

/** Makes a token of a dropped actor. The sandbox has no directory of scenes, so the first drop makes one. */
export async function placeToken(event: DragEvent): Promise<void> {
  const { type, uuid } = getDragEventData(event);
  const dropped = type === "Actor" && game.user.isGM ? await fromUuid(String(uuid)) : null;
  const actor = game.actors.get((dropped?.pack ? await importDocument("Actor", dropped) : dropped)?.id);
  if (!actor) return;
  const bare = { name: say("map.scene"), active: true, tokenVision: false };
  const scene = canvas.scene ?? (await CONFIG.Scene.documentClass.create(bare));
  if (!scene) return;
  const token = (await actor.getTokenDocument({ ...scene.grid.getTopLeftPoint(pointOf(event)) })).toObject();
  if (getProperty(actor, "prototypeToken.appendNumber") && !token.actorLink) {
    let number = 1;
    while (scene.tokens.getName(`${token.name} (${number})`)) number++;
    token.name = `${token.name} (${number})`;
  }
  await scene.createEmbeddedDocuments("Token", [token]);
}
