// One whole fight, round by round.
import { initiativeOfTurn, initiativeTieBreak, rankOf } from "../rules";
import type { Random } from "../rules";
import type { Cast } from "./cast";
import { evensAmong } from "./dice";
import { knockOn, spread } from "./effects";
import { openFight, refresh, stands } from "./fighters";
import type { Fight, Fighter } from "./fighters";
import { playMove } from "./play";
import { FIGHT } from "./profiles";
import { chooseMove, chooseTalent } from "./tactics";

/** A fight that drags on this long counts as lost. */
const MAX_ROUNDS = 20;

export interface FightResult {
  won: boolean;
  rounds: number;
  /** For each hero, whether they ended it down or collapsed. */
  fallen: boolean[];
  /** The fatigue and stress of all the heroes at its end. */
  strain: number;
}

/** 8.2: a boss has several turns (8.12), and a mob has one (8.13). */
function turnOrder({ heroes, foes, random }: Fight): Fighter[] {
  const turns: { fighter: Fighter; initiative: number }[] = [];
  for (const fighter of [...heroes, ...foes]) {
    const count = (fighter.mob[0] ?? fighter) === fighter ? rankOf(fighter.character).turns : 0;
    for (let turn = 1; turn <= count; turn++) {
      const dice = initiativeOfTurn(fighter.form.initiative, turn);
      // What the rules leave tied is drawn by lot.
      turns.push({ fighter, initiative: evensAmong(dice, random) + initiativeTieBreak(dice) + random() / 1000 });
    }
  }
  return turns.sort((a, b) => b.initiative - a.initiative).map(({ fighter }) => fighter);
}

/** 8.5 */
function beginRound(fight: Fight, round: number): void {
  fight.rounds[FIGHT] = round;
  for (const by of [...fight.heroes, ...fight.foes]) {
    refresh(by);
    for (const effect of by.form.eachRound) spread(fight, effect, { by, item: "", weapon: 0 });
  }
  knockOn(fight);
}

/** `play` is given by a test that checks each move. */
function takeTurn(fight: Fight, user: Fighter, play: typeof playMove): void {
  const talent = chooseTalent(fight, user);
  if (talent) play(fight, user, talent);
  const move = stands(user) ? chooseMove(fight, user) : undefined;
  if (!move) return;
  play(fight, user, move);
  if (move.option.aim !== "foe") return;
  (user.mob.length ? user.mob.filter(stands) : [user]).forEach((fighter, index) => {
    fighter.target = move.targets[index % move.targets.length] ?? null;
  });
}

/** Yields after each turn, so that a page can go on drawing. */
export function* playFight(cast: Cast, random: Random, play = playMove): Generator<void, FightResult> {
  const fight = openFight(cast, random);
  const { heroes, foes } = fight;
  const order = turnOrder(fight);
  const lot = Math.floor(random() * 1e6);
  let [round, turns] = [0, 0];
  while (heroes.some(stands) && foes.some(stands) && round < MAX_ROUNDS) {
    beginRound(fight, ++round);
    for (const first of order) {
      const user = stands(first) ? first : first.mob.find(stands);
      if (!user?.foes.some(stands)) continue;
      fight.use = `${lot} ${turns++}`;
      takeTurn(fight, user, play);
      yield;
    }
  }
  return {
    won: heroes.some(stands) && !foes.some(stands),
    rounds: round,
    fallen: heroes.map((hero) => !stands(hero)),
    strain: heroes.reduce((total, { character: { state } }) => total + state.fatigue + state.stress, 0),
  };
}
