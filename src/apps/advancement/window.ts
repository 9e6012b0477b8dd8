import { send } from "../../commands";
import { ActionModel } from "../../data/item/models";
import { itemsOf } from "../../data/snapshots";
import { templatePath } from "../../foundry/templates";
import { careerRefund, experienceSpent, isOneOf, MAX_COUNT, SESSION_EXPERIENCE, talentsLost } from "../../rules";
import type { Career, Character, Owned } from "../../rules";
import { notify } from "../../text/notify";
import { t } from "../../text/translate";
import { confirm } from "../base/dialogs";
import type { FieldValue, FormField } from "../base/fields";
import { tabsOf } from "../base/tabs";
import type { RenderOptions, WindowContext } from "../base/windows";
import { HeroWindow, openFor } from "../creation/hero-window";
import { PAGE_ICONS, PAGE_IDS, PAGES } from "./pages";
import { rankView, SHELVES } from "./shelves";
import type { Shelf } from "./shelves";

/** The open page adds its own view. */
interface AdvancementContext extends WindowContext {
  page: string;
  hero: Character;
  spent: number;
  rank: ReturnType<typeof rankView>;
  /** The GM's form for awarding experience. */
  gift: { amount: number; note: string; min: number; max: number } | false;
}

/** Spends a hero's experience (9.3), and shows where it went. */
class Advancement extends HeroWindow {
  static override DEFAULT_OPTIONS = {
    ...HeroWindow.DEFAULT_OPTIONS,
    classes: ["an-advancement"],
    position: { width: 820, height: 700 },
    actions: {
      ...HeroWindow.DEFAULT_OPTIONS.actions,
      buy: Advancement.#buy,
      refund: Advancement.#refund,
      finish: Advancement.#finish,
      showShelf: Advancement.#showShelf,
      award: Advancement.#award,
    },
  };

  static override PARTS = { body: { template: templatePath("advancement/window") } };

  static override TABS = tabsOf("Advancement.tab", PAGE_ICONS);

  readonly #gift = { amount: SESSION_EXPERIENCE, note: "" };
  #shelf: Shelf = "open";

  override get title(): string {
    return t("Advancement.title");
  }

  protected override async _prepareContext(options: RenderOptions): Promise<AdvancementContext> {
    const context = await super._prepareContext(options);
    const { hero, catalogue, face } = this;
    const page = PAGE_IDS.find((id) => id === this.tabGroups.main) ?? "skills";
    const cards = itemsOf(this.actor, ActionModel);
    return {
      ...context,
      page,
      hero,
      spent: experienceSpent(hero),
      rank: rankView(hero),
      gift: game.user.isGM && page === "ledger" && { ...this.#gift, min: -MAX_COUNT, max: MAX_COUNT },
      ...PAGES[page]({ hero, cards, catalogue, face, shelf: this.#shelf, browse: (all) => this.browse(all) }),
    };
  }

  protected override changed({ dataset: { path } }: FormField, value: FieldValue): void {
    if (path === "amount") this.#gift.amount = Number(value);
    else this.#gift.note = String(value);
  }

  #confirmCareer(career: Owned<Career>, price: number): Promise<boolean> {
    const lost = talentsLost(this.hero, career).map(({ name }) => name);
    const count = careerRefund(this.hero, career);
    return confirm({
      title: t("Advancement.change.title"),
      question: t("Advancement.change.question", { name: this.hero.name, career: career.name, count: price }),
      details: [
        ...(lost.length ? [t("Advancement.change.lost", { talents: lost.join(", ") })] : []),
        ...(count ? [t("Creation.replace.refund", { count })] : []),
      ],
      yes: t("Advancement.change.yes"),
    });
  }

  static async #buy(this: Advancement, _event: Event, { dataset }: HTMLElement): Promise<void> {
    if (dataset.refusal) return notify("warn", dataset.refusal);
    const [subject, price] = [dataset.id ?? "", Number(dataset.price)];
    const career = this.catalogue.careers.find(({ id }) => id === subject);
    const costly = career && (this.hero.career || talentsLost(this.hero, career).length);
    if (costly && !(await this.#confirmCareer(career, price))) return;
    await send({ kind: "advance", actor: this.actor.uuid, subject, price });
  }

  static #refund(this: Advancement, _event: Event, { dataset: { id = "", refusal } }: HTMLElement): void {
    if (refusal) notify("warn", refusal);
    else void send({ kind: "refund", actor: this.actor.uuid, entry: id });
  }

  static #finish(this: Advancement, _event: Event, { dataset: { refusal } }: HTMLElement): void {
    if (refusal) notify("warn", refusal);
    else void send({ kind: "finishCareer", actor: this.actor.uuid });
  }

  static #showShelf(this: Advancement, _event: Event, { dataset: { id } }: HTMLElement): void {
    if (isOneOf(SHELVES, id)) this.#shelf = id;
    void this.render();
  }

  static #award(this: Advancement): void {
    void send({ kind: "experience", actors: [this.actor.uuid], ...this.#gift });
  }
}

export const openAdvancement = (actor: Actor.Implementation, page?: string): Promise<void> =>
  openFor(Advancement, actor, page);
