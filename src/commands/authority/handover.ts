// A tab that has just become the authority must not decide anything while an earlier one is still writing.
import { SYSTEM_ID } from "../../foundry/system";
import { hasSibling, isLead } from "./election";
import { writeAlone } from "./queue";
import { awaitSignal, cuts, emit, isConnected, listen } from "./wire";

/** Time for the last write of a tab that has gone, and so cannot be asked, to arrive. */
const GRACE_MS = 250;
/** How long the others have to finish what they are writing. */
const DRAIN_MS = 4000;

const listeners = new Set<() => void>();
let upheaval: { at: number; newcomer: string } | undefined = { at: 0, newcomer: "" };
let reigning = false;
let caughtUpAt = 0;

/** Notes that who the authority is may have changed. `newcomer` has only just joined, and so is writing nothing. */
export function noteUpheaval(newcomer = ""): void {
  const reigned = reigning;
  reigning = isConnected() && isLead() && game.users.activeGM?.id === game.user.id;
  if (reigned && reigning) return;
  upheaval = { at: performance.now(), newcomer };
  for (const listener of [...listeners]) listener();
}

/** Returns the function that stops listening. */
export function onUpheaval(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

/** A write comes back only after all that the server sent before it, so this tab has then missed nothing. */
async function catchUp(): Promise<void> {
  const at = cuts();
  await game.user.setFlag(SYSTEM_ID, "echo", foundry.utils.randomID());
  caughtUpAt = at;
}

async function drain(newcomer: string): Promise<void> {
  const others = game.users.filter(({ active, isSelf, id }) => active && !isSelf && id !== newcomer);
  const awaited = new Set(others.map(({ id }) => id));
  if (!awaited.size) return;
  const id = foundry.utils.randomID();
  const drained = awaitSignal(
    (signal, userId) => {
      if (signal.type === "drained" && signal.id === id) awaited.delete(userId);
      return !awaited.size || undefined;
    },
    DRAIN_MS,
    onUpheaval,
  );
  emit({ type: "drain", id });
  await drained;
}

/** Resolves once this tab's documents are current and no write of an earlier authority is under way. */
export async function awaitHandover(): Promise<void> {
  // A tab that stalled may have lost the lead to its sibling without having heard so yet.
  if (caughtUpAt !== cuts() || hasSibling()) await catchUp();
  while (upheaval && isConnected()) {
    const { at, newcomer } = upheaval;
    upheaval = undefined;
    const grace = new Promise((resolve) => setTimeout(resolve, at + GRACE_MS - performance.now()));
    await Promise.all([grace, drain(newcomer), writeAlone(async () => undefined)]);
  }
}

export function answerDrains(): void {
  listen((signal) => {
    if (signal.type === "drain") void writeAlone(async () => emit({ type: "drained", id: signal.id }));
  });
}
