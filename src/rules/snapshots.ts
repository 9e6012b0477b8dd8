import type { Attributes, Skill } from "./characters/attributes";
import type { Clock, Expiry, Recharge } from "./clock";
import type { Condition, Effect, Line, Stance } from "./effects/effects";
import type { Stat } from "./effects/modifiers";
import type { Armour, Weapon } from "./characters/gear";
import type { Career, SocketCategory, Talent } from "./characters/talents";

export const LEDGER_KINDS = ["award", "card", "talent", "skill", "attribute", "career"] as const;

/** An item, and the UUID of the actor who holds it. */
export interface ItemRef {
  id: string;
  owner: string;
}

export const isSameItem = (a: ItemRef, b: ItemRef): boolean => a.id === b.id && a.owner === b.owner;

export type Owned<Data> = Data & ItemRef & { name: string; img: string };

/** One award of experience (a positive amount) or purchase (a negative one). */
export interface LedgerEntry {
  id: string;
  kind: (typeof LEDGER_KINDS)[number];
  amount: number;
  /** The attribute, or the item's identifier. */
  subject: string;
  /** The item's name, or the note on an award. */
  name: string;
  /** The value that a skill or an attribute was raised to. */
  value: number;
  refunded: boolean;
}

/** What play changes on a character, as stored. It records what is spent, so a changed maximum refills nothing. */
export interface CharacterState {
  /** Before any Active Effect. */
  attributes: Attributes;
  wounds: number;
  fatigue: number;
  stress: number;
  fortune: number;
  animuszSpent: number;
  stance: Stance;
  /** By item id. */
  recharge: Record<string, Recharge | null>;
  conditions: Record<Condition, Expiry | null>;
  /** The id of the talent in each of the career's sockets, or "". */
  sockets: string[];
  breathUsed: boolean;
  /** The fight whose end the character has yet to recover from. */
  fight: string;
  /** The last fight in which the character used a card (4.3). */
  actedIn: string;
  sleeps: number;
  /** Counts sleeps and ended fights: after either, earlier actions can no longer be undone. */
  epoch: number;
  experience: number;
  ledger: LedgerEntry[];
}

/** A hero or an NPC, as the rules see one. */
export interface Character {
  kind: "character";
  uuid: string;
  name: string;
  img: string;
  hero: boolean;
  minion: boolean;
  /** After Active Effects, within bounds. */
  attributes: Attributes;
  /** Added to the derived values, by hand or by Active Effects. */
  bonus: Record<Stat, number>;
  state: CharacterState;
  clock: Clock;
  skills: Owned<Skill>[];
  talents: Owned<Talent>[];
  career: Owned<Career> | null;
  weapons: Owned<Weapon>[];
  armours: Owned<Armour>[];
  /** The party's UUID, or "". */
  party: string;
  /** The talents in the party's sockets, each with its lender's recharge. */
  lent: (Owned<Talent> & { used: Recharge | null })[];
}

/** 6.1 */
export interface PartyCard {
  identifier: string;
  marks: Line[];
  ability: { name: string; effects: Effect[] };
  sockets: SocketCategory[];
}

export interface PartyState {
  members: string[];
  tension: number;
  /** The fortune pool. */
  fortune: number;
  abilityUsed: boolean;
  /** The talent in each of the card's sockets; an empty one has the id "". */
  lent: ItemRef[];
}

export interface Party {
  kind: "party";
  uuid: string;
  name: string;
  img: string;
  /** The listed members who exist and belong to no earlier party. */
  members: string[];
  card: Owned<PartyCard> | null;
  state: PartyState;
}

export type ActorSnapshot = Character | Party;
