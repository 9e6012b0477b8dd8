import type { Step } from "./actions/history";
import type { Point } from "./actions/operations";
import type { Attributes, Skill } from "./characters/attributes";
import type { Boss } from "./characters/bosses";
import type { Belongings } from "./characters/gear";
import type { LedgerEntry } from "./characters/ledger";
import type { Stance } from "./characters/stance";
import type { Career, SocketCategory, Talent } from "./characters/talents";
import type { Clock, Moment, Recharge } from "./clock";
import type { Circumstance } from "./effects/circumstances";
import type { ConditionRecord } from "./effects/condition-records";
import type { Condition } from "./effects/conditions";
import type { Effect, Line } from "./effects/effects";
import type { Meter } from "./effects/meters";
import type { Stat } from "./effects/modifiers";
import type { ItemData, ItemRef, Owned } from "./items";

export const MAX_TENSION = 10;

/** The steps behind each value that play has changed, by `historyKey`. */
type Histories = Record<string, Step[]>;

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
  /** By item id, whether a reaction plays by itself. Where nobody has chosen, an NPC's does and a hero's does not. */
  autoReact: Record<string, boolean>;
  /** By `conditionKey`. */
  conditions: Record<string, ConditionRecord | null>;
  /** The last round in which each condition has acted, or a mark on a boss's Life has fired. */
  fired: Record<string, Moment | null>;
  /** The values of personal meters, by the key that `meterField` gives. */
  meters: Record<string, number>;
  /** The id of the talent in each of the career's sockets, or "". */
  sockets: string[];
  breathUsed: boolean;
  /** The fight whose end the character has yet to recover from. */
  fight: string;
  /** The last fight in which the character used a card (4.3). */
  actedIn: string;
  sleeps: number;
  /** Counts ended fights, and sleeps that the GM called: after either, earlier actions are final. */
  epoch: number;
  experience: number;
  money: number;
  ledger: LedgerEntry[];
  history: Histories;
}

/** What a world has added to the rules, or changed in them. */
export interface HouseRules {
  conditions: readonly Condition[];
  /** Whether heroes draw wounds and afflictions. */
  draws: boolean;
}

/** A hero or an NPC, as the rules see one. */
export interface Character extends Belongings {
  kind: "character";
  uuid: string;
  name: string;
  img: string;
  hero: boolean;
  minion: boolean;
  boss?: Boss;
  /** For a minion in a mob: the UUIDs of the others, in the order in which damage carries over to them. */
  mob?: readonly string[];
  /** After Active Effects, within bounds. `attributesOf` adds what conditions do. */
  attributes: Attributes;
  /** Added to the derived values, by hand or by Active Effects. */
  bonus: Record<Stat, number>;
  /** `places` holds the top left corner of each of the character's tokens. It is read from them, and written to them. */
  state: CharacterState & { places?: Record<string, Point> };
  clock: Clock;
  /** Missing outside a world, as in a simulated fight. */
  houseRules?: HouseRules;
  /** Every item as stored. The lists below hold those that the rules read, after Active Effects. */
  items: readonly ItemData[];
  skills: Owned<Skill>[];
  talents: Owned<Talent>[];
  career: Owned<Career> | null;
  /** Those of the scene on which the character acts. */
  circumstances?: readonly Circumstance[];
  /** The party's UUID, or "". */
  party: string;
  /** The talents in the party's sockets, each with its lender's recharge. */
  lent: (Owned<Talent> & { used: Recharge | null })[];
}

/** One on whom an effect for allies or for enemies falls (8.11). */
export interface SideMember {
  uuid: string;
  name: string;
  armour: number;
  side: "allies" | "enemies";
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
  /** The coins in the stash. */
  money: number;
  history: Histories;
}

export interface Party {
  kind: "party";
  uuid: string;
  name: string;
  img: string;
  /** The listed members who exist and belong to no earlier party. */
  members: string[];
  items: readonly ItemData[];
  card: Owned<PartyCard> | null;
  state: PartyState;
}

/** Players see only a tracker that is shown. One that is put away is off the GM's screen too, and counts no rounds. */
export const TRACKER_DISPLAYS = ["hidden", "shown", "away"] as const;

export interface TrackerData extends Meter {
  identifier: string;
  display: (typeof TRACKER_DISPLAYS)[number];
  /** How far it moves as each round of a fight ends. */
  perRound: number;
}

export interface TrackerState {
  progress: number;
  /** For each running fight, the latest round whose beginning it has counted. */
  counted: Moment[];
  history: Histories;
}

/** The GM's meter for a chase, a ritual or a countdown (11.3). */
export interface Tracker extends TrackerData {
  kind: "tracker";
  uuid: string;
  /** As players know it: "" unless it is shown. */
  name: string;
  img: string;
  items: readonly ItemData[];
  /** The UUIDs of those on whom its marks fall. */
  affects: string[];
  state: TrackerState;
}

export interface StoreData {
  /** Without it, all that it holds is free to take. */
  merchant: boolean;
  /** The percentage of an item's price that a merchant pays for it. */
  buysAt: number;
}

export interface StoreState {
  money: number;
  /** Whether the GM has opened it to the players. */
  open: boolean;
  history: Histories;
}

/** A merchant or a chest (12.3, 12.4). */
export interface Store extends StoreData {
  kind: "store";
  uuid: string;
  name: string;
  img: string;
  items: readonly ItemData[];
  state: StoreState;
}

export type ActorSnapshot = Character | Party | Tracker | Store;
