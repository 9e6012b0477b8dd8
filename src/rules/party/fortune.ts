// The party's fortune pool (6.3).
import {
  add,
  findCharacter,
  findParty,
  findTrack,
  membersOf,
  newlyUnpaid,
  perform,
  rewrite,
  trackOf,
} from "../actions/draft";
import type { Draft } from "../actions/draft";
import { replay } from "../actions/history";
import type { History, Step } from "../actions/history";
import { MAX_COUNT, sum } from "../numbers";
import { requireWhole } from "../refusal";
import type { ActorSnapshot, Character, Party } from "../snapshots";

interface Deal {
  action: string;
  members: string[];
  share: number;
}

const dealsIn = (history: History): Deal[] =>
  replay(history).flatMap(({ action, asked, from }) =>
    asked.type === "deal"
      ? { action, members: asked.members, share: Math.floor(Number(from) / asked.members.length) }
      : [],
  );

/** An action that moved the pool deals it even when the shares are 0, since an Undo may yet make them more. */
export function dealFortune(draft: Draft, party: Party): void {
  const members = membersOf(draft, party);
  const moved = findTrack(draft, party, "fortune")?.history.some(({ action }) => action === draft.action);
  if (!members.length || (!moved && party.state.fortune < members.length)) return;
  perform(draft, party, "fortune", { type: "deal", members: members.map(({ uuid }) => uuid) }, "deal");
  const deals = dealsIn(trackOf(draft, party, "fortune").history);
  const amount = deals.findLast(({ action }) => action === draft.action)?.share ?? 0;
  for (const member of members) perform(draft, member, "fortune", { type: "add", amount }, "deal");
}

/** Changes a member's share in an earlier deal by `more`. */
function changeShare(draft: Draft, member: Character, { action, share }: Deal, more: number): void {
  const track = trackOf(draft, member, "fortune");
  const at = track.history.findIndex((step) => step.action === action && step.cause === "deal");
  const step: Step = { action, cause: "deal", asked: { type: "add", amount: at < 0 ? more : share } };
  rewrite(member, track, at < 0 ? [...track.history, step] : track.history.with(at, step));
}

/**
 * Once a pool's history has changed, gives each member what the later deals now come to. A point that is no longer dealt
 * but was already spent comes out of the pool, so that none is made from nothing.
 */
export function redeal(draft: Draft): void {
  for (const { who, field, opened, history } of [...draft.tracks.values()]) {
    const party = field === "fortune" && findParty(draft, who);
    if (!party) continue;
    const earlier = dealsIn(opened);
    for (const deal of dealsIn(history).filter(({ action }) => action !== draft.action)) {
      const more = deal.share - (earlier.find(({ action }) => action === deal.action) ?? deal).share;
      const members = more ? deal.members.flatMap((uuid) => findCharacter(draft, uuid) ?? []) : [];
      for (const member of members) changeShare(draft, member, deal, more);
    }
    const tracks = membersOf(draft, party).flatMap((member) => findTrack(draft, member, "fortune") ?? []);
    add(draft, party, "fortune", -sum(tracks.map(newlyUnpaid)), "deal");
  }
}

/** 3.1: fortune for a character, or for a party's pool. */
export function awardFortune(draft: Draft, actor: ActorSnapshot, amount: number): void {
  requireWhole("fortune", amount, -MAX_COUNT, MAX_COUNT);
  add(draft, actor, "fortune", amount);
  if (actor.kind === "party") dealFortune(draft, actor);
}
