import { type Data, getProperty } from "../../common/objects";
import { escapeHTML } from "../../common/utils";
import { renderTemplate } from "../applications";
import { refuseMembers, refuseOptions } from "../applications/unmodelled";
import { CONFIG, game, host } from "../core/globals";
import { deprecated } from "../core/strict";
import { MODIFIER } from "./modifiers";
import { DiceTerm, Die, NumericTerm, OperatorTerm, RollTerm } from "./terms";

interface RenderOptions extends Data {
  flavor?: string;
  template?: string;
  isPrivate?: boolean;
}

const CORE_TEMPLATE = "templates/dice/roll.hbs";
const TERM = new RegExp(
  `\\s*(?:(?<operator>[-+])|(?:(?<count>\\d*)[dD](?<faces>[1-9]\\d*)(?<modifiers>(?:${MODIFIER.source})*)` +
    `|(?<number>\\d+(?:\\.\\d+)?))(?:\\[(?<flavor>[^\\]]*)\\])?)\\s*`,
  "gy",
);

function toTerm({ operator, count, faces, modifiers, number, flavor }: Record<string, string> = {}): RollTerm {
  const options = flavor ? { flavor } : {};
  if (operator) return new OperatorTerm({ operator });
  if (number) return new NumericTerm({ number, options });
  return new Die({ number: count || 1, faces, modifiers: [...(modifiers?.match(MODIFIER) ?? [])], options });
}

const isOperator = (term?: RollTerm): term is OperatorTerm => term instanceof OperatorTerm;

export class Roll {
  static CHAT_TEMPLATE = CORE_TEMPLATE;

  terms: RollTerm[];
  _formula: string;
  _total?: number;
  _evaluated = false;

  constructor(
    formula = "",
    public data: object = {},
    public options: Data = {},
  ) {
    if (typeof formula !== "string") throw new Error("A roll's formula must be a string.");
    this.terms = new.target.parse(formula, data);
    this._formula = new.target.getFormula(this.terms);
  }

  static get defaultImplementation(): typeof Roll {
    return CONFIG.Dice.rolls[0] ?? Roll;
  }

  static create(formula: string, data?: object, options?: Data): Roll {
    return new this.defaultImplementation(formula, data, options);
  }

  static replaceFormulaData(formula: string, data: object, { missing }: { missing?: string } = {}): string {
    return formula.replace(/@([\w.-]*\w)/g, (match, path) => String(getProperty(data, path) ?? missing ?? match));
  }

  /** Sums of dice and numbers only. */
  static parse(formula: string, data: object = {}): RollTerm[] {
    const text = this.replaceFormulaData(formula, data, { missing: "0" }).trim();
    const matches = [...text.matchAll(TERM)];
    const terms = matches.map(({ groups }) => toTerm(groups));
    const joined = terms.every((term, index) => !index || isOperator(term) || isOperator(terms[index - 1]));
    if (matches.map(([match]) => match).join("") === text && joined && !isOperator(terms.at(-1))) return terms;
    throw new Error(`The sandbox cannot read the formula "${formula}": it knows sums of dice and numbers only.`);
  }

  static getFormula(terms: RollTerm[]): string {
    return terms.map(({ formula }) => formula).join("");
  }

  static validate(formula: string): boolean {
    try {
      return this.parse(formula).length > 0;
    } catch {
      return false;
    }
  }

  /** Looks the class up by name, and rebuilds the roll through its constructor. */
  static fromData(data: Data & { formula?: string; options?: Data; terms?: Data[] }): Roll {
    const rollClass = CONFIG.Dice.rolls.find(({ name }) => name === (data.class ?? this.name));
    if (!rollClass) throw new Error(`Unable to recreate ${data.class} from its data: the class is not registered.`);
    if (rollClass !== this) return rollClass.fromData(data);
    const roll = new this(data.formula, {}, data.options);
    roll.terms = (data.terms ?? []).map((term) => RollTerm.fromData(term));
    return data.evaluated ? Object.assign(roll, { _evaluated: true, _total: data.total }) : roll;
  }

  static fromJSON(json: string): Roll {
    return this.fromData(JSON.parse(json));
  }

