import { holdingsOf } from "../../commands/cards";
import type { HeldCard } from "../../commands/cards";
import { templatePath } from "../../foundry/templates";
import { causeOf } from "../../rules";
import { notify } from "../../text/notify";
import { listText, t } from "../../text/translate";
import { cardOfItem } from "../../workshop/items";
import type { Step } from "../../workshop/items";
import { blocks } from "../../workshop/problems";
import type { TableCard } from "../../workshop/table-card";
import { forExport, writeCsv, writeJson } from "../../workshop/write";
import type { FieldValue, FormField } from "../base/fields";
import { tabsOf } from "../base/tabs";
import type { RenderOptions } from "../base/windows";
import type { Control } from "../item/controls";
import { exampleCards } from "./example";
import { download } from "./files";
import { cautionsFor, planJob, readJob, runJob } from "./import-job";
import type { ImportJob } from "./import-job";
import { openPush } from "./open";
import { problemLists, stepLists } from "./preview";
import { Printer } from "./printer";
import type { PrinterContext } from "./printer";
import { destinationMenu, sourceAt, sourceMenu } from "./sources";
import { worldVocabulary } from "./words";

interface WorkshopContext extends PrinterContext {
  sources: Control;
  destinations: Control;
  busy?: { task: string; done: number };
  done?: { created: number; updated: number; held: number };
  job?: {
    name: string;
    blocked: boolean;
    problems: ReturnType<typeof problemLists>;
    steps: ReturnType<typeof stepLists>;
    due: number;
  };
}

async function downloadCsv(cards: readonly TableCard[], name: string): Promise<void> {
  // Excel splits a file by its locale's list separator, which in Polish is the semicolon.
  download(writeCsv(cards, await worldVocabulary(), game.i18n.lang === "pl" ? ";" : ","), name, "csv");
}

/** The GM's window for getting cards in from a spreadsheet, and out to one or to paper. */
class Workshop extends Printer {
  static override DEFAULT_OPTIONS = {
    id: "animusz-workshop",
    window: { title: "ANIMUSZ.Workshop.title", resizable: true },
    position: { width: 720, height: 600 },
    actions: {
      chooseFile: Workshop.#chooseFile,
      clear: Workshop.#clear,
      showCard: Workshop.#showCard,
      importCards: Workshop.#importCards,
      push: Workshop.#push,
      exportCards: Workshop.#exportCards,
      template: () => downloadCsv(exampleCards(), t("Workshop.template.file")),
    },
  };

  static override PARTS = {
    tabs: { template: templatePath("partials/tabs") },
    import: { template: templatePath("workshop/import") },
    export: { template: templatePath("workshop/export") },
    print: { template: templatePath("workshop/print") },
  };

  static override TABS = tabsOf("Workshop.tab", { import: "import", export: "export", print: "print" });

  #job?: ImportJob & { name: string };
  /** What the preview shows. */
  #steps: Step<HeldCard>[] = [];
  #destination = "";
  #openCard = "";
  #busy?: { task: "reading" | "writing"; done: number };
  /** The last import, and the cards that it replaced. */
  #done?: { created: number; updated: number; replaced: Item.Implementation[] };

