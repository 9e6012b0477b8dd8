// Commands that add to a test's message, or apply its outcome.
import type { Viewpoint } from "../../data/map";
import { awaitsApply, isPublic, mayApply, seesVerdict } from "../../data/message/permissions";
import { takesReactions, attackOn } from "../../data/message/attack";
import {
  addAnswer,
  addFollowUp,
  addReaction,
  addTargets,
  chosenReaction,
  copyDraft,
  finality,
  invitesReactions,
  isOneOf,
  planTargets,
  POOL_KINDS,
  poolSize,
  Refusal,
  refuseOn,
  settle,
  verdictOf,
  withCosts,
  withdrawOutcome,
  withSpots,
  writesOf,
} from "../../rules";
import type { Choices, Faces, Scope, Test, TestReceipt } from "../../rules";
import type { RollData } from "../host";
import { placeOnScene } from "./attempt";
import { ownedCharacter, requireGm, targetsIn } from "./command";
import type { Command, Decision, Handler } from "./command";
import { openTest } from "./open-test";
import type { OnMessage, TestMessage } from "./open-test";
import { amendReacted, dueReaction, reactAtOnce } from "./reactions";
import { notingSides } from "./sides";

/** The faces of a first roll, which holds no Animusz or GN dice. */
export function firstFaces(roll: RollData): Faces {
  if (!roll.kinds.every((kind) => isOneOf(POOL_KINDS, kind))) throw new Refusal("badRoll");
  return roll.faces;
}

/** Settles as much as this client may write. With no GM online, the rest waits for Apply rather than stopping the roll. */
export function settleWhatMay(command: Command, test: Test, receipt: TestReceipt, scope: Scope): TestReceipt {
  const narrower: Scope[] = scope === "all" && receipt.scope !== "all" ? ["user"] : [];
  const feasible = [scope, ...narrower].find((candidate) => {
    const trial = copyDraft(command.draft);
    settle(trial, test, receipt, candidate);
    return writesOf(trial).changes.every(({ who }) => command.canWrite(who));
  });
  return feasible ? settle(command.draft, test, receipt, feasible) : withCosts(command.draft, test, receipt);
}

/** Stores a test that has grown. Once its receipt is final, or while it is secret from the sender, only the verdict moves. */
function amend(command: Command, message: TestMessage, test: Test, rolls: RollData[] = []): Decision {
  const before = message.system.receipt;
  const waits = finality(before, command.draft.find, command.session) || !(isPublic(message) || command.sender.isGM);
  const receipt = waits ? withCosts(command.draft, test, before) : settleWhatMay(command, test, before, before.scope);
  return { amend: { message, system: { test, receipt }, rolls } };
}

/** As `amend`, for a change that may have given a target something to react to (8.10). */
async function amendAndReact(command: Command, message: TestMessage, test: Test, rolls: RollData[]): Promise<Decision> {
  const { draft, session } = command;
  const [trial, blind] = [copyDraft(draft), !isPublic(message)];
  withdrawOutcome(trial);
  const open = takesReactions(message) && !finality(message.system.receipt, draft.find, session);
  if (!open || !test.targets.some(({ uuid }) => dueReaction(command, trial, test, uuid, blind)))
    return amend(command, message, test, rolls);
  withdrawOutcome(draft);
  return amendReacted(command, message, await reactAtOnce(command, test, blind, rolls), rolls);
}

const followUp: Handler<OnMessage & { actor: string; roll: string }> = (intent, command) => {
  const character = ownedCharacter(command, intent.actor);
  const { message, test } = openTest(intent, command);
  const roll = command.world.readRoll(intent.roll);
  if (!roll.followUp) throw new Refusal("badRoll");
  // Refused whether or not it was earned, since the answer would tell.
  if (roll.followUp.kind === "gn" && !seesVerdict(message, command.sender)) throw new Refusal("gmOnly");
  // Dice added to a message are thrown on every screen, if only as ghosts, and GN dice say that the test was failing.
  const thrown = roll.followUp.kind === "gn" && !isPublic(message) ? [] : [roll];
  const followed = addFollowUp(command.draft, test, character, roll.followUp, command.day);
  // A reaction that came only now would tell of a secret test's GN dice.
  return (isPublic(message) ? amendAndReact : amend)(command, message, followed, thrown);
};

