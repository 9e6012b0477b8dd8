import { SYSTEM_ID } from "../../foundry/system";
import { templatePath } from "../../foundry/templates";

export const loadWorkshopPartials = (): Promise<unknown> =>
  foundry.applications.handlebars.loadTemplates(
    Object.fromEntries(
      ["source", "item-card"].map((name) => [`${SYSTEM_ID}.workshop.${name}`, templatePath(`workshop/${name}`)]),
    ),
  );
