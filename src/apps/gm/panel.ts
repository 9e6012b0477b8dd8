import { nextMorning, send } from "../../commands";
import { knownSkills } from "../../data/catalogue";
import { characterOf, partyOf } from "../../data/snapshots";
import { setting } from "../../foundry/settings";
import { templatePath } from "../../foundry/templates";
import { openWindow } from "../../foundry/windows";
import { MAX_MIS, MAX_TENSION, SESSION_EXPERIENCE, sleepRefusal } from "../../rules";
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
import { agreesToSleep, sleepPreview } from "./sleep";
import { unapplied } from "./unapplied";

const ID = "animusz-gm-panel";

interface PanelContext extends WindowContext {
  session: number;
  form: Record<string, FieldValue>;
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

/** The GM's controls for the whole table: game sessions, requests, awards, tension and sleep. */
class GmPanel extends LiveWindow {
  static override DEFAULT_OPTIONS = {
    id: ID,
    classes: ["an-gm"],
    window: { title: "ANIMUSZ.Gm.title" },
    position: { width: 600 },
    actions: {
      startSession: GmPanel.#startSession,
      choose: GmPanel.#choose,
      request: GmPanel.#request,
      fortune: GmPanel.#fortune,
      experience: GmPanel.#experience,
      tension: GmPanel.#tension,
      sleep: GmPanel.#sleep,
    },
  };

  static override PARTS = { body: { template: templatePath("gm/panel") } };

  static override TABS = tabsOf("Gm.tab", { request: "roll", awards: "fortune", sleep: "sleep" });

  /** The GM's ticks. A hero without one counts as chosen if they are in a party, or there is no party. */
  readonly #ticks = new Map<string, boolean>();
  readonly #form = {
    check: "perception",
    mis: setting("defaultMis"),
    misHidden: false,
    blind: false,
    note: "",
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
    const chosen = this.#chosen();
    const skills = [...chosen.flatMap((hero) => hero.skills), ...(await (this.#skills ??= knownSkills()))];
    return {
      ...(await super._prepareContext(options)),
      session: setting("session"),
      form: this.#form,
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

  protected override changed({ dataset: { hero, path = "" } }: FormField, value: FieldValue): void {
    if (hero) this.#ticks.set(hero, Boolean(value));
    else Object.assign(this.#form, { [path]: value });
    void this.render();
  }

  static #choose(this: GmPanel, _event: Event, { dataset }: HTMLElement): void {
    for (const { uuid, party } of heroes())
      this.#ticks.set(uuid, dataset.party ? party === dataset.party : "all" in dataset);
    void this.render();
  }

  static async #startSession(): Promise<void> {
    const yes = t("Gm.startSession");
    const details = unapplied();
    const question = [t("Gm.sessionQuestion"), ...(details.length ? [t("Gm.unapplied")] : [])].join(" ");
    if (await confirm({ title: yes, question, details, yes })) await send({ kind: "session" });
  }

  static #request(this: GmPanel): void {
    const { check, mis, misHidden, blind, note } = this.#form;
    void send({ kind: "request", actors: this.#actors(), check: checkFrom(check), mis, misHidden, blind, note });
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
