import { notify } from "../../text/notify";
import { t } from "../../text/translate";
import { standInFor } from "./entries";

/** A shipped opponent is imported once, however often it is placed. */
async function inWorld(actor: Actor.Implementation): Promise<Actor.Implementation | undefined> {
  if (!actor.pack) return actor;
  return standInFor(actor) ?? Actor.implementation.create(game.actors.fromCompendium(actor));
}

/** The first free space to the right of the scene's middle. */
function freeSpace({ width, height, padding, grid, tokens }: Scene.Implementation): { x: number; y: number } {
  const middle = (length: number | null | undefined): number => Number(length) * (0.5 + padding);
  for (let step = 0; ; step++) {
    const { x, y } = grid.getTopLeftPoint({ x: middle(width) + step * grid.size, y: middle(height) });
    if (!tokens.some((token) => Math.hypot(token.x - x, token.y - y) < grid.size / 2)) return { x, y };
  }
}

/** The keyboard's way to drag an opponent to the map. The token is selected, for the arrows to move it. */
export async function placeOnScene(listed: Actor.Implementation): Promise<void> {
  const { scene } = canvas;
  if (!scene) return void notify("warn", t("Browser.noScene"));
  const actor = await inWorld(listed);
  if (!actor) return;
  const data = (await actor.getTokenDocument(freeSpace(scene))).toObject();
  const { name, actorLink, appendNumber } = actor.prototypeToken;
  let number = 1;
  while (scene.tokens.getName(`${name} (${number})`)) number++;
  if (appendNumber && !actorLink) data.name = `${name} (${number})`;
  const [token] = await scene.createEmbeddedDocuments("Token", [data]);
  token?.object?.control();
}
