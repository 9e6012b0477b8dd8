// The one-page sheet. What play changes is left as empty boxes, to be marked in pencil.
import { ActionModel } from "../../data/item/models";
import { isCreature, itemsOf } from "../../data/snapshots";
import { byName } from "../../foundry/languages";
import {
  allGear,
  MENTAL,
  PHYSICAL,
  SESSION_FORTUNE,
  skillValue,
  statsOf,
  strainLimits,
  workingTalents,
} from "../../rules";
import type { Character, TestedAttribute } from "../../rules";
import { attributeName } from "../../text/terms";
import { t } from "../../text/translate";
import { talentKind } from "../item/summaries";
import { gearSummary } from "../views/gear";
import { talentSummary } from "../views/talent";

interface Figure {
  name: string;
  value: number;
}

interface Track {
  name: string;
  icon: string;
  limit: number;
  boxes: number[];
}

interface Belonging {
  name: string;
  text: string;
}

export interface HeroPage {
  name: string;
  career?: string;
  experience: number;
  money: number;
  attributes: Figure[][];
  stats: Figure[];
  tracks: Track[];
  skills: (Figure & { short: string })[];
  talents: { name: string; kind: string; idle: boolean; text: ReturnType<typeof talentSummary> }[];
  gear: Belonging[];
  cards: string;
}

/** Beyond this a track is a number to count down from. */
const MOST_BOXES = 70;

function track(name: string, icon: string, limit: number, boxes = limit): Track {
  return { name, icon, limit, boxes: Array.from({ length: Math.min(boxes, MOST_BOXES) }, (_, index) => index + 1) };
}

const belongings = (hero: Character): Belonging[] =>
  allGear(hero).map((piece) => ({
    name: piece.quantity === 1 ? piece.name : `${piece.name} × ${piece.quantity}`,
    text: gearSummary(piece),
  }));

export function heroPage(actor: Actor.Implementation, hero: Character): HeroPage {
  const { attributes } = hero;
  const { life, animusz, ...stats } = statsOf({ ...hero, state: { ...hero.state, conditions: {} } });
  const { fatigue, stress } = strainLimits(hero);
  const working = workingTalents(hero);
  const valued = (id: TestedAttribute): Figure => ({ name: attributeName(id), value: attributes[id] });
  return {
    name: hero.name,
    career: hero.career?.name,
    experience: hero.state.experience,
    money: isCreature(actor.system) ? actor.system.money : 0,
    attributes: [PHYSICAL, MENTAL].map((ids) => ids.map(valued)),
    stats: Object.entries(stats).map(([id, value]) => ({ name: t(`Stat.${id}`), value })),
    tracks: [
      track(t("Stat.life"), "life", life),
      track(t("Counter.fatigue"), "fatigue", fatigue),
      track(t("Counter.stress"), "stress", stress),
      track(t("Stat.animusz"), "animusz", animusz),
      track(t("Counter.fortune"), "fortune", hero.hero ? SESSION_FORTUNE : 0, SESSION_FORTUNE * 2),
    ],
    skills: hero.skills
      .map((skill) => ({
        ...skill,
        short: t(`Attribute.${skill.attribute}.short`),
        value: skillValue(skill, attributes),
      }))
      .sort(byName),
    talents: hero.talents.map((talent) => ({
      name: talent.name,
      kind: talentKind(talent),
      idle: !working.some(({ identifier }) => identifier === talent.identifier),
      text: talentSummary(talent),
    })),
    gear: belongings(hero),
    cards: itemsOf(actor, ActionModel)
      .map(({ name }) => name)
      .join(" · "),
  };
}
