import { nextMorning, send } from "../../commands";
import { knownSkills } from "../../data/catalogue";
import { characterOf, partyOf } from "../../data/snapshots";
import { setting } from "../../foundry/settings";
import { templatePath } from "../../foundry/templates";
import { openWindow } from "../../foundry/windows";
import { MAX_MIS, MAX_TENSION, newModifier, noStakes, SESSION_EXPERIENCE, sleepRefusal } from "../../rules";
import type { Character, Owned, Party, Skill } from "../../rules";
import type { ChangeRow } from "../../text/changes";
import { t } from "../../text/translate";
import type { RenderOptions, WindowContext } from "../base/application";
import { confirm } from "../base/dialogs";
import type { FieldValue, FormField } from "../base/fields";
import { marked } from "../base/options";
import type { Option } from "../base/options";
import { tabsOf } from "../base/tabs";
import { LiveWindow } from "../base/windows";
import { checkFrom, checkOptions } from "../dice/menus";
import { changeOf, entriesOf } from "../item/control-changes";
import type { Change } from "../item/control-changes";
import { loadItemPartials } from "../item/editor";
import { selected } from "../selection";
import { circumstancesView } from "./circumstances";
import type { CircumstancesView } from "./circumstances";
import { agreesToSleep } from "./sleep";
import { sleepPreview } from "./sleep-preview";
import { builtView, dropTargets, firstEffect } from "./stakes";
import type { BuiltView } from "./stakes";
import { unapplied } from "./unapplied";

const ID = "animusz-gm-panel";

interface PanelContext extends WindowContext {
  session: number;
  form: Record<string, unknown>;
  circumstances: CircumstancesView;
  built: BuiltView;
  editable: true;
  /** How many characters the selected tokens are. */
  tokens: number;
  heroes: { uuid: string; name: string; img: string; checked: boolean }[];
  nobody: boolean;
  parties: Party[];
  checks: Option[];
  maxMis: number;
  maxTension: number;
  sleepers: ChangeRow[];
  noSleep: boolean;
  hours: number;
}

const heroes = (): Character[] =>
  game.actors.contents.flatMap((actor) => characterOf(actor) ?? []).filter(({ hero }) => hero);

function hoursUntilMorning(): number {
  const { minutesPerHour, secondsPerMinute } = game.time.calendar.days;
  return Math.max(1, Math.round((nextMorning() - game.time.worldTime) / (minutesPerHour * secondsPerMinute)));
}

/** The GM's controls for the whole table: game sessions, circumstances, requests, effects, awards, tension and sleep. */
class GmPanel extends LiveWindow {
  static override DEFAULT_OPTIONS = {
    id: ID,
    classes: ["an-gm"],
    window: { title: "ANIMUSZ.Gm.title" },
    position: { width: 740 },
    actions: {
      startSession: GmPanel.#startSession,
      circumstance: GmPanel.#circumstance,
      newCircumstance: GmPanel.#newCircumstance,
      choose: GmPanel.#choose,
      request: GmPanel.#request,
      addEntry: GmPanel.#addEntry,
      removeEntry: GmPanel.#removeEntry,
      effects: GmPanel.#effects,
      fortune: GmPanel.#fortune,
      experience: GmPanel.#experience,
      tension: GmPanel.#tension,
      sleep: GmPanel.#sleep,
    },
  };

  static override PARTS = { body: { template: templatePath("gm/panel") } };

  static override TABS = tabsOf("Gm.tab", { request: "roll", effects: "special", awards: "fortune", sleep: "sleep" });

