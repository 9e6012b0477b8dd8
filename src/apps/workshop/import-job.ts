// One import, from a file or pasted cells to written cards.
import { importCards, tableItems } from "../../commands/cards";
import type { HeldCard, Imported } from "../../commands/cards";
import { shippedItems } from "../../data/catalogue";
import { cautions, lostSecrets, otherTypes } from "../../workshop/cautions";
import { fileContents, textContents, tooLarge } from "../../workshop/contents";
import type { Contents } from "../../workshop/contents";
import type { Encoding } from "../../workshop/decode";
import type { ColumnMap } from "../../workshop/header";
import { cardOfItem, planImport } from "../../workshop/items";
import type { Step } from "../../workshop/items";
import type { Kind } from "../../workshop/kinds";
import { MAX_BYTES } from "../../workshop/limits";
import { blocks } from "../../workshop/problems";
import type { Problem } from "../../workshop/problems";
import { readInSteps } from "../../workshop/read";
import type { Reading } from "../../workshop/read";
import { typeOf } from "../../workshop/table-item";
import type { Vocabulary } from "../../workshop/vocabulary";
import { destinationAt, sourceAt } from "./sources";
import { worldVocabulary } from "./words";

/** How long to work before letting the browser draw, in milliseconds. */
const SLICE = 30;

export type Progress = (done: number) => void;

/** What the user gave, and what they have said of it since. */
export interface ImportRequest {
  name: string;
  /** Pasted text, or a file's bytes, kept because a file that is saved again can no longer be read. None if too large. */
  input?: Uint8Array | string;
  encoding?: Encoding;
  kind?: Kind;
  mapped: ColumnMap;
}

export interface ImportJob extends Reading {
  request: ImportRequest;
  encoding?: Encoding;
  words: Vocabulary;
}

export const bytesOf = async (file: File): Promise<Uint8Array | undefined> =>
  file.size > MAX_BYTES ? undefined : new Uint8Array(await file.arrayBuffer());

async function contentsOf({ input, encoding }: ImportRequest): Promise<Contents> {
  if (input === undefined) return tooLarge();
  return typeof input === "string" ? textContents(input, true) : fileContents(input, encoding);
}

export async function readJob(request: ImportRequest, progress: Progress): Promise<ImportJob> {
  const [words, contents] = await Promise.all([worldVocabulary(), contentsOf(request)]);
  const steps = readInSteps(contents, words, request.mapped, request.kind);
  for (let paused = performance.now(); ;) {
    const step = steps.next();
    if (step.done) return { ...step.value, request, encoding: contents.encoding, words };
    if (performance.now() - paused < SLICE) continue;
    progress(step.value);
    await new Promise((resolve) => setTimeout(resolve));
    paused = performance.now();
  }
}

/** In the world, a card is found in whichever folder it lies. */
export const planJob = async ({ sound, derived }: ImportJob, place: string): Promise<Step<HeldCard>[]> =>
  sound.length ? planImport(sound, (await sourceAt(destinationAt(place).pack ?? "")).cards, derived) : [];

/** The world's cards take the place of shipped ones in lists, and those of a compendium do not. */
export async function cautionsFor(steps: readonly Step<HeldCard>[], place: string): Promise<Problem[]> {
  const due = steps.filter(({ status }) => status !== "unchanged");
  const cards = due.map(({ card }) => card);
  const { pack = "" } = destinationAt(place);
  const types = pack ? [] : [...new Set(cards.map(typeOf))];
  const shipped = tableItems((await Promise.all(types.map(shippedItems))).flat());
  const held = due.length ? (await sourceAt(pack)).cards : [];
  return [...lostSecrets(due), ...otherTypes(due, held), ...cautions(cards, shipped.map(cardOfItem))];
}

/** Writes what the preview showed. Undefined, with nothing written, if that is no longer what importing would do. */
export async function runJob(
  job: ImportJob,
  shown: readonly Step<HeldCard>[],
  place: string,
  progress: Progress,
): Promise<Imported | undefined> {
  const steps = await planJob(job, place);
  if (job.problems.some(blocks) || steps.some(({ status }, index) => status !== shown[index]?.status)) return undefined;
  return importCards(steps, destinationAt(place), progress);
}
