// The clicker's half of every command with dice: plan, roll, then send the dice to the authority.
import { viewpointOf } from "../data/map";
import { isTestMessage, seesDice, seesVerdict, standingTest } from "../data/message/access";
import { shownName, requireActor } from "../data/actors";
import { isCreature, snapshotAt, today } from "../data/snapshots";
import { TestRoll } from "../dice/test-roll";
import { currentRollMode } from "../foundry/compat";
import type { RollMode } from "../foundry/compat";
import { setting } from "../foundry/settings";
import {
  animuszOf,
  answerRefusal,
  answerPool,
  characterIn,
  followUpRefusal,
  refusal,
  openDraft,
  planTest,
  Refusal,
  refuseOn,
  requireWhole,
  statOf,
  verdictOf,
} from "../rules";
import type { Character, Check, Choices, Plan } from "../rules";
import { refused } from "./authority/result";
import type { CommandResult } from "./authority/result";
import { world } from "./foundry-world";
import { attemptOf, modeFor } from "./handlers/attempt";
import type { TestOptions } from "./handlers/attempt";
import { answered, deliver, once, send } from "./send";

export type RollOptions = TestOptions & { mode?: RollMode };

/** The characters that this user is targeting. A token that the GM has hidden since is no player's target. */
export function currentTargets(): string[] {
  const tokens = [...game.user.targets].filter(({ document }) => !document.hidden || document.isOwner);
  return [...new Set(tokens.flatMap(({ actor }) => (actor && isCreature(actor.system) ? actor.uuid : [])))];
}

function ownCharacter(uuid: string): Character {
  const actor = requireActor(uuid);
  if (!actor.isOwner) throw new Refusal("notOwner", { name: shownName(actor) });
  return characterIn(openDraft(snapshotAt), uuid);
}

const attemptNow = (options: TestOptions): ReturnType<typeof attemptOf> =>
  attemptOf({ draft: openDraft(snapshotAt), world }, { viewpoint: viewpointOf(options.actor), ...options });

/** What these options would roll now. Throws a `Refusal` if they make no test at all. */
export function planOf(options: TestOptions): Plan {
  ownCharacter(options.actor);
  return planTest(attemptNow(options));
}

/** What is rolled, also where a card or a request decides it. */
function checkOf(options: TestOptions): Check | undefined {
  const { state } = ownCharacter(options.actor);
  const { card, check } = attemptNow(options);
  return card?.[state.stance].check ?? check;
}

/** Rolls a card or a check. Without `targets` and `mode`, it takes the user's. */
export const rollTest = (given: RollOptions): Promise<CommandResult> =>
  once(["test", given], async () => {
    const options = { ...given, targets: given.targets ?? currentTargets(), mode: given.mode ?? currentRollMode() };
    await answered();
    const check = checkOf(options);
    if (check) options.check = { ...check };
    if (!Hooks.call("animusz.preTest", options)) return refused(refusal("cancelled"));
    const viewpoint = viewpointOf(options.actor);
    const { character, built, mis, opposedBy, refusals } = planOf({ ...options, viewpoint });
    if (!options.override) refuseOn(refusals[0]);
    const aim = opposedBy.attribute ? {} : { mis, gn: statOf(character, "gn") };
    const { request } = attemptNow(options);
    const mode = modeFor(request, options.mode);
    // One who types in their own dice has seen them.
    const roll = built && (await TestRoll.rolled(built.pool, aim, game.user.isGM || mode !== "blind"));
    const open = mode === "public" && !(request?.misHidden ?? options.misHidden);
    const gn = open && setting("gnMode") === "rolled" && roll?.gnEarned ? await roll.rollGn() : undefined;
    const outcome = await deliver({
      ...options,
      kind: "test",
      viewpoint,
      stance: character.state.stance,
      roll: roll && JSON.stringify(roll),
      gn: gn && JSON.stringify(gn),
    });

    const message = outcome.ok ? game.messages.get(outcome.message ?? "") : undefined;
    if (isTestMessage(message)) Hooks.callAll("animusz.test", message);
    return outcome;
  });

/** 2.4. `actor` is needed only for a target's side of an opposed test. */
export const spendAnimusz = (messageId: string, dice: number, actor?: string): Promise<CommandResult> =>
  once(["animusz", messageId, actor], async () => {
    const message = standingTest(messageId);
    const { test } = message.system;
    const character = ownCharacter(actor ?? test.user.uuid);
    refuseOn(followUpRefusal(test, character, "animusz", today()));
    requireWhole("Animusz", dice, 1, animuszOf(character).value);
    const roll = await TestRoll.rollAnimusz(dice, seesDice(message, game.user));
    return deliver({ kind: "followUp", message: messageId, actor: character.uuid, roll: JSON.stringify(roll) });
  });

/** 2.5 */
export const rollGn = (messageId: string): Promise<CommandResult> =>
  once(["gn", messageId], async () => {
    const message = standingTest(messageId);
    const { test } = message.system;
    const character = ownCharacter(test.user.uuid);
    if (!seesVerdict(message, game.user)) throw new Refusal("gmOnly");
    refuseOn(followUpRefusal(test, character, "gn", today()));
    const roll = await TestRoll.rolled({ gn: verdictOf(test).gnDice });
    return deliver({ kind: "followUp", message: messageId, actor: character.uuid, roll: JSON.stringify(roll) });
  });

/** 2.6: rolls a target's side of an opposed test. */
export const answerTest = (messageId: string, actor: string, choices: Choices = {}): Promise<CommandResult> =>
  once(["answer", messageId, actor], async () => {
    await answered();
    const { test } = standingTest(messageId).system;
    const character = ownCharacter(actor);
    refuseOn(answerRefusal(test, character));
    const options = { actor, check: { ...test.opposedBy }, choices, answering: messageId };
    if (!Hooks.call("animusz.preTest", options)) return refused(refusal("cancelled"));
    const roll = await TestRoll.rolled(answerPool(test, character, options.choices).pool);
    const sent = { choices: options.choices, viewpoint: viewpointOf(actor), roll: JSON.stringify(roll) };
    return deliver({ kind: "answer", message: messageId, actor, ...sent });
  });

type HasUuid = Pick<Actor.Implementation, "uuid">;

/** 5.3: declares an active talent, the actor's own or one lent to the party, for its effects. */
export const useTalent = ({ uuid }: HasUuid, talent: string, targets = currentTargets()): Promise<CommandResult> =>
  send({ kind: "talent", actor: uuid, talent, targets, mode: currentRollMode(), viewpoint: viewpointOf(uuid) });

/** 6.4 */
export const useAbility = ({ uuid }: HasUuid, targets = currentTargets()): Promise<CommandResult> =>
  send({ kind: "ability", actor: uuid, targets, mode: currentRollMode(), viewpoint: viewpointOf(uuid) });
