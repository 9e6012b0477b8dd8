import { NpcModel } from "../../data/actor/models";
import { partyActorOf } from "../../data/actors";
import { partyOf } from "../../data/snapshots";
import { templatePath } from "../../foundry/templates";
import { openWindow } from "../../foundry/windows";
import { sum } from "../../rules";
import { forecast } from "../../simulation/forecast";
import type { Job } from "../../simulation/forecast";
import { notify } from "../../text/notify";
import { t, threatText } from "../../text/translate";
import type { RenderOptions, WindowContext } from "../base/application";
import type { FieldValue, FormField } from "../base/fields";
import { AnimuszWindow } from "../base/windows";
import { candidates, entrantsOf, foesOf, opponentsOnScene } from "./entrants";
import { ratingOf } from "./rating";
import { runInSlices } from "./run";
import { forecastView } from "./view";
import type { ForecastView } from "./view";

const ID = "animusz-forecast";
const [FIGHTS, SEED] = [1000, 1];
const [MAX_HEROES, MAX_FOES] = [12, 60];

interface ForecastContext extends WindowContext, ReturnType<typeof candidates> {
  heroes: { uuid: string; name: string; img: string; checked: boolean }[];
  foes: { key: string; name: string; img: string; count: number; threat: string }[];
  maxFoes: number;
  /** Why no forecast can be made, or "". */
  obstacle: string;
  /** The share that is done, while one is being made. */
  running: { done: number } | null;
  result: ForecastView | null;
}

/** Opponents of one kind. Each token stands for itself, wounds and all, and any more are like their original. */
interface Row {
  actors: [Actor.Implementation, ...Actor.Implementation[]];
  count: number;
  /** 0 until it is rated. */
  threat: number;
}

const allHeroes = (): Actor.Implementation[] => game.actors.filter(({ type }) => type === "character");

function* play(heroes: Actor.Implementation[], rows: Row[]): Job<ForecastView> {
  const parties = [...new Set(heroes.map(({ uuid }) => partyActorOf(uuid)))].flatMap((party) => partyOf(party) ?? []);
  const lineup = { heroes: yield* entrantsOf(heroes), parties };
  const foes = [];
  for (const { actors, count } of rows) {
    foes.push(...(yield* foesOf(actors, count)));
  }
  const names = heroes.map(({ name }) => name);
  return forecastView(yield* forecast({ ...lineup, foes }, FIGHTS, SEED), names);
}

/** Plays a fight many times over, for the GM. It writes nothing. */
class ForecastWindow extends AnimuszWindow {
  static override DEFAULT_OPTIONS = {
    id: ID,
    classes: ["an-forecast"],
    window: { title: "ANIMUSZ.Forecast.title" },
    position: { width: 760 },
    actions: {
      scene: ForecastWindow.#takeScene,
      remove: ForecastWindow.#remove,
      run: ForecastWindow.#run,
    },
  };

  static override PARTS = { body: { template: templatePath("gm/forecast") } };

  /** The GM's ticks. A hero without one counts as chosen if they are in a party, or there is no party. */
  readonly #ticks = new Map<string, boolean>();
  /** By the id of the actor, which all its tokens share. */
  readonly #rows = new Map<string, Row>();
  #work = new AbortController();
  #running: ForecastContext["running"] = null;
  #result: ForecastView | null = null;

  constructor() {
    super();
    for (const actor of opponentsOnScene()) this.#add(actor);
  }

