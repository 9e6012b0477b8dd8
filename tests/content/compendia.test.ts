import { describe, expect, it } from "vitest";
import {
  cardRefusals,
  inTheWayOf,
  ownershipRefusal,
  SOCKET_CATEGORIES,
  socketed,
  STANCES,
  STANDARD_SET,
  statOf,
  sum,
  TESTED,
  untrainedValue,
  workingTalents,
} from "../../src/rules";
import { fighterOf } from "../../tools/balance/pieces";
import { ITEM_PACKS, ofType, PACKS } from "../../tools/build/content";
import { shippedContent } from "../support/content";

const { en, pl } = shippedContent();
const systems = (content, pack, type) =>
  ofType([...content[pack].values(), ...content.unlisted.values()], type).map(({ system }) => system);
const listed = (pack) => [...en[pack].values()].map(({ system }) => system);
const facesOf = (content) =>
  systems(content, "actions", "action").flatMap((card) =>
    STANCES.map((stance) => [`${card.identifier} ${stance}`, card[stance]]),
  );
const failing = (entries, fault) => entries.filter(([, value]) => fault(value)).map(([name]) => name);
const effectsOf = (lines) => lines.flatMap(({ effects }) => effects);
const talents = systems(en, "talents", "talent").map((talent) => [talent.identifier, talent]);

/** The data without its words. */
const mechanics = (system, ...ignored) =>
  JSON.stringify(system, (key, value) =>
    ["description", "rules", "text", "name", "biography", "notes", ...ignored].includes(key) ? undefined : value,
  );

