import { ACTOR_MODELS, ITEM_MODELS, MESSAGE_MODELS } from "../data/models";
import { TestRoll } from "../dice/test-roll";
import { keepStatusEffects } from "../foundry/compat";
import { ROUND_SECONDS, SHIPPED_CONDITIONS } from "../rules";
import { AnimuszEffect } from "./active-effect";
import { AnimuszActor } from "./actor";
import { AnimuszAdventure } from "./adventure";
import { AnimuszCombatant } from "./combatant";
import { AnimuszItem } from "./item";
import { listStatuses } from "./statuses";
import { AnimuszToken } from "./token";

export function registerDocuments(): void {
  Object.assign(CONFIG.Actor.dataModels, ACTOR_MODELS);
  Object.assign(CONFIG.Item.dataModels, ITEM_MODELS);
  Object.assign(CONFIG.ChatMessage.dataModels, MESSAGE_MODELS);
  Object.assign(CONFIG.ActiveEffect, { documentClass: AnimuszEffect });
  Object.assign(CONFIG.Actor, { documentClass: AnimuszActor });
  Object.assign(CONFIG.Adventure, { documentClass: AnimuszAdventure });
  Object.assign(CONFIG.Item, { documentClass: AnimuszItem });
  Object.assign(CONFIG.Combatant, { documentClass: AnimuszCombatant });
  Object.assign(CONFIG.Token, { documentClass: AnimuszToken });
  // Added last, not first: `/r 2d6` stays an ordinary roll.
  CONFIG.Dice.rolls.push(TestRoll);
  CONFIG.time.roundTime = ROUND_SECONDS;

  const tracked = { bar: ["life", "animusz"], value: ["fatigue", "stress", "fortune"] };
  CONFIG.Actor.trackableAttributes = {
    character: tracked,
    npc: tracked,
    tracker: { bar: [], value: [] },
    party: { bar: [], value: ["tension", "fortune"] },
  };

  // Core's other icons would promise rules that the game does not have. It acts on the special ones itself.
  keepStatusEffects((id) => Object.values(CONFIG.specialStatusEffects).includes(id));
  // The world's own follow once its items are loaded.
  listStatuses(SHIPPED_CONDITIONS);
}
