import { characterOf } from "../../data/snapshots";
import { templatePath } from "../../foundry/templates";
import { openWindow } from "../../foundry/windows";
import { causeOf } from "../../rules";
import { notify } from "../../text/notify";
import { listText, t } from "../../text/translate";
import type { Kind } from "../../workshop/kinds";
import { CARDS_ON_PAGE } from "../../workshop/pages";
import type { FieldValue, FormField } from "../base/fields";
import { AnimuszWindow } from "../base/windows";
import type { RenderOptions, WindowContext } from "../base/windows";
import { loadItemPartials } from "../item/editor";
import { menu, optionsOf } from "../item/controls";
import type { Control } from "../item/controls";
import { download } from "./files";
import { loadWorkshopPartials } from "./partials";
import { PAPERS, printFile } from "./print-file";
import type { PrintOrder } from "./print-file";
import { ofKind, sourceAt } from "./sources";

export interface PrinterContext extends WindowContext {
  chosen: Printer["chosen"];
  hand: boolean;
  kind: Kind;
  kinds: Control;
  count: number;
  names: string[];
  more: number;
  papers: Control;
  sheets: number;
  printing: boolean;
}

const NAMES_SHOWN = 120;

/** Where US Letter is the usual paper. */
const LETTER_LOCALES = /-(US|CA|MX)$/;

/** Makes a printable file: on its own for one actor, and as a tab of the workshop for any cards. */
export class Printer extends AnimuszWindow {
  static override DEFAULT_OPTIONS: object = {
    classes: ["an-workshop"],
    position: { width: 480 },
    actions: { print: Printer.#print },
  };

  static override PARTS: typeof AnimuszWindow.PARTS = { print: { template: templatePath("workshop/print") } };

  /** The only one whose cards this window prints. */
  actor?: Actor.Implementation;

  readonly chosen: { source: string; kind: Kind; paper: string; withCards: boolean; withSheet: boolean } = {
    source: "",
    kind: "action",
    paper: game.i18n.lang !== "pl" && LETTER_LOCALES.test(navigator.language) ? "letter" : "a4",
    withCards: true,
    withSheet: true,
  };

  #printing = false;

  async #order(): Promise<PrintOrder & { names: string[]; kind: Kind; kinds: Control }> {
    const { source, paper, withCards, withSheet } = this.chosen;
    const { name, cards: all, actor } = await sourceAt(source, this.actor);
    const { cards, ...chosen } = ofKind(all, this.chosen.kind);
    const names = cards.map((card) => card.name);
    return {
      ...chosen,
      name,
      paper,
      actor,
      names,
      cards: withCards || !actor ? cards : [],
      withSheet: withSheet && !!actor,
    };
  }

  protected override async _prepareContext(options: RenderOptions): Promise<PrinterContext> {
    await Promise.all([loadItemPartials(), loadWorkshopPartials()]);
    const { actor, names, cards, withSheet, kind, kinds } = await this.#order();
    return {
      ...(await super._prepareContext(options)),
      chosen: this.chosen,
      hand: !!characterOf(actor),
      kind,
      kinds,
      count: names.length,
      names: names.slice(0, NAMES_SHOWN),
      more: Math.max(0, names.length - NAMES_SHOWN),
      papers: menu("paper", t("Workshop.print.paper"), this.chosen.paper, optionsOf(PAPERS, "Workshop.print")),
      sheets: Math.ceil(cards.length / CARDS_ON_PAGE) + Number(withSheet),
      printing: this.#printing,
    };
  }

  protected override changed({ dataset: { path = "" } }: FormField, value: FieldValue): unknown {
    Object.assign(this.chosen, { [path]: value });
    return this.render();
  }

  static async #print(this: Printer): Promise<void> {
    if (this.#printing) return;
    this.#printing = true;
    void this.render();
    try {
      const order = await this.#order();
      const { html, missing } = await printFile(order);
      download(html, order.name, "html");
      if (missing.length) notify("warn", t("Workshop.print.noPictures", { paths: listText(missing) }));
    } catch (error) {
      notify("error", t("Workshop.print.failed", { cause: causeOf(error) }));
    }
    this.#printing = false;
    await this.render();
  }
}

export function showPrinter(actor: Actor.Implementation): Promise<unknown> {
  const id = `animusz-print-${actor.uuid.replaceAll(".", "-")}`;
  const window = { title: t("Workshop.print.title", { name: actor.name }) };
  const printer = foundry.applications.instances.get(id) ?? Object.assign(new Printer({ id, window }), { actor });
  return openWindow(printer);
}
