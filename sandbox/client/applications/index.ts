import { strict } from "../core/strict";
import { ApplicationV2, instances } from "./api/application";
import { DialogV2 } from "./api/dialog";
import { DocumentSheetV2 } from "./api/document-sheet";
import { HandlebarsApplicationMixin } from "./api/handlebars-mixin";
import { HTMLProseMirrorElement } from "./elements/prose-mirror";
import { ActorSheetV2 } from "./sheets/actor-sheet";
import { ActiveEffectConfig } from "./sheets/effect-config";
import { ItemSheetV2 } from "./sheets/item-sheet";
import { registerSheet } from "./sheets/registry";
import { getTemplate, loadTemplates, renderTemplate } from "./templates";
import { DragDrop } from "./ux/drag-drop";
import { FormDataExtended } from "./ux/form-data";
import { TextEditor } from "./ux/text-editor";

export { cleanHTML } from "./clean";
export { sheetClassFor } from "./sheets/registry";
export { enrichHTML } from "./ux/text-editor";
export { renderTemplate };

const space = <Members extends object>(name: string, members: Members): Members =>
  strict(`foundry.applications.${name}`, members);

export const applications = strict("foundry.applications", {
  instances,
  api: space("api", { ApplicationV2, DialogV2, DocumentSheetV2, HandlebarsApplicationMixin }),
  apps: space("apps", { DocumentSheetConfig: space("apps.DocumentSheetConfig", { registerSheet }) }),
  elements: space("elements", { HTMLProseMirrorElement }),
  handlebars: space("handlebars", { getTemplate, loadTemplates, renderTemplate }),
  sheets: space("sheets", { ActiveEffectConfig, ActorSheetV2, ItemSheetV2 }),
  ux: space("ux", { DragDrop, FormDataExtended, TextEditor }),
});