  protected override async _prepareContext(options: RenderOptions): Promise<WorkshopContext> {
    const [job, steps] = [this.#job, this.#steps];
    return {
      ...(await super._prepareContext(options)),
      sources: sourceMenu(this.chosen.source),
      destinations: destinationMenu(this.#destination),
      busy: this.#busy,
      done: this.#done && { ...this.#done, held: holdingsOf(this.#done.replaced).length },
      job: job && {
        name: job.name,
        blocked: job.problems.some(blocks),
        problems: problemLists([...job.problems, ...(await cautionsFor(steps, this.#destination))]),
        steps: stepLists(steps, job.words, this.#openCard),
        due: steps.filter(({ status }) => status !== "unchanged").length,
      },
    };
  }

  protected override _attachFrameListeners(): void {
    super._attachFrameListeners();
    const frame = this.element;
    frame.addEventListener("dragover", (event) => event.preventDefault());
    frame.addEventListener("drop", (event) => this.#receive(event, event.dataTransfer?.files[0]));
    frame.addEventListener("paste", (event) => {
      // A spreadsheet puts a picture of the cells on the clipboard too, so the text comes first.
      this.#receive(event, event.clipboardData?.getData("text/plain") || event.clipboardData?.files[0]);
    });
  }

  protected override changed(field: FormField, value: FieldValue): unknown {
    if (field instanceof HTMLInputElement && field.type === "file") {
      const file = field.files?.[0];
      // Emptied, so that choosing the same file again, once it is corrected, is a change.
      field.value = "";
      return file && this.#read(file);
    }
    if (field instanceof HTMLTextAreaElement) return value && this.#read(String(value));
    if (field.dataset.path !== "destination") return super.changed(field, value);
    this.#destination = String(value);
    return this.#work("reading", async () => undefined);
  }

  #receive(event: Event, input: File | string | undefined): void {
    event.preventDefault();
    event.stopPropagation();
    if (input) void this.#read(input);
  }

  /** Runs one task at a time behind the progress bar, then brings the preview up to date. */
  async #work(task: "reading" | "writing", run: (progress: (done: number) => void) => Promise<void>): Promise<void> {
    if (this.#busy) return;
    const busy = (this.#busy = { task, done: 0 });
    try {
      await this.render();
      await run((done) => {
        busy.done = done;
        if (this.rendered) this.element.querySelector("progress")?.setAttribute("value", String(done));
      });
      this.#steps = this.#job ? await planJob(this.#job, this.#destination) : [];
    } finally {
      this.#busy = undefined;
      await this.render();
      // The control that had the focus is gone or was disabled, and pasting needs it to be in the window.
      if (this.rendered) this.element.querySelector<HTMLElement>("[data-landing]")?.focus();
    }
  }

  #read(input: File | string): Promise<void> {
    const name = input instanceof File ? input.name : t("Workshop.import.pasted");
    this.tabGroups.main = "import";
    return this.#work("reading", async (progress) => {
      try {
        this.#job = { ...(await readJob(input, progress)), name };
        this.#done = undefined;
      } catch (error) {
        notify("error", t("Workshop.import.unreadable", { name, cause: causeOf(error) }));
      }
    });
  }

  static #importCards(this: Workshop): Promise<void> {
    return this.#work("writing", async (progress) => {
      const steps = this.#steps;
      try {
        if (!this.#job) return;
        if (!(await runJob(this.#job, steps, this.#destination, progress))) {
          return notify("warn", t("Workshop.import.stale"));
        }
      } catch (error) {
        return notify("error", t("Workshop.import.failed", { cause: causeOf(error) }));
      }
      const replaced = steps.flatMap(({ status, held }) => (status === "changed" && held?.item) || []);
      this.#done = { created: steps.filter(({ held }) => !held).length, updated: replaced.length, replaced };
      this.#job = undefined;
    });
  }

  static #chooseFile(this: Workshop): void {
    this.element.querySelector<HTMLElement>("input[type=file]")?.click();
  }

  static #clear(this: Workshop): Promise<void> {
    return this.#work("reading", async () => (this.#job = undefined));
  }

  static #showCard(this: Workshop, _event: Event, { dataset: { card = "" } }: HTMLElement): void {
    this.#openCard = card === this.#openCard ? "" : card;
    void this.render();
  }

  static #push(this: Workshop): Promise<void> {
    return openPush(this.#done?.replaced ?? []);
  }

  static async #exportCards(this: Workshop, _event: Event, { dataset: { format } }: HTMLElement): Promise<void> {
    const { name, cards: held } = await sourceAt(this.chosen.source);
    const { cards, clashes } = forExport(held.map(cardOfItem));
    const [clash] = clashes;
    if (clash) {
      const names = listText(clash.map((card) => card.name));
      notify("warn", t("Workshop.export.clash", { count: clashes.length, names }));
    }
    const file = `${t("Workshop.export.file")} ${name}`;
    if (format === "csv") await downloadCsv(cards, file);
    else download(writeJson(cards), file, "json");
  }
}

/** One for good, so that closing it during an import cannot let a second import start beside the first. */
const workshop = new Workshop();

export const showWorkshop = (): Promise<unknown> => workshop.render({ force: true });
