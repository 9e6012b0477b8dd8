let tail: Promise<unknown> = Promise.resolve();

/** Runs a task after all earlier ones. Foundry has no compare-and-swap, so this is what keeps two commands apart. */
export function enqueue<Result>(task: () => Promise<Result>): Promise<Result> {
  const result = tail.then(task);
  tail = result.catch(() => undefined);
  return result;
}
