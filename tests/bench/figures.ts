import { expect } from "../support";

export const median = (values: number[]) => values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)];

/** Prints a figure. With a limit, a larger one fails the run, after the rest have been measured. */
export function figure(what: string, value: number, unit = "", limit?: number) {
  const shown = Number.isInteger(value) ? value : Number(value.toPrecision(3));
  console.log(`${what}: ${shown}${unit && ` ${unit}`}${limit === undefined ? "" : ` (limit ${limit})`}`);
  if (limit !== undefined) expect.soft(value, what).toBeLessThanOrEqual(limit);
}
