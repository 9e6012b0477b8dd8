import { Collection } from "../../common/collection";
import { childrenOf, type DocumentName, DOCUMENTS, isDocumentName, WORLD_DOCUMENTS } from "../../common/document-types";
import { BUILDS, coreVersion } from "../../common/host";
import type { Data } from "../../common/objects";
import { type Manifest, typesOf, type Welcome, type World } from "../../common/protocol";
import { WorldCollection } from "../data/collections";
import { applyPackChange, CompendiumCollection } from "../data/compendium";
import { connection } from "../data/connection";
import { applyModification } from "../data/responses";
import { Users } from "../documents/user";
import { canvas, fill, game, Hooks, host, ui } from "./globals";
import { Localization } from "./i18n";
import { ClientSettings } from "./settings";
import { strict } from "./strict";
import { GameTime } from "./time";

type Listener = (...args: never[]) => unknown;

interface GameSocket {
  readonly id?: string;
  readonly connected: boolean;
  on(event: string, listener: Listener): void;
  off(event: string, listener?: Listener): void;
  emit(channel: string, data?: unknown, options?: { recipients?: string[] }): void;
  connect(): void;
  disconnect(): void;
}

class Combats extends WorldCollection<Combat> {
  get active(): Combat | undefined {
    return this.find(({ isActive }) => isActive);
  }

  get viewed(): Combat | null {
    return ui.combat.viewed ?? null;
  }
}

class Scenes extends WorldCollection<Scene> {
  get active(): Scene | undefined {
    return this.find(({ active }) => active);
  }

  get current(): Scene | undefined {
    return canvas.scene ?? this.active;
  }

  get viewed(): Scene | undefined {
    return canvas.scene ?? undefined;
  }
}

export interface Game {
  ready: boolean;
  _documentsReady: boolean;
  view: "game";
  version: string;
  release: { generation: number; build: number; version: string };
  system: Manifest & Required<Pick<Manifest, "flags" | "packFolders">>;
  world: Pick<World, "id" | "title" | "description" | "flags"> & { system: string };
  modules: Collection<Data>;
  documentTypes: Partial<Record<DocumentName, string[]>>;
  userId: string;
  socket: GameSocket;
  settings: ClientSettings;
  i18n: Localization;
  time: GameTime;
  /** The sandbox's own name for the stored settings. */
  worldSettings: WorldCollection<Setting>;
  /** Optional modules add these; the sandbox has none. */
  dice3d?: unknown;
  babele?: unknown;

  // These exist from `setup` on.
  collections: Collection<WorldCollection>;
  packs: Collection<CompendiumCollection>;
  users: Users;
  actors: WorldCollection<Actor>;
  items: WorldCollection<Item>;
  folders: WorldCollection<Folder>;
  journal: WorldCollection<JournalEntry>;
  macros: WorldCollection<Macro>;
  messages: WorldCollection<ChatMessage>;
  scenes: Scenes;
  combats: Combats;
  readonly user: User;
  /** The encounter that this tab is viewing. */
  readonly combat: Combat | null;
}

function createSocket(): GameSocket {
  const { socket } = connection;
  return strict("game.socket", {
    get id() {
      return socket.id;
    },
    get connected() {
      return socket.connected;
    },
    on: (event, listener) => void socket.on(event, Object(listener)),
    off: (event, listener) => void (listener ? socket.off(event, Object(listener)) : socket.off(event)),
    emit: (channel, data, options) => void socket.emit("relay", channel, data, options),
    connect: () => void socket.connect(),
    disconnect: () => void socket.disconnect(),
  });
}

/** What exists during `init`. */
export function createGame({ manifest, world }: Welcome, userId: string): void {
  const { generation } = host;
  const { id, title, description, flags } = world;
  const names = Object.keys(DOCUMENTS).filter(isDocumentName);
  const version = coreVersion(generation);
  fill(game, {
    ready: false,
    _documentsReady: false,
    view: "game",
    version,
    release: strict("game.release", { generation, build: BUILDS[generation], version }),
    system: { flags: {}, packFolders: [], ...manifest },
    world: strict("game.world", { id, title, description, flags, system: manifest.id }),
    modules: new Collection(),
    documentTypes: Object.fromEntries(names.map((name) => [name, typesOf(name, manifest)])),
    userId,
    socket: createSocket(),
    settings: strict("game.settings", new ClientSettings()),
    i18n: strict("game.i18n", new Localization()),
    time: strict("game.time", new GameTime()),
    worldSettings: new WorldCollection("Setting"),
    dice3d: undefined,
    babele: undefined,
  });
  for (const setting of world.settings) game.worldSettings.load(setting);
  registerCoreSettings();
}

function registerCoreSettings(): void {
  const { settings, time } = game;
  const [modeKey, mode] = host.generation >= 14 ? ["messageMode", "public"] : ["rollMode", "publicroll"];
  settings.register("core", modeKey, { type: String, default: mode });
  settings.register("core", "language", { type: String, default: "en", requiresReload: true });
  settings.register("core", "noCanvas", { type: Boolean, default: false, requiresReload: true });
  settings.register("core", "combatTrackerConfig", { scope: "world", type: Object, default: { skipDefeated: false } });
  settings.register("core", "time", {
    scope: "world",
    type: Number,
    default: 0,
    onChange: (value, options, userId) => time.onUpdateWorldTime(Number(value), options, userId),
  });
  time.worldTime = Number(settings.get("core", "time"));
  game.i18n.lang = document.documentElement.lang = String(settings.get("core", "language"));
}

/** Builds every document with the classes that the system has configured, then prepares them. */
export function loadDocuments({ world }: Welcome): void {
  const special: Partial<Record<DocumentName, WorldCollection>> = {
    Setting: game.worldSettings,
    User: new Users("User"),
    Scene: new Scenes("Scene"),
    Combat: new Combats("Combat"),
  };
  fill(game, {
    collections: new Collection(),
    packs: new Collection(world.packs.map((pack) => [pack.metadata.id, new CompendiumCollection(pack)])),
    get user() {
      const user = game.users.get(game.userId);
      if (!user) throw new Error("The user of this tab no longer exists.");
      return user;
    },
    get combat() {
      return game.combats.viewed;
    },
  });
  for (const name of WORLD_DOCUMENTS) {
    const collection = special[name] ?? new WorldCollection(name);
    game.collections.set(name, collection);
    if (name === "Setting") continue;
    Reflect.set(game, DOCUMENTS[name].collection, collection);
    for (const source of childrenOf(world, name)) collection.load(source);
  }
  showOnline(connection.online, false);
  game._documentsReady = true;
  for (const collection of game.collections) for (const document of collection) document._safePrepareData();
}

function showOnline(online: string[], announce: boolean): void {
  for (const user of game.users.filter(({ id, active }) => active !== online.includes(id))) {
    user.active = !user.active;
    if (announce) Hooks.callAll("userConnected", user, user.active);
  }
}

/** From here on, the world follows the server. */
export function followServer(): void {
  connection.listen((change) => (change.action === "pack" ? applyPackChange(change) : applyModification(change)));
  connection.socket.on("online", (online: string[]) => showOnline(online, true));
  showOnline(connection.online, false);
}