  /** The GM's ticks. A hero without one counts as chosen if they are in a party, or there is no party. */
  readonly #ticks = new Map<string, boolean>();
  readonly #form = {
    check: "perception",
    mis: setting("defaultMis"),
    misHidden: false,
    blind: false,
    note: "",
    stakes: noStakes(),
    effects: [firstEffect()],
    fortune: 1,
    experience: SESSION_EXPERIENCE,
    reason: "",
    untilMorning: true,
  };
  #skills?: Promise<Owned<Skill>[]>;

  #chosen(): Character[] {
    const all = heroes();
    const anyParty = all.some(({ party }) => party);
    return all.filter(({ uuid, party }) => this.#ticks.get(uuid) ?? (!anyParty || !!party));
  }

  #actors(): string[] {
    return this.#chosen().map(({ uuid }) => uuid);
  }

  protected override async _prepareContext(options: RenderOptions): Promise<PanelContext> {
    await loadItemPartials();
    const chosen = this.#chosen();
    const skills = [...chosen.flatMap((hero) => hero.skills), ...(await (this.#skills ??= knownSkills()))];
    return {
      ...(await super._prepareContext(options)),
      session: setting("session"),
      form: this.#form,
      circumstances: await circumstancesView(),
      built: builtView(this.#form),
      editable: true,
      tokens: selected().length,
      heroes: heroes().map(({ uuid, name, img }) => ({
        uuid,
        name,
        img,
        checked: chosen.some((hero) => hero.uuid === uuid),
      })),
      nobody: !chosen.length,
      parties: game.actors.contents.flatMap((actor) => partyOf(actor) ?? []),
      checks: marked(checkOptions(skills), this.#form.check),
      maxMis: MAX_MIS,
      maxTension: MAX_TENSION,
      sleepers: sleepPreview(chosen),
      noSleep: !chosen.length || chosen.some(sleepRefusal),
      hours: hoursUntilMorning(),
    };
  }

  protected override changed({ dataset: { hero, path = "", parser } }: FormField, value: FieldValue): void {
    if (hero) this.#ticks.set(hero, Boolean(value));
    const change = !hero && changeOf(parser, path, value);
    if (typeof change === "function") this.#edit(path, change);
    else void this.render();
  }

  #edit(path: string, change: Change): void {
    const { getProperty, setProperty } = foundry.utils;
    setProperty(this.#form, path, change(getProperty(this.#form, path)));
    dropTargets(this.#form);
    void this.render();
  }

  static #addEntry(this: GmPanel, _event: Event, { dataset: { list, blank } }: HTMLElement): void {
    if (list && blank) this.#edit(list, (old) => [...entriesOf(old), JSON.parse(blank)]);
  }

  static #removeEntry(this: GmPanel, event: MouseEvent, { dataset: { list, index } }: HTMLElement): void {
    // A double click's second half lands on the row that has moved up.
    if (list && event.detail < 2) this.#edit(list, (old) => entriesOf(old).toSpliced(Number(index), 1));
  }

  static #effects(this: GmPanel, _event: Event, { dataset }: HTMLElement): void {
    const actors = "tokens" in dataset ? selected().map(({ uuid }) => uuid) : this.#actors();
    void send({ kind: "effects", actors, effects: structuredClone(this.#form.effects) });
  }

  static #choose(this: GmPanel, _event: Event, { dataset }: HTMLElement): void {
    for (const { uuid, party } of heroes())
      this.#ticks.set(uuid, dataset.party ? party === dataset.party : "all" in dataset);
    void this.render();
  }

  static #circumstance(_event: Event, { dataset: { scene, item, key } }: HTMLElement): void {
    void send({ kind: "circumstance", scene, ...(item ? { item } : { off: key }) });
  }

  static async #newCircumstance(): Promise<void> {
    const system = { modifiers: [newModifier("misfortune", 1)] };
    const item = await Item.implementation.create({ type: "circumstance", name: t("Circumstance.new"), system });
    if (item?.sheet instanceof foundry.applications.api.ApplicationV2) await openWindow(item.sheet);
  }

  static async #startSession(): Promise<void> {
    const yes = t("Gm.startSession");
    const details = unapplied();
    const question = [t("Gm.sessionQuestion"), ...(details.length ? [t("Gm.unapplied")] : [])].join(" ");
    if (await confirm({ title: yes, question, details, yes })) await send({ kind: "session" });
  }

  static #request(this: GmPanel): void {
    const { check, mis, misHidden, blind, note } = this.#form;
    const terms = { mis, misHidden, blind, note, stakes: structuredClone(this.#form.stakes) };
    void send({ kind: "request", actors: this.#actors(), check: checkFrom(check), ...terms });
  }

  static #fortune(this: GmPanel, _event: Event, { dataset: { party } }: HTMLElement): void {
    void send({ kind: "fortune", actors: party ? [party] : this.#actors(), amount: party ? 1 : this.#form.fortune });
  }

  static #experience(this: GmPanel): void {
    void send({ kind: "experience", actors: this.#actors(), amount: this.#form.experience, note: this.#form.reason });
  }

  static #tension(_event: Event, { dataset: { party = "", delta } }: HTMLElement): void {
    void send({ kind: "tension", party, delta: Number(delta) });
  }

  static async #sleep(this: GmPanel): Promise<void> {
    const actors = this.#actors();
    if (await agreesToSleep(this.#chosen()))
      await send({ kind: "sleep", actors, untilMorning: this.#form.untilMorning });
  }
}

export async function openGmPanel(): Promise<void> {
  if (game.user.isGM) await openWindow(foundry.applications.instances.get(ID) ?? new GmPanel());
}