describe("the compendia", () => {
  it("hold a whole game", () => {
    const least = { actions: 48, talents: 30, careers: 6, skills: 24, parties: 4, gear: 24, opponents: 12, heroes: 4 };
    for (const [pack, count] of Object.entries(least)) expect(en[pack].size, pack).toBeGreaterThanOrEqual(count);
    expect(new Set(listed("skills").map(({ attribute }) => attribute))).toEqual(new Set(TESTED));
    for (const kind of SOCKET_CATEGORIES)
      expect(listed("talents").filter(({ category }) => category === kind).length).toBeGreaterThanOrEqual(8);
    expect(
      listed("talents")
        .flatMap(({ category, career }) => (category === "unique" ? career : []))
        .sort(),
    ).toEqual([...en.careers.keys()].sort());
  });

  it("hold the standard set and the rules' own examples", () => {
    const standard = listed("actions").filter(({ set }) => set === STANDARD_SET);
    expect(standard).toHaveLength(11);
    expect(
      standard.filter((card) => STANCES.every((stance) => !card[stance].recharge)).map(({ identifier }) => identifier),
    ).toEqual(["strike", "shoot", "guard", "help"]);
    const { marks, ability } = en.parties.get("mercenaries")!.system;
    expect(marks.map(({ at }) => at)).toEqual([5, 9]);
    expect(ability.effects).toMatchObject([{ kind: "fatigue", amount: -3 }]);
    expect(en.talents.get("quick-study")!.system.modifiers).toMatchObject([
      { kind: "boons", amount: 1, successes: 3, when: { attribute: "intelligence" } },
    ]);
  });

  it("differ between the languages in words alone, so that they mix", () => {
    const all = (content) => [
      ...ITEM_PACKS.flatMap((pack) => [...content[pack].values()]),
      ...[...content.heroes.values(), ...content.opponents.values()].flatMap(({ items }) => items),
    ];
    expect(all(pl).map(({ system }) => mechanics(system))).toEqual(all(en).map(({ system }) => mechanics(system)));
    expect(all(pl).filter(({ system }, index) => system.description === all(en)[index].system.description)).toEqual([]);
    const tests = ({ adventure }) =>
      JSON.stringify([...adventure.values()]).match(/\[\[\/(test|ef)|mis=\d| vs |[+-]\d(?=[;\\\]])/g);
    expect(tests(pl)).toEqual(tests(en));
  });

  it("have no two entries that are one thing renamed, and no name twice", () => {
    for (const pack of ["actions", "talents", "careers", "parties"]) {
      const things = listed(pack).map((system) => mechanics(system, "identifier", "set", "category", "career"));
      expect(new Set(things).size, pack).toBe(things.length);
    }
    for (const content of [en, pl]) {
      for (const pack of PACKS)
        expect(new Set([...content[pack].values()].map(({ name }) => name)).size).toBe(content[pack].size);
    }
  });
});

describe("cards and talents", () => {
  it("do something by data alone", () => {
    expect(failing(facesOf(en), ({ success }) => success[0]?.at !== 0 || !success[0].effects.length)).toEqual([]);
    const automated = ({ active, modifiers, bonuses, effects, meters }) =>
      active
        ? !bonuses.length && !modifiers.length !== !effects.length
        : !effects.length && modifiers.length + bonuses.length + meters.length;
    expect(failing(talents, (talent) => !automated(talent))).toEqual([]);
  });

  it("fit on a card", () => {
    const crowded = ({ success, boons, banes, rules, requires }) =>
      success.length > 2 || boons.length + banes.length > 3 || rules.length + requires.text.length > 70;
    expect(failing([...facesOf(en), ...facesOf(pl)], crowded)).toEqual([]);
  });

  it("never strike with a weapon in a side line, where it would be a second blow", () => {
    const strikes = ({ boons, banes }) => effectsOf([...boons, ...banes]).some(({ kind }) => kind === "weaponDamage");
    expect(failing(facesOf(en), strikes)).toEqual([]);
  });

  it("give no endless healing, relief or fortune", () => {
    const total = (effects, wanted) => sum(effects.map(({ kind, amount }) => (kind === wanted ? amount : 0)));
    const restores = ({ kind, amount }) =>
      ["heal", "fortune"].includes(kind) ? amount > 0 : ["fatigue", "stress", "tension"].includes(kind) && amount < 0;
    // Outside a fight only fortune shortens a recharge, so each use must cost more of it than it can return.
    const endless = ({ recharge, effects }) =>
      effects.some(restores) && recharge + total(effects, "recharge") <= total(effects, "fortune");
    const atBest = ({ recharge, success, boons }) =>
      success.some(({ effects }) => endless({ recharge, effects: [...effects, ...effectsOf(boons)] }));
    expect([...failing(facesOf(en), atBest), ...failing(talents, endless)]).toEqual([]);
    // Fortune for a target would be multiplied by the number of targets.
    const gifts = ({ success, boons }) =>
      effectsOf([...success, ...boons]).some(
        ({ kind, on, amount }) => kind === "fortune" && on === "target" && amount > 0,
      );
    expect(failing(facesOf(en), gifts)).toEqual([]);
  });
});

it("every party card empties its meter at the last mark", () => {
  for (const { marks } of listed("parties")) {
    expect(marks.at(-1).effects.at(-1)).toMatchObject({ kind: "tension", amount: -10 });
  }
});

it.each([...en.heroes])("%s is a legal new hero (9.1, 9.2)", (identifier, doc) => {
  const { character, cards } = fighterOf(doc, identifier);
  const { attributes, skills, career } = character;
  const values = Object.values(attributes);
  expect(sum(values)).toBe(55);
  expect(values.filter((value) => value < 3 || value > 8)).toEqual([]);
  expect(values.filter((value) => value === 8).length).toBeLessThanOrEqual(1);

  expect(
    skills.filter(({ value, attribute }) => value < attributes[attribute] || value > attributes[attribute] + 2),
  ).toEqual([]);
  const skillPoints = sum(skills.map(({ value, attribute }) => value - untrainedValue(attributes[attribute])));
  const bought = [
    ...cards.filter(({ set }) => set !== STANDARD_SET),
    ...character.talents.filter((talent) => !talent.career),
  ];
  expect(skillPoints).toBe(2 * attributes.education + 2 * (5 - bought.length));
  expect(bought.length).toBeLessThanOrEqual(5);
  expect(cards.filter(({ set }) => set === STANDARD_SET)).toHaveLength(11);

  expect(character.talents.flatMap((talent) => ownershipRefusal(character, talent) ?? [])).toEqual([]);
  expect(socketed(character)).not.toContain(undefined);
  expect(workingTalents(character)).toHaveLength(3);
  const gear = doc.items.filter(({ type }) => ["weapon", "armour", "gear"].includes(type));
  expect(gear.map(({ system }) => system.identifier)).toEqual(career!.gear);
  expect(gear.filter(({ system }) => system.equipped === false)).toEqual([]);
});

it("heroes can use every card that they bought, and opponents every card that they hold", () => {
  for (const [identifier, doc] of [...en.heroes, ...en.opponents]) {
    const { character, cards } = fighterOf(doc, identifier);
    // Some cards wait until their holder is badly hurt.
    const hurt = { ...character, state: { ...character.state, wounds: statOf(character, "life") - 1 } };
    const own = cards.filter(({ set }) => !character.hero || set !== STANDARD_SET);
    expect(
      own.flatMap((card) => STANCES.flatMap((stance) => cardRefusals(hurt, card, stance))),
      identifier,
    ).toEqual([]);
    expect(
      character.armours.flatMap((piece) => inTheWayOf(character, piece)),
      identifier,
    ).toEqual([]);
  }
});
