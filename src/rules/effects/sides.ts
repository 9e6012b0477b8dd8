// Who a character's allies and enemies are, for the effects that fall on a whole side (8.11).
import { isWithin } from "../cards/reach";
import { distanceBetween } from "../cards/surroundings";
import type { Figure, Surroundings } from "../cards/surroundings";
import { isDown, statOf } from "../characters/stats";
import type { Participant, Test } from "../dice/test";
import type { Character, SideMember } from "../snapshots";
import { recipientOf } from "./effects";

function sideByParty(user: Character, { hero, party }: Character): Figure["side"] {
  if (hero !== user.hero) return "enemies";
  return party === user.party ? "allies" : "neither";
}

/** `others` are those in the user's fight or, outside one, the user's party. The user comes first among the allies. */
export function sidesOf(user: Character, others: readonly Character[], map?: Surroundings): SideMember[] {
  const figures = map?.figures ?? [];
  const takesPart = (uuid: string): boolean =>
    user.clock.fight
      ? others.some((other) => other.uuid === uuid)
      : isWithin(distanceBetween(map, user.uuid, uuid), "near");
  const onMap = figures
    .filter(({ uuid, seen }) => seen && takesPart(uuid))
    .map(({ uuid, side }) => ({ character: map?.character(uuid), side }));
  const offMap = (map && !user.clock.fight ? [] : others)
    .filter(({ uuid }) => uuid !== user.uuid && !figures.some((figure) => figure.uuid === uuid))
    .map((character) => ({ character, side: sideByParty(user, character) }));
  return [{ character: user, side: "allies" as const }, ...onMap, ...offMap].flatMap(({ character, side }) =>
    !character || side === "neither" || (side === "enemies" && isDown(character))
      ? []
      : { uuid: character.uuid, name: character.name, armour: statOf(character, "armour"), side },
  );
}

/** Notes in a test who is on each side that its effects name, for those who have acted. Once noted, they stay. */
export function withSides(test: Test, sidesAround: (uuid: string) => SideMember[]): Test {
  const noted = (participant: Participant): Participant => {
    const card = participant === test.user ? test.card : participant.reaction?.card;
    const lines = card ? [...card.face.success, ...card.face.boons, ...card.face.banes] : [];
    const named = [...lines, ...(participant.roll?.declared ?? [])].flatMap(({ effects }) => effects.map(recipientOf));
    if (participant.sides.length || !named.some((on) => on === "allies" || on === "enemies")) return participant;
    return { ...participant, sides: sidesAround(participant.uuid).filter(({ side }) => named.includes(side)) };
  };
  return { ...test, user: noted(test.user), targets: test.targets.map(noted) };
}
