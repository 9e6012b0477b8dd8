// Commands that start a test, or ask for one.
import { ActionModel } from "../data/item/models";
import { answerTo, audienceOf } from "../data/message/access";
import { RequestModel } from "../data/message/request";
import type { Request } from "../data/message/request";
import { actorAt, owned } from "../data/snapshots";
import { TestRoll } from "../dice/test-roll";
import { ROLL_MODES } from "../foundry/compat";
import type { RollMode } from "../foundry/compat";
import { setting } from "../foundry/settings";
import {
  addAnswer,
  answerPool,
  beginTest,
  blankTestReceipt,
  characterIn,
  findCharacter,
  isOpposedTest,
  MAX_MIS,
  partyIn,
  planTest,
  Refusal,
  requireWhole,
  TESTED,
  useAbility,
  useTalent,
} from "../rules";
import type { Attempt, Character, Check, Choices, Draft, Scope, Stance, Test } from "../rules";
import { checkName, testName } from "../text/terms";
import { ownedCharacter, requireGm, requireOneOf } from "./command";
import type { Command, Decision, Handler } from "./command";
import { firstFaces, settleWhatMay } from "./outcomes";

/** A test as a player sets it up: a card by its item id, or a check. */
export interface TestOptions {
  actor: string;
  card?: string;
  check?: Check;
  opposedBy?: Check;
  mis?: number;
  targets?: string[];
  choices?: Choices;
  /** The id of the request that this answers, which then sets the check and the MIS. */
  request?: string;
  /** For the GM only. */
  misHidden?: boolean;
  override?: boolean;
}

interface Use {
  actor: string;
  targets: string[];
  mode: RollMode;
}

function targetsIn(draft: Draft, uuids: readonly string[] = []): Character[] {
  return [...new Set(uuids)].map((uuid) => {
    const target = findCharacter(draft, uuid);
    if (!target) throw new Refusal("targetGone");
    return target;
  });
}

function checked(check: Check | undefined): Check | undefined {
  return (
    check && { attribute: check.attribute && requireOneOf(TESTED, check.attribute), skill: String(check.skill ?? "") }
  );
}

function requestFor({ request, actor }: TestOptions, name: string): Request | undefined {
  if (!request) return undefined;
  const system = game.messages.get(request)?.system;
  if (!(system instanceof RequestModel)) throw new Refusal("messageGone");
  if (!system.asked.some(({ uuid }) => uuid === actor)) throw new Refusal("notInTest", { name });
  if (answerTo(request, actor)) throw new Refusal("alreadyAnswered", { name });
  return system;
}

/** An answer to the GM's request is blind if that was asked for. Neither it nor an opposed test is kept from the GM. */
export function modeFor(request: Request | undefined, mode: RollMode, opposed = false): RollMode {
  if (request?.blind) return "blind";
  return (request || opposed) && mode === "self" ? "gm" : mode;
}

/** Reads the documents that options name. The one who clicks and the authority both plan a test from this. */
export function attemptOf(draft: Draft, options: TestOptions): Attempt & { request?: Request } {
  const character = characterIn(draft, options.actor);
  const { choices } = options;
  const request = requestFor(options, character.name);
  if (request) return { character, check: request.check, mis: request.mis, choices, request };

  const targets = targetsIn(draft, options.targets);
  if (!options.card) {
    const mis = options.mis ?? setting("defaultMis");
    return { character, check: checked(options.check), opposedBy: checked(options.opposedBy), mis, targets, choices };
  }
  const card = owned(actorAt(options.actor)?.items.get(options.card), ActionModel);
  if (!card) throw new Refusal("itemGone");
  return { character, card, mis: options.mis, targets, choices };
}

/** A target that no player owns answers at once, so that nobody waits on the GM's click. */
async function answerAtOnce({ draft, day, canWrite }: Command, begun: Test, rolls: Roll[]): Promise<Test> {
  let test = begun;
  for (const { uuid } of isOpposedTest(test) ? test.targets : []) {
    if (!canWrite(uuid)) throw new Refusal("needsGm");
    if (actorAt(uuid)?.hasPlayerOwner) continue;
    const target = characterIn(draft, uuid);
    const roll = await TestRoll.rolled(answerPool(test, target).pool, {}, false);
    test = addAnswer(draft, test, target, {}, roll.faces, day);
    rolls.push(roll);
  }
  return test;
}

/** 10.1: the party's ability is used by the whole party, so what it does to them falls on its users. */
function scopeOf({ card, targets }: Test): Scope {
  const scope = setting("autoApply");
  return scope === "user" && card?.kind === "ability" && !targets.length ? "all" : scope;
}

function post(command: Command, test: Test, mode: RollMode, rolls: Roll[] = [], request = ""): Decision {
  const audience = audienceOf(requireOneOf(ROLL_MODES, mode), command.sender);
  const scope = audience.whisper.length || test.misHidden ? "none" : scopeOf(test);
  const receipt = settleWhatMay(command, test, blankTestReceipt(command.session), scope);
  const actor = actorAt(test.user.uuid);
  const speaker = { alias: test.user.name, actor: actor?.id, token: actor?.token?.id, scene: actor?.token?.parent?.id };
  const summary = testName(test);
  return { post: { type: "test", system: { test, receipt, request }, summary, speaker, rolls, ...audience } };
}

const test: Handler<TestOptions & { mode: RollMode; stance: Stance; roll: string | null }> = async (
  intent,
  command,
) => {
  const { stance } = ownedCharacter(command, intent.actor).state;
  if (intent.misHidden || intent.override) requireGm(command);
  if (intent.stance !== stance) throw new Refusal("poolChanged");
  const attempt = attemptOf(command.draft, intent);
  const plan = planTest(attempt);
  const roll = plan.built && TestRoll.received(intent.roll ?? "");
  const begun = beginTest(command.draft, plan, roll ? firstFaces(roll) : {}, command, intent.override);

  const { request } = attempt;
  const misHidden = !!roll && !isOpposedTest(begun) && (request?.misHidden ?? !!intent.misHidden);
  const rolls = roll ? [roll] : [];
  const answered = await answerAtOnce(command, { ...begun, misHidden }, rolls);
  return post(command, answered, modeFor(request, intent.mode, isOpposedTest(begun)), rolls, intent.request);
};

const talent: Handler<Use & { talent: string }> = (intent, command) => {
  const { draft } = command;
  const user = ownedCharacter(command, intent.actor);
  return post(command, useTalent(draft, user, intent.talent, targetsIn(draft, intent.targets), command), intent.mode);
};

const ability: Handler<Use> = (intent, command) => {
  const { draft } = command;
  const member = ownedCharacter(command, intent.actor);
  const party = partyIn(draft, member.party);
  return post(command, useAbility(draft, party, member, targetsIn(draft, intent.targets), command), intent.mode);
};

export type RequestOptions = Partial<Omit<Request, "asked" | "check">> & { actors: string[]; check: Check };

const request: Handler<RequestOptions> = (
  { actors, check, mis = setting("defaultMis"), misHidden, blind, note },
  command,
) => {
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
  return { post: { type: "request", system, summary: checkName(check) } };
};

export const TEST_HANDLERS = { test, talent, ability, request };
