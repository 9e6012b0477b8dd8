// The things that effects name, as this world knows them.
import { identifierOf } from "../data/catalogue";
import { CareerModel, ConditionModel, isGear, TalentModel } from "../data/item/models";
import { isSecretTracker, worldTrackers } from "../data/trackers";
import { byName } from "../foundry/languages";
import { byIdentifier, GEAR_TYPES, SUBJECT_GROUPS } from "../rules";
import type { SubjectSort } from "../rules";
import type { Subject } from "../workshop/subjects";
import { stringsAt, t } from "./translate";

const shippedSubjects = (sort: SubjectSort): Subject[] =>
  Object.entries<string>(stringsAt(SUBJECT_GROUPS[sort])).map(([identifier, name]) => ({ identifier, name }));

const worldItems = (...types: string[]): Subject[] =>
  game.items
    .filter(({ type }) => types.includes(type))
    .map((item) => ({ identifier: identifierOf(item), name: item.name }));

/** The world's gear, and that of the user's own actors, which may have been made on their sheets. */
const knownGear = (): Item.Implementation[] =>
  [...game.items, ...game.actors.filter(({ isOwner }) => isOwner).flatMap(({ items }) => items.contents)].filter(
    ({ system }) => isGear(system),
  );

/** Each once, leaving out the shipped ones. */
function unshipped(sort: SubjectSort, subjects: readonly Subject[]): Subject[] {
  const shipped = stringsAt(SUBJECT_GROUPS[sort]);
  const own = subjects.filter(({ identifier }) => !Object.hasOwn(shipped, identifier));
  return [...new Map(own.map((subject) => [subject.identifier, subject])).values()];
}

/** The meters that the world's talents and careers give, and those of its actors. */
const givenMeters = (): string[] =>
  [...game.items, ...game.actors.contents.flatMap(({ itemTypes }) => [...itemTypes.talent, ...itemTypes.career])]
    .flatMap(({ system }) => (system instanceof TalentModel || system instanceof CareerModel ? system.meters : []))
    .map(({ identifier }) => identifier);

/** A meter that is not shipped is known by the name that it was given. */
export const meterName = (identifier: string): string =>
  byIdentifier(shippedSubjects("meter"), identifier)?.name ?? identifier;

/** The world's own things of each sort. They take the place of shipped ones with the same identifier. */
export const OWN_SUBJECTS: Record<SubjectSort, () => Subject[]> = {
  condition: () => worldItems("condition"),
  conditionTrait: () =>
    game.items.contents
      .flatMap(({ system }) => (system instanceof ConditionModel ? system.traits : []))
      .filter((trait) => !byIdentifier(shippedSubjects("conditionTrait"), trait))
      .map((trait) => ({ identifier: trait, name: trait })),
  item: () => [
    ...worldItems(...GEAR_TYPES),
    ...unshipped(
      "item",
      knownGear()
        .toReversed()
        .map((item) => ({ identifier: identifierOf(item), name: item.name })),
    ),
  ],
  trait: () =>
    unshipped(
      "trait",
      knownGear()
        .flatMap(({ system }) => (isGear(system) ? system.traits : []))
        .map((trait) => ({ identifier: trait, name: trait })),
    ),
  meter: () => givenMeters().flatMap((identifier) => (identifier ? { identifier, name: meterName(identifier) } : [])),
  tracker: () =>
    worldTrackers()
      .filter((actor) => !isSecretTracker(actor))
      .map(({ name, system }) => ({ identifier: system.identifier, name })),
};

/** All that a menu can offer, by name. */
export function subjectsOf(sort: SubjectSort): Subject[] {
  const all = [...shippedSubjects(sort), ...OWN_SUBJECTS[sort]()];
  return [...new Map(all.map((subject) => [subject.identifier, subject])).values()].sort(byName);
}

export const knownName = (sort: SubjectSort, identifier: string): string | undefined =>
  (byIdentifier(OWN_SUBJECTS[sort](), identifier) ?? byIdentifier(shippedSubjects(sort), identifier))?.name;

/** What this world lacks is marked, wherever it is shown. */
export const subjectName = (sort: SubjectSort, identifier = ""): string =>
  knownName(sort, identifier) ?? t("Effect.unknown", { identifier });
