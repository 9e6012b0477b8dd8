// Putting talents into a career's sockets, and taking them out (5.2).
import { set } from "../actions/draft";
import type { Draft } from "../actions/draft";
import type { Owned } from "../items";
import { Refusal, requireWhole } from "../refusal";
import type { Character } from "../snapshots";
import { isLent, socketed } from "./held-talents";
import { CAREER_SOCKETS } from "./talents";
import type { Talent } from "./talents";

function fillSocket(draft: Draft, character: Character, socket: number, talentId: string): void {
  requireWhole("socket", socket, 0, CAREER_SOCKETS - 1);
  const sockets = Array.from({ length: CAREER_SOCKETS }, (_, index) => {
    const held = character.state.sockets[index] ?? "";
    if (index === socket) return talentId;
    return held === talentId ? "" : held;
  });
  set(draft, character, "sockets", sockets);
}

const socketsFor = ({ career }: Character, { category }: Talent): number[] =>
  (career?.sockets ?? []).flatMap((kind, index) => (kind === category ? [index] : []));

/** The socket that already holds a talent, or else the first free one that fits it. */
function freeSocket(character: Character, talent: Owned<Talent>): number | undefined {
  const [held, fitting] = [socketed(character), socketsFor(character, talent)];
  return fitting.find((index) => held[index]?.id === talent.id) ?? fitting.find((index) => !held[index]);
}

export function socketIfFree(draft: Draft, character: Character, talent: Owned<Talent>): void {
  const socket = freeSocket(character, talent);
  if (socket !== undefined) fillSocket(draft, character, socket, talent.id);
}

/** A talent takes a free socket that fits. It pushes another out only from a `socket` that is named. */
export function socketTalent(draft: Draft, character: Character, talentId: string, socket?: number): void {
  const talent = character.talents.find(({ id }) => id === talentId);
  if (!talent) throw new Refusal("itemGone");
  const { name, category } = talent;
  if (!character.career) throw new Refusal("talentNeedsCareer", { name });
  if (category === "unique") throw new Refusal("uniqueNeedsNoSocket", { name });
  if (isLent(character, talent)) throw new Refusal("talentLent", { name });
  if (!socketsFor(character, talent).some((index) => (socket ?? index) === index)) {
    throw new Refusal("socketDoesNotFit", { name, category });
  }
  const chosen = socket ?? freeSocket(character, talent);
  if (chosen === undefined) throw new Refusal("socketsFull", { name });
  fillSocket(draft, character, chosen, talent.id);
}

export const emptySocket = (draft: Draft, character: Character, socket: number): void =>
  fillSocket(draft, character, socket, "");

export const unsocket = (draft: Draft, character: Character, talentId: string): void =>
  set(
    draft,
    character,
    "sockets",
    character.state.sockets.map((id) => (id === talentId ? "" : id)),
  );
