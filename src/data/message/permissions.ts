// Who may see and do what on our messages. Chat cards and handlers both ask here, so they cannot disagree.
import type { RollMode } from "../../foundry/compat";
import { keepsHistory, recipientsWaiting } from "../../rules";
import type { Load } from "../../rules";
import type { Report } from "./report";
import type { TestData } from "./test";

export interface UserRef {
  id: string;
  isGM: boolean;
}

/** A Foundry user, whose id the types allow to be null, fits this too. */
export type Viewer = Pick<UserRef, "isGM"> & { id: string | null };

export interface Audience {
  author: { id: string | null } | null | undefined;
  whisper: readonly (string | null)[];
  blind: boolean;
}

type TestMessage = Audience & { system: Pick<TestData, "test" | "receipt"> };

interface Rights<User> {
  owns(user: User, actor: string): boolean;
  setting(key: "playersMayUndo"): boolean;
}

/** A roll mode as a message stores it. It is the sender's mode, whichever client writes the message. */
export function audienceOf(mode: RollMode, sender: UserRef, gmIds: string[]): { whisper: string[]; blind: boolean } {
  if (mode === "public") return { whisper: [], blind: false };
  return { whisper: mode === "self" ? [sender.id] : gmIds, blind: mode === "blind" };
}

/** Foundry's `isContentVisible`, for any user. */
export const seesDice = ({ whisper, author, blind }: Audience, user: Viewer): boolean =>
  !whisper.length || whisper.includes(user.id) || (author?.id === user.id && !blind);

export const seesVerdict = (message: TestMessage, user: Viewer): boolean =>
  seesDice(message, user) && (user.isGM || !message.system.test.misHidden);

export const isPublic = ({ whisper, system }: TestMessage): boolean => !whisper.length && !system.test.misHidden;

/** Whether some of the outcome has yet to be applied. */
export const awaitsApply = ({ system: { test, receipt } }: TestMessage, find: Load): boolean =>
  recipientsWaiting(test, receipt, find).length > 0;

/** The outcome of a test that is not public waits for the GM. */
export const mayApply = <User extends Viewer>(message: TestMessage, user: User, rights: Rights<User>): boolean =>
  user.isGM || (isPublic(message) && rights.owns(user, message.system.test.user.uuid));

export const mayUndo = <User extends Viewer>(message: TestMessage, user: User, rights: Rights<User>): boolean =>
  user.isGM || (rights.setting("playersMayUndo") && mayApply(message, user, rights));

/** 10.2: purchases have refunds instead, and the others were not asked for. */
const FINAL_REPORTS: readonly Report["kind"][] = ["purchase", "refund", "created", "fightEnd", "affliction"];

export const isUndoable = (kind: Report["kind"]): boolean => !FINAL_REPORTS.includes(kind);

/**
 * A player may undo only a report of their own. They can edit it, so anything that it lists beyond the values of play
 * must be on actors that they own.
 */
export const mayUndoReport = <User extends Viewer>(
  { author, system }: Audience & { system: Report },
  user: User,
  { setting, owns }: Rights<User>,
): boolean =>
  !!system.action &&
  (user.isGM ||
    (setting("playersMayUndo") &&
      author?.id === user.id &&
      system.changes.every(({ who, field }) => keepsHistory(field) || owns(user, who))));
