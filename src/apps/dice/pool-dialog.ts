import { answerTest, rollTest } from "../../commands";
import { knownSkills } from "../../data/catalogue";
import { RequestModel } from "../../data/message/request";
import { characterAt } from "../../data/snapshots";
import { currentRollMode, ROLL_MODES } from "../../foundry/compat";
import { isTag } from "../../foundry/dom";
import { usingKeyboard } from "../../foundry/focus";
import { templatePath } from "../../foundry/templates";
import { openWindow } from "../../foundry/windows";
import { allCosts, DIFFICULTIES, MAX_MIS, MAX_POOL, noCheck, POOL_KINDS, Refusal } from "../../rules";
import type { Check, Choices, Owned, Plan, Skill } from "../../rules";
import { costsText } from "../../text/costs";
import { warn } from "../../text/notify";
import { checkName, refusalText } from "../../text/terms";
import { t } from "../../text/translate";
import type { FieldValue, FormField } from "../base/fields";
import { putOnHotbar } from "../base/hotbar";
import { marked } from "../base/options";
import type { Option } from "../base/options";
import { LiveWindow } from "../base/windows";
import type { RenderOptions, WindowContext } from "../base/windows";
import { goalOf } from "./goal";
import { keptOptions } from "./kept-options";
import { checkFrom, checkOptions, checkValue } from "./menus";
import { poolView } from "./pool-view";
import type { PoolView } from "./pool-view";
import { wouldBeWasted } from "./targets";
import { targetsView, toggled } from "./target-choice";
import type { TargetsView } from "./target-choice";
import { planFor } from "./subject";
import type { PoolSubject } from "./subject";

interface AimView {
  mis: number;
  max: number;
  named: { value: number; label: string; pressed: boolean }[];
  mayHide: boolean;
  hidden?: boolean;
}

/** What can be set. A control that does not apply to this test is false. */
interface PoolForm {
  rolls: boolean;
  aim: AimView | false;
  checks: Option[] | false;
  choosing: TargetsView | false;
  /** The card would be spent on nobody, which takes a press of its own. */
  aimless: boolean;
  /** Whether it can be put on the hotbar: an answer to a message cannot. */
  repeatable: boolean;
  targets: string;
  choices: Required<Choices>;
  fortune: number;
  maxDice: number;
  extra: { kind: string; label: string; path: string; value: number }[];
  talents?: { id: string; name: string; checked: boolean }[];
  modes: Option[] | false;
  /** All that the roll would spend. */
  costs: string;
  confirm?: string;
  overriding: boolean;
}

interface PoolContext extends WindowContext, Partial<PoolForm & PoolView> {
  problems: string[];
  blocked: boolean;
}

const ID_PREFIX = "animusz-pool";

/** Sets a test's MIS and extra dice, naming the source of every die and showing the exact odds. */
class PoolDialog extends LiveWindow {
  static override DEFAULT_OPTIONS = {
    classes: ["an-pool"],
    position: { width: 620 },
    actions: {
      roll: PoolDialog.#roll,
      setMis: PoolDialog.#setMis,
      aim: PoolDialog.#toggleTarget,
      toHotbar: PoolDialog.#toHotbar,
    },
  };

  static override PARTS = { body: { template: templatePath("dice/pool") } };

  readonly #subject: PoolSubject & { choices: Required<Choices> };
  readonly #title: string;
  #skills?: Promise<Owned<Skill>[]>;
  /** What the field that is being typed in held before the first keystroke. */
  #beforeTyping?: string;
  /** The window can still be pressed while it fades. */
  #rolled = false;

  constructor(subject: PoolSubject, title: string) {
    super({ id: `${ID_PREFIX}-${foundry.utils.randomID()}` });
    const choices = { fortune: 0, help: 0, extra: {}, talents: [], ...subject.choices };
    this.#subject = { ...subject, choices };
    this.#title = title;
  }

  override get title(): string {
    return this.#title;
  }

  protected override async _prepareContext(options: RenderOptions): Promise<PoolContext> {
    const context = await super._prepareContext(options);
    const subject = this.#subject;
    const { actor, card, request, answering, choices } = subject;
    const fortune = characterAt(actor)?.state.fortune ?? 0;
    choices.fortune = Math.min(choices.fortune, fortune);
    const plan = this.#plan();
    if (plan instanceof Refusal) return { ...context, problems: [refusalText(plan)], blocked: true };

    const asked = game.messages.get(request ?? "")?.system;
    const opposed = !!plan.opposedBy.attribute;
    const free = !request && !answering && !subject.treats;
    const skills = free && !card ? await (this.#skills ??= knownSkills()) : [];
    const overrides = game.user.isGM && !(opposed && !plan.targets.length);
    return {
      ...context,
      ...poolView(plan, goalOf(plan, subject)),
      rolls: !!plan.built,
      aim: free && !!plan.built && !opposed && this.#aim(plan.mis),
      checks: free && !card && marked(checkOptions(skills), checkValue(subject.opposedBy ?? noCheck())),
      choosing: free && targetsView(plan),
      aimless: !plan.refusals.length && wouldBeWasted(plan),
      repeatable: free,
      targets: plan.targets.map(({ name }) => name).join(", "),
      choices,
      fortune,
      maxDice: MAX_POOL,
      extra: POOL_KINDS.map((kind) => ({
        kind,
        label: t(`Pool.extra.${kind}`),
        path: `choices.extra.${kind}`,
        value: choices.extra[kind] ?? 0,
      })),
      talents: plan.built?.offered.map(({ id, name }) => ({ id, name, checked: choices.talents.includes(id) })),
      modes:
        !answering &&
        !(asked instanceof RequestModel && asked.blind) &&
        marked(
          ROLL_MODES.map((value) => ({ value, label: t(`Pool.mode.${value}`) })),
          subject.mode ?? currentRollMode(),
        ),
      costs: costsText(allCosts(plan), plan.character),
      confirm: plan.card?.face.requires.text,
      problems: plan.refusals.map(refusalText),
      blocked: plan.refusals.length > 0 && !overrides,
      overriding: plan.refusals.length > 0 && overrides,
    };
  }

  #aim(mis: number): AimView {
    return {
      mis,
      max: MAX_MIS,
      named: Object.entries(DIFFICULTIES).map(([id, value]) => ({
        value,
        label: t(`Difficulty.${id}`),
        pressed: value === mis,
      })),
      mayHide: game.user.isGM,
      hidden: this.#subject.misHidden,
    };
  }

