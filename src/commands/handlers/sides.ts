import type { Viewpoint } from "../../data/map";
import { findCharacter, findParty } from "../../rules";
import type { Test } from "../../rules";
import { sidesOf, withSides } from "../../rules/effects/sides";
import type { Command } from "./command";

/** A test that knows the allies and enemies on whom its effects fall, as the one who clicked sees them. */
export const notingSides = ({ draft, world }: Command, test: Test, viewpoint?: Viewpoint): Test =>
  withSides(test, (uuid) => {
    const user = findCharacter(draft, uuid);
    if (!user) return [];
    const { fight } = user.clock;
    const uuids = fight ? world.shownFighters(fight) : (findParty(draft, user.party)?.members ?? []);
    const others = [...new Set(uuids)].flatMap((other) => findCharacter(draft, other) ?? []);
    return sidesOf(user, others, world.sideMap(uuid, viewpoint));
  });
