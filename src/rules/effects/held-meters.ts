// The meters that an actor has now.
import { workingTalents } from "../characters/held-talents";
import { MAX_TENSION } from "../snapshots";
import type { ActorSnapshot, Character } from "../snapshots";
import { meterField } from "./meters";
import type { Meter, PersonalMeter } from "./meters";

/** 11.2: the meters that a character has now. Of two with one name the longer counts. */
export function personalMeters(character: Character): PersonalMeter[] {
  const given = [...(character.career?.meters ?? []), ...workingTalents(character).flatMap(({ meters }) => meters)];
  const byLength = given.filter(({ identifier }) => identifier).sort((a, b) => b.max - a.max);
  return given.filter((meter) => meter === byLength.find(({ identifier }) => identifier === meter.identifier));
}

export function meterAt(actor: ActorSnapshot, field: string): Meter | undefined {
  if (actor.kind === "tracker") return field === "progress" ? actor : undefined;
  if (actor.kind === "party")
    return field === "tension" ? { max: MAX_TENSION, marks: actor.card?.marks ?? [] } : undefined;
  return actor.kind === "character" && field.startsWith("meters.")
    ? personalMeters(actor).find(({ identifier }) => meterField(identifier) === field)
    : undefined;
}
