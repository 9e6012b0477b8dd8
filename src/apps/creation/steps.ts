// What each step of the wizard shows.
import {
  ATTRIBUTES,
  byIdentifier,
  choicesFor,
  FIRST_ATTRIBUTE,
  firstCareers,
  kitOf,
  MAX_SKILL_POINTS,
  MENTAL,
  PHYSICAL,
  pointsIn,
  socketed,
  SOCKET_CATEGORIES,
  STANDARD_SET,
  STATS,
  statsOf,
  TESTED,
  untrainedValue,
} from "../../rules";
import type { Attribute, Blueprint, Card, Character, Owned, Skill, Spending, Stance, Catalogue } from "../../rules";
import { attributeName } from "../../text/terms";
import { t } from "../../text/translate";
import type { Browsed } from "./hero-window";
import { cardTile, careerTile, flavourOf, talentTile } from "./tiles";
import type { CardTile, CareerTile, Pick, TalentTile } from "./tiles";

export const STEPS = ["career", "attributes", "talents", "cards", "skills", "review"] as const;

export type Step = (typeof STEPS)[number];

export interface Workings {
  blueprint: Blueprint;
  catalogue: Catalogue;
  /** The hero as the blueprint would leave them. */
  preview: Character;
  face: Stance;
  browse(cards: readonly Owned<Card>[]): Browsed<Owned<Card>>;
}

/** One row of `{{> animusz.scales}}`: an attribute or a skill, with a button for each value. */
interface Scale {
  kind: "attribute" | "skill";
  id: string;
  label: string;
  hint: string;
  tip?: string;
  /** The career's skills that rely on the attribute. */
  suited?: string;
  options: { value: number; checked: boolean; reached: boolean; disabled: boolean }[];
}

interface Scales {
  groups: { id: string; rows: Scale[] }[];
}

interface StepViews {
  career: { careers: CareerTile[] };
  attributes: Scales & typeof FIRST_ATTRIBUTE;
  talents: { groups: { category: string; count: number; tiles: TalentTile[] }[] };
  cards: { filter: Browsed<Card>["filter"]; standard: string; tiles: CardTile[] };
  skills: Scales;
  review: {
    attributes: { id: Attribute; value: number }[];
    lists: { id: string; entries: { name: string; img: string; value?: number; idle?: boolean }[] }[];
  };
}

export interface RailView {
  career: Character["career"];
  budgets: (Spending & { id: string; over: boolean; done: boolean; fill: number })[];
  stats: { id: string; value: number }[];
  picks: { kind: "talents" | "cards"; id: string; name?: string }[];
}

function pickOf(
  kind: string,
  { identifier, name }: { identifier: string; name: string },
  chosen: readonly string[],
): Pick {
  const pressed = chosen.includes(identifier);
  return {
    action: "pick",
    kind,
    id: identifier,
    label: t(pressed ? "Choice.chosen" : "Choice.choose"),
    title: name,
    pressed,
  };
}

const scale = (min: number, max: number, value: number, top = max): Scale["options"] =>
  Array.from({ length: max - min + 1 }, (_, index) => min + index).map((option) => ({
    value: option,
    checked: option === value,
    reached: option <= value,
    disabled: option > top && option !== value,
  }));

const names = (entries: readonly { name: string }[]): string => entries.map(({ name }) => name).join(", ");

const career = ({ blueprint, catalogue }: Workings): StepViews["career"] => ({
  careers: firstCareers(catalogue).map((entry) =>
    careerTile(entry, catalogue, pickOf("career", entry, [blueprint.career])),
  ),
});

function attributes({ blueprint, catalogue, preview }: Workings): StepViews["attributes"] {
  const { min, max } = FIRST_ATTRIBUTE;
  const top = ATTRIBUTES.some((id) => blueprint.attributes[id] === max) ? max - 1 : max;
  const own = catalogue.skills.filter(({ identifier }) => preview.career?.skills.includes(identifier));
  const row = (id: Attribute): Scale => ({
    kind: "attribute",
    id,
    label: attributeName(id),
    hint: t(`Creation.serves.${id}`),
    suited: names(own.filter(({ attribute }) => attribute === id)),
    options: scale(min, max, blueprint.attributes[id], top),
  });
  return {
    ...FIRST_ATTRIBUTE,
    groups: [
      { id: "physical", rows: PHYSICAL.map(row) },
      { id: "mental", rows: MENTAL.map(row) },
      { id: "schooling", rows: [row("education")] },
    ],
  };
}

