import {
  joinParty,
  leaveParty,
  lendTalent,
  MAX_COUNT,
  moveMeter,
  partyIn,
  Refusal,
  requireWhole,
  returnTalent,
  withoutDowning,
} from "../../rules";
import { heldItem, ownedActor, ownedCharacter, requireGm } from "./command";
import type { Handler } from "./command";
import { report, reportAnyChange } from "./report";

type OnParty<Rest> = Handler<{ party: string } & Rest>;

const join: OnParty<{ actor: string }> = (intent, command) => {
  const hero = ownedCharacter(command, intent.actor);
  const party = partyIn(command.draft, intent.party);
  if (!command.world.observes(command.sender, party.uuid)) throw new Refusal("gmOnly");
  withoutDowning(command.draft, hero, () => joinParty(command.draft, party, hero));
  return { post: report(command, { kind: "joined", name: hero.name, subject: party.name }) };
};

const leave: OnParty<{ actor: string }> = ({ party: uuid, actor }, command) => {
  const party = partyIn(command.draft, uuid);
  if (!command.world.owns(command.sender, uuid)) ownedActor(command, actor);
  const name = command.draft.find(actor)?.name ?? "";
  if (!party.state.members.includes(actor)) throw new Refusal("notMember", { name });
  withoutDowning(command.draft, party, () => leaveParty(command.draft, party, actor));
  return { post: report(command, { kind: "left", name, subject: party.name }) };
};

const lend: Handler<{ actor: string; talent: string; socket?: number }> = ({ actor, talent, socket }, command) => {
  const lender = ownedCharacter(command, actor);
  if (!lender.party) throw new Refusal("notMember", { name: lender.name });
  const party = partyIn(command.draft, lender.party);
  withoutDowning(command.draft, party, () => lendTalent(command.draft, party, lender, talent, socket));
  const subject = lender.talents.find(({ id }) => id === talent)?.name;
  return { post: report(command, { kind: "lent", name: lender.name, subject }) };
};

const unlend: OnParty<{ socket: number }> = ({ party: uuid, socket }, command) => {
  requireWhole("socket", socket, 0, MAX_COUNT);
  const party = partyIn(command.draft, uuid);
  const { owner = "", id = "" } = party.state.lent[socket] ?? {};
  if (!command.world.owns(command.sender, uuid)) ownedActor(command, owner);
  withoutDowning(command.draft, party, () => returnTalent(command.draft, party, socket));
  const facts = {
    name: command.draft.find(owner)?.name ?? "",
    subject: heldItem(command.world, owner, id)?.name ?? "",
  };
  return reportAnyChange(command, { kind: "returned", ...facts });
};

const tension: OnParty<{ delta: number }> = (intent, command) => {
  requireGm(command);
  const party = partyIn(command.draft, intent.party);
  const marks = moveMeter(command.draft, party, "tension", intent.delta);
  return reportAnyChange(command, { kind: "tension", name: party.name, marks });
};

export const PARTY_HANDLERS = { join, leave, lend, unlend, tension };
