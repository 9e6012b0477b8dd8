import type { Viewpoint } from "../../data/map";
import { findCharacter, findParty, openDraft, sidesOf, withSides, withSpots } from "../../rules";
import type { Character, Draft, SideMember, Test } from "../../rules";
import type { World } from "../host";
import type { Command } from "./command";

/** A character's allies and enemies, as the one with this viewpoint sees them. */
export function sidesAround(
  { draft, world }: Pick<Command, "draft" | "world">,
  user: Character,
  viewpoint?: Viewpoint,
): SideMember[] {
  const { fight } = user.clock;
  const uuids = fight ? world.shownFighters(fight) : (findParty(draft, user.party)?.members ?? []);
  const others = [...new Set(uuids)].flatMap((other) => findCharacter(draft, other) ?? []);
  return sidesOf(user, others, world.sideMap(user.uuid, viewpoint));
}

/** The draft of a command, whether sent or not. It can ask the world for sides, and where a push ends. */
export function draftIn(world: World, id = ""): Draft {
  const draft = openDraft(world.snapshot, id);
  draft.sidesAround = (character) => sidesAround({ draft, world }, character);
  draft.pushedPlace = world.pushedPlace;
  return draft;
}

/** A test that knows the allies and enemies on whom its effects fall. */
export const notingSides = (command: Command, test: Test, viewpoint?: Viewpoint): Test =>
  withSides(test, (uuid) => {
    const user = findCharacter(command.draft, uuid);
    return user ? sidesAround(command, user, viewpoint) : [];
  });

/** As `notingSides`, for a test whose targets have just been chosen. It knows where they stand, too. */
export const notingMap = (command: Command, test: Test, viewpoint?: Viewpoint): Test =>
  withSpots(
    notingSides(command, test, viewpoint),
    test.targets.length ? command.world.sideMap(test.user.uuid, viewpoint) : undefined,
  );
