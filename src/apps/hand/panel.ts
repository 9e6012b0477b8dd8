// The hand: a window without a frame, docked above the hotbar.
import { knownSkills } from "../../data/catalogue";
import { characterOf } from "../../data/snapshots";
import { closest, isTag, mainWindow } from "../../foundry/dom";
import { templatePath } from "../../foundry/templates";
import { isOpen, openWindow } from "../../foundry/windows";
import type { Owned, Skill } from "../../rules";
import { PLAY_ACTIONS } from "../actor/actions/play";
import { asActions, dataAt } from "../actor/actions/press";
import { TALENT_ACTIONS } from "../actor/actions/talents";
import { AnimuszWindow } from "../base/windows";
import type { RenderOptions, WindowContext } from "../base/windows";
import { endTurn, handMenu, toggleFolded } from "./actions";
import { scrollSideways, stepBetweenCards } from "./keys";
import { Peek, takeOverTooltips } from "./peek";
import { preferences, togglePin } from "./preferences";
import { followed } from "./turn";
import { checksView, holderView, turnView } from "./view";
import type { ChecksView, HolderView, TurnView } from "./view";

interface PanelView {
  holder?: HolderView;
  checks?: ChecksView;
  turn?: TurnView;
  folded: boolean;
  scale: number;
  isGm: boolean;
}

export class HandPanel extends AnimuszWindow {
  static override DEFAULT_OPTIONS: typeof AnimuszWindow.DEFAULT_OPTIONS = {
    id: "animusz-hand",
    window: { frame: false, positioned: false },
    actions: {
      ...asActions({
        ...PLAY_ACTIONS,
        ...TALENT_ACTIONS,
        pin: ({ actor, button }) => togglePin(actor, dataAt(button, "item-id") ?? ""),
        openSheet: ({ actor }) => openWindow(actor.sheet),
      }),
      endTurn,
      handMenu,
      fold: toggleFolded,
      checks: HandPanel.#toggleChecks,
    },
  };

  static override PARTS = { hand: { template: templatePath("hand/hand") } };

  /** Whose hand is on the page, and so for whom its buttons act. */
  actor?: Actor.Implementation;
  #query = "";
  /** Set while the list of attributes and skills is open. */
  #everySkill?: Owned<Skill>[];
  #drawn = "";
  #prepared?: { actor?: Actor.Implementation; view: PanelView };
  #peek?: Peek;

  static async #toggleChecks(this: HandPanel): Promise<void> {
    if (this.#everySkill) return this.#closeChecks();
    this.#everySkill = await knownSkills();
    await this.render();
    this.element.querySelector<HTMLElement>(".an-dock__checks button")?.focus();
  }

  #closeChecks(): void {
    if (!this.#everySkill) return;
    this.#everySkill = undefined;
    if (this.element.querySelector(".an-dock__checks :focus")) this.#focusOn("[data-action=checks]");
    void this.render();
  }

  #focusOn(selector: string): void {
    this.element.querySelector<HTMLElement>(selector)?.focus();
  }

  #prepare(): { actor?: Actor.Implementation; view: PanelView } {
    const actor = followed();
    const character = characterOf(actor);
    const { handFolded, handScale } = preferences();
    const view = {
      holder: actor && character && holderView(actor, character, actor === this.actor ? this.#query : ""),
      checks: character && this.#everySkill && checksView(character, this.#everySkill),
      turn: turnView(character),
      folded: handFolded,
      scale: handScale / 100,
      isGm: game.user.isGM,
    };
    return { actor, view };
  }

  /** Draws the hand again only if it would look different. */
  async refresh(): Promise<void> {
    if (!preferences().handShown) return void (isOpen(this) && (await this.close({ animate: false })));
    const prepared = this.#prepare();
    if (isOpen(this) && JSON.stringify(prepared.view) === this.#drawn && prepared.actor === this.actor) return;
    this.#prepared = prepared;
    // eslint-disable-next-line no-restricted-syntax -- The hand belongs in the main window, wherever the user is.
    await this.render({ force: !isOpen(this) });
  }

  /** Hands the keyboard to the first card, or failing that to the first button. */
  async enter(): Promise<void> {
    if (preferences().handFolded) await toggleFolded();
    await this.refresh();
    this.#focusOn(this.element.querySelector(".an-mini") ? ".an-mini__play" : "button");
  }

  protected override async _prepareContext(options: RenderOptions): Promise<WindowContext & PanelView> {
    const context = await super._prepareContext(options);
    const { actor, view } = this.#prepared ?? this.#prepare();
    [this.actor, this.#query, this.#prepared] = [actor, view.holder?.query ?? "", undefined];
    this.#drawn = JSON.stringify(view);
    return { ...context, ...view };
  }

  protected override _replaceHTML(parts: Record<string, HTMLElement>, root: HTMLElement, options: RenderOptions): void {
    Object.values(parts).forEach(takeOverTooltips);
    super._replaceHTML(parts, root, options);
    void this.#peek?.draw();
  }

  /** `#ui-bottom` is Foundry's markup, not its API. Without it the hand floats where it would have been. */
  protected override _insertElement(element: HTMLElement): void {
    const { body } = mainWindow.document;
    const dock = body.querySelector("#ui-bottom");
    element.classList.replace("an-window", dock ? "an-docked" : "an-floating");
    (dock ?? body).prepend(element);
  }

  /** It lies under every window, like the hotbar. */
  override bringToFront(): void {}

  protected override _attachFrameListeners(): void {
    super._attachFrameListeners();
    const { element } = this;
    this.#peek = new Peek(element, () => this.actor);
    element.addEventListener("wheel", scrollSideways, { passive: true });
    element.addEventListener("keydown", stepBetweenCards);
    element.addEventListener("keydown", (event) => event.key === "Escape" && this.#onEscape(event));
    element.addEventListener("input", ({ target }) => {
      if (isTag(target, "input")) this.#query = target.value;
      void this.refresh();
    });
    element.addEventListener("click", ({ target }) => closest(target, "[data-action^=roll]") && this.#closeChecks());
    element.addEventListener("focusout", ({ relatedTarget }) => {
      const list = ".an-dock__checks, [data-action=checks]";
      if (!closest(relatedTarget, list) && !element.querySelector(`:is(${list}):hover`)) this.#closeChecks();
    });
  }

  /** Closes the list, or else gives the keyboard back to the map. A search field first empties itself. */
  #onEscape(event: KeyboardEvent): void {
    event.stopPropagation();
    if (this.#everySkill) this.#closeChecks();
    else if (!(isTag(event.target, "input") && event.target.value)) closest(event.target, ":focus")?.blur();
  }
}
