// A world's documents as plain data, and the writes that change them. The server and each tab hold a copy.
import { installDataGlobals } from "../../sandbox/common/data-globals";
import { applyUpdate, expandObject } from "../../sandbox/common/objects";
import * as rules from "../../src/rules";

installDataGlobals();
const MODELS = {
  test: (await import("../../src/data/message/test")).TestModel,
  request: (await import("../../src/data/message/request")).RequestModel,
  report: (await import("../../src/data/message/report")).ReportModel,
};

const SETTINGS = {
  defaultMis: 2,
  gnMode: "offered",
  autoApply: "user",
  playersMayUndo: false,
  attributePoints: 55,
  characterPoints: 5,
  session: 0,
  circumstances: { revision: 0, list: [] },
  /** The id of the active scene, and of all the others. */
  scene: "",
  otherScenes: [],
};

const LISTS = {
  cards: "action",
  skills: "skill",
  talents: "talent",
  weapons: "weapon",
  armours: "armour",
  gear: "gear",
};
const SINGLES = { career: "career", card: "partyCard" };

/** An item of `tests/rules/table.ts` in the form in which it is stored. */
export function itemData(type, { id, name, img, owner, ...system }) {
  return { _id: id, type, name, img, sort: 0, system };
}

/** An actor of `tests/rules/table.ts`, which may also have `owners` and `cards`. */
export function actorData({ cards, ...given }) {
  const held = { ...given, cards };
  const actor = { owners: [], base: "", intents: [], icons: [], ...given };
  for (const [key, type] of Object.entries({ ...LISTS, ...SINGLES }))
    for (const item of [held[key] ?? []].flat()) rules.write(actor, `item.${item.id}`, itemData(type, item));
  return actor;
}

/** An unlinked token. It stores only the values that it does not inherit. */
export const token = (uuid, base) => ({ uuid, base, state: {}, intents: undefined });

export const createDocuments = ({ actors, items = [], settings }) => ({
  actors: Object.fromEntries(actors.map((actor) => [actor.uuid, actorData(actor)])),
  items,
  messages: {},
  /** By id, oldest first: `{ round, fighters }`. */
  fights: {},
  settings: { ...SETTINGS, ...settings },
  time: 0,
  leadTabs: {},
});

export function actorIn({ actors }, uuid) {
  const own = actors[uuid];
  const base = actors[own?.base];
  if (!base) return own;
  const state = applyUpdate(base.state, own.state);
  return { ...base, uuid, name: uuid, base: own.base, icons: own.icons, intents: own.intents ?? base.intents, state };
}

export function snapshotIn(documents, uuid) {
  const actor = actorIn(documents, rules.trackerNamedBy(String(uuid)) ?? uuid);
  if (!actor || actor.kind === "tracker" || actor.kind === "store") return actor;
  if (actor.kind === "party") return { ...actor, members: actor.state.members.filter((id) => documents.actors[id]) };
  const party = Object.values(documents.actors).find(({ state }) => state.members?.includes(uuid));
  const talentAt = ({ id, owner }) => documents.actors[owner]?.talents.find((held) => held.id === id);
  const lent = party ? rules.lentTalents(snapshotIn(documents, party.uuid), talentAt).filter(Boolean) : [];
  const fights = Object.entries(documents.fights);
  return {
    ...actor,
    houseRules: {
      conditions: documents.items.flatMap(({ type, name, system }) =>
        type === "condition" ? { ...system, name } : [],
      ),
      draws: !!documents.settings.draws,
    },
    clock: {
      fight: fights.findLast(([, { fighters }]) => fighters.includes(uuid))?.[0] ?? "",
      rounds: Object.fromEntries(fights.map(([id, { round }]) => [id, round])),
    },
    party: party?.uuid ?? "",
    lent: lent.map((held) => ({ ...held, used: documents.actors[held.owner].state.recharge[held.id] ?? null })),
  };
}

const jsonOf = (rolls = []) => rolls.map(({ json }) => json);

/** What the message's own data model keeps of some values. It throws on invalid ones. */
const cleaned = (type, system) => (MODELS[type] ? new MODELS[type](system).toObject() : system);

const setItems = (actor, entries) => entries.forEach(([id, data]) => rules.write(actor, `item.${id}`, data));

/** Each makes the write of its name. */
export const WRITES = {
  createMessages({ messages }, [created], user) {
    for (const { id, author, rolls, whisper = [], blind = false, type, system } of created) {
      const data = { type, system: cleaned(type, system), whisper, blind, rolls: jsonOf(rolls) };
      messages[id] = { id, author: { id: author }, lastWriter: user, ...data };
    }
  },
  updateMessages({ messages }, [updates], user) {
    for (const { id, system, rolls } of updates) {
      const message = messages[id];
      const values = { system: cleaned(message.type, applyUpdate(message.system, system)), lastWriter: user };
      messages[id] = { ...message, ...values, rolls: [...message.rolls, ...jsonOf(rolls)] };
    }
  },
  deleteMessage: ({ messages }, [id]) => Reflect.deleteProperty(messages, id),
  updateActor({ actors }, [uuid, values]) {
    const { system: { intents, ...state } = {}, ...rest } = expandObject(values);
    Object.assign(actors[uuid], rest, intents && { intents }, { state: applyUpdate(actors[uuid].state, state) });
  },
  moveToken: ({ actors }, [uuid, token, place]) => Object.assign(actors[uuid].state, { places: { [token]: place } }),
  deleteActor: ({ actors }, [uuid]) => Reflect.deleteProperty(actors, uuid),
  createItems: ({ actors }, [uuid, items]) =>
    setItems(
      actors[uuid],
      items.map((item) => [item._id, item]),
    ),
  updateItems({ actors }, [uuid, items]) {
    const held = (id) => actors[uuid].items.find(({ _id }) => _id === id);
    setItems(
      actors[uuid],
      items.map((item) => [item._id, applyUpdate(held(item._id), item)]),
    );
  },
  deleteItems: ({ actors }, [uuid, ids]) =>
    setItems(
      actors[uuid],
      ids.map((id) => [id, null]),
    ),
  addIcons: ({ actors }, [uuid, added]) => (actors[uuid].icons = [...new Set([...actors[uuid].icons, ...added])]),
  removeIcons: ({ actors }, [uuid, gone]) =>
    (actors[uuid].icons = actors[uuid].icons.filter((id) => !gone.includes(id))),
  setFight: ({ fights }, [id, fight]) => (fight ? (fights[id] = fight) : Reflect.deleteProperty(fights, id)),
  setSetting: ({ settings }, [key, value]) => (settings[key] = value),
  setCircumstances: ({ settings }, [switches]) => (settings.circumstances = switches),
  setSession: ({ settings }, [session]) => (settings.session = session),
  setTime: (documents, [time]) => (documents.time = time),
  setUserFlag: ({ leadTabs }, [key, value], user) => key === "leadTab" && (leadTabs[user] = value),
};

export const isGm = (user) => user.startsWith("gm");

export const owns = (documents, user, uuid) => {
  const actor = actorIn(documents, uuid);
  return !!actor && (isGm(user) || actor.owners.includes(user));
};

/** Foundry's permissions: players write their own actors, messages and flags. */
export function mayWrite(documents, { action, args: [first], user }) {
  if (isGm(user) || action === "setUserFlag") return true;
  if (action === "createMessages") return first.every(({ author }) => author === user);
  if (action === "updateMessages") return first.every(({ id }) => documents.messages[id]?.author.id === user);
  if (action === "deleteMessage") return documents.messages[first]?.author.id === user;
  return /Actor|Items|Icons/.test(action) && owns(documents, user, first);
}
