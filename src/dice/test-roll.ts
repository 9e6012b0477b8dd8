import {
  DIE_KINDS,
  earnsGn,
  FOLLOW_UP_KINDS,
  isOneOf,
  meaningOf,
  POOL_KINDS,
  recordOf,
  Refusal,
  score,
  SIDES,
  sum,
} from "../rules";
import type { DieKind, Faces, FollowUp } from "../rules";

/** Kept in the roll's options, which survive a reload. A side of an opposed test has no MIS. */
export interface Aim {
  mis?: number;
  gn?: number;
}

/**
 * Dice whose total is their count of successes. Each term's flavor names its kind: `5d6[trait] + 1d6[misfortune]`.
 * Foundry revives a roll by its class name, so the name must not change.
 */
export class TestRoll extends Roll {
  declare options: Roll.Options & Aim;

  static fromPool(pool: Partial<Record<DieKind, number>>, aim: Aim = {}): TestRoll {
    const terms = DIE_KINDS.flatMap((kind) => (pool[kind] ? `${pool[kind]}d${SIDES}[${kind}]` : []));
    const options: Roll.Options & Aim = { ...aim };
    return new TestRoll(terms.join(" + ") || "0", {}, options);
  }

  /** Revives a roll that another client sent, refusing anything but rolled six-sided dice of known kinds. */
  static received(json: string): TestRoll {
    let roll: unknown;
    try {
      roll = TestRoll.fromJSON(json);
    } catch {
      throw new Refusal("badRoll");
    }
    const plain = (die: foundry.dice.terms.DiceTerm): boolean =>
      die.faces === SIDES && die.number === die.results.length && isOneOf(DIE_KINDS, die.flavor);
    if (!(roll instanceof TestRoll) || !roll._evaluated || !roll.dice.every(plain)) throw new Refusal("badRoll");
    return roll;
  }

  /** The faces shown by the dice of one kind. A die without a kind is a trait die. */
  facesOf(kind: DieKind): number[] {
    return this.dice
      .filter(({ flavor }) => (isOneOf(DIE_KINDS, flavor) ? flavor : "trait") === kind)
      .flatMap(({ results }) => results.filter(({ active }) => active !== false).map(({ result }) => result));
  }

  get faces(): Faces {
    return recordOf(POOL_KINDS, (kind) => this.facesOf(kind));
  }

  /** The kinds of dice in this roll. */
  get kinds(): DieKind[] {
    return DIE_KINDS.filter((kind) => this.facesOf(kind).length);
  }

  /** This roll as a follow-up, or null if it is a first roll. */
  get followUp(): FollowUp | null {
    const [kind, other] = this.kinds;
    return !other && isOneOf(FOLLOW_UP_KINDS, kind) ? { kind, faces: this.facesOf(kind) } : null;
  }

  /** 2.5: whether this first roll gives the right to a GN test. */
  get gnEarned(): boolean {
    const { mis } = this.options;
    return mis !== undefined && earnsGn(this.faces) && this._evaluateTotal() < mis;
  }

  protected override _evaluateTotal(): number {
    return Math.max(
      0,
      sum(DIE_KINDS.flatMap((kind) => this.facesOf(kind).map((face) => meaningOf(kind, face).successes))),
    );
  }

  override get total(): number | undefined {
    return this._evaluated ? this._evaluateTotal() : undefined;
  }

  static async rolled(pool: Partial<Record<DieKind, number>>, aim?: Aim, allowInteractive = true): Promise<TestRoll> {
    const roll = TestRoll.fromPool(pool, aim);
    await roll.evaluate({ allowInteractive });
    return roll;
  }

  /** 2.4 */
  static rollAnimusz(dice: number, allowInteractive = true): Promise<TestRoll> {
    return TestRoll.rolled({ animusz: dice }, {}, allowInteractive);
  }

  /** 2.5: the GN test that is on offer after the follow-ups so far. */
  async rollGn(followUps: FollowUp[] = []): Promise<TestRoll> {
    const { mis, gn } = this.options;
    const dice = mis === undefined || gn === undefined ? 0 : score({ mis, gn, faces: this.faces, followUps }).gnDice;
    if (!dice) throw new Refusal("gnNotEarned");
    return TestRoll.rolled({ gn: dice });
  }
}
