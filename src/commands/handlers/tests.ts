// Commands that start a test, or ask for one.
import type { Viewpoint } from "../../data/map";
import { audienceOf } from "../../data/message/permissions";
import type { Request } from "../../data/message/request";
import { ROLL_MODES } from "../../foundry/compat";
import type { RollMode } from "../../foundry/compat";
import {
  addAnswer,
  addFollowUp,
  answerPool,
  beginTest,
  blankTestReceipt,
  characterIn,
  checkedStakes,
  invitesReactions,
  isOpposedTest,
  MAX_MIS,
  partyIn,
  planTest,
  Refusal,
  requireWhole,
  useAbility,
  useTalent,
} from "../../rules";
import type { Check, GivenStakes, Scope, Stance, Test } from "../../rules";
import type { RollData } from "../host";
import { attemptOf, checked, modeFor } from "./attempt";
import type { TestOptions } from "./attempt";
import { ownedCharacter, requireGm, requireOneOf, targetsIn } from "./command";
import type { Command, Decision, Handler } from "./command";
import { firstFaces, settleWhatMay } from "./outcomes";
import { reactAtOnce } from "./reactions";
import { notingMap } from "./sides";

interface Use {
  actor: string;
  targets: string[];
  mode: RollMode;
  viewpoint?: Viewpoint;
}

/** A target that no player owns answers at once, so that nobody waits on the GM's click. */
async function answerAtOnce({ draft, world, day, canWrite }: Command, begun: Test, rolls: RollData[]): Promise<Test> {
  let test = begun;
  for (const { uuid } of isOpposedTest(test) ? test.targets : []) {
    if (!canWrite(uuid)) throw new Refusal("needsGm");
    if (world.actor(uuid)?.hasPlayerOwner) continue;
    const target = characterIn(draft, uuid);
    const roll = await world.roll(answerPool(test, target).pool);
    test = addAnswer(draft, test, target, {}, roll.faces, day);
    rolls.push(roll);
  }
  return test;
}

/** 10.1: the party's ability is used by the whole party, so what it does to them falls on its users. */
function scopeOf({ card, targets, user }: Test, scope: Scope): Scope {
  return scope === "user" && card?.kind === "ability" && !targets.length && !user.sides.length ? "all" : scope;
}

function post(command: Command, test: Test, mode: RollMode, rolls: RollData[] = [], request = ""): Decision {
  const audience = audienceOf(requireOneOf(ROLL_MODES, mode), command.sender, command.world.gmIds());
  const scope = audience.whisper.length || test.misHidden ? "none" : scopeOf(test, command.world.setting("autoApply"));
  const receipt = settleWhatMay(command, test, blankTestReceipt(command.session), scope);
  return { post: { type: "test", system: { test, receipt, request }, rolls, ...audience } };
}

interface Rolled {
  mode: RollMode;
  stance: Stance;
  roll: string | null;
  /** The GN dice, where the clicker has rolled them at once. A secret test leaves them for a follow-up. */
  gn?: string;
}

const test: Handler<TestOptions & Rolled> = async (intent, command) => {
  const { stance } = ownedCharacter(command, intent.actor).state;
  if (intent.misHidden || intent.override) requireGm(command);
  if (intent.stance !== stance) throw new Refusal("poolChanged");
  const attempt = attemptOf(command, intent);
  const plan = planTest(attempt);
  const roll = plan.built && command.world.readRoll(intent.roll ?? "");
  const begun = beginTest(command.draft, plan, roll ? firstFaces(roll) : {}, command, intent.override);

  const { request } = attempt;
  const misHidden = !!roll && !isOpposedTest(begun) && (request?.misHidden ?? !!intent.misHidden);
  const rolls = roll ? [roll] : [];
  const mode = modeFor(request, intent.mode, isOpposedTest(begun));
  let test = await answerAtOnce(command, { ...begun, misHidden }, rolls);
  if (intent.gn && mode === "public" && !misHidden) {
    const gn = command.world.readRoll(intent.gn);
    if (gn.followUp?.kind !== "gn") throw new Refusal("badRoll");
    test = addFollowUp(command.draft, test, attempt.character, gn.followUp, command.day);
    rolls.push(gn);
  }
  // 8.10: nobody reacts to a self roll.
  if (mode === "self" && invitesReactions(test)) test = { ...test, closed: true };
  test = await reactAtOnce(command, test, mode !== "public" || misHidden, rolls);
  return post(command, notingMap(command, test, intent.viewpoint), mode, rolls, intent.request);
};

const talent: Handler<Use & { talent: string }> = (intent, command) => {
  const { draft } = command;
  const user = ownedCharacter(command, intent.actor);
  const used = useTalent(draft, user, intent.talent, targetsIn(draft, intent.targets), command);
  return post(command, notingMap(command, used, intent.viewpoint), intent.mode);
};

const ability: Handler<Use> = (intent, command) => {
  const { draft } = command;
  const member = ownedCharacter(command, intent.actor);
  const party = partyIn(draft, member.party);
  const used = useAbility(draft, party, member, targetsIn(draft, intent.targets), command);
  return post(command, notingMap(command, used, intent.viewpoint), intent.mode);
};

export interface RequestOptions extends Partial<Omit<Request, "asked" | "stakes">> {
  actors: string[];
  check: Check;
  stakes?: GivenStakes;
}

const request: Handler<RequestOptions> = (intent, command) => {
  const { actors, check, mis = command.world.setting("defaultMis"), misHidden, blind, note } = intent;
  requireGm(command);
  requireWhole("MIS", mis, 1, MAX_MIS);
  if (!check.attribute) throw new Refusal("nothingToRoll");
  const uuids = actors.flatMap((uuid) => {
    const snapshot = command.draft.find(uuid);
    return snapshot?.kind === "party" ? snapshot.members : [uuid];
  });
  const asked = targetsIn(command.draft, uuids).map(({ uuid, name, img }) => ({ uuid, name, img }));
  if (!asked.length) throw new Refusal("nobodyChosen");
  const system = { check: checked(check), mis, misHidden: !!misHidden, blind: !!blind, note: note ?? "", asked };
  return { post: { type: "request", system: { ...system, stakes: checkedStakes(intent.stakes) } } };
};

export const TEST_HANDLERS = { test, talent, ability, request };
