// The classes to extend. Give them `PARTS` (not `root` ones) and `DEFAULT_OPTIONS`, as in any Foundry application.
// The casts restore the types that the mixins cannot carry.
import { ApplicationMixin } from "./application";
import type { Additions, Parts, WindowContext } from "./application";
import { SheetMixin } from "./sheet";

export type { Parts, RenderOptions, WindowContext } from "./application";
export type ActorSheetContext = foundry.applications.sheets.ActorSheetV2.RenderContext;
export type ItemSheetContext = foundry.applications.sheets.ItemSheetV2.RenderContext;

type Mixed<Base extends abstract new (...args: never[]) => object, Instance> = Pick<Base, keyof Base> & {
  PARTS: Parts;
} & (new (...args: ConstructorParameters<Base>) => Instance);

const { ApplicationV2 } = foundry.applications.api;
const { ActorSheetV2, ItemSheetV2 } = foundry.applications.sheets;

export class AnimuszWindow extends (ApplicationMixin(ApplicationV2) as Mixed<
  typeof ApplicationV2<WindowContext>,
  foundry.applications.api.ApplicationV2<WindowContext> & Additions<WindowContext>
>) {}

/** A window that is rendered again whenever an actor, a fight, the user's targets or the time changes. */
export class LiveWindow extends AnimuszWindow {}

export class AnimuszActorSheet extends (SheetMixin(ActorSheetV2) as Mixed<
  typeof ActorSheetV2<ActorSheetContext>,
  foundry.applications.sheets.ActorSheetV2 & Additions<ActorSheetContext>
>) {}

export class AnimuszItemSheet extends (SheetMixin(ItemSheetV2) as Mixed<
  typeof ItemSheetV2<ItemSheetContext>,
  foundry.applications.sheets.ItemSheetV2 & Additions<ItemSheetContext>
>) {}
