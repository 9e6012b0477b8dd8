// What the hand shows: the sheet's own views, cut down to what a turn needs.
import { currentTargets } from "../../commands";
import { bossTurnOf } from "../../data/fighters";
import type { BossTurn } from "../../data/fighters";
import { ActionModel } from "../../data/item/models";
import { surroundingsInView } from "../../data/map";
import { actorAt, shownName } from "../../data/actors";
import { characterAt, itemsOf } from "../../data/snapshots";
import { showsOdds } from "../../foundry/settings";
import { asCard, cardRefusals, carriedGear, costsOf, incapacity, joining, STANCES, usesLeft } from "../../rules";
import type { Attribute, CardType, Character, Owned, Playable, Skill, Stance } from "../../rules";
import { costsText } from "../../text/costs";
import { circumstanceName } from "../../text/terms";
import { chanceText, listText, t } from "../../text/translate";
import { attributesView } from "../actor/views/attributes";
import { cardMatches, readinessView } from "../actor/views/cards";
import type { ReadinessView } from "../actor/views/cards";
import { oddsViews } from "../actor/views/odds";
import type { OddsView } from "../actor/views/odds";
import { skillsView, untrainedViews } from "../actor/views/skills";
import type { SkillRow } from "../actor/views/skills";
import { talentsView } from "../actor/views/talents";
import type { AbilityView, TalentsView } from "../actor/views/talents";
import { stanceView, vitalsView } from "../actor/views/vitals";
import type { StanceView, VitalsView } from "../actor/views/vitals";
import { cardView } from "../views/card";
import type { CardView } from "../views/card";
import { outlookOf } from "../views/outlook";
import type { Outlook } from "../views/outlook";
import { modifierText } from "../views/talent";
import { isPinned } from "./preferences";
import { fightOf, turnKey } from "./turn";

interface TileView extends ReadinessView {
  id: string;
  name: string;
  /** Named as on the sheet. */
  label: string;
  /** The charges or pieces left of some gear, if several. */
  count?: number;
  img: string;
  type: CardType;
  stance: Stance;
  /** The name needs smaller type. */
  long: boolean;
  pinned: boolean;
  chance: string;
}

export interface HolderView extends StanceView, VitalsView {
  name: string;
  img: string;
  uuid: string;
  editable: boolean;
  tiles: TileView[];
  searchable: boolean;
  query: string;
  talents: TalentsView["talents"];
  ability?: AbilityView;
  /** With many statuses, how long each lasts is left to its hint. */
  brief: boolean;
  circumstances: { name: string; summary: string }[];
  targets: string;
  /** How many of a mob would act together, or 0. */
  mob: number;
}

export interface TurnView {
  key: string;
  round: number;
  /** Empty where this user may not know. */
  name: string;
  ofBoss?: BossTurn;
  own: boolean;
  mayEnd: boolean;
}

type CheckRow = Pick<SkillRow, "identifier" | "name" | "value" | "burden"> & { attribute: Attribute };

export interface ChecksView {
  groups: { title: string; rows: CheckRow[] }[];
}

export interface FaceView {
  card: CardView;
  blocked: string;
  faces: OddsView[];
}

/** Up to this many cards are in sight at once. */
const FEW_CARDS = 12;
const FEW_STATUSES = 2;
const LONG_NAME = /\S{11}|.{20}/;

/** With nobody targeted, the click asks whom, so that is no bar. Nor is being a reaction. */
const barsOf = ({ plan }: Outlook): Outlook["plan"]["refusals"] =>
  plan.refusals.filter(({ reason }) => reason !== "needsTarget" && reason !== "onlyReacts");

function chanceOf({ plan, pass }: Outlook): string {
  if (!showsOdds() || !plan.built) return "";
  return pass === undefined ? t("Sheet.opposed") : chanceText(pass);
}

/**
 * Pinned cards, then ready ones, then those that only recharge, each before the reactions. A target just dims a card, so that aiming moves nothing
 * under the pointer.
 */
