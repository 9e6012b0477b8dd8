import { identifierOf } from "../data/catalogue";
import { systemPath } from "../foundry/system";

export class AnimuszItem extends Item {
  static override getDefaultArtwork(data?: Item.CreateData): Item.GetDefaultArtworkReturn {
    return { img: systemPath(`art/default/${data?.type ?? "gear"}.svg`) };
  }

  /** A new item gets an identifier of its own, and so does one duplicated in the sidebar to be made into another. */
  protected override async _preCreate(...args: Parameters<Item["_preCreate"]>): Promise<boolean | undefined> {
    if ((await super._preCreate(...args)) === false) return false;
    const identifier = identifierOf(this);
    const duplicated =
      !this.parent &&
      !this.pack &&
      this._stats.duplicateSource &&
      game.items.some((item) => identifierOf(item) === identifier);
    if (!identifier || duplicated)
      this.updateSource({ system: { identifier: foundry.utils.randomID(8).toLowerCase() } });
    return undefined;
  }
}
