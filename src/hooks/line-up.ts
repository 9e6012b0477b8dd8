// Keeps mobs and bosses' turns in step with who is in a fight. One tab of the GM's does the writing.
import { authority } from "../commands/send";
import { IN_STEP } from "../data/fighters";
import { liningUp } from "../documents/combat";
import { SYSTEM_ID } from "../foundry/system";

function asGm(job: Parameters<typeof liningUp>[0]): void {
  if (game.user.isActiveGM) void liningUp(async (module) => ((await authority.leads()) ? job(module) : undefined));
}

let due = false;

/** Twelve combatants added at once come as twelve events, and need one pass. */
function lineUpAll(): void {
  if (due || !game.user.isActiveGM || !game.combats.size) return;
  due = true;
  void liningUp(async () => void (due = false));
  asGm(async ({ lineUp }) => {
    for (const fight of game.combats.contents) await lineUp(fight);
  });
}

export function keepFightsLinedUp(): void {
  const ifAny = (changed: object, ...paths: string[]): void => {
    if (paths.some((path) => foundry.utils.hasProperty(changed, path))) lineUpAll();
  };
  Hooks.on("createCombat", lineUpAll);
  Hooks.on("createCombatant", lineUpAll);
  Hooks.on("deleteCombatant", (gone) => {
    asGm(({ dropOtherTurns }) => dropOtherTurns(gone));
    lineUpAll();
  });
  Hooks.on("updateCombatant", (fighter, changed, options) => {
    if (!(IN_STEP in options)) asGm(({ shareChange }) => shareChange(fighter, changed));
    ifAny(changed, `flags.${SYSTEM_ID}.alone`);
  });
  // A fight that was saved before there were mobs forms them as a round begins, when nobody gains or loses a turn by it.
  Hooks.on("updateCombat", (_fight, changed) => ifAny(changed, "round"));
  Hooks.on("updateActor", (_actor, changed) => ifAny(changed, "system.rank", "system.minion"));
  Hooks.on("updateToken", (_token, changed) => ifAny(changed, "disposition", "actorId"));
}
