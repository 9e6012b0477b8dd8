// The hero being made, and the player's earlier attempts that a random or a blank hero has replaced.
import type { Blueprint } from "../../rules";

const MOST_KEPT = 10;

export interface Drafts {
  /** It keeps the talents that its career does not allow, so that they return with a career that does. */
  current: Blueprint;
  /** False while a random or blank hero stands untouched, which is not worth keeping. */
  edited: boolean;
  /** The latest comes last. */
  earlier: Blueprint[];
}

const worthKeeping = ({ current, edited }: Drafts): Blueprint[] => (edited ? [current] : []);

export const firstDraft = (current: Blueprint): Drafts => ({ current, edited: false, earlier: [] });

export const editDraft = (drafts: Drafts, changes: Partial<Blueprint>): Drafts => ({
  ...drafts,
  current: { ...drafts.current, ...changes },
  edited: true,
});

export const replaceDraft = (drafts: Drafts, next: Blueprint): Drafts => ({
  ...firstDraft(next),
  earlier: [...drafts.earlier, ...worthKeeping(drafts)].slice(-MOST_KEPT),
});

/** Brings back the latest of the earlier drafts. The current one goes to the end of the queue, so none is lost. */
export function restoreDraft(drafts: Drafts): Drafts {
  const current = drafts.earlier.at(-1);
  if (!current) return drafts;
  return { current, edited: true, earlier: [...worthKeeping(drafts), ...drafts.earlier.slice(0, -1)] };
}
