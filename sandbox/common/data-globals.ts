import { DataModel, TypeDataModel } from "./data-model";
import { DataModelValidationError } from "./fields/base";
import * as fields from "./fields/index";
import { host } from "./host";
import { ForcedDeletion, ForcedReplacement } from "./operators";
import { strict } from "./strict";
import * as utils from "./utils";

/** The namespaces of `foundry` that need no page. The client adds its own members. */
export function dataNamespaces(more: { abstract?: object; utils?: object } = {}): object {
  const operators = strict("foundry.data.operators", { ForcedDeletion, ForcedReplacement });
  return {
    abstract: strict("foundry.abstract", { DataModel, TypeDataModel, ...more.abstract }),
    data: strict("foundry.data", {
      fields: strict("foundry.data.fields", { ...fields }),
      validation: strict("foundry.data.validation", { DataModelValidationError }),
      ...(host.generation >= 14 && { operators }),
    }),
    utils: strict("foundry.utils", { ...utils, ...more.utils }),
  };
}

/** Lets Node load a system's data models: call it before importing them. */
export function installDataGlobals(): void {
  Reflect.set(globalThis, "foundry", strict("foundry", dataNamespaces()));
}
