import { holdingsOf, tableItems } from "../../commands/cards";
import type { HeldCard } from "../../commands/cards";
import { templatePath } from "../../foundry/templates";
import { openWindow } from "../../foundry/windows";
import { causeOf, isOneOf, keysOf } from "../../rules";
import { notify } from "../../text/notify";
import { listText, t } from "../../text/translate";
import { ENCODINGS } from "../../workshop/decode";
import { cardOfItem } from "../../workshop/items";
import type { Step } from "../../workshop/items";
import { KINDS } from "../../workshop/kinds";
import type { Entry } from "../../workshop/table-item";
import { delimiterIn, forExport, writeCsv, writeJson } from "../../workshop/write";
import type { FieldValue, FormField } from "../base/fields";
import { tabsOf } from "../base/tabs";
import type { RenderOptions } from "../base/windows";
import type { Control } from "../item/controls";
import { hiddenOf, shareWithPlayers } from "../item/listing";
import { exampleCards } from "./example";
import { exampleItems } from "./example-items";
import { download } from "./files";
import { bytesOf, cautionsFor, planJob, readJob, runJob } from "./import-job";
import type { ImportJob, ImportRequest, Progress } from "./import-job";
import { COLUMN_PATH, previewOf } from "./preview";
import type { Preview } from "./preview";
import { Printer } from "./printer";
import type { PrinterContext } from "./printer";
import { showPush } from "./push";
import { destinationMenu, ofKind, sourceAt, sourceMenu } from "./sources";
import { worldVocabulary } from "./words";

interface WorkshopContext extends PrinterContext {
  sources: Control;
  destinations: Control;
  templates: readonly string[];
  busy?: { task: string; done: number };
  done?: { created: number; updated: number };
  job?: Preview;
  /** How many of the file's cards players cannot see, and how many copies of any card are out of date. */
  reach?: { hidden: number; outdated: number };
}

type Work = (progress: Progress) => Promise<unknown>;

async function downloadCsv(cards: readonly Entry[], name: string): Promise<void> {
  download(writeCsv(cards, await worldVocabulary(), delimiterIn(game.i18n.lang)), name, "csv");
}

