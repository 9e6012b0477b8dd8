import { send } from "../../../commands";
import { actorAt } from "../../../data/actors";
import { characterAt, characterOf, partyOf } from "../../../data/snapshots";
import { notify } from "../../../text/notify";
import { t } from "../../../text/translate";
import { confirm } from "../../base/dialogs";
import { openMenu } from "../../base/menu";
import { declareAbility } from "../../dice";
import { load } from "../../load";
import { dataAt, socketAt } from "./press";
import type { Actions, Press } from "./press";
import { offerTalents } from "./talents";

const ownMembers = (party: Actor.Implementation): Actor.Implementation[] =>
  (partyOf(party)?.members ?? []).flatMap((uuid) => actorAt(uuid) ?? []).filter(({ isOwner }) => isOwner);

function addMember({ actor: party, button }: Press): void {
  const members = partyOf(party)?.members ?? [];
  const entries = game.actors
    .filter(({ type, isOwner, uuid }) => type === "character" && isOwner && !members.includes(uuid))
    .map(({ name, uuid }) => ({
      icon: "hero",
      label: name,
      run: () => send({ kind: "join", party: party.uuid, actor: uuid }),
    }));
  if (entries.length) openMenu(button, entries);
  else notify("info", t("Party.nobodyToAdd"));
}

async function removeMember({ actor: party, button }: Press): Promise<void> {
  const member = actorAt(dataAt(button, "uuid") ?? "");
  if (!member) return;
  const title = t("Party.remove", { name: member.name });
  if (await confirm({ title, question: t("Party.removeQuestion", { name: member.name }) })) {
    await send({ kind: "leave", party: party.uuid, actor: member.uuid });
  }
}

/** 6.4: a member uses the ability, so a user with several says which. */
function usePartyAbility({ actor: party, button }: Press): unknown {
  const members = ownMembers(party);
  if (members.length === 1 && members[0]) return declareAbility(members[0]);
  return openMenu(
    button,
    members.map((member) => ({ icon: "hero", label: member.name, run: () => declareAbility(member) })),
  );
}

function fillSocket({ actor: party, button }: Press): void {
  const socket = socketAt(button) ?? 0;
  const category = partyOf(party)?.card?.sockets[socket] ?? "";
  const entries = ownMembers(party).flatMap((member) =>
    (characterOf(member)?.talents ?? [])
      .filter((talent) => talent.category === category)
      .map(({ id, name }) => ({
        icon: "socket",
        label: `${name} (${member.name})`,
        run: () => send({ kind: "lend", actor: member.uuid, talent: id, socket }),
      })),
  );
  offerTalents(button, category, entries);
}

/** Here a player can reach a companion's condition, to treat it. */
async function memberCondition({ button }: Press): Promise<void> {
  const menus = await load(import("../condition-menus"));
  const member = characterAt(dataAt(button, "uuid") ?? "");
  if (menus && member) openMenu(button, menus.heldEntries(member, button.dataset.condition ?? ""));
}

export const PARTY_ACTIONS: Actions = {
  memberCondition,
  addMember,
  removeMember,
  usePartyAbility,
  fillSocket,
  emptySocket: ({ actor, button }) => send({ kind: "unlend", party: actor.uuid, socket: socketAt(button) ?? 0 }),
  tension: ({ actor, button }) => send({ kind: "tension", party: actor.uuid, delta: Number(button.dataset.by) }),
  fortune: ({ actor, button }) => send({ kind: "fortune", actors: [actor.uuid], amount: Number(button.dataset.by) }),
};
