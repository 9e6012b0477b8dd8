// Keeps the hand in step with the table, the map and the turn.
import { watchCommands } from "../apps/hand/actions";
import { HandPanel } from "../apps/hand/panel";
import { preferences, registerPreferences } from "../apps/hand/preferences";
import { passSelection } from "../apps/hand/turn";
import { startTabbing } from "../foundry/focus";
import { SYSTEM_ID } from "../foundry/system";
import { onTableChange } from "./table-changes";

const CHANGES = [
  "canvasReady",
  "controlToken",
  "targetToken",
  "createToken",
  "updateToken",
  "deleteToken",
  "updateScene",
  "updateCombat",
  "updateCombatant",
  "renderCombatTracker",
  "updateUser",
  "userConnected",
  "updateWorldTime",
] as const;

let hand: HandPanel | undefined;

const refresh = foundry.utils.debounce(() => void hand?.refresh(), 20);

export function registerHand(): void {
  registerPreferences(refresh);
  game.keybindings.register(SYSTEM_ID, "hand", {
    name: "ANIMUSZ.Hand.key.name",
    hint: "ANIMUSZ.Hand.key.hint",
    editable: [{ key: "KeyH" }],
    onDown() {
      if (!hand || !preferences().handShown) return false;
      startTabbing();
      void hand.enter();
      return true;
    },
  });
}

export function showHand(): void {
  hand = new HandPanel();
  watchCommands();
  onTableChange(refresh);
  for (const hook of CHANGES) Hooks.on(hook, () => refresh());
  Hooks.on("combatTurnChange", (fight) => void (preferences().handShown && passSelection(fight)));
  void hand.refresh();
}
