// One import, from a file or pasted cells to written cards.
import { actionCards, importCards } from "../../commands/cards";
import type { HeldCard } from "../../commands/cards";
import { shippedItems } from "../../data/catalogue";
import { cautions } from "../../workshop/cautions";
import { cardOfItem, planImport } from "../../workshop/items";
import type { Step } from "../../workshop/items";
import { blocks, MAX_BYTES } from "../../workshop/problems";
import type { Problem } from "../../workshop/problems";
import { readInSteps, tooLarge } from "../../workshop/read";
import type { Reading } from "../../workshop/read";
import type { Vocabulary } from "../../workshop/vocabulary";
import { destinationAt, sourceAt } from "./sources";
import { worldVocabulary } from "./words";

/** How long to work before letting the browser draw, in milliseconds. */
const SLICE = 30;

type Progress = (done: number) => void;

export interface ImportJob extends Reading {
  words: Vocabulary;
}

export async function readJob(input: File | string, progress: Progress): Promise<ImportJob> {
  const words = await worldVocabulary();
  if (input instanceof File && input.size > MAX_BYTES) return { ...tooLarge(), words };
  const steps = readInSteps(input instanceof File ? new Uint8Array(await input.arrayBuffer()) : input, words);
  for (let paused = performance.now(); ;) {
    const step = steps.next();
    if (step.done) return { ...step.value, words };
    if (performance.now() - paused < SLICE) continue;
    progress(step.value);
    await new Promise((resolve) => setTimeout(resolve));
    paused = performance.now();
  }
}

/** In the world, a card is found in whichever folder it lies. */
export const planJob = async ({ sound }: ImportJob, place: string): Promise<Step<HeldCard>[]> =>
  sound.length ? planImport(sound, (await sourceAt(destinationAt(place).pack ?? "")).cards) : [];

/** The world's cards take the place of shipped ones in lists, and those of a compendium do not. */
export async function cautionsFor(steps: readonly Step<HeldCard>[], place: string): Promise<Problem[]> {
  const due = steps.filter(({ status }) => status !== "unchanged").map(({ card }) => card);
  const shipped = due.length && !destinationAt(place).pack ? actionCards(await shippedItems("action")) : [];
  return cautions(due, shipped.map(cardOfItem));
}

/** Writes what the preview showed. False, with nothing written, if that is no longer what importing would do. */
export async function runJob(
  job: ImportJob,
  shown: readonly Step<HeldCard>[],
  place: string,
  progress: Progress,
): Promise<boolean> {
  const steps = await planJob(job, place);
  if (job.problems.some(blocks) || steps.some(({ status }, index) => status !== shown[index]?.status)) return false;
  await importCards(steps, destinationAt(place), progress);
  return true;
}