  get formula(): string {
    return Roll.getFormula(this.terms);
  }

  get dice(): DiceTerm[] {
    return this.terms.filter((term) => term instanceof DiceTerm);
  }

  get result(): string {
    return this.terms.map(({ total }) => total).join("");
  }

  get total(): number | undefined {
    return this._total;
  }

  async evaluate(options: Data = {}): Promise<this> {
    if ("async" in options) deprecated("The option async of Roll#evaluate", 12);
    refuseOptions("Roll#evaluate", options, "allowInteractive");
    if (this._evaluated) throw new Error(`The ${this.constructor.name} has already been evaluated and is immutable.`);
    this._evaluated = true;
    for (const term of this.terms) if (!term._evaluated) term.evaluate();
    // Foundry totals a syntax tree, so a subclass cannot count on its `_evaluateTotal` being asked.
    let [total, sign] = [0, 1];
    for (const term of this.terms) {
      if (isOperator(term)) sign *= term.operator === "-" ? -1 : 1;
      else [total, sign] = [total + sign * Number(term.total), 1];
    }
    this._total = total;
    return this;
  }

  /** `data` and any other property are lost; only `options` carry state. */
  toJSON(): Data {
    const { options, _formula: formula, total, _evaluated: evaluated } = this;
    const terms = this.terms.map((term) => term.toJSON());
    return { class: this.constructor.name, options, dice: [], formula, terms, total, evaluated };
  }

  async getTooltip(): Promise<string> {
    const parts = this.dice.map(({ formula, faces, results }) => {
      const dice = results.map(
        (die) => `<li class="roll die d${faces}${die.active ? "" : " discarded"}">${die.result}`,
      );
      const heading = `<span class="part-formula">${escapeHTML(formula)}</span>`;
      return `<section class="tooltip-part">${heading}<ol class="dice-rolls">${dice.join("</li>")}</ol></section>`;
    });
    return `<div class="dice-tooltip">${parts.join("")}</div>`;
  }

  async _prepareChatRenderContext({ flavor, isPrivate }: RenderOptions = {}): Promise<Data> {
    if (isPrivate) return { formula: "???", flavor: null, user: game.userId, tooltip: "", total: "?" };
    const tooltip = await this.getTooltip();
    return {
      formula: this._formula,
      flavor: flavor ?? this.options.flavor,
      user: game.userId,
      tooltip,
      total: this.total,
    };
  }

  async render({
    template = Reflect.get(this.constructor, "CHAT_TEMPLATE"),
    ...options
  }: RenderOptions = {}): Promise<string> {
    if (!this._evaluated) await this.evaluate();
    const context = await this._prepareChatRenderContext(options);
    if (template && template !== CORE_TEMPLATE) return renderTemplate(template, context);
    const part = (name: string): string => `<div class="dice-${name}">${escapeHTML(context[name])}</div>`;
    const result = `<div class="dice-result">${part("formula")}${context.tooltip}${part("total")}</div>`;
    return `<div class="dice-roll">${context.flavor ? part("flavor") : ""}${result}</div>`;
  }

  /** Resolves to the message, or with `create: false` to its data. */
  toMessage(data: Data, options: Data & { create: false }): Promise<Data>;
  toMessage(data?: Data, options?: Data): Promise<ChatMessage | undefined>;
  async toMessage(data: Data = {}, { create = true, ...options }: Data = {}): Promise<unknown> {
    if (!this._evaluated) await this.evaluate();
    const messageClass = CONFIG.ChatMessage.documentClass;
    const message = new messageClass({
      content: String(this.total),
      sound: CONFIG.sounds.dice,
      ...data,
      rolls: [this],
    });
    if (host.generation < 14) message.applyRollMode(String(options.rollMode ?? "roll"));
    else if (options.rollMode !== undefined) deprecated("The option rollMode", 14);
    else message.applyMode(String(options.messageMode));
    return create ? messageClass.create(message.toObject(), options) : message.toObject();
  }
}

refuseMembers(Roll.prototype, "Roll#", "clone evaluateSync isDeterministic reroll roll");
