// Runs a job of the simulator in slices, between which the page draws and answers.
import type { Job } from "../../simulation/forecast";

const SLICE_MS = 15;
/** Drawing the progress after every slice would take as long as the work. */
const PROGRESS_STEP = 0.1;

/** Undefined if it was cancelled. */
export async function runInSlices<Result>(
  job: Job<Result>,
  { signal, onProgress }: { signal?: AbortSignal; onProgress?: (done: number) => void } = {},
): Promise<Result | undefined> {
  // Timers are slowed to one a second in a tab that is out of sight, and messages are not.
  const { port1, port2 } = new MessageChannel();
  let shown = 0;
  try {
    for (;;) {
      await new Promise((resolve) => {
        port1.onmessage = resolve;
        port2.postMessage(null);
      });
      if (signal?.aborted) return undefined;
      const end = performance.now() + SLICE_MS;
      let step = job.next();
      while (!step.done && performance.now() < end) step = job.next();
      if (step.done) return step.value;
      if (step.value >= shown + PROGRESS_STEP) onProgress?.((shown = step.value));
    }
  } finally {
    port1.close();
  }
}
