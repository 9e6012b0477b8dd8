// Puts a talent in a socket, the hero's or the party's, asking which talent it replaces when all that fit are full.
import { send } from "../../../commands";
import { actorAt } from "../../../data/actors";
import { characterOf, partyOf, partySockets } from "../../../data/snapshots";
import { isLent, isSameItem, socketed } from "../../../rules";
import type { Owned, Talent } from "../../../rules";
import { t } from "../../../text/translate";
import { choose } from "../../base/choose";

type Held = Owned<Talent> | undefined;

/** The talents that fill every socket that fits this one, by socket. Empty if there is room, or no socket fits. */
function inTheWay(
  talent: Owned<Talent>,
  categories: readonly string[],
  held: readonly Held[],
): [number, Owned<Talent>][] {
  const fitting = categories.flatMap((category, socket) => (category === talent.category ? socket : []));
  const others = fitting.flatMap((socket): [number, Owned<Talent>][] => {
    const other = held[socket];
    return other && !isSameItem(other, talent) ? [[socket, other]] : [];
  });
  return others.length === fitting.length ? others : [];
}

async function socketToEmpty(talent: Owned<Talent>, others: [number, Owned<Talent>][]): Promise<number | undefined> {
  const chosen = await choose({
    title: talent.name,
    reason: t("Sheet.replace.reason", { name: talent.name }),
    label: t("Sheet.replace.label"),
    options: others.map(([socket, { name, owner }]) => ({
      value: String(socket),
      label: owner === talent.owner ? name : `${name} (${actorAt(owner)?.name})`,
    })),
    yes: t("Sheet.replace.yes"),
  });
  return chosen === undefined ? undefined : Number(chosen);
}

export async function putInSocket(actor: Actor.Implementation, id: string): Promise<unknown> {
  const hero = characterOf(actor);
  const talent = hero?.talents.find((own) => own.id === id);
  const intent = { kind: "socket", actor: actor.uuid, talent: id } as const;
  const others =
    hero && talent && !isLent(hero, talent) ? inTheWay(talent, hero.career?.sockets ?? [], socketed(hero)) : [];
  if (!talent || !others.length) return send(intent);
  const socket = await socketToEmpty(talent, others);
  return socket !== undefined && send({ ...intent, socket });
}

/** `dropped` is the socket that the talent was dropped on. Another hero's talent goes only if this user may take it back. */
export async function lendToParty(actor: Actor.Implementation, id: string, dropped?: number): Promise<unknown> {
  const hero = characterOf(actor);
  const talent = hero?.talents.find((own) => own.id === id);
  const party = partyOf(actorAt(hero?.party ?? ""));
  const intent = { kind: "lend", actor: actor.uuid, talent: id, socket: dropped } as const;
  if (!talent || !party || !actor.isOwner) return send(intent);

  const held = partySockets(party);
  const categories = (party.card?.sockets ?? []).map((kind, socket) => ((dropped ?? socket) === socket ? kind : ""));
  if (dropped === undefined && held.some((other) => other && isSameItem(other, talent))) return false;
  const others = inTheWay(talent, categories, held).filter(
    ([, { owner }]) => actorAt(owner)?.isOwner || actorAt(party.uuid)?.isOwner,
  );
  if (!others.length) return send(intent);
  const socket = await socketToEmpty(talent, others);
  if (socket === undefined) return false;
  const mayLend = held[socket]?.owner === actor.uuid || (await send({ kind: "unlend", party: party.uuid, socket })).ok;
  return mayLend && send({ ...intent, socket });
}
