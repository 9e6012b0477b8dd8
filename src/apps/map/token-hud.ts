// The stance switch, fatigue and stress, beside the left column of Foundry's token HUD.
import { send } from "../../commands";
import { characterOf } from "../../data/snapshots";
import { closest } from "../../foundry/dom";
import { onTableChange } from "../../hooks/table-changes";
import { isOneOf, STANCES } from "../../rules";
import type { Character } from "../../rules";
import { countersOf, stanceView } from "../actor/views/vitals";
import type { Counter, StanceView } from "../actor/views/vitals";
import { drawInset } from "./inset";

export interface TokenHudView extends StanceView {
  strain: Counter[];
}

export const tokenHudView = (character: Character): TokenHudView => ({
  ...stanceView(character),
  strain: countersOf(character).filter(({ id }) => id === "fatigue" || id === "stress"),
});

/** There is one HUD, which Foundry moves from token to token. */
let shown: { column: Element; actor: Actor.Implementation } | undefined;

function draw(): void {
  if (!shown) return;
  const character = characterOf(shown.actor);
  void drawInset(shown.column, "map/token-hud", character && tokenHudView(character));
}

function switchStance({ target }: Event): void {
  const stance = closest(target, ".animusz [data-stance]")?.dataset.stance;
  if (shown && isOneOf(STANCES, stance)) void send({ kind: "stance", actor: shown.actor.uuid, stance });
}

export function addToTokenHud(): void {
  Hooks.on("renderTokenHUD", (hud, element) => {
    const [column, actor] = [element.querySelector(".col.left"), hud.object?.actor];
    shown = column && actor?.isOwner ? { column, actor } : undefined;
    column?.addEventListener("click", switchStance);
    draw();
  });
  onTableChange((actors) => {
    if (shown?.column.isConnected && actors.includes(shown.actor)) draw();
  });
}
