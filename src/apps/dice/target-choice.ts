// The choice of a card's targets in a dialog.
import { surroundingsInView } from "../../data/map";
import { distanceBetween, goesToTarget, isAttack, isWelcome, isWithin, strikersMap } from "../../rules";
import type { Character, Distance, Plan, Played } from "../../rules";
import { aimText } from "../../text/reach";
import { listText, t } from "../../text/translate";
import type { Option } from "../base/options";
import { isFoeOf, targetOptions, wantsTarget } from "./targets";

export interface Candidate extends Option {
  distance: Distance | "";
}

export interface TargetsView {
  label: string;
  aim: string;
  options: (Option & { distance: string; pressed: boolean; focused: boolean })[];
  /** Whom the area catches, or that there is nobody to choose. */
  notice: string;
}

function isHelpful(card: Played | null): boolean {
  const aimed = card?.face.success.flatMap(({ effects }) => effects.filter(goesToTarget)) ?? [];
  return aimed.length > 0 && aimed.every(isWelcome);
}

/**
 * The tokens in a card's reach, or the actors present if no other has a token there. Foes come first, or last for a card
 * that helps, and then the nearest. The user is offered only for a card that is neither an attack nor opposed.
 */
export function candidatesFor(user: Character, card: Played | null, strikers = 0): Candidate[] {
  const { uuid } = user;
  const map = strikersMap(surroundingsInView(uuid), user, strikers);
  const present = targetOptions().map((option) => ({ ...option, distance: distanceBetween(map, uuid, option.value) }));
  const others = present.filter(({ value }) => value !== uuid && !(strikers && user.mob?.includes(value)));
  const placed = others.filter(({ distance }) => distance);
  const spaces = ({ value }: Option): number => map?.spaces(uuid, value) ?? 0;
  const inReach = (placed.length ? placed : others).filter(({ distance }) =>
    isWithin(distance, card?.face.reach ?? ""),
  );
  const onSelf = card && !isAttack(card.type) && !card.face.opposedBy.attribute;
  const self = present.flatMap((option) =>
    onSelf && option.value === uuid ? { ...option, distance: "" as const } : [],
  );
  const isLate = (option: Option): number => {
    const side = map?.figures.find((figure) => figure.uuid === option.value)?.side;
    return Number((side ? side !== "allies" : isFoeOf(user, option)) === isHelpful(card));
  };
  return [...inReach.sort((a, b) => spaces(a) - spaces(b)), ...self].sort((a, b) => isLate(a) - isLate(b));
}

const chosenIn = ({ targets, caught }: Plan): Character[] => targets.slice(0, targets.length - caught);

/** The targets after a press on one of them. Where only one can be chosen, it takes the other's place. */
export function toggled(plan: Plan, uuid: string): string[] {
  const chosen = chosenIn(plan).map((target) => target.uuid);
  if (chosen.includes(uuid)) return chosen.filter((other) => other !== uuid);
  const face = plan.card?.face;
  const centres = face?.area.band && face.area.around === "target" && plan.distances.enemy;
  return face?.targets === 1 || centres ? [uuid] : [...chosen, uuid];
}

/** The pool dialog's choice of targets, for a test that can have any. */
export function targetsView(plan: Plan): TargetsView | false {
  const { character, card, targets, distances, opposedBy } = plan;
  if (!opposedBy.attribute && !wantsTarget(plan)) return false;
  const chosen = chosenIn(plan);
  const offered = candidatesFor(character, card, plan.strikers);
  // One who was targeted on the map is listed even when out of reach, so as to be let go.
  const unlisted = chosen.flatMap(({ uuid, name }, index) =>
    offered.some(({ value }) => value === uuid)
      ? []
      : { value: uuid, label: name, distance: distances.targets[index] ?? "" },
  );
  const options = [...offered, ...unlisted].map(({ value, label, distance }, index) => ({
    value,
    label,
    distance: distance && t(`Reach.band.${distance}`),
    pressed: chosen.some(({ uuid }) => uuid === value),
    focused: !index && !targets.length,
  }));
  const caught = targets.slice(chosen.length).map(({ name }) => name);
  return {
    label: t(opposedBy.attribute ? "Pool.opponent" : "Pool.target"),
    aim: card ? aimText(card.face) : "",
    options,
    notice: caught.length
      ? t("Reach.caught", { names: listText(caught) })
      : options.length
        ? ""
        : t("Refusal.nobodyInReach"),
  };
}
