import type { Data } from "../../common/objects";
import { CONFIG, host } from "../core/globals";
import { applyModifier, type DieResult } from "./modifiers";

export interface TermData extends Data {
  options?: Data;
}

const MAX_DICE = 999;

export abstract class RollTerm {
  static SERIALIZE_ATTRIBUTES: string[] = [];

  readonly options: Data;
  _evaluated = false;

  constructor({ options = {} }: TermData = {}) {
    this.options = options;
  }

  static fromData(data: Data): RollTerm {
    const termClass = [Die, NumericTerm, OperatorTerm].find(({ name }) => name === data.class);
    if (!termClass) throw new Error(`Unable to recreate the roll term ${data.class}.`);
    return Object.assign(new termClass(structuredClone(data)), { _evaluated: Boolean(data.evaluated) });
  }

  abstract get expression(): string;

  abstract get total(): number | string | undefined;

  get flavor(): string {
    return String(this.options.flavor ?? "");
  }

  get formula(): string {
    return this.flavor ? `${this.expression}[${this.flavor}]` : this.expression;
  }

  evaluate(): this {
    if (this._evaluated) throw new Error(`The ${this.constructor.name} has already been evaluated and is immutable.`);
    this._evaluated = true;
    return this;
  }

  toJSON(): Data {
    const keys: string[] = Reflect.get(this.constructor, "SERIALIZE_ATTRIBUTES");
    const own = Object.fromEntries(keys.map((key) => [key, Reflect.get(this, key)]));
    return { class: this.constructor.name, options: this.options, evaluated: this._evaluated, ...own };
  }
}

export class NumericTerm extends RollTerm {
  static override SERIALIZE_ATTRIBUTES = ["number"];

  number: number;

  constructor(data: TermData) {
    super(data);
    this.number = Number(data.number);
  }

  get expression(): string {
    return String(this.number);
  }

  get total(): number {
    return this.number;
  }
}

export class OperatorTerm extends RollTerm {
  static override SERIALIZE_ATTRIBUTES = ["operator"];

  operator: string;

  constructor(data: TermData) {
    super(data);
    this.operator = String(data.operator);
    this._evaluated = true;
  }

  get expression(): string {
    return ` ${this.operator} `;
  }

  get total(): string {
    return this.expression;
  }
}

export class DiceTerm extends RollTerm {
  static override SERIALIZE_ATTRIBUTES = ["number", "faces", "modifiers", "results"];

  number: number;
  faces: number;
  modifiers: string[];
  results: DieResult[];

  constructor(data: TermData & { modifiers?: string[]; results?: DieResult[] } = {}) {
    super(data);
    this.number = Number(data.number ?? 1);
    this.faces = Number(data.faces ?? 6);
    this.modifiers = data.modifiers ?? [];
    this.results = data.results ?? [];
    this._evaluated = this.results.length > 0;
  }

  get expression(): string {
    return `${this.number}d${this.faces}${this.modifiers.join("")}`;
  }

  get values(): number[] {
    return this.results.filter(({ active }) => active).map(({ result }) => result);
  }

  get total(): number | undefined {
    if (!this._evaluated) return undefined;
    return this.results.reduce((sum, { active, count, result }) => sum + (active ? (count ?? result) : 0), 0);
  }

  mapRandomFace(uniform: number): number {
    const face = Math.min(Math.floor(uniform * this.faces) + 1, this.faces);
    return host.variants.faceDirection === "up" ? face : this.faces + 1 - face;
  }

  randomFace(): number {
    return this.mapRandomFace(CONFIG.Dice.randomUniform());
  }

  override evaluate(): this {
    if (this.number > MAX_DICE) throw new Error(`You may not evaluate a DiceTerm with more than ${MAX_DICE} dice.`);
    super.evaluate();
    this.results = Array.from({ length: this.number }, () => ({ result: this.randomFace(), active: true }));
    for (const modifier of this.modifiers) applyModifier(modifier, this.results);
    return this;
  }
}

export class Die extends DiceTerm {
  static DENOMINATION = "d";
}
