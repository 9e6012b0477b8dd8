import { SPENT_OF_BAR } from "./actor";

export class AnimuszToken extends TokenDocument {
  /** Foundry lets only stored values be edited from the HUD. Ours are derived, and the actor takes the edit. */
  override getBarAttribute(
    ...args: Parameters<TokenDocument["getBarAttribute"]>
  ): ReturnType<TokenDocument["getBarAttribute"]> {
    const bar = super.getBarAttribute(...args);
    return bar && bar.attribute in SPENT_OF_BAR ? { ...bar, editable: true } : bar;
  }
}
