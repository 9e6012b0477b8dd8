// Asks the rules for a pool or for a refusal once, and remembers the answer for all situations that are alike.
import {
  buildPool,
  byIdentifier,
  cardRefusals,
  rechargeLeft,
  strainOf,
  talentRechargeLeft,
  talentRefusal,
} from "../rules";
import type { BuiltPool, Check, Distances, PoolInput, Strain, TestedAttribute } from "../rules";
import { isEngaged } from "./fighters";
import type { Fighter } from "./fighters";
import type { Form } from "./forms";
import { cachesOf, remembered } from "./memo";
import type { Option, Profile } from "./profiles";

interface Pools {
  attribute: TestedAttribute;
  strain: Strain;
  built: Map<string, BuiltPool>;
  offered: Map<string, BuiltPool["offered"]>;
}

const poolsOf = cachesOf<Profile, Option | Check, Pools>();

function pools({ role: { profile } }: Fighter, asker: Option | Check, check: Check): Pools {
  return remembered(poolsOf(profile), asker, () => {
    const attribute = byIdentifier(profile.character.skills, check.skill)?.attribute ?? (check.attribute || "strength");
    return { attribute, strain: strainOf(attribute), built: new Map(), offered: new Map() };
  });
}

/** All of a fighter's own state that a pool depends on: its form, and its strain (7.2, 7.4). */
function ownKey({ form, character: { state } }: Fighter, { attribute, strain }: Pools): string {
  const { attributes } = form;
  const overwhelmed = state.fatigue > attributes.toughness && state.stress > attributes.willpower;
  return `${form.own} ${Math.max(0, state[strain] - attributes[attribute])}${overwhelmed ? "!" : " "}`;
}

/** The pool of one who is opposed. */
export function answerPoolOf(fighter: Fighter, check: Check): BuiltPool {
  const known = pools(fighter, check, check);
  return remembered(known.built, ownKey(fighter, known), () => buildPool({ character: fighter.character, check }));
}

const distancesTo = (user: Fighter, targets: readonly Fighter[]): Distances => ({
  targets: targets.map(({ place }) => (place === user.place ? "engaged" : "near")),
  enemy: isEngaged(user) ? "engaged" : "near",
});

/** A card's pool, less a mob's dice. On a turn it takes a fortune point and every talent that can be declared. */
export function poolOf(user: Fighter, option: Option, targets: readonly Fighter[]): BuiltPool {
  const { character, role } = user;
  const { check } = option.face;
  const reacts = option.card.type === "reaction";
  const known = pools(user, option, check);
  const fortune = reacts ? 0 : Math.min(1, character.state.fortune);
  let situation = (isEngaged(user) ? "e" : "n") + (targets.every(({ place }) => place === user.place) ? "e" : "n");
  for (const talent of reacts ? [] : role.profile.declarable) {
    const barred = talentRechargeLeft(character, talent) || (talent.costs.length && talentRefusal(character, talent));
    situation += barred ? "-" : "+";
  }
  // What several targets carry alike counts once.
  const covers = targets.map(({ form }) => form.cover);
  const cover = covers.length > 1 ? [...new Set(covers)].sort().join() : covers[0];
  const key = `${ownKey(user, known)}${fortune}${situation}${cover}`;

  return remembered(known.built, key, () => {
    const input: PoolInput = {
      character,
      check,
      card: { ...option.played, stance: character.state.stance },
      targets: targets.map((target) => target.character),
      distances: distancesTo(user, targets),
    };
    const ready = situation.includes("+");
    const offered = ready
      ? remembered(known.offered, situation + character.state.stance, () => buildPool(input).offered)
      : [];
    const talents = offered.filter(({ costs }) => costs.every(({ kind }) => kind !== "fortune")).map(({ id }) => id);
    return buildPool({ ...input, choices: { fortune, talents } });
  });
}

export function isRecharged({ character }: Fighter, { card, talent }: Option): boolean {
  return !(talent
    ? talentRechargeLeft(character, talent)
    : rechargeLeft(character.state.recharge[card.id], character.clock));
}

const verdictsOf = cachesOf<Form, string | number, boolean>();

/** Whether a fighter who stands meets the requirements of an option that has recharged, and can pay for it. */
export function canPlay({ character, form }: Fighter, { index, card, stance, costs, face }: Option): boolean {
  const { wounds, fortune, meters } = character.state;
  const asksLife = face.requires.checked.some(({ kind }) => /^(life|wounded)/.test(kind));
  const pays = costs.some(({ kind }) => kind !== "item");
  const key = pays || asksLife ? `${index} ${wounds} ${pays ? fortune + JSON.stringify(meters) : ""}` : index;
  return remembered(verdictsOf(form), key, () => !cardRefusals(character, card, stance, null).length);
}