function skills({ blueprint, catalogue, preview }: Workings): StepViews["skills"] {
  const { cards } = kitOf(blueprint, catalogue);
  const row = (skill: Owned<Skill>): Scale => {
    const { identifier: id, attribute } = skill;
    const floor = untrainedValue(blueprint.attributes[attribute]);
    const rolledBy = cards.filter(({ conservative, reckless }) =>
      [conservative, reckless].some(({ check }) => check.skill === id),
    );
    return {
      kind: "skill",
      id,
      label: skill.name,
      tip: flavourOf(skill),
      hint: [attributeName(attribute), names(rolledBy)].filter(Boolean).join(" · "),
      options: scale(floor, floor + MAX_SKILL_POINTS, floor + pointsIn(blueprint, id)),
    };
  };
  const sorted = TESTED.flatMap((id) => catalogue.skills.filter(({ attribute }) => attribute === id));
  const [own = [], others = []] = [true, false].map((wanted) =>
    sorted.filter(({ identifier }) => !!preview.career?.skills.includes(identifier) === wanted).map(row),
  );
  return {
    groups: [
      { id: "careerSkills", rows: own },
      { id: "otherSkills", rows: others },
    ].filter(({ rows }) => rows.length),
  };
}

function talents({ blueprint, catalogue, preview }: Workings): StepViews["talents"] {
  const offered = choicesFor(catalogue, blueprint.career).talents;
  const groups = SOCKET_CATEGORIES.map((category) => ({
    category,
    count: preview.career?.sockets.filter((socket) => socket === category).length ?? 0,
    tiles: offered
      .filter((talent) => talent.category === category)
      .map((talent) => talentTile(talent, pickOf("talents", talent, blueprint.talents))),
  }));
  return { groups: groups.filter(({ tiles }) => tiles.length) };
}

function cards({ blueprint, catalogue, preview, face, browse }: Workings): StepViews["cards"] {
  const { shown, filter } = browse(choicesFor(catalogue, blueprint.career).cards);
  return {
    filter,
    standard: names(catalogue.cards.filter(({ set }) => set === STANDARD_SET)),
    tiles: shown.map((card) => cardTile(card, face, preview, catalogue, pickOf("cards", card, blueprint.cards))),
  };
}

function review({ blueprint, catalogue, preview }: Workings): StepViews["review"] {
  const kit = kitOf(blueprint, catalogue);
  const inUse = socketed(preview);
  const idle = kit.talents.filter(
    (talent) => talent.category !== "unique" && !inUse.some((held) => held?.id === talent.id),
  );
  return {
    attributes: ATTRIBUTES.map((id) => ({ id, value: blueprint.attributes[id] })),
    lists: [
      { id: "skills", entries: kit.skills },
      { id: "talents", entries: kit.talents.map((talent) => ({ ...talent, idle: idle.includes(talent) })) },
      { id: "cards", entries: kit.cards },
      { id: "gear", entries: [...kit.weapons, ...kit.armours, ...kit.gear] },
    ],
  };
}

export const STEP_VIEWS: { [Id in Step]: (workings: Workings) => StepViews[Id] } = {
  career,
  attributes,
  talents,
  cards,
  skills,
  review,
};

/** The column beside every step: the running budgets, the derived values and the picks so far. */
export function railView({ blueprint, catalogue, preview }: Workings, spending: Record<string, Spending>): RailView {
  const stats = statsOf(preview);
  return {
    career: preview.career,
    budgets: Object.entries(spending).map(([id, { spent, budget }]) => ({
      id,
      spent,
      budget,
      over: spent > budget,
      done: spent === budget,
      fill: budget ? Math.min(1, spent / budget) : 1,
    })),
    stats: STATS.map((id) => ({ id, value: stats[id] })),
    picks: (["talents", "cards"] as const).flatMap((kind) =>
      blueprint[kind].map((id) => ({
        kind,
        id,
        name: byIdentifier<Owned<{ identifier: string }>>(catalogue[kind], id)?.name,
      })),
    ),
  };
}
