// A fight that does not end without a word about the outcomes that still wait.
import { AnimuszCombat } from "../../documents/combat";
import { load } from "../load";

/** An option of a deletion that the GM has already agreed to. */
const ASKED = "animuszAsked";

export class AskingCombat extends AnimuszCombat {
  /** One question is enough, so ours stands in for Foundry's. */
  override async endCombat(): Promise<this> {
    const loaded = await load(import("./unapplied"));
    const waiting = loaded?.unappliedIn(this) ?? [];
    if (!waiting.length) return super.endCombat();
    const options = { render: true, [ASKED]: true };
    if (await loaded?.agreesToLose(waiting)) await this.delete(options);
    return this;
  }

  /** A macro or a module that deletes the fight must not be held up by a question, so the GM is only told. */
  protected override async _preDelete(...args: Parameters<Combat["_preDelete"]>): Promise<boolean | undefined> {
    if ((await super._preDelete(...args)) === false) return false;
    if (!(ASKED in args[0])) (await load(import("./unapplied")))?.warnOfLoss(this);
    return undefined;
  }
}
