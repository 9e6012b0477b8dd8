// A simulated move played the long way: on a draft, through the functions that play a card at the table.
import {
  addAnswer,
  addFollowUp,
  animuszOf,
  answerPool,
  beginTest,
  blankTestReceipt,
  changeStance,
  characterIn,
  followUpRefusal,
  isCollapsed,
  isDown,
  isOpposedTest,
  openDraft,
  planTest,
  POOL_KINDS,
  recordOf,
  settle,
  USUAL_BANDS,
  useTalent,
  verdictOf,
} from "../../src/rules";
import { chosenReaction, invitesReactions } from "../../src/rules/actions/reaction-offers";
import { addReaction } from "../../src/rules/actions/reactions";
import { matesOf } from "../../src/rules/characters/mobs";
import { sidesOf, withSides } from "../../src/rules/effects/sides";
import { animuszFor, chooseReaction } from "../../src/simulation/tactics";

const uuidOf = (fighter) => fighter.character.uuid;

/** Returns the draft. The fight is left as it was, but that the user has taken the move's step. */
export function playByTheRules(fight, fighter, { option, targets: aimedAt, place }, random) {
  const everyone = [...fight.heroes, ...fight.foes];
  const at = (uuid) => everyone.find((one) => uuidOf(one) === uuid);
  for (const one of [fighter, ...fighter.mob]) one.place = place;
  const snapshots = everyone.map((one) => ({
    ...one.character,
    state: structuredClone(one.character.state),
    mob: one.mob.filter((mate) => mate !== one).map(uuidOf),
  }));
  const draft = openDraft((uuid) => [...snapshots, ...fight.parties].find((one) => one.uuid === uuid), fight.use);
  const find = (one) => characterIn(draft, uuidOf(one));
  const [user, targets, stamp] = [find(fighter), aimedAt.map(find), { use: fight.use, day: "" }];
  // A mob has one place in the simulator, though each of its members may stand by another target.
  const swarmed = option.close && option.swarms && fighter.mob.length > 1 ? aimedAt : [];
  const map = {
    limits: USUAL_BANDS,
    figures: everyone
      .filter((one) => one !== fighter)
      .map((one) => ({ uuid: uuidOf(one), side: fighter.foes.includes(one) ? "enemies" : "allies", seen: true })),
    spaces: (from, to) => (at(from).place === at(to).place || (from === user.uuid && swarmed.includes(at(to))) ? 1 : 3),
    character: (uuid) => characterIn(draft, uuid),
    // The simulator ignores those who have collapsed as it does those who are down.
    isDown: (uuid) => isDown(characterIn(draft, uuid)) || isCollapsed(characterIn(draft, uuid)),
  };
  const roll = (dice) => Array.from({ length: dice }, () => 1 + Math.floor(random() * 6));
  const rollPool = (built) => recordOf(POOL_KINDS, (kind) => roll(built?.pool[kind] ?? 0));

  function playCard() {
    if (option.stance) changeStance({ ...draft, action: "stance" }, user, option.stance);
    const attempt = { character: user, card: option.card, targets, map, mates: matesOf(draft, user) };
    const talents = planTest(attempt).built?.offered.map(({ id }) => id);
    const plan = planTest({ ...attempt, choices: { fortune: Math.min(1, user.state.fortune), talents } });
    let test = beginTest(draft, plan, rollPool(plan.built), stamp);
    for (const target of isOpposedTest(test) ? plan.targets : [])
      test = addAnswer(draft, test, target, {}, rollPool(answerPool(test, target)), "");

    if (!followUpRefusal(test, user, "gn", ""))
      test = addFollowUp(draft, test, user, { kind: "gn", faces: roll(verdictOf(test).gnDice) }, "");
    const dice = animuszFor(-verdictOf(test).margin, animuszOf(user).value);
    if (dice) test = addFollowUp(draft, test, user, { kind: "animusz", faces: roll(dice) }, "");

    const { margin } = verdictOf(test);
    for (const [index, defender] of invitesReactions(test) ? plan.targets.entries() : []) {
      const reaction = chooseReaction(at(defender.uuid), fighter, option, margin - (plan.strikers ? index : 0));
      if (!reaction) continue;
      // The simulator may try a reaction that cannot save its user, so it is offered as against a secret roll.
      const answer = chosenReaction({ test, defender, attacker: user, blind: true }, reaction.card.id, "");
      test = addReaction(draft, test, answer, rollPool(answer.built), "");
    }
    return test;
  }

  const test = option.talent ? useTalent(draft, user, option.talent.id, targets, stamp) : playCard();
  draft.sidesAround = (character) => sidesOf(character, everyone.map(find));
  const sides = (uuid) => sidesOf(characterIn(draft, uuid), everyone.map(find));
  settle(draft, withSides(test, sides), blankTestReceipt(0), "all");
  return draft;
}
