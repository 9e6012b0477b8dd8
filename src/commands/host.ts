// All that commands need of the outside. `foundry-host.ts` implements it on Foundry, and the tests do in memory.
import type { Described } from "../data/item/models";
import type { Viewpoint } from "../data/map";
import type { Journal } from "../data/message/journal";
import type { Audience, UserRef } from "../data/message/permissions";
import type { Report } from "../data/message/report";
import type { Request } from "../data/message/request";
import type { TestData } from "../data/message/test";
import type { Settings } from "../foundry/settings";
import type * as rules from "../rules";

export interface ActorData {
  uuid: string;
  name: string;
  type: string;
  img: string;
  /** The picture that a new actor of this type gets. */
  defaultImg: string;
  prototypeToken: { name: string; img: string };
  hasPlayerOwner: boolean;
  /** For an unlinked token, the UUID of the actor whose values it inherits. Otherwise "". */
  base: string;
  /** The ids of the latest commands written to it. */
  intents: readonly string[];
  /** The ids of the latest commands that were to move its token, and did not. */
  blockedMoves: readonly string[];
}

export interface ItemSystems {
  action: rules.Card;
  skill: rules.Skill;
  talent: rules.Talent;
  career: rules.Career;
  weapon: rules.Weapon;
  armour: rules.Armour;
  gear: rules.Gear;
  partyCard: rules.PartyCard;
  circumstance: rules.CircumstanceData;
  condition: rules.ConditionData;
}

/** An item of any type, a module's too. `itemAs` reads its `system`. */
export interface ItemRecord extends rules.ItemRef {
  uuid: string;
  type: string;
  name: string;
  img: string;
  sort: number;
  system: Partial<Described>;
  /** The data from which to create a copy, less its id and place. */
  readonly source: Record<string, unknown>;
}

type Stored<Data> = Omit<Data, keyof Journal>;

export type MessageContent =
  | { type: "test"; system: Stored<TestData> }
  | { type: "request"; system: Request }
  | { type: "report"; system: Report };

export type MessageData = MessageContent &
  Audience & {
    id: string;
    system: Journal;
    /** The id of the user who last wrote to it, where that is known. */
    lastWriter: string | undefined;
  };

export type MessageOf<Type extends MessageContent["type"]> = Extract<MessageData, { type: Type }>;

/** Dice that have been rolled, and the JSON in which a message keeps them. */
export interface RollData {
  json: string;
  faces: rules.Faces;
  kinds: rules.DieKind[];
  followUp: rules.FollowUp | null;
}

/** A message to post, less its id, author and journal. */
export type NewMessage = MessageContent & { whisper?: string[]; blind?: boolean; rolls?: RollData[] };

/** What handlers may read. Actors are named by UUID, messages by id. */
export interface World {
  snapshot: rules.Load;
  actor(uuid: string): ActorData | undefined;
  /** The world's own actors, without those of tokens. */
  actorUuids(): string[];
  items(actor: string): ItemRecord[];
  /** An item of the world, an actor or a compendium, if the user may see it. */
  findItem(uuid: string, user: UserRef): Promise<ItemRecord | undefined>;
  owns(user: UserRef, actor: string): boolean;
  observes(user: UserRef, actor: string): boolean;
  gmIds(): string[];
  /** One of the system's own messages. */
  message(id: string): MessageData | undefined;
  /** Whether an actor has answered a request with a test that still stands. */
  hasAnswered(request: string, actor: string): boolean;
  /** Undefined for an actor with no token to measure from. */
  surroundings(actor: string, viewpoint?: Viewpoint): rules.Surroundings | undefined;
  /** The same, for telling allies from enemies: it is there even where distances are not measured. */
  sideMap(actor: string, viewpoint?: Viewpoint): rules.Surroundings | undefined;
  pushedPlace: NonNullable<rules.Draft["pushedPlace"]>;
  /** The actors of a fight, less the hidden ones. */
  shownFighters(fight: string): string[];
  /** Those in force for an actor, as the one with this viewpoint sees it. */
  circumstances(actor: string, viewpoint?: Viewpoint): rules.Circumstance[];
  scene(id: string): { name: string; active: boolean } | undefined;
  fightExists(id: string): boolean;
  /** The present round of every fight that has begun. */
  runningFights(): rules.Moment[];
  setting<Key extends keyof Settings>(key: Key): Settings[Key];
  today(): string;
  time(): number;
  nextMorning(): number;
  /** Throws a `Refusal` for anything but rolled dice of this game. */
  readRoll(json: string): RollData;
  roll(pool: Partial<Record<rules.DieKind, number>>): Promise<RollData>;
  /** What a condition's treatment is called, in the authority's language, and its picture. */
  treatmentLooks(condition: rules.Condition): { name: string; img: string };
  /** What was bought, in the authority's language. */
  entryName(entry: rules.LedgerEntry): string;
}

export interface UserData extends UserRef {
  active: boolean;
  /** Which of the user's tabs leads the others. */
  leadTab: string;
}

export type MessageCreation = NewMessage & { id: string; author: string; system: Journal };

export interface MessageUpdate {
  id: string;
  system: Partial<Journal>;
  /** Added to those that it has. */
  rolls?: RollData[];
}

/** Each resolves once this tab has the result. One that a module vetoes resolves too, having changed nothing. */
export interface Store {
  /** One request. Either all of the messages are whispered or none is. */
  createMessages(messages: MessageCreation[]): Promise<unknown>;
  updateMessages(updates: MessageUpdate[]): Promise<unknown>;
  updateActor(actor: string, values: Record<string, unknown>): Promise<unknown>;
  moveToken(actor: string, token: string, to: rules.Point): Promise<unknown>;
  createItems(actor: string, items: rules.ItemData[]): Promise<unknown>;
  updateItems(actor: string, items: rules.ItemData[]): Promise<unknown>;
  deleteItems(actor: string, ids: string[]): Promise<unknown>;
  addIcons(actor: string, statuses: rules.Status[]): Promise<unknown>;
  removeIcons(actor: string, statuses: rules.Status[]): Promise<unknown>;
  setSession(session: number): Promise<unknown>;
  setCircumstances(switches: rules.Switches): Promise<unknown>;
  setTime(time: number): Promise<unknown>;
  setUserFlag(key: "leadTab" | "echo", value: string): Promise<unknown>;
}

/** One browser tab, as its authority sees it. */
export interface Host {
  world: World;
  store: Store;
  /** The user of this tab. */
  user(): UserData;
  users(): UserData[];
  activeGm(): UserData | undefined;
  /** The ids of all messages, oldest first. */
  messageIds(): string[];
  /** Whether a message of any type has this id. */
  hasMessage(id: string): boolean;
  /** The world's actors, and the unlinked tokens of the scene in view and of running fights. */
  actorsInPlay(): string[];
  /** The statuses that an actor's token shows. */
  icons(actor: string): rules.Status[];
  /** Why nothing may be written to this world, if so. */
  formatRefusal(): rules.RefusalReason | undefined;
  isConnected(): boolean;
  /** Asks the server whether this tab's documents are still the same as its own. */
  matchesServer(): Promise<boolean>;
  /** Sends to every other tab. */
  emit(signal: object): void;
  /** Milliseconds on a clock that all tabs roughly share. */
  serverTime(): number;
  randomId(): string;
  logFailure(what: string, error: unknown): void;
}
