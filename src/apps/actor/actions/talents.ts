import { send } from "../../../commands";
import { actorAt } from "../../../data/actors";
import { characterOf, partyOf, partySockets } from "../../../data/snapshots";
import { isLent, socketed } from "../../../rules";
import { notify } from "../../../text/notify";
import { t } from "../../../text/translate";
import { openMenu } from "../../base/menu";
import type { MenuEntry } from "../../base/menu";
import { declareAbility, declareTalent } from "../../dice";
import { dataAt, socketAt } from "./press";
import type { Actions, Press } from "./press";
import { lendToParty, putInSocket } from "./sockets";

/** Where one of a hero's talents can go: into or out of a socket, to the party or back. */
export function talentEntries(actor: Actor.Implementation, id: string): (MenuEntry | false)[] {
  const hero = characterOf(actor);
  const talent = hero?.talents.find((held) => held.id === id);
  if (!hero?.hero || !talent || talent.category === "unique") return [];
  const party = partyOf(actorAt(hero.party));
  const entry = (icon: string, key: string, run: () => unknown): MenuEntry => ({ icon, label: t(`Sheet.${key}`), run });
  if (party && isLent(hero, talent)) {
    const socket = partySockets(party).findIndex((lent) => lent?.id === id && lent.owner === hero.uuid);
    return [entry("undo", "unlend", () => send({ kind: "unlend", party: party.uuid, socket }))];
  }
  const socket = socketed(hero).indexOf(talent);
  return [
    socket < 0
      ? entry("socket", "socket", () => putInSocket(actor, id))
      : entry("close", "unsocket", () => send({ kind: "unsocket", actor: hero.uuid, socket })),
    !!party?.card?.sockets.includes(talent.category) && entry("party", "lend", () => lendToParty(actor, id)),
  ];
}

/** Offers the talents that fit a socket, or says that there are none. */
export function offerTalents(button: HTMLElement, category: string, entries: MenuEntry[]): void {
  if (entries.length) openMenu(button, entries);
  else notify("info", t("Sheet.noFittingTalent", { category: t(`TalentCategory.${category}`) }));
}

function fillSocket({ actor, button }: Press): void {
  const hero = characterOf(actor);
  const socket = socketAt(button) ?? 0;
  const category = hero?.career?.sockets[socket];
  if (!hero || !category) return;
  const entries = hero.talents
    .filter((talent) => talent.category === category && !isLent(hero, talent))
    .map(({ id, name }) => ({
      icon: "socket",
      label: name,
      run: () => send({ kind: "socket", actor: actor.uuid, talent: id, socket }),
    }));
  offerTalents(button, category, entries);
}

export const TALENT_ACTIONS: Actions = {
  fillSocket,
  emptySocket: ({ actor, button }) => send({ kind: "unsocket", actor: actor.uuid, socket: socketAt(button) ?? 0 }),
  useTalent: ({ actor, button }) => declareTalent(actor, dataAt(button, "talent") ?? ""),
  useAbility: ({ actor }) => declareAbility(actor),
};
