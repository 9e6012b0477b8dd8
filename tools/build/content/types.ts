import type {
  Armour,
  Boss,
  Card,
  Career,
  CharacterState,
  CircumstanceData,
  ConditionData,
  Gear,
  PartyCard,
  Skill,
  Stat,
  StoreData,
  Talent,
  TrackerData,
  Weapon,
} from "../../../src/rules";
import type { Strings } from "../languages";

export const ITEM_PACKS = [
  "actions",
  "skills",
  "talents",
  "careers",
  "gear",
  "parties",
  "conditions",
  "circumstances",
] as const;
export const ACTOR_PACKS = ["heroes", "opponents"] as const;
export const JOURNAL_PACKS = ["journal", "adventure"] as const;
export const PACKS = [...ITEM_PACKS, ...ACTOR_PACKS, "stores", "trackers", ...JOURNAL_PACKS, "campaign"] as const;

export type ItemPack = (typeof ITEM_PACKS)[number];
export type ActorPack = (typeof ACTOR_PACKS)[number];
export type JournalPack = (typeof JOURNAL_PACKS)[number];
export type PackName = (typeof PACKS)[number];

export interface ItemSystems {
  action: Card;
  skill: Skill;
  talent: Talent;
  career: Career;
  circumstance: CircumstanceData;
  weapon: Weapon;
  armour: Armour;
  gear: Gear;
  partyCard: PartyCard;
  condition: ConditionData;
}

export type ItemType = keyof ItemSystems;

/** What every document's source has. */
export interface Doc {
  _id: string;
  name: string;
  _stats: { coreVersion: string; systemId: string; compendiumSource?: string };
  folder?: string;
  sort?: number;
  ownership?: Record<string, number>;
}

export type ItemBody = { [Type in ItemType]: { type: Type; system: ItemSystems[Type] } }[ItemType];

export type ItemDoc = Doc & ItemBody & { img: string; system: { description: string } };

export interface Token {
  name: string;
  texture: { src: string };
  actorLink: boolean;
  disposition: number;
  displayName: number;
  displayBars: number;
  lockRotation: boolean;
  sight: { enabled: boolean };
  appendNumber: boolean;
}

export interface ActorDoc extends Doc {
  type: "character" | "npc";
  img: string;
  system: CharacterState &
    Partial<Boss> & {
      bonus: Record<Stat, number>;
      minion?: boolean;
      threat?: number;
      biography: string;
      notes: string;
    };
  items: ItemDoc[];
  prototypeToken: Token;
}

export interface TrackerDoc extends Doc {
  type: "tracker";
  img: string;
  system: TrackerData & { notes: string };
}

export interface StoreDoc extends Doc {
  type: "store";
  img: string;
  system: StoreData & { money: number; notes: string };
  items: ItemDoc[];
  prototypeToken: Token;
}

export interface PageDoc extends Doc {
  type: "text";
  text: { content: string; format: number };
}

export interface JournalDoc extends Doc {
  pages: PageDoc[];
}

export interface PlacedToken extends Omit<Token, "appendNumber"> {
  _id: string;
  /** Null for someone who takes no part in the rules. */
  actorId: string | null;
  x: number;
  y: number;
  elevation: number;
  hidden?: boolean;
}

export interface WallDoc extends Record<"sight" | "light" | "sound" | "door", number> {
  _id: string;
  /** The two ends, as x, y, x, y. */
  c: number[];
}

export interface SceneDoc extends Doc, Record<"width" | "height" | "padding", number> {
  background: { src: string };
  thumb: string;
  tokenVision: boolean;
  environment: { globalLight: { enabled: boolean } };
  walls: WallDoc[];
  tokens: PlacedToken[];
}

export interface AdventureDoc extends Doc, Record<"img" | "caption" | "description", string> {
  flags: { core: { sheetClass: string } };
  actors: Doc[];
  journal: JournalDoc[];
  scenes: SceneDoc[];
  folders: FolderDoc[];
}

export interface FolderDoc extends Doc {
  type: string;
  sorting: "a" | "m";
}

/** One SVG for the build to draw. `path` is inside dist/. */
export interface Picture {
  path: string;
  icon: string;
  style: "card" | "tile" | "portrait" | "token" | "status";
  tint: string;
}

/** How the ready heroes fare in a fight, with a free choice of stance. */
export interface StoredForecast {
  /** The chance to win and its margin of error, from 0 to 1. */
  won: number;
  margin: number;
  /** The means of its length, and of the heroes who end it down or collapsed. */
  rounds: number;
  fallen: number;
}

export interface Encounter {
  name: string;
  /** Which evening of play it is meant for, from 1. */
  evening: number;
  forecast?: StoredForecast;
  /** An opponent's identifier for each one who fights. */
  foes: string[];
}

/** All that ships in one language. The packs hold document sources by identifier. */
export interface Content
  extends
    Record<ItemPack, Map<string, ItemDoc>>,
    Record<ActorPack, Map<string, ActorDoc>>,
    Record<JournalPack, Map<string, JournalDoc>> {
  trackers: Map<string, TrackerDoc>;
  stores: Map<string, StoreDoc>;
  campaign: Map<string, AdventureDoc>;
  /** They ship inside the adventures. */
  scenes: Map<string, SceneDoc>;
  /** Items that only opponents carry, by `<pack>/<identifier>`. They are in no compendium. */
  unlisted: Map<string, ItemDoc>;
  folders: Record<PackName, FolderDoc[]>;
  encounters: Map<string, Encounter>;
  /** What the language file gains: the names of skills, careers, traits and sets. */
  names: Strings;
  pictures: Picture[];
}
