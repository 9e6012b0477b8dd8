// Uses an active talent or the party's ability, asking for a target where it needs one and none is chosen.
import { currentTargets, useAbility, useTalent } from "../../commands";
import { actorAt } from "../../data/actors";
import { characterAt, partyOf } from "../../data/snapshots";
import { goesToTarget, talentRefusal, workingTalents } from "../../rules";
import type { Effect } from "../../rules";
import { t } from "../../text/translate";
import { choose } from "../base/choose";
import { whoActs } from "../originals";
import { targetOptions } from "./targets";

/** Null if the user backs out. */
async function targetsFor(source: { name: string; effects: Effect[] } | undefined): Promise<string[] | null> {
  const chosen = currentTargets();
  if (chosen.length || !source?.effects.some(goesToTarget)) return chosen;
  const options = [...targetOptions(), { value: "", label: t("Pool.nobody") }];
  const picked = await choose({ title: source.name, label: t("Pool.target"), options, yes: t("Pool.use") });
  return picked === undefined ? null : [picked].filter(Boolean);
}

export async function declareTalent(clicked: Actor.Implementation, id: string): Promise<unknown> {
  const uuid = await whoActs(clicked.uuid);
  if (!uuid) return null;
  const character = characterAt(uuid);
  const usable =
    character && workingTalents(character).find((talent) => talent.id === id && !talentRefusal(character, talent));
  const targets = await targetsFor(usable);
  return targets && useTalent({ uuid }, id, targets);
}

export async function declareAbility(member: Pick<Actor.Implementation, "uuid">): Promise<unknown> {
  const party = partyOf(actorAt(characterAt(member.uuid)?.party ?? ""));
  const targets = await targetsFor(party?.state.abilityUsed ? undefined : party?.card?.ability);
  return targets && useAbility(member, targets);
}
