// The characters, cards and intents that the tests of commands share.
import { card, check, damage, effect, hero, line, npc } from "../rules/table";
import { dice } from "./game";

/** Faces for two trait dice. Against MIS 2, `MISS` is one success short; against MIS 3, `HIT` earns a GN test. */
export const HIT = { trait: [2, 4] };
export const MISS = { trait: [2, 3] };
export const STRENGTH = check("strength");

export const strike = (id, effects, face = {}, red = effects) => {
  const side = (lineEffects) => ({ check: STRENGTH, mis: 2, success: [line(0, ...lineEffects)], ...face });
  return card(side(effects), { id, identifier: id, name: id, red: side(red) });
};

const CARDS = [
  strike("blow", [damage(3)], {}, [damage(5)]),
  strike("shove", [damage(2)], { opposedBy: STRENGTH }),
  strike("fell", [damage(99), effect("shaken", "target", 2)]),
];

const BUILD = { attributes: { strength: 2, intuition: 6 }, cards: CARDS };

/** A hero with 2 strength dice, 17 Life and 2 Animusz. */
export const player = (uuid, owners, state = {}, more = {}) => hero(uuid, { ...BUILD, owners, state, ...more });

export const monster = (uuid = "wolf", more = {}) => npc(uuid, { ...BUILD, ...more });

export const blow = (actor = "hero", ...targets) => ({
  actor,
  card: "blow",
  targets: targets.length ? targets : ["wolf"],
});

export const feat = (actor = "hero", mis = 2) => ({ actor, check: STRENGTH, mis });

export const animusz = (message, actor = "hero", faces = [2]) => ({
  kind: "followUp",
  message,
  actor,
  roll: dice({ animusz: faces }),
});

export const followUps = (game, id) => game.message(id).system.test.user.roll.followUps.map(({ kind }) => kind);

export const isGameWrite = ({ action }) => /Message|Actor|Items/.test(action);
