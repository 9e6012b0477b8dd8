// The authority's host on Foundry: its users, its socket and its writes.
import { formatRefusal } from "../data/migrations/format";
import { actorAt, actorsInPlay } from "../data/actors";
import { ownTokens, placeKey } from "../data/places";
import { characterAt } from "../data/snapshots";
import { iconData, statusEffectId, statusShownBy } from "../documents/statuses";
import { publicOptions } from "../foundry/compat";
import { SYSTEM_ID } from "../foundry/system";
import { same } from "../rules";
import { checkName, testName } from "../text/terms";
import { world } from "./foundry-world";
import type { Host, MessageCreation, MessageUpdate, Store, UserData } from "./host";

export const CHANNEL = `system.${SYSTEM_ID}`;

/** Marks the authority's own writes of status effects, which the hooks let through. */
export const BY_AUTHORITY = "animuszUpkeep";

const marked = (): object => ({ keepId: true, render: true, [BY_AUTHORITY]: true });

/** A plain-text line for chat exports, and for clients without the system's own rendering. */
function summaryOf({ type, system }: MessageCreation): string {
  if (type === "test") return testName(system.test);
  return type === "request" ? checkName(system.check) : "";
}

function creationData(message: MessageCreation): ChatMessage.CreateData {
  const { id, rolls = [], system, ...rest } = message;
  const user = message.type === "test" ? message.system.test.user : undefined;
  const actor = user && actorAt(user.uuid);
  const data = {
    ...rest,
    _id: id,
    // With an element in the content, Foundry does not draw the rolls itself.
    content: `<p>${foundry.utils.escapeHTML(summaryOf(message))}</p>`,
    rolls: rolls.map(({ json }) => json),
    system: structuredClone(system),
    ...(rolls.length && { sound: CONFIG.sounds.dice }),
    ...(user && {
      speaker: { alias: user.name, actor: actor?.id, token: actor?.token?.id, scene: actor?.token?.parent?.id },
    }),
  };
  // Taking the message apart loses the pairing of its type with its system data.
  return data as ChatMessage.CreateData;
}

function updateData({ id, system, rolls = [] }: MessageUpdate): object {
  const held = rolls.length ? game.messages.get(id)?.toObject().rolls : undefined;
  return {
    _id: id,
    system: structuredClone(system),
    ...(held && { rolls: [...held, ...rolls.map(({ json }) => json)] }),
  };
}

const store: Store = {
  createMessages(messages) {
    // The audience is the sender's choice, so the roll mode of the authority must not narrow it.
    const options = { keepId: true, ...(!messages[0]?.whisper?.length && publicOptions()) };
    return ChatMessage.implementation.createDocuments(messages.map(creationData), options);
  },
  updateMessages: (updates) => ChatMessage.implementation.updateDocuments(updates.map(updateData)),
  updateActor: async (uuid, values: object) => actorAt(uuid)?.update(structuredClone(values)),
  // The data is an item's own source, which the types cannot see through a message.
  async moveToken(uuid, key, { x, y }) {
    const token = ownTokens(actorAt(uuid)).find((own) => placeKey(own) === key);
    // Displacing is not counted as the token's own movement, and the walls have been looked at.
    return token?.move({ x, y, action: "displace" });
  },
  createItems: async (uuid, items: unknown) =>
    actorAt(uuid)?.createEmbeddedDocuments("Item", structuredClone(items) as Item.CreateData[], { keepId: true }),
  updateItems: async (uuid, items: { _id: string }[]) =>
    actorAt(uuid)?.updateEmbeddedDocuments("Item", structuredClone(items)),
  deleteItems: async (uuid, ids) => actorAt(uuid)?.deleteEmbeddedDocuments("Item", ids),
  async addIcons(uuid, statuses) {
    const data = (await Promise.all(
      statuses.map((status) => iconData(status, characterAt(uuid))),
    )) as ActiveEffect.CreateData[];
    return actorAt(uuid)?.createEmbeddedDocuments("ActiveEffect", data, marked());
  },
  removeIcons: async (uuid, statuses) =>
    actorAt(uuid)?.deleteEmbeddedDocuments("ActiveEffect", statuses.map(statusEffectId), marked()),
  setSession: (session) => game.settings.set(SYSTEM_ID, "session", session),
  setCircumstances: (switches) => game.settings.set(SYSTEM_ID, "circumstances", structuredClone(switches)),
  setTime: (time) => game.time.advance(time - game.time.worldTime),
  setUserFlag: (key, value) => game.user.setFlag(SYSTEM_ID, key, value),
};

const userData = (user: User.Implementation): UserData => ({
  id: user.id ?? "",
  isGM: user.isGM,
  active: user.active,
  leadTab: user.getFlag(SYSTEM_ID, "leadTab") ?? "",
});

/** Every kind of document that a command is decided on. */
const READ_BY_COMMANDS = ["Actor", "Item", "Scene", "Combat", "ChatMessage", "User", "Setting"] as const;

async function matchesServer(name: (typeof READ_BY_COMMANDS)[number]): Promise<boolean> {
  type Stored = { id: string | null; toObject(): object };
  const stored: Stored[] = await Promise.all(
    // oxlint-disable-next-line await-thenable -- it gives a promise of a list, typed as a list of promises.
    await CONFIG.DatabaseBackend.get(CONFIG[name].documentClass, { query: {} }),
  );
  const collection: unknown = name === "Setting" ? game.settings.storage.get("world") : game.collections.get(name);
  // The types allow a browser's own storage here, which only settings of the client scope use.
  const held = collection as ReadonlyMap<string | null, Stored>;
  return stored.length === held.size && stored.every((one) => same(one.toObject(), held.get(one.id)?.toObject()));
}

export const host: Host = {
  world,
  store,
  user: () => userData(game.user),
  users: () => game.users.map(userData),
  activeGm: () => (game.users.activeGM ? userData(game.users.activeGM) : undefined),
  messageIds: () => game.messages.map(({ id }) => id),
  hasMessage: (id) => game.messages.has(id),
  actorsInPlay: () => actorsInPlay().map(({ uuid }) => uuid),
  icons: (uuid) => actorAt(uuid)?.effects.contents.flatMap((effect) => statusShownBy(effect) ?? []) ?? [],
  formatRefusal,
  isConnected: () => game.socket.connected,
  matchesServer: async () => (await Promise.all(READ_BY_COMMANDS.map(matchesServer))).every(Boolean),
  emit: (signal) => void game.socket.emit(CHANNEL, signal),
  serverTime: () => game.time.serverTime,
  randomId: () => foundry.utils.randomID(),
  logFailure: (what, error) => console.warn(`Animusz | ${what}`, error),
};
