import { unlessCut } from "./wire";

/** A task gives undefined if the connection breaks under it, since a write in flight may then never be answered. */
type Queue = <Result>(task: () => Promise<Result>) => Promise<Result | undefined>;

function queue(): Queue {
  let tail: Promise<unknown> = Promise.resolve();
  return (task) => {
    const result = tail.then(() => unlessCut(task()));
    tail = result.catch(() => undefined);
    return result;
  };
}

/** The authority's order of commands. Foundry has no compare-and-swap, so this is what keeps two of them apart. */
export const enqueue = queue();

/** This tab's own writing, on anyone's authority. A task here never waits for another tab, so tabs cannot deadlock. */
export const writeAlone = queue();
