import { openBrowser, openTrade } from "../apps/on-demand";
import { actingActors, showingRefusal } from "../apps/selection";
import { loadReactions } from "../chat/reactions-on-demand";
import { send } from "../commands";
import { characterOf } from "../data/snapshots";
import { SYSTEM_ID } from "../foundry/system";
import { notify } from "../text/notify";
import { listText, t } from "../text/translate";

/** All take the stance opposite to the first one's, so that a mixed group falls into step. No sheet need be open. */
async function switchStance(): Promise<void> {
  const characters = actingActors().flatMap((actor) => characterOf(actor) ?? []);
  const stance = characters[0]?.state.stance === "reckless" ? "conservative" : "reckless";
  const switched: string[] = [];
  for (const { uuid, name, state } of characters) {
    if (state.stance === stance || (await send({ kind: "stance", actor: uuid, stance })).ok) switched.push(name);
  }
  if (switched.length) notify("info", t(`Keys.${stance}`, { names: listText(switched) }));
}

export function registerKeys(): void {
  game.keybindings.register(SYSTEM_ID, "trade", {
    name: "ANIMUSZ.Trade.title",
    editable: [{ key: "KeyM" }],
    onDown() {
      void openTrade([...game.user.targets][0]?.actor?.uuid);
      return true;
    },
  });
  game.keybindings.register(SYSTEM_ID, "react", {
    name: "ANIMUSZ.Reaction.key",
    hint: "ANIMUSZ.Reaction.keyHint",
    editable: [{ key: "KeyB" }],
    onDown() {
      void loadReactions().then((reactions) => reactions?.reactToLatest());
      return true;
    },
  });
  game.keybindings.register(SYSTEM_ID, "browser", {
    name: "ANIMUSZ.Browser.title",
    hint: "ANIMUSZ.Browser.key",
    editable: [{ key: "KeyL" }],
    onDown() {
      void openBrowser();
      return true;
    },
  });
  game.keybindings.register(SYSTEM_ID, "stance", {
    name: "ANIMUSZ.Keys.name",
    hint: "ANIMUSZ.Keys.hint",
    editable: [{ key: "KeyX" }],
    onDown() {
      void showingRefusal(switchStance);
      return true;
    },
  });
}
