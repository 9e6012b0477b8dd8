import { actorAt } from "../../../data/actors";
import { characterAt, partySockets } from "../../../data/snapshots";
import { MAX_COUNT, MAX_TENSION } from "../../../rules";
import type { Party, Stance } from "../../../rules";
import { effectsText } from "../../../text/effects";
import { abilityView, talentFace } from "./talents";
import type { AbilityView, SocketView, TalentFace } from "./talents";
import { countersOf, statusViews } from "./vitals";
import type { Counter, StatusView } from "./vitals";

export interface PartyHeaderView {
  card: { id: string; name: string } | null;
  fortune: number;
  members: number;
  pips: boolean[];
}

interface MemberRow {
  uuid: string;
  name: string;
  img: string;
  removable: boolean;
  career?: string;
  stance?: Stance;
  counters?: Counter[];
  statuses?: StatusView[];
}

export interface MembersView {
  members: MemberRow[];
}

export interface PartyCardView {
  hasCard: boolean;
  insider: boolean;
  state: Pick<Party["state"], "tension" | "fortune" | "abilityUsed">;
  limits: { tension: number; fortune: number };
  track: { at: number; reached: boolean; marked: boolean }[];
  marks: { at: number; text: string; reached: boolean }[];
  ability?: AbilityView;
  sockets: (SocketView<TalentFace & { lender?: string }> & { shared: boolean })[];
}

const owns = (uuid: string): boolean => !!actorAt(uuid)?.isOwner;

export const partyHeaderView = ({ card, state, members }: Party): PartyHeaderView => ({
  card: card && { id: card.id, name: card.name },
  fortune: state.fortune,
  members: members.length,
  pips: members.map((_, index) => index < state.fortune),
});

/** Members know how their fellows fare. Anyone else sees the figures of those whose sheets they may read. */
export function membersView(party: Party): MembersView {
  const insider = party.members.some(owns);
  const members = party.members.flatMap((uuid) => characterAt(uuid) ?? []);
  return {
    members: members.map((member) => {
      const { uuid, name, img, career, state } = member;
      const known = insider || actorAt(uuid)?.testUserPermission(game.user, "OBSERVER");
      return {
        uuid,
        name,
        img,
        removable: owns(uuid) || owns(party.uuid),
        ...(known && {
          career: career?.name,
          stance: state.stance,
          counters: countersOf(member),
          statuses: statusViews(member),
        }),
      };
    }),
  };
}

export function partyCardView(party: Party): PartyCardView {
  const { card, state } = party;
  const marks = [...(card?.marks ?? [])].sort((a, b) => a.at - b.at);
  return {
    hasCard: !!card,
    insider: party.members.some(owns),
    state: { tension: state.tension, fortune: state.fortune, abilityUsed: state.abilityUsed },
    limits: { tension: MAX_TENSION, fortune: MAX_COUNT },
    track: Array.from({ length: MAX_TENSION }, (_, index) => ({
      at: index + 1,
      reached: index < state.tension,
      marked: marks.some(({ at }) => at === index + 1),
    })),
    marks: marks.map(({ at, effects }) => ({ at, text: effectsText(effects), reached: at <= state.tension })),
    ability: abilityView(party),
    sockets: partySockets(party).map((talent, index) => ({
      index,
      category: card?.sockets[index],
      talent: talent && { ...talentFace(talent), lender: actorAt(talent.owner)?.name },
      shared: talent ? owns(talent.owner) || owns(party.uuid) : party.members.some(owns),
    })),
  };
}
