// The classes to extend. Give them `PARTS` (not `root` ones) and `DEFAULT_OPTIONS`, and fill in what `Calm` declares.
// The casts restore the types that the mixins cannot carry.
import { calm } from "./calm";
import type { CalmClass } from "./calm";
import { calmSheet } from "./sheet";

const { ApplicationV2 } = foundry.applications.api;
const { ActorSheetV2, ItemSheetV2 } = foundry.applications.sheets;

export class AnimuszWindow extends (calm(ApplicationV2) as CalmClass<
  typeof ApplicationV2<foundry.applications.api.ApplicationV2.RenderContext>,
  foundry.applications.api.ApplicationV2
>) {}

export class AnimuszActorSheet extends (calmSheet(ActorSheetV2) as CalmClass<
  typeof ActorSheetV2<foundry.applications.sheets.ActorSheetV2.RenderContext>,
  foundry.applications.sheets.ActorSheetV2
>) {}

export class AnimuszItemSheet extends (calmSheet(ItemSheetV2) as CalmClass<
  typeof ItemSheetV2<foundry.applications.sheets.ItemSheetV2.RenderContext>,
  foundry.applications.sheets.ItemSheetV2
>) {}
