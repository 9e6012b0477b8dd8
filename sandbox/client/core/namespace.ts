import { dataNamespaces } from "../../common/data-globals";
import { equals } from "../../common/objects";
import { ForcedDeletion, ForcedReplacement } from "../../common/operators";
import { applications } from "../applications";
import { getDocumentClass, WorldCollection } from "../data/collections";
import { CompendiumCollection } from "../data/compendium";
import { Roll } from "../dice/roll";
import { DiceTerm, Die, NumericTerm, OperatorTerm, RollTerm } from "../dice/terms";
import * as documentClasses from "../documents";
import { Token } from "./canvas";
import { readTextFromFile, saveDataToFile } from "./files";
import { canvas, CONFIG, CONST, game, Hooks, host, ui } from "./globals";
import { lineSegmentIntersects } from "./grid";
import { Localization } from "./i18n";
import { retire, strict } from "./strict";
import { fromUuid, fromUuidSync, parseUuid } from "./uuid";

/** Globals that moved into `foundry.*`, or went altogether. */
const RETIRED_IN_12 = ["mergeObject", "duplicate", "deepClone", "getProperty", "setProperty", "randomID", "Die"];
const RETIRED_IN_13 = [
  ...["loadTemplates", "renderTemplate", "getTemplate", "saveDataToFile", "readTextFromFile", "TextEditor"],
  ...["Actors", "Items", "ActorSheet", "ItemSheet", "DocumentSheetConfig", "CompendiumCollection", "Tour"],
  ...["Application", "FormApplication", "Dialog", "DragDrop", "FormDataExtended", "ChatLog", "Token"],
];

function createNamespace(documents: object): object {
  const comparison = { [host.generation >= 14 ? "equals" : "objectsEqual"]: equals };
  const debouncedReload = (): void => void setTimeout(() => location.reload(), 250);
  const utils = {
    debouncedReload,
    fromUuid,
    fromUuidSync,
    parseUuid,
    lineSegmentIntersects,
    getDocumentClass,
    saveDataToFile,
    readTextFromFile,
  };
  const terms = strict("foundry.dice.terms", { DiceTerm, Die, NumericTerm, OperatorTerm, RollTerm });
  return strict("foundry", {
    ...dataNamespaces({ abstract: { Document: documentClasses.ClientDocument }, utils: { ...utils, ...comparison } }),
    applications,
    CONST,
    canvas: strict("foundry.canvas", { placeables: strict("foundry.canvas.placeables", { Token }) }),
    dice: strict("foundry.dice", { Roll, terms }),
    documents: strict("foundry.documents", {
      ...documents,
      abstract: strict("foundry.documents.abstract", { WorldCollection }),
      collections: strict("foundry.documents.collections", { CompendiumCollection }),
    }),
    helpers: strict("foundry.helpers", { Hooks, Localization }),
  });
}

/** Puts Foundry's globals on the page. */
export function installGlobals(): void {
  const { ClientDocument, ...documents } = documentClasses;
  const singletons = { game, CONFIG, CONST, Hooks, ui, canvas };
  const foundry = createNamespace(documents);
  Object.assign(globalThis, singletons, documents, { foundry, Roll, fromUuid, fromUuidSync, getDocumentClass });
  if (host.generation >= 14) {
    const _loc = (key: string, values?: Record<string, unknown>): string =>
      values ? game.i18n.format(key, values) : game.i18n.localize(key);
    Object.assign(globalThis, { _del: new ForcedDeletion(), _replace: ForcedReplacement.create, _loc });
  }
  Object.assign(Math, { clamp: (value: number, min: number, max: number) => Math.min(Math.max(value, min), max) });
  retire(globalThis, "", RETIRED_IN_12, 12);
  retire(globalThis, "", RETIRED_IN_13, 13);
}
