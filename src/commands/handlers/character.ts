// Commands on one character that need no dice.
import {
  buyRecharge as buyRounds,
  catchBreath,
  changeStance,
  CONDITIONS,
  emptySocket,
  readyAll as readyEverything,
  Refusal,
  setCondition,
  setRecharge as correctRecharge,
  sleep as sleepOnce,
  socketTalent,
  STANCES,
} from "../../rules";
import type { Condition, ItemRef, Stance } from "../../rules";
import { heldItem, ownedCharacter, report, requireGm, requireOneOf } from "./command";
import type { Handler } from "./command";

type OnActor<Rest = unknown> = Handler<{ actor: string } & Rest>;

const stance: OnActor<{ stance: Stance }> = (intent, command) => {
  changeStance(command.draft, ownedCharacter(command, intent.actor), requireOneOf(STANCES, intent.stance));
  return {};
};

const buyRecharge: OnActor<{ item: ItemRef; rounds?: number }> = ({ actor, item, rounds = 1 }, command) => {
  const buyer = ownedCharacter(command, actor);
  buyRounds(command.draft, buyer, item, rounds);
  if (item.owner === actor) return {};
  const subject = heldItem(command.world, item.owner, item.id)?.name;
  return { post: report(command, { kind: "recharge", name: buyer.name, subject }) };
};

const setRecharge: OnActor<{ item: string; rounds: number }> = ({ actor, item, rounds }, command) => {
  requireGm(command);
  const character = ownedCharacter(command, actor);
  if (!heldItem(command.world, actor, item)) throw new Refusal("itemGone");
  correctRecharge(command.draft, character, item, rounds);
  return {};
};

const readyAll: OnActor = ({ actor }, command) => {
  requireGm(command);
  readyEverything(command.draft, ownedCharacter(command, actor));
  return {};
};

const condition: OnActor<{ condition: Condition; rounds: number | null }> = (intent, command) => {
  setCondition(
    command.draft,
    ownedCharacter(command, intent.actor),
    requireOneOf(CONDITIONS, intent.condition),
    intent.rounds,
  );
  return {};
};

const socket: OnActor<{ talent: string; socket?: number }> = (intent, command) => {
  socketTalent(command.draft, ownedCharacter(command, intent.actor), intent.talent, intent.socket);
  return {};
};

const unsocket: OnActor<{ socket: number }> = (intent, command) => {
  emptySocket(command.draft, ownedCharacter(command, intent.actor), intent.socket);
  return {};
};

const breath: OnActor = ({ actor }, command) => {
  const character = ownedCharacter(command, actor);
  catchBreath(command.draft, character);
  return { post: report(command, { kind: "breath", name: character.name }) };
};

const sleep: Handler<{ actors: string[]; untilMorning?: boolean }> = ({ actors, untilMorning }, command) => {
  if (untilMorning) requireGm(command);
  const sleepers = [...new Set(actors)].map((uuid) => ownedCharacter(command, uuid));
  if (!sleepers.length) throw new Refusal("nobodyChosen");
  for (const sleeper of sleepers) sleepOnce(command.draft, sleeper, command.sender.isGM);
  const name = sleepers.map((sleeper) => sleeper.name).join(", ");
  const writes = untilMorning ? { time: { from: command.world.time(), to: command.world.nextMorning() } } : {};
  return { post: report(command, { kind: "sleep", name }), writes };
};

export const CHARACTER_HANDLERS = {
  stance,
  buyRecharge,
  setRecharge,
  readyAll,
  condition,
  socket,
  unsocket,
  breath,
  sleep,
};
