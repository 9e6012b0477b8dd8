import { send } from "../../commands";
import { budgets, entriesOf, isBlank } from "../../commands/creation";
import { templatePath } from "../../foundry/templates";
import { openWindow } from "../../foundry/windows";
import {
  ATTRIBUTES,
  blankBlueprint,
  byIdentifier,
  creationRefusals,
  experienceSpent,
  isOneOf,
  kitOf,
  previewOf,
  randomBlueprint,
  recordOf,
  spendingOf,
  trimBlueprint,
  untrainedValue,
} from "../../rules";
import type { Blueprint } from "../../rules";
import { notify } from "../../text/notify";
import { refusalText } from "../../text/terms";
import { t } from "../../text/translate";
import { confirm } from "../base/dialogs";
import type { FieldValue, FormField } from "../base/fields";
import { tabsOf } from "../base/tabs";
import type { RenderOptions, WindowContext } from "../base/windows";
import { editDraft, firstDraft, replaceDraft, restoreDraft } from "./drafts";
import type { Drafts } from "./drafts";
import { HeroWindow, openFor } from "./hero-window";
import type { Subject } from "./hero-window";
import { keep, recall } from "./saved";
import { railView, STEP_VIEWS, STEPS } from "./steps";
import type { RailView, Step, Workings } from "./steps";

/** The open step's view is added under that step's name. */
interface WizardContext extends WindowContext {
  step: Step;
  rail: RailView;
  name: string;
  first: boolean;
  problems: string[];
  unspent: string[];
  replaces: boolean;
  restorable: boolean;
  finishing: boolean;
  /** Whether the browser could store the choices. */
  kept: boolean;
}

/** Makes a hero step by step (9.1, 9.2). Nothing is written to the actor until the last one. */
class CreationWizard extends HeroWindow {
  static override DEFAULT_OPTIONS = {
    ...HeroWindow.DEFAULT_OPTIONS,
    classes: ["an-creation"],
    position: { width: 1000, height: 700 },
    actions: {
      ...HeroWindow.DEFAULT_OPTIONS.actions,
      pick: CreationWizard.#pick,
      turn: CreationWizard.#turn,
      random: CreationWizard.#random,
      reset: CreationWizard.#reset,
      restore: CreationWizard.#restore,
      finish: CreationWizard.#finish,
    },
  };

  static override PARTS = { body: { template: templatePath("creation/wizard") } };

  static override TABS = tabsOf(
    "Creation.step",
    recordOf(STEPS, () => ""),
  );

  #name: string | null;
  #drafts: Drafts;
  #finishing = false;
  #kept = true;

  constructor(id: string, subject: Subject) {
    super(id, subject);
    const saved = recall(subject.actor);
    this.tabGroups.main = STEPS.find((step) => step === saved?.step) ?? STEPS[0];
    this.#name = saved?.name ?? null;
    this.#drafts = saved?.drafts ?? firstDraft(blankBlueprint(budgets()));
  }

  override get title(): string {
    return t("Creation.title");
  }

  /** The choices that are on offer now. */
  get #blueprint(): Blueprint {
    return trimBlueprint(this.#drafts.current, this.catalogue);
  }

