// The half of the authority that decides and writes. A player's tab needs it only while no GM is online.
import { Committer } from "./commit";
import { Executor } from "./execute";
import type { Parts } from "./parts";
import { Reconciler } from "./reconcile";

export interface Deciding {
  executor: Executor;
  reconciler: Reconciler;
}

export function createDeciding(parts: Parts): Deciding {
  const committer = new Committer(parts.host, parts.journal);
  return {
    executor: new Executor(parts.host, parts.journal, committer),
    reconciler: new Reconciler({ ...parts, committer }),
  };
}
