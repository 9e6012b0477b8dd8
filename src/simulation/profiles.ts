// What does not change about a fighter during a fight: the moves it has, and the state it starts in.
import {
  allGear,
  asCard,
  blankFace,
  goesToTarget,
  heldConditions,
  isAimed,
  isAttack,
  isWelcome,
  knownCondition,
  mergeCosts,
  planTest,
  rechargeLeft,
  STANCES,
  strikesOneByOne,
  timeLeft,
  weaponFor,
  workingTalents,
} from "../rules";
import type { Card, Character, Effect, Face, Owned, Playable, Played, Recharge, Stance, Talent } from "../rules";

export const FIGHT = "forecast";

/** Someone who takes part. The same entrant listed twice is two who are alike. */
export interface Entrant {
  character: Character;
  cards: readonly Owned<Card>[];
  /** Minions of one kind act as a mob (8.13). */
  kind: string;
}

/** One face of a card, the use of a piece of gear, or a talent that is declared for its effects. */
export interface Option {
  /** Its place among its profile's options. */
  index: number;
  played: Played;
  face: Face;
  card: Playable;
  talent?: Owned<Talent>;
  /** Missing where the stance makes no difference. */
  stance?: Stance;
  costs: Effect[];
  weapon: number;
  aim: "foe" | "friend" | "nobody";
  /** Whether its user must be engaged with the target. */
  close: boolean;
  /** Whether it asks anything of a target (4.7). */
  choosy: boolean;
  /** Whether each minion of a mob strikes with it (8.13). */
  swarms: boolean;
}

export interface Profile {
  /** As they enter the fight's first round. */
  character: Character;
  options: Option[];
  /** Those that take a turn. */
  actions: Option[];
  /** Those that take none. */
  talents: Option[];
  reactions: Option[];
  /** The active talents that are declared for a test. */
  declarable: Owned<Talent>[];
}

/** Moves a character into a fight of its own, whose first round is the present one. */
function entering(character: Character): Character {
  const { state, clock } = character;
  const conditions = heldConditions(character).map(({ key, record }) => {
    const terms = record.terms && { ...record.terms, since: 0 };
    const until = terms?.bySleeps ? record.until : timeLeft(character, record);
    return [key, { fight: FIGHT, until, ...(terms && { terms }) }];
  });
  const carriedOver = (used: Recharge | null): Recharge | null => {
    const rounds = clock.fight ? rechargeLeft(used, clock) : 0;
    return rounds ? { use: "", fight: FIGHT, round: 0, rounds } : null;
  };
  const passedMarks = Object.entries(state.fired).filter(([, moment]) => clock.fight && moment?.fight === clock.fight);
  return {
    ...character,
    clock: { fight: FIGHT, rounds: { [FIGHT]: 1 } },
    houseRules: character.houseRules && { ...character.houseRules, draws: false },
    lent: character.lent.map((talent) => ({ ...talent, used: carriedOver(talent.used) })),
    state: {
      ...state,
      conditions: Object.fromEntries(conditions),
      recharge: Object.fromEntries(Object.entries(state.recharge).map(([id, used]) => [id, carriedOver(used)])),
      fired: Object.fromEntries(passedMarks.map(([key]) => [key, { fight: FIGHT, round: 1 }])),
      actedIn: clock.fight && state.actedIn === clock.fight ? FIGHT : "",
      history: {},
    },
  };
}

const isWanted = (effect: Effect): boolean =>
  effect.kind === "condition" ? !!knownCondition({}, effect.subject ?? "")?.helps : isWelcome(effect);

/** Whether a face is meant for a friend: passing it does its target good. */
export const isForFriend = ({ success }: Face): boolean =>
  success.some(({ effects }) => effects.some((effect) => goesToTarget(effect) && isWanted(effect)));

function talentAsCard(talent: Owned<Talent>): Playable {
  const { recharge, costs, effects } = talent;
  const face = { ...blankFace(), recharge, costs, success: [{ at: 0, effects }] };
  return { ...talent, type: "special", traits: [], set: "", conservative: face, reckless: face };
}

function* optionsOf(character: Character, cards: Entrant["cards"]): Generator<void, Option[]> {
  const usable = allGear(character).filter((piece) => piece.usable);
  const talents = workingTalents(character).filter((held) => held.active && !held.modifiers.length);
  const sources: Pick<Option, "card" | "stance" | "talent">[] = [
    ...cards.flatMap((card) => STANCES.map((stance) => ({ card, stance }))),
    ...usable.map((piece) => ({ card: asCard(piece) })),
    ...talents.map((talent) => ({ card: talentAsCard(talent), talent })),
  ];
  const options: Option[] = [];
  for (const { card, stance, talent } of sources) {
    yield;
    const { card: played, costs, refusals } = planTest({ character, card, stance });
    // Nobody picks up a weapon or a shield during the fight.
    if (!played || refusals.some(({ reason }) => /^needs(\w*Weapon|Shield)$/.test(reason))) continue;
    const { face, type } = played;
    options.push({
      index: options.length,
      card,
      played,
      face,
      talent,
      stance,
      costs: mergeCosts(costs),
      weapon: weaponFor(character, played).damage,
      aim: !isAttack(type) && !isAimed(face) ? "nobody" : isForFriend(face) ? "friend" : "foe",
      close: face.reach === "engaged" || (!face.reach && type === "melee"),
      choosy: face.requires.checked.some(({ on }) => on === "target"),
      swarms: strikesOneByOne(card.type, face),
    });
  }
  return options;
}

const PROFILES = new WeakMap<Entrant, Profile>();

/** Yields after each piece of work, so that a page can go on drawing. */
export function* profileOf(entrant: Entrant): Generator<void, Profile> {
  const known = PROFILES.get(entrant);
  if (known) return known;
  const character = entering(entrant.character);
  const options = yield* optionsOf(character, entrant.cards);
  const profile = {
    character,
    options,
    actions: options.filter(({ card, talent }) => !talent && card.type !== "reaction"),
    talents: options.filter(({ talent }) => talent),
    reactions: options.filter(({ card }) => card.type === "reaction"),
    declarable: workingTalents(character).filter(({ active, modifiers }) => active && modifiers.length),
  };
  PROFILES.set(entrant, profile);
  return profile;
}
