// An opponent's threat: how many heroes it is an even match for.
import { PEACE } from "../rules";
import { forecast, partOf } from "./forecast";
import type { Job } from "./forecast";
import { remembered } from "./memo";
import type { Entrant } from "./profiles";

/** How many of the opponent meet how many bands of heroes, hardest for the heroes first. */
const LADDER = [
  [32, 1],
  [20, 1],
  [14, 1],
  [10, 1],
  [8, 1],
  [6, 1],
  [5, 1],
  [4, 1],
  [3, 1],
  [2, 1],
  [3, 2],
  [1, 1],
  [2, 3],
  [1, 2],
  [1, 3],
  [1, 5],
] as const;
const [FIGHTS, SEED] = [60, 1];
const STEPS = Math.ceil(Math.log2(LADDER.length + 1));

const times = <Item>(count: number, items: readonly Item[]): Item[] =>
  Array.from({ length: count }, () => items).flat();

const RESTED = new WeakMap<Entrant, Entrant>();

/** Unhurt, and with nothing of the scene or the party on them. */
const rested = (entrant: Entrant): Entrant =>
  remembered(RESTED, entrant, () => {
    const { character } = entrant;
    const state = { ...character.state, wounds: 0, fatigue: 0, stress: 0, animuszSpent: 0, conditions: {} };
    return { ...entrant, character: { ...character, state, clock: PEACE, circumstances: [], party: "" } };
  });

/** Finds the two rungs between which the heroes' chance passes one half, and reads the threat off between them. */
export function* threatOf(rated: Entrant, band: readonly Entrant[]): Job<number> {
  const [opponent, heroes] = [rested(rated), band.map(rested)];
  const heroesEach = (rung: number): number => {
    const [foes, bands] = LADDER[Math.max(0, Math.min(LADDER.length - 1, rung))] ?? LADDER[0];
    return (bands * heroes.length) / foes;
  };
  let [lost, won] = [
    { rung: -1, chance: 0 },
    { rung: Number(LADDER.length), chance: 1 },
  ];
  for (let step = 0; won.rung - lost.rung > 1; step++) {
    const rung = Math.floor((lost.rung + won.rung) / 2);
    const [foes, bands] = LADDER[rung] ?? LADDER[0];
    const fights = forecast({ heroes: times(bands, heroes), foes: times(foes, [opponent]) }, FIGHTS, SEED);
    const { won: chance } = yield* partOf(fights, (done) => (step + done) / STEPS);
    if (chance < 0.5) lost = { rung, chance };
    else won = { rung, chance };
  }
  const along = (0.5 - lost.chance) / (won.chance - lost.chance);
  const threat = heroesEach(lost.rung) * (heroesEach(won.rung) / heroesEach(lost.rung)) ** along;
  return Math.max(0.1, Math.round(10 * threat) / 10);
}
