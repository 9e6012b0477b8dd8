import { markNamedTokens } from "./chat-names";
import { floatLifeChanges } from "./floating-life";
import { addToRulers } from "./ruler";
import { addToTokenHud } from "./token-hud";
import { addToTracker } from "./combat-tracker";
import { tradeFromTokens } from "./trade-tokens";

/** What we add to Foundry's map and tracker. Each part leaves itself out if it does not find what it expects there. */
export function extendMap(): void {
  addToTokenHud();
  addToRulers();
  addToTracker();
  floatLifeChanges();
  markNamedTokens();
  tradeFromTokens();
}
