import {
  changesOf,
  joinParty,
  leaveParty,
  lendTalent,
  MAX_COUNT,
  moveTension,
  partyIn,
  Refusal,
  requireWhole,
  returnTalent,
} from "../../rules";
import { ownedActor, ownedCharacter, report, requireGm } from "./command";
import type { Handler } from "./command";

type OnParty<Rest> = Handler<{ party: string } & Rest>;

const join: OnParty<{ actor: string }> = (intent, command) => {
  const hero = ownedCharacter(command, intent.actor);
  const party = partyIn(command.draft, intent.party);
  if (!command.world.observes(command.sender, party.uuid)) throw new Refusal("gmOnly");
  joinParty(command.draft, party, hero);
  return { post: report(command, { kind: "joined", name: hero.name, subject: party.name }) };
};

const leave: OnParty<{ actor: string }> = ({ party: uuid, actor }, command) => {
  const party = partyIn(command.draft, uuid);
  if (!command.world.owns(command.sender, uuid)) ownedActor(command, actor);
  const name = command.draft.find(actor)?.name ?? "";
  if (!party.state.members.includes(actor)) throw new Refusal("notMember", { name });
  leaveParty(command.draft, party, actor);
  return { post: report(command, { kind: "left", name, subject: party.name }) };
};

const lend: Handler<{ actor: string; talent: string; socket?: number }> = ({ actor, talent, socket }, command) => {
  const lender = ownedCharacter(command, actor);
  if (!lender.party) throw new Refusal("notMember", { name: lender.name });
  lendTalent(command.draft, partyIn(command.draft, lender.party), lender, talent, socket);
  const subject = lender.talents.find(({ id }) => id === talent)?.name;
  return { post: report(command, { kind: "lent", name: lender.name, subject }) };
};

const unlend: OnParty<{ socket: number }> = ({ party: uuid, socket }, command) => {
  requireWhole("socket", socket, 0, MAX_COUNT);
  const party = partyIn(command.draft, uuid);
  if (!command.world.owns(command.sender, uuid)) ownedActor(command, party.state.lent[socket]?.owner ?? "");
  returnTalent(command.draft, party, socket);
  return {};
};

const tension: OnParty<{ delta: number }> = (intent, command) => {
  requireGm(command);
  const party = partyIn(command.draft, intent.party);
  const marks = moveTension(command.draft, party, intent.delta);
  const quiet = !marks.length && changesOf(command.draft).every(({ field }) => field === "tension");
  return quiet ? {} : { post: report(command, { kind: "tension", name: party.name, marks }) };
};

export const PARTY_HANDLERS = { join, leave, lend, unlend, tension };
