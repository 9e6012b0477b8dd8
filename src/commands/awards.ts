// What only the GM gives: a new game session, fortune and experience.
import { awardExperience, awardFortune, membersOf, Refusal, startSession } from "../rules";
import type { Piece } from "../rules";
import { report, requireGm } from "./command";
import type { Command, Handler } from "./command";

interface Award {
  actors: string[];
  amount: number;
}

function chosen(command: Command, uuids: readonly string[]): Piece[] {
  requireGm(command);
  const pieces = [...new Set(uuids)].map((uuid) => {
    const piece = command.draft.find(uuid);
    if (!piece) throw new Refusal("actorGone");
    return piece;
  });
  if (!pieces.length) throw new Refusal("nobodyChosen");
  return pieces;
}

const session: Handler<object> = (_intent, command) => {
  requireGm(command);
  for (const { uuid } of game.actors) {
    const piece = command.draft.find(uuid);
    if (piece) startSession(command.draft, piece);
  }
  const next = command.session + 1;
  return { post: report(command, { kind: "session", subject: String(next) }), writes: { session: next } };
};

const fortune: Handler<Award> = ({ actors, amount }, command) => {
  for (const piece of chosen(command, actors)) awardFortune(command.draft, piece, amount);
  return command.draft.changes.length ? { post: report(command, { kind: "fortune" }) } : {};
};

/** A party stands for each of its members. */
const experience: Handler<Award & { note?: string }> = ({ actors, amount, note = "" }, command) => {
  const { draft, use } = command;
  const heroes = chosen(command, actors).flatMap((piece) =>
    piece.kind === "party" ? membersOf(draft, piece) : [piece],
  );
  for (const hero of new Set(heroes)) awardExperience(draft, hero, amount, use, String(note));
  return draft.changes.length ? { post: report(command, { kind: "experience", subject: note }) } : {};
};

export const AWARD_HANDLERS = { session, fortune, experience };
