// Commands on one character that need no dice.
import {
  buyRecharge as buyRounds,
  catchBreath,
  changeStance,
  emptySocket,
  readyAll as readyEverything,
  Refusal,
  setCondition,
  setRecharge as correctRecharge,
  sleep as sleepOnce,
  socketTalent,
  stanceCost,
  STANCES,
  withoutDowning,
} from "../../rules";
import type { Character, ItemRef, Stance } from "../../rules";
import { heldItem, ownedCharacter, requireGm, requireOneOf } from "./command";
import type { Command, Handler } from "./command";
import { report, reportAnyChange } from "./report";

type OnActor<Rest = unknown> = Handler<{ actor: string } & Rest>;

const stance: OnActor<{ stance: Stance }> = (intent, command) => {
  const character = ownedCharacter(command, intent.actor);
  changeStance(command.draft, character, requireOneOf(STANCES, intent.stance));
  return stanceCost(character) ? reportAnyChange(command, { kind: "stance", name: character.name }) : {};
};

const buyRecharge: OnActor<{ item: ItemRef; rounds?: number }> = ({ actor, item, rounds = 1 }, command) => {
  const buyer = ownedCharacter(command, actor);
  buyRounds(command.draft, buyer, item, rounds);
  const subject = heldItem(command.world, item.owner, item.id)?.name;
  return { post: report(command, { kind: "recharge", name: buyer.name, subject }) };
};

const setRecharge: OnActor<{ item: string; rounds: number }> = ({ actor, item, rounds }, command) => {
  requireGm(command);
  const character = ownedCharacter(command, actor);
  if (!heldItem(command.world, actor, item)) throw new Refusal("itemGone");
  correctRecharge(command.draft, character, item, rounds);
  return reportAnyChange(command, { kind: "correction" });
};

const readyAll: OnActor = ({ actor }, command) => {
  requireGm(command);
  readyEverything(command.draft, ownedCharacter(command, actor));
  return reportAnyChange(command, { kind: "correction" });
};

const condition: OnActor<{ condition: string; rounds?: number | null; prolong?: boolean }> = (intent, command) => {
  const character = ownedCharacter(command, intent.actor);
  setCondition(command.draft, character, String(intent.condition), intent.rounds, intent.prolong);
  return reportAnyChange(command, { kind: "condition" });
};

const socket: OnActor<{ talent: string; socket?: number }> = (intent, command) => {
  const [{ draft }, character] = [command, ownedCharacter(command, intent.actor)];
  withoutDowning(draft, character, () => socketTalent(draft, character, intent.talent, intent.socket));
  return {};
};

const unsocket: OnActor<{ socket: number }> = (intent, command) => {
  const [{ draft }, character] = [command, ownedCharacter(command, intent.actor)];
  withoutDowning(draft, character, () => emptySocket(draft, character, intent.socket));
  return {};
};

/** With no GM online a rest still counts, and leaves as they are the lent talents that cannot be written to. */
function resting(command: Command, uuid: string): Character {
  const character = ownedCharacter(command, uuid);
  character.lent = character.lent.map((talent) =>
    command.canWrite(talent.owner) ? talent : { ...talent, used: null },
  );
  return character;
}

const breath: OnActor = ({ actor }, command) => {
  const character = resting(command, actor);
  catchBreath(command.draft, character);
  return { post: report(command, { kind: "breath", name: character.name }) };
};

const sleep: Handler<{ actors: string[]; untilMorning?: boolean }> = ({ actors, untilMorning }, command) => {
  if (untilMorning) requireGm(command);
  const sleepers = [...new Set(actors)].map((uuid) => resting(command, uuid));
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