function downloadTemplate(_event: Event, { dataset: { kind } }: HTMLElement): Promise<void> {
  if (!isOneOf(KINDS, kind)) return Promise.resolve();
  const name = `${t("Workshop.template.file")} ${t(`Workshop.kind.${kind}`)}`;
  return downloadCsv(kind === "action" ? exampleCards() : exampleItems(kind), name);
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
      share: Workshop.#share,
      exportCards: Workshop.#exportCards,
      template: downloadTemplate,
    },
  };

  static override PARTS = {
    tabs: { template: templatePath("partials/tabs") },
    import: { template: templatePath("workshop/import") },
    export: { template: templatePath("workshop/export") },
    print: { template: templatePath("workshop/print") },
  };

  static override TABS = tabsOf("Workshop.tab", { import: "import", export: "export", print: "print" });

  #job?: ImportJob;
  /** What the preview shows. */
  #steps: Step<HeldCard>[] = [];
  #destination = "";
  #openCard = "";
  #busy?: { task: "reading" | "writing"; done: number; queue: Work[] };
  /** The last import, and all the cards of its file. */
  #done?: { created: number; updated: number; items: Item.Implementation[] };

  /** The items that the file's cards are, as far as they are saved. */
  get #fileItems(): Item.Implementation[] {
    const saved = this.#steps.flatMap(({ status, held }) => (status === "unchanged" && held?.item) || []);
    return this.#job ? saved : (this.#done?.items ?? []);
  }

  /** The cards that holders' copies are compared with. The file's come last to count first, being perhaps in a compendium. */
  get #originals(): Item.Implementation[] {
    return [...tableItems(game.items).map(({ item }) => item), ...this.#fileItems];
  }

  #reach(): WorkshopContext["reach"] {
    const items = new Set(this.#fileItems);
    const hidden = hiddenOf([...items]).filter((item) => items.has(item)).length;
    return { hidden, outdated: holdingsOf(this.#originals).length };
  }

  protected override async _prepareContext(options: RenderOptions): Promise<WorkshopContext> {
    const [job, steps] = [this.#job, this.#steps];
    const pending = steps.some(({ status }) => status !== "unchanged");
    return {
      ...(await super._prepareContext(options)),
      sources: sourceMenu(this.chosen.source),
      destinations: destinationMenu(this.#destination),
      templates: KINDS,
      busy: this.#busy,
      done: this.#done,
      job: job && previewOf(job, steps, await cautionsFor(steps, this.#destination), this.#openCard),
      reach: pending || job?.cards.length === 0 ? undefined : this.#reach(),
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
    const { path = "" } = field.dataset;
    if (field.matches("[type=file]")) {
      const file = this.element.querySelector<HTMLInputElement>("input[type=file]")?.files?.[0];
      // Emptied, so that choosing the same file again, once it is corrected, is a change.
      field.value = "";
      return file && this.#read(file);
    }
    if (field.matches("textarea")) return value && this.#read(String(value));
    if (path === "encoding" && isOneOf(keysOf(ENCODINGS), value)) return this.#reread(() => ({ encoding: value }));
    if (path === "holds" && isOneOf(KINDS, value)) return this.#reread(() => ({ kind: value, mapped: new Map() }));
    if (path.startsWith(COLUMN_PATH)) {
      const column = path.slice(COLUMN_PATH.length);
      return this.#reread(({ mapped }) => ({ mapped: new Map([...mapped, [column, String(value)]]) }));
    }
    if (path !== "destination") return super.changed(field, value);
    return this.#work("reading", async () => (this.#destination = String(value)));
  }

  #receive(event: Event, input: File | string | undefined): void {
    event.preventDefault();
    event.stopPropagation();
    if (input) void this.#read(input);
  }

  /** Works behind the progress bar, then brings the preview up to date. What is asked meanwhile waits its turn. */
  async #work(task: "reading" | "writing", work: Work): Promise<void> {
    if (this.#busy) return void this.#busy.queue.push(work);
    const busy = (this.#busy = { task, done: 0, queue: [work] });
    try {
      await this.render();
      for (const next of busy.queue) {
        await next((done) => {
          busy.done = done;
          if (this.rendered) this.element.querySelector("progress")?.setAttribute("value", String(done));
        });
        this.#steps = this.#job ? await planJob(this.#job, this.#destination) : [];
      }
    } finally {
      this.#busy = undefined;
      await this.render();
      // The control that had the focus is gone or was disabled, and pasting needs it to be in the window.
      const focusKept = this.rendered && this.element.querySelector("select:focus");
      if (this.rendered && !focusKept) this.element.querySelector<HTMLElement>("[data-landing]")?.focus();
    }
  }

  #read(input: File | string): Promise<void> {
    const name = typeof input === "string" ? t("Workshop.import.pasted") : input.name;
    this.tabGroups.main = "import";
    return this.#work("reading", async (progress) => {
      // A file that is corrected and given again still has its kind and its columns.
      const { mapped = new Map(), kind } = this.#job?.request.name === name ? this.#job.request : {};
      try {
        const request = {
          name,
          mapped,
          kind: typeof input === "string" ? undefined : kind,
          input: typeof input === "string" ? input : await bytesOf(input),
        };
        this.#job = await readJob(request, progress);
        this.#done = undefined;
      } catch (error) {
        notify("error", t("Workshop.import.unreadable", { name, cause: causeOf(error) }));
      }
    });
  }

  #reread(change: (request: ImportRequest) => Partial<ImportRequest>): Promise<void> {
    return this.#work("reading", async (progress) => {
      const request = this.#job?.request;
      if (request) this.#job = await readJob({ ...request, ...change(request) }, progress);
    });
  }

  async #write(progress: Progress): Promise<void> {
    const steps = this.#steps;
    if (!this.#job) return;
    const imported = await runJob(this.#job, steps, this.#destination, progress);
    if (!imported) return notify("warn", t("Workshop.import.stale"));
    const counts = { created: imported.created.length, updated: imported.updated.length };
    const left = steps.filter(({ status }) => status !== "unchanged").length - counts.created - counts.updated;
    if (left) return notify("warn", t("Workshop.import.vetoed", { ...counts, left }));
    this.#done = { ...counts, items: [...imported.created, ...steps.flatMap(({ held }) => held?.item ?? [])] };
    this.#job = undefined;
  }

  static async #importCards(this: Workshop): Promise<void> {
    // It does not wait its turn, since it would then write a preview that nobody has seen.
    if (this.#busy) return;
    await this.#work("writing", (progress) =>
      this.#write(progress).catch((error) => notify("error", t("Workshop.import.failed", { cause: causeOf(error) }))),
    );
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
    return showPush(this.#originals, () => this.render());
  }

  static async #share(this: Workshop): Promise<void> {
    await shareWithPlayers(this.#fileItems);
    await this.render();
  }

  static async #exportCards(this: Workshop, _event: Event, { dataset: { format } }: HTMLElement): Promise<void> {
    const { name, cards: all } = await sourceAt(this.chosen.source);
    const { kind, cards: held } = ofKind(all, this.chosen.kind);
    const { cards, clashes } = forExport(held.map(cardOfItem));
    const [clash] = clashes;
    if (clash) {
      const names = listText(clash.map((card) => card.name));
      notify("warn", t("Workshop.export.clash", { count: clashes.length, names }));
    }
    const file = `${t(`Workshop.kind.${kind}`)} ${name}`;
    if (format === "csv") await downloadCsv(cards, file);
    else download(writeJson(cards), file, "json");
  }
}

/** One for good, so that closing it during an import cannot let a second import start beside the first. */
const workshop = new Workshop();

export const showWorkshop = (): Promise<unknown> => openWindow(workshop);