  /** A declared talent that has stopped being available, by recharging for instance, is dropped. So is a deleted target. */
  #plan(): Plan | Refusal {
    const { choices, targets } = this.#subject;
    if (targets?.some((uuid) => !characterAt(uuid))) this.#subject.targets = undefined;
    const bare = planFor({ ...this.#subject, choices: {} });
    if (bare instanceof Refusal) return bare;
    choices.talents = choices.talents.filter((id) => bare.built?.offered.some((talent) => talent.id === id));
    return planFor(this.#subject);
  }

  protected override _attachFrameListeners(): void {
    super._attachFrameListeners();
    this.element.addEventListener("input", ({ target }) => {
      if (isTag(target, "input") && target.type === "number") this.#onKeystroke(target);
    });
    for (const type of ["change", "focusout"])
      this.element.addEventListener(type, () => (this.#beforeTyping = undefined));
    this.element.addEventListener("keydown", (event) => event.key === "Enter" && this.#onEnter(event));
  }

  /** Enter rolls, unless it is meant for a button that was reached by keyboard, or confirms a bad number. */
  #onEnter(event: KeyboardEvent): void {
    const { target } = event;
    if (isTag(target, "button") && usingKeyboard() && !event.repeat) return;
    if (isTag(target, "input") && !(target.value && target.validity.valid)) return;
    event.preventDefault();
    // A key that is still held from opening the dialog must not roll.
    if (!event.repeat) this.element.querySelector<HTMLElement>("[data-action=roll].an-button--primary")?.click();
  }

  /** The odds follow each valid number. A refused 25 goes back to what was there, not to the 2 that it began with. */
  #onKeystroke(input: HTMLInputElement): void {
    this.#beforeTyping ??= input.defaultValue;
    const valid = input.value && input.validity.valid;
    if (!valid) input.defaultValue = this.#beforeTyping;
    this.changed(input, Number(valid ? input.value : this.#beforeTyping));
  }

  protected override changed({ dataset: { path = "", talent } }: FormField, value: FieldValue): void {
    const subject = this.#subject;
    const { choices } = subject;
    if (talent) choices.talents = [...choices.talents.filter((id) => id !== talent), ...(value ? [talent] : [])];
    else if (path === "opposedBy") this.#oppose(checkFrom(String(value)));
    else foundry.utils.setProperty(subject, path, value);
    void this.render();
  }

  /** A choice whose control leaves the dialog must not go on counting unseen. */
  #oppose(opposedBy: Check): void {
    Object.assign(this.#subject, { opposedBy }, opposedBy.attribute ? { misHidden: false } : { targets: undefined });
  }

  static #setMis(this: PoolDialog, _event: Event, button: HTMLElement): void {
    this.#subject.mis = Number(button.dataset.mis);
    void this.render();
  }

  static #toggleTarget(this: PoolDialog, _event: Event, button: HTMLElement): void {
    const plan = this.#plan();
    if (!(plan instanceof Refusal)) this.#subject.targets = toggled(plan, button.dataset.uuid ?? "");
    void this.render();
  }

  static #toHotbar(this: PoolDialog): void {
    const { actor, card, check } = this.#subject;
    const dragged = card ? { type: "Item", uuid: `${actor}.Item.${card}` } : { type: "AnimuszCheck", actor, ...check };
    putOnHotbar({ ...dragged, options: keptOptions(this.#subject) });
  }

  static async #roll(this: PoolDialog): Promise<void> {
    if (this.#rolled) return;
    const { answering, ...options } = this.#subject;
    const plan = this.#plan();
    const override = game.user.isGM && !(plan instanceof Refusal) && plan.refusals.length > 0;
    const outcome = await (answering
      ? answerTest(answering, options.actor, options.choices)
      : rollTest({ ...options, override }));
    this.#rolled = outcome.ok;
    if (outcome.ok) await this.close();
  }
}

/** Opens the pool dialog in place of any that is open, or says why this test cannot be set up. */
export async function openPoolDialog(subject: PoolSubject): Promise<void> {
  const plan = planFor(subject);
  if (plan instanceof Refusal) return warn(plan);
  for (const open of [...foundry.applications.instances.values()]) if (open instanceof PoolDialog) void open.close();
  const name = plan.card?.name ?? checkName(plan.built?.check ?? noCheck());
  await openWindow(new PoolDialog(subject, `${plan.character.name}: ${name}`));
}
