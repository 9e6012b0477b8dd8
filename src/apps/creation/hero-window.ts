// What the wizard and the advancement window share: one hero, the catalogue, and a way to browse its cards.
import { catalogueOf } from "../../commands/creation";
import { catalogueItems } from "../../data/catalogue";
import { characterOf } from "../../data/snapshots";
import { openWindow } from "../../foundry/windows";
import { CARD_TYPES, isOneOf, refusal, STANCES } from "../../rules";
import type { Card, CardType, Character, Stance, Catalogue } from "../../rules";
import { warn } from "../../text/notify";
import { t } from "../../text/translate";
import { AnimuszWindow } from "../base/windows";

const CATALOGUE_TYPES = ["career", "skill", "action", "talent", "weapon", "armour", "gear"] as const;

const loadCatalogue = async (): Promise<Catalogue> =>
  catalogueOf((await Promise.all(CATALOGUE_TYPES.map((type) => catalogueItems(type)))).flat());

export interface Subject {
  actor: Actor.Implementation;
  hero: Character;
  catalogue: Catalogue;
}

/** The cards of the chosen type, and the `filter` of `{{> animusz.card-tiles}}`. */
export interface Browsed<Shown> {
  shown: Shown[];
  filter: { types: { id: string; label: string; pressed: boolean }[]; faces: { id: Stance; pressed: boolean }[] };
}

export class HeroWindow extends AnimuszWindow {
  static override DEFAULT_OPTIONS = {
    classes: ["an-choosing"],
    window: { resizable: true },
    actions: { showFace: HeroWindow.#showFace, showType: HeroWindow.#showType },
  };

  protected readonly actor: Actor.Implementation;
  protected catalogue: Catalogue;
  protected face: Stance = "conservative";
  #hero: Character;
  #type: CardType | "" = "";

  constructor(id: string, { actor, hero, catalogue }: Subject) {
    super({ id });
    this.actor = actor;
    this.catalogue = catalogue;
    this.#hero = hero;
  }

  protected get hero(): Character {
    return (this.#hero = characterOf(this.actor) ?? this.#hero);
  }

  /** Foundry redraws a document's windows when it or its items change, and closes them when it is deleted. */
  protected override _attachFrameListeners(): void {
    super._attachFrameListeners();
    Reflect.set(this.actor.apps, this.id, this);
    this.addEventListener("close", () => Reflect.deleteProperty(this.actor.apps, this.id), { once: true });
    this.#followCatalogue();
  }

  /** The GM may share, change or remove one of the world's items while this window is open. */
  #followCatalogue(): void {
    const reload = foundry.utils.debounce(async () => {
      this.catalogue = await loadCatalogue();
      await this.render();
    }, 100);
    for (const hook of ["createItem", "updateItem", "deleteItem"] as const) {
      const id = Hooks.on(hook, ({ parent, pack }: Item.Implementation) => void (!parent && !pack && reload()));
      this.addEventListener("close", () => Hooks.off(hook, id), { once: true });
    }
  }

  protected browse<Shown extends Card>(cards: readonly Shown[]): Browsed<Shown> {
    const present = CARD_TYPES.filter((type) => cards.some((card) => card.type === type));
    const chosen = isOneOf(present, this.#type) ? this.#type : "";
    const types = ["", ...present].map((id) => ({
      id,
      label: t(id ? `CardType.${id}` : "Choice.all"),
      pressed: id === chosen,
    }));
    return {
      shown: present.flatMap((type) => (chosen && type !== chosen ? [] : cards.filter((card) => card.type === type))),
      filter: { types, faces: STANCES.map((id) => ({ id, pressed: id === this.face })) },
    };
  }

  static #showFace(this: HeroWindow, _event: Event, { dataset: { id } }: HTMLElement): void {
    if (isOneOf(STANCES, id)) this.face = id;
    void this.render();
  }

  static #showType(this: HeroWindow, _event: Event, { dataset: { id } }: HTMLElement): void {
    this.#type = isOneOf(CARD_TYPES, id) ? id : "";
    void this.render();
  }
}

/** Opens a hero's window of one kind, or brings the open one forward. */
export async function openFor(
  Window: new (id: string, subject: Subject) => HeroWindow,
  actor: Actor.Implementation,
  tab?: string,
): Promise<void> {
  const hero = characterOf(actor);
  const refuse = (reason: string): void => warn(refusal(reason, { name: actor.name }));
  if (!hero?.hero) return refuse("onlyHeroes");
  if (actor.pack) return refuse("inCompendium");
  if (!actor.isOwner) return refuse("notOwner");
  const catalogue = await loadCatalogue();
  const id = `animusz-${Window.name}-${actor.uuid.replaceAll(".", "-")}`;
  const window = foundry.applications.instances.get(id) ?? new Window(id, { actor, hero, catalogue });
  if (tab) window.tabGroups.main = tab;
  await openWindow(window);
}
