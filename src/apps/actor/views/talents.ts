import { actorAt } from "../../../data/actors";
import { partyOf } from "../../../data/snapshots";
import { isLent, isSameItem, socketed, talentRechargeLeft, talentRefusal, workingTalents } from "../../../rules";
import type { Character, Owned, Party, Talent } from "../../../rules";
import { effectsText } from "../../../text/effects";
import { refusalText } from "../../../text/terms";
import { t } from "../../../text/translate";
import { talentSummary } from "../../views/talent";
import { rechargeView } from "./recharge";
import type { RechargeView } from "./recharge";

export interface TalentFace extends Pick<Owned<Talent>, "id" | "owner" | "name" | "img" | "category"> {
  summary: string;
}

interface TalentRow extends TalentFace {
  state: string;
  works: boolean;
  recharge?: RechargeView;
  usable: boolean;
  /** Why a usable one cannot be used now, such as a cost that cannot be paid. */
  blocked: string;
  own?: boolean;
}

export interface SocketView<Held = TalentFace> {
  index: number;
  category?: Talent["category"];
  talent?: Held;
}

export interface AbilityView {
  name: string;
  text: string;
  used: boolean;
}

export interface TalentsView {
  career: { id: string; name: string; img: string } | null;
  sockets: SocketView[];
  talents: TalentRow[];
  party?: { uuid: string; name: string; ability?: AbilityView };
  lent: TalentRow[];
}

/** A talent as a socket shows it. */
export const talentFace = (talent: Owned<Talent>): TalentFace => ({
  id: talent.id,
  owner: talent.owner,
  name: talent.name,
  img: talent.img,
  category: talent.category,
  summary: talentSummary(talent),
});

/** 6.4; undefined for a party without an ability. */
export function abilityView({ card, state }: Party): AbilityView | undefined {
  if (!card?.ability.effects.length) return undefined;
  return { name: card.ability.name || card.name, text: effectsText(card.ability.effects), used: state.abilityUsed };
}

export function talentsView(character: Character): TalentsView {
  const { hero, career, talents, lent } = character;
  const working = workingTalents(character);
  const sockets = hero ? socketed(character) : [];
  const party = partyOf(actorAt(character.party));

  const row = (talent: Owned<Talent>, state: string): TalentRow => {
    const works = working.some((other) => isSameItem(other, talent));
    const recharge = rechargeView(character, talentRechargeLeft(character, talent));
    const usable = works && talent.active && talent.effects.length > 0;
    const refusal = usable && !recharge && talentRefusal(character, talent);
    return {
      ...talentFace(talent),
      state,
      works,
      recharge,
      usable,
      blocked: refusal ? refusalText(refusal) : "",
    };
  };
  const stateOf = (talent: Owned<Talent>): string => {
    if (isLent(character, talent)) return t("Sheet.talent.lent");
    if (sockets.includes(talent)) return t("Sheet.talent.socketed");
    return t(working.includes(talent) ? "Sheet.talent.works" : "Sheet.talent.idle");
  };
  return {
    career: career && { id: career.id, name: career.name, img: career.img },
    sockets: sockets.map((talent, index) => ({
      index,
      category: career?.sockets[index],
      talent: talent && talentFace(talent),
    })),
    talents: talents.map((talent) => ({ ...row(talent, stateOf(talent)), own: true })),
    party: party && { uuid: party.uuid, name: party.name, ability: abilityView(party) },
    lent: lent
      .filter(({ owner }) => owner !== character.uuid)
      .map((talent) => row(talent, t("Sheet.talent.lentBy", { name: actorAt(talent.owner)?.name ?? "" }))),
  };
}