const answer: Handler<OnMessage & { actor: string; roll: string; choices?: Choices; viewpoint?: Viewpoint }> = (
  intent,
  command,
) => {
  const character = ownedCharacter(command, intent.actor);
  placeOnScene(command.world, character, [], intent.viewpoint);
  const { message, test } = openTest(intent, command);
  const roll = command.world.readRoll(intent.roll);
  const answered = addAnswer(command.draft, test, character, intent.choices ?? {}, firstFaces(roll), command.day);
  return amend(command, message, notingSides(command, answered, intent.viewpoint), [roll]);
};

/** 8.10. `roll` is null for a face without a test. */
const react: Handler<OnMessage & { actor: string; card: string; roll: string | null; viewpoint?: Viewpoint }> = (
  intent,
  command,
) => {
  const { draft, world, session, day } = command;
  const defender = ownedCharacter(command, intent.actor);
  placeOnScene(world, defender, [], intent.viewpoint);
  const { message, test, receipt } = openTest(intent, command);
  if (finality(receipt, draft.find, session) || !takesReactions(message)) throw new Refusal("reactionsClosed");
  withdrawOutcome(draft);
  const plan = chosenReaction(attackOn(draft, test, defender.uuid, !isPublic(message)), intent.card, day);
  const roll = plan.built && world.readRoll(intent.roll ?? "");
  const reacted = addReaction(draft, test, plan, roll ? firstFaces(roll) : {}, day);
  return amendReacted(command, message, reacted, roll ? [roll] : []);
};

export interface AimOptions extends OnMessage {
  targets: string[];
  viewpoint?: Viewpoint;
  /** For the GM only. */
  override?: boolean;
}

/** 4.12. The dice that the targets add are rolled here, as is the answer of one whom no player owns. */
const aim: Handler<AimOptions> = async (intent, command) => {
  const { draft, world, session } = command;
  const { message, test, receipt } = openTest(intent, command);
  const user = ownedCharacter(command, test.user.uuid);
  if (intent.override) requireGm(command);
  refuseOn(finality(receipt, draft.find, session));
  placeOnScene(world, user, [], intent.viewpoint);
  const plan = planTargets(
    test,
    user,
    targetsIn(draft, intent.targets),
    world.surroundings(user.uuid, intent.viewpoint),
  );
  if (!intent.override) refuseOn(plan.refusals[0]);
  const rolls = poolSize(plan.dice) ? [await world.roll(plan.dice)] : [];
  const aimed = withSpots(addTargets(test, plan, rolls[0]?.faces ?? {}), world.sideMap(user.uuid, intent.viewpoint));
  return amendAndReact(command, message, aimed, rolls);
};

const close: Handler<OnMessage> = (intent, command) => {
  requireGm(command);
  const { message, test } = openTest(intent, command);
  if (verdictOf(test).settled && !invitesReactions(test)) throw new Refusal("testClosed");
  return amend(command, message, { ...test, closed: true });
};

const hideMis: Handler<OnMessage & { hidden: boolean }> = (intent, command) => {
  requireGm(command);
  const { message, test } = openTest(intent, command);
  return { amend: { message, system: { test: { ...test, misHidden: !!intent.hidden } } } };
};

const apply: Handler<OnMessage> = (intent, command) => {
  const { message, test, receipt } = openTest(intent, command);
  if (!mayApply(message, command.sender, command.world)) throw new Refusal("gmOnly");
  refuseOn(finality(receipt, command.draft.find, command.session));
  if (!awaitsApply(message, command.draft.find)) throw new Refusal("alreadyApplied");
  return { amend: { message, system: { receipt: settle(command.draft, test, receipt, "all") } } };
};

export const OUTCOME_HANDLERS = { followUp, answer, react, aim, close, hideMis, apply };
