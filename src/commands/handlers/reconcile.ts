// What follows from the stored state without anybody asking. Deciding it again, once written, changes nothing.
import { dealFortune, endedFight, findCharacter, findParty, followFight } from "../../rules";
import type { Draft } from "../../rules";
import type { World } from "../host";
import type { Decision } from "./command";
import { report } from "./report";
import { draftIn } from "./sides";

/** A command that nobody sent. */
export interface Reconciliation {
  id: string;
  draft: Draft;
  decision: Decision;
}

/**
 * Brings characters into the fights that they have joined, and out of those that have ended. The heroes of one fight
 * recover in one report, which takes the fight's id so that it is posted once.
 */
export function followFights(world: World, uuids: readonly string[], newId: () => string): Reconciliation[] {
  const follow = (id: string, group: readonly string[]): Draft => {
    const draft = draftIn(world, id);
    for (const uuid of group) {
      const character = findCharacter(draft, uuid);
      if (character) followFight(draft, character, world.fightExists);
    }
    return draft;
  };

  const heroesByFight = new Map<string, string[]>();
  const quiet = uuids.flatMap((uuid) => {
    const character = world.snapshot(uuid);
    if (character?.kind !== "character") return [];
    const fight = character.hero && endedFight(character, world.fightExists);
    if (!fight || world.message(fight)) {
      const id = newId();
      return { id, draft: follow(id, [uuid]), decision: {} };
    }
    heroesByFight.set(fight, [...(heroesByFight.get(fight) ?? []), uuid]);
    return [];
  });
  const reported = [...heroesByFight].map(([id, heroes]) => {
    const draft = follow(id, heroes);
    return { id, draft, decision: { post: report({ draft, world }, { kind: "fightEnd" }) } };
  });
  return [...reported, ...quiet];
}

/** A party's pool is dealt out also when a correction by hand has filled it, or a member has been deleted. */
export function dealPool(world: World, uuid: string, id: string): Reconciliation {
  const draft = draftIn(world, id);
  const party = findParty(draft, uuid);
  if (party) dealFortune(draft, party);
  return { id, draft, decision: { post: report({ draft, world }, { kind: "fortune", action: "" }) } };
}

/** Tells the GM that a character has broken, where no affliction is drawn for it. */
export function announceAffliction(world: World, name: string, id: string): Reconciliation {
  const draft = draftIn(world, id);
  const post = { ...report({ draft, world }, { kind: "affliction", name }), whisper: world.gmIds() };
  return { id, draft, decision: { post } };
}
