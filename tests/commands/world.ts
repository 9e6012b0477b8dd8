// The handlers' port, on a tab's copy of the documents.
import * as rules from "../../src/rules";
import { mapAround } from "../rules/map";
import { DAY } from "../rules/table";
import { actorIn, isGm, owns, snapshotIn } from "./documents";

const DAY_SECONDS = 86_400;

/** A roll as an intent carries it, from faces by kind of die. */
export const dice = (faces) => JSON.stringify(faces);

function readRoll(json) {
  let shown;
  try {
    shown = JSON.parse(json);
  } catch {
    throw new rules.Refusal("badRoll");
  }
  const kinds = rules.DIE_KINDS.filter((kind) => shown[kind]?.length);
  const [kind, other] = kinds;
  const followUp = !other && rules.FOLLOW_UP_KINDS.includes(kind) ? { kind, faces: shown[kind] } : null;
  return { json, kinds, followUp, faces: rules.recordOf(rules.POOL_KINDS, (one) => shown[one] ?? []) };
}

export const facesFor = (pool, die) =>
  Object.fromEntries(Object.entries(pool).map(([kind, count]) => [kind, Array.from({ length: count }, die)]));

function itemRecord(owner, { _id, sort = 0, ...source }) {
  const { type, name, img = "", system = {} } = source;
  const uuid = owner ? `${owner}.Item.${_id}` : `Item.${_id}`;
  return { id: _id, owner, uuid, type, name, img, sort, system, source };
}

export function worldOf(documents, users, die) {
  const items = (uuid) => actorIn(documents, uuid)?.items.map((item) => itemRecord(uuid, item)) ?? [];
  const actorUuids = () => Object.keys(documents.actors).filter((uuid) => !documents.actors[uuid].base);
  return {
    snapshot: (uuid) => snapshotIn(documents, uuid),
    actor(uuid) {
      const actor = actorIn(documents, uuid);
      if (!actor) return undefined;
      const { name, img, base, intents, owners, kind, hero, state } = actor;
      const type = kind !== "character" ? kind : hero ? "character" : "npc";
      const looks = { name, img, defaultImg: "", prototypeToken: { name, img } };
      const blockedMoves = state.blockedMoves ?? [];
      return { uuid, type, base, intents, blockedMoves, hasPlayerOwner: owners.length > 0, ...looks };
    },
    actorUuids,
    items,
    async findItem(uuid, { id }) {
      const held = actorUuids().flatMap((actor) => (owns(documents, id, actor) ? items(actor) : []));
      return [...documents.items.map((item) => itemRecord("", item)), ...held].find((item) => item.uuid === uuid);
    },
    owns: ({ id }, uuid) => owns(documents, id, uuid),
    observes: ({ id }, uuid) => owns(documents, id, uuid) || documents.actors[uuid]?.kind === "party",
    gmIds: () => users.filter(isGm),
    message: (id) => (documents.messages[id]?.type === "base" ? undefined : documents.messages[id]),
    hasAnswered: (request, uuid) =>
      Object.values(documents.messages).some(
        ({ system }) => system.request === request && system.test.user.uuid === uuid && !system.receipt.undone,
      ),
    surroundings: (uuid) => mapAround(uuid, documents.settings.places, (other) => snapshotIn(documents, other)),
    sideMap: (uuid) => mapAround(uuid, documents.settings.places, (other) => snapshotIn(documents, other)),
    // A map of one line, with nothing in the way.
    pushedPlace({ token, x }, spaces, drafted) {
      const from = drafted(token) ?? documents.actors[token].state.places[token];
      return { x: from.x + Math.sign(x) * spaces, y: 0 };
    },
    shownFighters: (fight) =>
      Object.keys(documents.actors).filter((uuid) => snapshotIn(documents, uuid).clock?.fight === fight),
    circumstances: (_uuid, viewpoint) =>
      rules.inForce(documents.settings.circumstances.list, viewpoint?.token.split(".")[1] ?? documents.settings.scene),
    scene(id) {
      const { scene, otherScenes } = documents.settings;
      return [scene, ...otherScenes].includes(id) ? { name: id, active: id === scene } : undefined;
    },
    fightExists: (id) => id in documents.fights,
    runningFights: () => Object.entries(documents.fights).map(([fight, { round }]) => ({ fight, round })),
    setting: (key) => documents.settings[key],
    today: () => DAY,
    time: () => documents.time,
    nextMorning: () => (Math.floor(documents.time / DAY_SECONDS) + 1) * DAY_SECONDS,
    readRoll,
    roll: async (pool) => readRoll(dice(facesFor(pool, die))),
    treatmentLooks: ({ identifier }) => ({ name: identifier, img: "" }),
    entryName: ({ name, subject }) => name || subject,
  };
}