  get #step(): Step {
    return STEPS.find((step) => step === this.tabGroups.main) ?? STEPS[0];
  }

  override changeTab(...args: Parameters<HeroWindow["changeTab"]>): void {
    super.changeTab(...args);
    this.#save();
  }

  #problems(): string[] {
    return creationRefusals(this.hero, this.#blueprint, this.catalogue, budgets()).map(refusalText);
  }

  protected override async _prepareContext(options: RenderOptions): Promise<WizardContext> {
    const context = await super._prepareContext(options);
    const [blueprint, step, { catalogue, face }] = [this.#blueprint, this.#step, this];
    const preview = previewOf(this.hero, blueprint, catalogue);
    const workings: Workings = { blueprint, catalogue, preview, face, browse: (cards) => this.browse(cards) };
    const spending = spendingOf(blueprint, budgets());
    const unspent = (["characterPoints", "skillPoints"] as const).flatMap((id) => {
      const count = spending[id].budget - spending[id].spent;
      return count > 0 ? t(`Creation.unspent.${id}`, { count }) : [];
    });
    return {
      ...context,
      step,
      [step]: STEP_VIEWS[step](workings),
      rail: railView(workings, spending),
      name: this.#name ?? this.actor.name,
      first: step === STEPS[0],
      problems: this.#problems(),
      unspent,
      replaces: !isBlank(this.actor),
      restorable: this.#drafts.earlier.length > 0,
      finishing: this.#finishing,
      kept: this.#kept,
    };
  }

  #save(): void {
    this.#kept = keep(this.actor, { step: this.#step, name: this.#name, drafts: this.#drafts });
  }

  #show(drafts: Drafts): void {
    this.#drafts = drafts;
    this.#save();
    void this.render();
  }

  #change(changes: Partial<Blueprint>): void {
    this.#show(editDraft(this.#drafts, changes));
  }

  protected override changed({ dataset: { kind, id = "" } }: FormField, value: FieldValue): void {
    const { attributes, skills } = this.#blueprint;
    const skill = kind === "skill" && byIdentifier(this.catalogue.skills, id);
    if (skill) {
      const points = Math.max(0, Number(value) - untrainedValue(attributes[skill.attribute]));
      this.#change({ skills: [...skills.filter((other) => other !== id), ...Array<string>(points).fill(id)] });
    } else if (isOneOf(ATTRIBUTES, id)) {
      this.#change({ attributes: { ...attributes, [id]: Number(value) } });
    } else if (kind === "name") {
      this.#name = String(value);
      this.#save();
    }
  }

  static #pick(this: CreationWizard, _event: Event, { dataset: { kind, id = "" } }: HTMLElement): void {
    if (kind !== "cards" && kind !== "talents") return this.#change({ career: id });
    const chosen = this.#drafts.current[kind];
    this.#change({ [kind]: chosen.includes(id) ? chosen.filter((other) => other !== id) : [...chosen, id] });
  }

  static #turn(this: CreationWizard, _event: Event, { dataset: { by } }: HTMLElement): void {
    this.changeTab(STEPS[STEPS.indexOf(this.#step) + Number(by)] ?? this.#step, "main");
  }

  static #random(this: CreationWizard): void {
    this.tabGroups.main = "review";
    const random = randomBlueprint(this.hero, this.catalogue, budgets(), () => Math.random());
    this.#show(replaceDraft(this.#drafts, random));
  }

  static #reset(this: CreationWizard): void {
    this.tabGroups.main = STEPS[0];
    this.#show(replaceDraft(this.#drafts, blankBlueprint(budgets())));
  }

  static #restore(this: CreationWizard): void {
    this.#show(restoreDraft(this.#drafts));
  }

  #confirmReplacing(): Promise<boolean> {
    const held = this.actor.items.map(({ name }) => name).join(", ");
    const count = experienceSpent(this.hero);
    return confirm({
      title: t("Creation.replace.title"),
      question: t("Creation.replace.question", { name: this.actor.name }),
      details: [
        held && t("Creation.replace.items", { items: held }),
        count ? t("Creation.replace.refund", { count }) : "",
        t("Creation.replace.kept"),
      ].filter(Boolean),
      yes: t("Creation.replace.yes"),
    });
  }

  async #submit(): Promise<boolean> {
    const { actor, catalogue } = this;
    const blueprint = this.#blueprint;
    const replace = isBlank(actor) ? undefined : actor.items.map(({ id }) => id ?? "");
    if (replace && !(await this.#confirmReplacing())) return false;
    const items = entriesOf(kitOf(blueprint, catalogue)).map(({ id }) => id);
    const name = this.#name ?? actor.name;
    return (await send({ kind: "createHero", actor: actor.uuid, name, blueprint, items, replace })).ok;
  }

  static async #finish(this: CreationWizard): Promise<void> {
    const [problem] = this.#problems();
    if (problem) return notify("warn", problem);
    if (this.#finishing) return;
    this.#finishing = true;
    const made = await this.#submit().finally(() => (this.#finishing = false));
    if (!made) return void this.render();
    keep(this.actor, null);
    await this.close();
    await openWindow(this.actor.sheet);
  }
}

export const openCreation = (actor: Actor.Implementation): Promise<void> => openFor(CreationWizard, actor);