  #add(actor: Actor.Implementation): void {
    if (!(actor.system instanceof NpcModel)) return;
    const row = this.#rows.get(actor.id ?? "");
    if (!row) return void this.#rows.set(actor.id ?? "", { actors: [actor], count: 1, threat: actor.system.threat });
    row.actors.splice(row.count, 0, actor);
    row.count = Math.min(MAX_FOES, row.count + 1);
  }

  #heroes(): Actor.Implementation[] {
    const anyParty = allHeroes().some(({ uuid }) => partyActorOf(uuid));
    return allHeroes().filter(({ uuid }) => this.#ticks.get(uuid) ?? (!anyParty || !!partyActorOf(uuid)));
  }

  #obstacle(): string {
    const [heroes, foes] = [this.#heroes().length, sum([...this.#rows.values()].map(({ count }) => count))];
    if (!heroes || !foes) return t(heroes ? "Forecast.needsFoes" : "Forecast.needsHeroes");
    return heroes > MAX_HEROES || foes > MAX_FOES ? t("Forecast.tooMany", { heroes: MAX_HEROES, foes: MAX_FOES }) : "";
  }

  protected override async _prepareContext(options: RenderOptions): Promise<ForecastContext> {
    const context = await super._prepareContext(options);
    const chosen = this.#heroes();
    return {
      ...context,
      ...candidates(),
      heroes: allHeroes().map((hero) => {
        return { uuid: hero.uuid, name: hero.name, img: hero.img ?? "", checked: chosen.includes(hero) };
      }),
      foes: [...this.#rows].map(([key, { actors, count, threat }]) => {
        const { name, img } = game.actors.get(key) ?? actors[0];
        return { key, name, img: img ?? "", count, threat: threatText(threat) };
      }),
      maxFoes: MAX_FOES,
      obstacle: this.#obstacle(),
      running: this.#running,
      result: this.#result,
    };
  }

  /** Stops the work, and drops a result that is no longer about the fight shown. */
  #reset(): void {
    this.#work.abort();
    this.#work = new AbortController();
    this.#running = this.#result = null;
  }

  protected override async changed(field: FormField, value: FieldValue): Promise<void> {
    const { hero, path = "" } = field.dataset;
    const row = this.#rows.get(path);
    if (hero) this.#ticks.set(hero, Boolean(value));
    else if (row) row.count = Number(value);
    else if (value) {
      field.value = "";
      const picked: unknown = await foundry.utils.fromUuid(String(value));
      if (picked instanceof Actor) this.#add(picked);
    }
    this.#reset();
  }

  protected override _onClose(options: RenderOptions): void {
    super._onClose(options);
    this.#reset();
  }

  static #takeScene(this: ForecastWindow): void {
    const present = opponentsOnScene();
    if (!present.length) return notify("warn", t("Forecast.emptyScene"));
    this.#rows.clear();
    for (const actor of present) this.#add(actor);
    this.#reset();
    void this.render();
  }

  static #remove(this: ForecastWindow, event: MouseEvent, { dataset: { row = "" } }: HTMLElement): void {
    // A double click's second half lands on the row that has moved up.
    if (event.detail > 1) return;
    this.#rows.delete(row);
    this.#reset();
    void this.render();
  }

  /** The one button starts and cancels, so that it keeps the focus. */
  static async #run(this: ForecastWindow, event: MouseEvent): Promise<void> {
    if (event.detail > 1) return;
    const starts = !this.#running && !this.#obstacle();
    this.#reset();
    if (!starts) return void this.render();
    const [{ signal }, running] = [this.#work, (this.#running = { done: 0 })];
    await this.render();
    const onProgress = (done: number): void => {
      running.done = done;
      this.element.querySelector("progress")?.setAttribute("value", String(done));
    };
    try {
      const result = await runInSlices(play(this.#heroes(), [...this.#rows.values()]), { signal, onProgress });
      if (result) this.#result = result;
    } finally {
      if (!signal.aborted) {
        this.#running = null;
        await this.render();
      }
    }
    for (const row of this.#rows.values()) {
      if (row.threat || signal.aborted) continue;
      row.threat = (await ratingOf(row.actors[0], signal)) ?? 0;
      if (row.threat) await this.render();
    }
  }
}

export async function showForecast(): Promise<void> {
  await openWindow(foundry.applications.instances.get(ID) ?? new ForecastWindow());
}