function tilesOf(actor: Actor.Implementation, character: Character, cards: Playable[]): TileView[] {
  const { stance } = character.state;
  const [outlookFor, unable] = [outlookOf(character), incapacity(character)];
  const ranked = cards.map((card) => {
    const outlook = outlookFor(card);
    const { id, name, img, type, gear } = card;
    const label = t(gear ? "Sheet.useNamed" : "Sheet.play", { name });
    const count = gear && usesLeft(gear) > 1 ? usesLeft(gear) : undefined;
    const pinned = isPinned(actor, id);
    const readiness = readinessView(character, card, barsOf(outlook));
    const { blocked, reacts } = readiness;
    const chance = blocked ? "" : reacts ? t(reacts.auto ? "Reaction.tileAuto" : "Reaction.tile") : chanceOf(outlook);
    const lateness = cardRefusals(character, card, stance, unable).map(({ reason }) =>
      reason === "recharging" ? 1 : 2,
    );
    return {
      rank: pinned ? -1 : Math.max(0, ...lateness) + (reacts ? 0.5 : 0),
      tile: { id, name, label, count, img, type, stance, long: LONG_NAME.test(name), pinned, chance, ...readiness },
    };
  });
  return ranked.sort((a, b) => a.rank - b.rank).map(({ tile }) => tile);
}

/** Gear that can be used is played as a card is, and follows the cards. */
export const playablesOf = (actor: Actor.Implementation, character: Character): Playable[] => [
  ...itemsOf(actor, ActionModel),
  ...carriedGear(character).flatMap((gear) => (gear.usable ? asCard(gear) : [])),
];

function mobSize(character: Character): number {
  const mates = character.mob?.flatMap((uuid) => characterAt(uuid) ?? []) ?? [];
  const joined = mates.length && joining(character, mates, surroundingsInView(character.uuid)).length;
  return joined && joined + 1;
}

export function holderView(actor: Actor.Implementation, character: Character, query: string): HolderView {
  const cards = playablesOf(actor, character);
  const { talents, lent, party } = talentsView(character);
  const matching = cards.filter((card) => cardMatches(card, query));
  const vitals = vitalsView(character);
  return {
    name: actor.token?.name ?? actor.name,
    img: character.img,
    uuid: actor.uuid,
    editable: true,
    ...stanceView(character),
    ...vitals,
    brief: vitals.statuses.length > FEW_STATUSES,
    circumstances: (character.circumstances ?? []).map(({ name, modifiers }) => ({
      name: circumstanceName(name),
      summary: modifiers.map(modifierText).join("; "),
    })),
    tiles: tilesOf(actor, character, matching),
    searchable: cards.length > FEW_CARDS || !!query,
    query,
    talents: [...talents, ...lent].filter(({ usable }) => usable),
    ability: party?.ability?.used ? undefined : party?.ability,
    mob: mobSize(character),
    targets: listText(
      currentTargets()
        .flatMap((uuid) => actorAt(uuid) ?? [])
        .map(shownName),
    ),
  };
}

export function turnView(character?: Character): TurnView | undefined {
  const fight = fightOf(character?.clock.fight);
  if (!fight) return undefined;
  const { combatant } = fight;
  const unseen = !game.user.isGM && (combatant?.hidden || combatant?.token?.hidden);
  const onTurn = combatant?.actor?.uuid ?? "";
  return {
    key: turnKey(fight),
    round: fight.round,
    name: (!unseen && combatant?.name) || "",
    ofBoss: combatant && !unseen ? bossTurnOf(combatant) : undefined,
    own: !!character && (onTurn === character.uuid || !!character.mob?.includes(onTurn)),
    mayEnd: game.user.isGM || !!combatant?.isOwner,
  };
}

export function checksView(character: Character, everySkill: readonly Owned<Skill>[]): ChecksView {
  const attributes = attributesView(character).groups.map(({ id, attributes }) => ({
    title: t(`Sheet.${id}`),
    rows: attributes.map((row) => ({ ...row, attribute: row.id, identifier: "" })),
  }));
  const skills = [
    { title: t("Sheet.skills"), rows: skillsView(character).skills },
    { title: t("Sheet.untrained"), rows: untrainedViews(character, everySkill) },
  ];
  return { groups: [...attributes, ...skills].filter(({ rows }) => rows.length) };
}

/** Gear has one face, so its card names no stance, and says instead how much of it is left. */
function playableView(character: Character, card: Playable): CardView {
  const [{ stance }, { gear }] = [character.state, card];
  const view = cardView(card, stance, { hero: character });
  if (!gear) return view;
  const { charges, quantity } = gear;
  const left = charges ? t("Gear.charges", { left: usesLeft(gear), all: charges * quantity }) : `×${quantity}`;
  return { ...view, costs: costsText(costsOf(card, stance), character), gear: { left } };
}

export function faceView(character: Character, card: Playable): FaceView {
  const rolled = showsOdds() && STANCES.some((stance) => card[stance].check.attribute);
  return {
    card: playableView(character, card),
    blocked: readinessView(character, card, barsOf(outlookOf(character)(card))).blocked,
    faces: rolled
      ? oddsViews(character, card).filter(({ stance }) => !card.gear || stance === character.state.stance)
      : [],
  };
}
