// What only the GM gives: a new game session, fortune and experience.
import { awardExperience, awardFortune, membersOf, Refusal, startSession } from "../../rules";
import type { ActorSnapshot } from "../../rules";
import { requireGm } from "./command";
import type { Command, Handler } from "./command";
import { report, reportAnyChange } from "./report";

interface Award {
  actors: string[];
  amount: number;
}

function chosen(command: Command, uuids: readonly string[]): ActorSnapshot[] {
  requireGm(command);
  const snapshots = [...new Set(uuids)].map((uuid) => {
    const snapshot = command.draft.find(uuid);
    if (!snapshot || snapshot.kind === "tracker" || snapshot.kind === "store") throw new Refusal("actorGone");
    return snapshot;
  });
  if (!snapshots.length) throw new Refusal("nobodyChosen");
  return snapshots;
}

const session: Handler<object> = (_intent, command) => {
  requireGm(command);
  for (const uuid of command.world.actorUuids()) {
    const snapshot = command.draft.find(uuid);
    if (snapshot) startSession(command.draft, snapshot);
  }
  const session = { from: command.session, to: command.session + 1 };
  return {
    post: report(command, { kind: "session", subject: String(session.to), session: session.to }),
    writes: { session },
  };
};

const fortune: Handler<Award> = ({ actors, amount }, command) => {
  for (const snapshot of chosen(command, actors)) awardFortune(command.draft, snapshot, amount);
  return reportAnyChange(command, { kind: "fortune" });
};

/** A party stands for each of its members. */
const experience: Handler<Award & { note?: string }> = ({ actors, amount, note = "" }, command) => {
  const { draft } = command;
  const heroes = chosen(command, actors).flatMap((snapshot) =>
    snapshot.kind === "party" ? membersOf(draft, snapshot) : snapshot.kind === "character" ? [snapshot] : [],
  );
  for (const hero of new Set(heroes)) awardExperience(draft, hero, amount, String(note));
  return reportAnyChange(command, { kind: "experience", subject: note });
};

export const AWARD_HANDLERS = { session, fortune, experience };
