import { SYSTEM_ID } from "../../foundry/system";
import { HeroSheet } from "./hero-sheet";
import { NpcSheet } from "./npc-sheet";
import { PartySheet } from "./party-sheet";
import { StoreSheet } from "./store-sheet";

export function registerActorSheets(): void {
  for (const [type, Sheet] of [
    ["character", HeroSheet],
    ["npc", NpcSheet],
    ["party", PartySheet],
    ["store", StoreSheet],
  ] as const) {
    foundry.applications.apps.DocumentSheetConfig.registerSheet(Actor, SYSTEM_ID, Sheet, {
      types: [type],
      makeDefault: true,
      label: `TYPES.Actor.${type}`,
    });
  }
}
