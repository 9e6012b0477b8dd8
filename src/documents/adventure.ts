import { SYSTEM_ID } from "../foundry/system";

export class AnimuszAdventure extends Adventure {
  /** Foundry overwrites what an earlier import brought. Our own adventures only add what the world lacks. */
  override async prepareImport(options?: Adventure.PrepareImportOptions): Promise<Adventure.ImportData> {
    const data = await super.prepareImport(options);
    if (!this.pack?.startsWith(`${SYSTEM_ID}.`)) return data;
    const { olderTexts, onlyMissing } = await import("../data/imports");
    for (const { name } of olderTexts(data))
      ui.notifications.info("ANIMUSZ.Welcome.olderText", { format: { name }, permanent: true, console: false });
    return onlyMissing(data);
  }
}
