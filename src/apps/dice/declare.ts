// Uses an active talent or the party's ability, asking for a target where it needs one and none is chosen.
import { currentTargets, useAbility, useTalent } from "../../commands";
import { actorAt, characterOf, partyOf } from "../../data/snapshots";
import { renderTemplate } from "../../foundry/templates";
import { openDialog } from "../../foundry/windows";
import { goesToTarget, talentRefusal, workingTalents } from "../../rules";
import type { Effect } from "../../rules";
import { t } from "../../text/translate";
import { targetOptions } from "./menus";

/** Null if the user backs out. */
async function targetsFor(source: { name: string; effects: Effect[] } | undefined): Promise<string[] | null> {
  const chosen = currentTargets();
  if (chosen.length || !source?.effects.some(goesToTarget)) return chosen;
  const picked = await openDialog(source.name, await renderTemplate("dice/target", { options: targetOptions() }), [
    {
      action: "ok",
      label: t("Pool.use"),
      default: true,
      callback: (_event, { form }) => [form?.querySelector("select")?.value],
    },
  ]);
  return Array.isArray(picked) ? picked.filter(Boolean) : null;
}

export async function declareTalent(actor: Actor.Implementation, id: string): Promise<unknown> {
  const character = characterOf(actor);
  const usable =
    character && workingTalents(character).find((talent) => talent.id === id && !talentRefusal(character, talent));
  const targets = await targetsFor(usable);
  return targets && useTalent(actor, id, targets);
}

export async function declareAbility(member: Pick<Actor.Implementation, "uuid">): Promise<unknown> {
  const party = partyOf(actorAt(characterOf(actorAt(member.uuid))?.party ?? ""));
  const targets = await targetsFor(party?.state.abilityUsed ? undefined : party?.card?.ability);
  return targets && useAbility(member, targets);
}
