import { templatePath } from "../../foundry/templates";
import { openWindow } from "../../foundry/windows";
import { openGmPanel } from "../gm/panel";
import { LiveWindow } from "../base/windows";
import type { RenderOptions, WindowContext } from "../base/windows";
import { adventureOffers, heroOffers, importAdventures, importHeroes, rulesJournals } from "./starter";
import type { AdventureOffer } from "./starter";

const ID = "animusz-welcome";

interface WelcomeContext extends WindowContext {
  heroes: { name: string; img: string | null; uuid: string; career?: string }[];
  heroesHere: boolean;
  adventures: AdventureOffer[];
  rules: { name: string; uuid: string }[];
  complete: boolean;
}

/** Offers a GM all that a first evening needs. */
class Welcome extends LiveWindow {
  static override DEFAULT_OPTIONS = {
    id: ID,
    classes: ["an-welcome"],
    window: { title: "ANIMUSZ.Welcome.title" },
    position: { width: 620 },
    actions: {
      heroes: Welcome.#heroes,
      adventure: Welcome.#adventure,
      everything: Welcome.#everything,
      read: Welcome.#read,
      gmPanel: openGmPanel,
    },
  };

  static override PARTS = { body: { template: templatePath("welcome/welcome") } };

  /** One import at a time, so that each sees what the last one added. */
  #work: Promise<unknown> = Promise.resolve();

  protected override async _prepareContext(options: RenderOptions): Promise<WelcomeContext> {
    const [heroes, adventures, rules] = await Promise.all([heroOffers(), adventureOffers(), rulesJournals()]);
    const heroesHere = heroes.every(({ imported }) => imported);
    return {
      ...(await super._prepareContext(options)),
      heroes: heroes.map(({ shipped, imported = shipped }) => ({
        name: imported.name,
        img: imported.img,
        uuid: imported.uuid,
        career: imported.items.find(({ type }) => type === "career")?.name,
      })),
      heroesHere,
      adventures,
      rules: rules.map(({ name, uuid }) => ({ name, uuid })),
      complete: heroesHere && adventures.every(({ imported }) => imported),
    };
  }

  async #inTurn(step: () => Promise<unknown>): Promise<void> {
    this.#work = this.#work.then(step, step);
    await this.#work;
    await this.render();
  }

  static #heroes(this: Welcome): Promise<void> {
    return this.#inTurn(importHeroes);
  }

  static #adventure(this: Welcome, _event: Event, { dataset: { id } }: HTMLElement): Promise<void> {
    return this.#inTurn(() => importAdventures(id));
  }

  static #everything(this: Welcome): Promise<void> {
    return this.#inTurn(() => importHeroes().then(() => importAdventures()));
  }

  static async #read(this: Welcome, _event: Event, { dataset: { uuid = "" } }: HTMLElement): Promise<void> {
    const document: unknown = await foundry.utils.fromUuid(uuid);
    if (document instanceof Actor || document instanceof JournalEntry) await openWindow(document.sheet);
    else await this.render();
  }
}

export async function showWelcome(): Promise<void> {
  await openWindow(foundry.applications.instances.get(ID) ?? new Welcome());
}
