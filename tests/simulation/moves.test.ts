import { expect, it } from "vitest";
import { characterIn, heldConditions, rechargeLeft } from "../../src/rules";
import { castOf } from "../../src/simulation/cast";
import { seeded } from "../../src/simulation/dice";
import { playFight } from "../../src/simulation/fight";
import { finish } from "../../src/simulation/forecast";
import { playMove } from "../../src/simulation/play";
import { lineupOf, rosterOf } from "../../tools/balance/fights";
import { fighterOf } from "../../tools/balance/pieces";
import { shippedContent } from "../support/content";
import { playByTheRules } from "./by-the-rules";

const content = shippedContent().en;
const roster = rosterOf(content);
/** Of each encounter. For a longer search: `FIGHTS=50 npx vitest run tests/simulation --testTimeout=0`. */
const FIGHTS = Number(process.env.FIGHTS ?? 1);

function stateOf(character) {
  const { wounds, fatigue, stress, fortune, animuszSpent, stance, actedIn, meters, recharge } = character.state;
  return JSON.stringify({
    ...{ who: character.uuid, wounds, fatigue, stress, fortune, animuszSpent, stance, actedIn, meters },
    recharge: Object.keys(recharge)
      .sort()
      .map((id) => rechargeLeft(recharge[id], character.clock)),
    conditions: heldConditions(character).map(({ key, record, stacks }) => `${key} ${record.until} ${stacks}`),
    gear: character.gear.map(({ quantity, spent }) => `${quantity} ${spent}`),
  });
}

const chosen = [...content.encounters].filter(([id]) => FIGHTS > 1 || ["standard", "foundry", "bog"].includes(id));

it.each(chosen)("every move of %s is legal, and does what the rules do with the same dice", (_, encounter) => {
  const foes = encounter.foes.map((kind, index) => ({
    ...fighterOf(content.opponents.get(kind)!, `${kind}-${index}`),
    kind,
  }));
  const cast = finish(castOf({ ...lineupOf(roster, encounter), foes }));
  let moves = 0;
  const playBothWays = (fight, user, move) => {
    const draft = playByTheRules(fight, user, move, seeded(++moves));
    fight.random = seeded(moves);
    playMove(fight, user, move);
    const everyone = [...fight.heroes, ...fight.foes].map(({ character }) => character);
    const what = `${user.character.uuid} plays ${move.option.card.identifier} ${move.option.stance}`;
    expect(everyone.map(stateOf), what).toEqual(everyone.map(({ uuid }) => stateOf(characterIn(draft, uuid))));
    expect(fight.parties[0].state, what).toEqual(draft.find(roster.party.uuid)!.state);
  };
  for (let seed = 0; seed < FIGHTS; seed++) finish(playFight(cast, seeded(seed), playBothWays));
  expect(moves).toBeGreaterThan(4 * FIGHTS);
});
