// The message that tells of a command without dice, and holds its receipt.
import { isUndoable } from "../../data/message/permissions";
import type { Report } from "../../data/message/report";
import {
  blankReceipt,
  canBeOpened,
  changesOf,
  findCharacter,
  isItemField,
  isKnockOn,
  netChanges,
  withChanges,
} from "../../rules";
import type { ActorSnapshot } from "../../rules";
import type { NewMessage } from "../host";
import type { Command, Decision } from "./command";

type Facts = Pick<Report, "kind"> & Partial<Report>;
type Reporter = Pick<Command, "draft" | "world">;

const isGmsOwn = (actor: ActorSnapshot | undefined): boolean =>
  actor?.kind === "tracker" ? actor.display !== "shown" : !!actor && canBeOpened(actor);

/** 8.12: players learn of a mark when it fires, if they know that its boss is in the fight. */
const showsBossMark = ({ draft, world }: Reporter, { marks = [] }: Facts): boolean =>
  marks.some(({ who = "", field }) => {
    const fight = field === "wounds" && findCharacter(draft, who)?.clock.fight;
    return !!fight && world.shownFighters(fight).includes(who);
  });

/** A report of the draft's changes. One about NPCs or hidden trackers alone is for the GM's eyes. */
export function report({ draft, world }: Reporter, facts: Facts): NewMessage {
  const { changes, ...receipt } = withChanges(blankReceipt(world.setting("session")), draft);
  // What the marks of a hidden tracker do would tell of it, so only the action's own changes make a report public.
  const own = changes.filter(({ cause }) => !isKnockOn(cause));
  const gmOnly = changes.length > 0 && (own.length ? own : changes).every(({ who }) => isGmsOwn(draft.find(who)));
  // Only Undo needs the data of the items that came and went.
  const undo = isUndoable(facts.kind)
    ? { action: draft.action, changes }
    : { action: "", changes: changes.filter(({ field }) => !isItemField(field)) };
  const system = { name: "", subject: "", worth: 0, effects: [], marks: [], ...receipt, ...undo, ...facts };
  return { type: "report", system, whisper: gmOnly && !showsBossMark({ draft, world }, facts) ? world.gmIds() : [] };
}

/** A report, unless the command has left everything as it was. */
export const reportAnyChange = (command: Reporter, facts: Facts): Decision =>
  netChanges(changesOf(command.draft)).length ? { post: report(command, facts) } : {};
