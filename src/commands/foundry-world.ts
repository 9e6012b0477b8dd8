// Reads Foundry's documents for the handlers.
import { circumstancesOf } from "../data/circumstances";
import { shownFighters, sideMapOf, surroundingsOf } from "../data/map";
import { answerTo, owns } from "../data/message/access";
import type { UserRef } from "../data/message/permissions";
import { ReportModel } from "../data/message/report";
import { RequestModel } from "../data/message/request";
import { TestModel } from "../data/message/test";
import { blockedMovesOf } from "../data/places";
import { pushedPlace } from "../data/push";
import { actorAt } from "../data/actors";
import { snapshotAt, today } from "../data/snapshots";
import { runningFights } from "../data/trackers";
import { TestRoll } from "../dice/test-roll";
import { setting } from "../foundry/settings";
import { conditionImg, conditionName } from "../text/conditions";
import { entryName } from "../text/terms";
import { t } from "../text/translate";
import type { ActorData, ItemRecord, MessageData, RollData, World } from "./host";

const MORNING_HOUR = 6;

/** The world time of the next morning: a quarter of the way into the calendar's day, which on Earth is six o'clock. */
export function nextMorning(): number {
  const { hoursPerDay, minutesPerHour, secondsPerMinute } = game.time.calendar.days;
  const { hour, minute, second } = game.time.components;
  const day = hoursPerDay * minutesPerHour * secondsPerMinute;
  const elapsed = (hour * minutesPerHour + minute) * secondsPerMinute + second;
  const morning = Math.floor((day * MORNING_HOUR) / 24);
  return game.time.worldTime + morning - elapsed + (elapsed < morning ? 0 : day);
}

export function actorData(actor: Actor.Implementation | undefined): ActorData | undefined {
  if (!actor) return undefined;
  const { uuid, name, type, prototypeToken } = actor;
  return {
    uuid,
    name,
    type,
    img: actor.img ?? "",
    get defaultImg() {
      return Actor.implementation.getDefaultArtwork({ name, type }).img;
    },
    prototypeToken: { name: prototypeToken.name, img: prototypeToken.texture.src ?? "" },
    get hasPlayerOwner() {
      return actor.hasPlayerOwner;
    },
    base: actor.isToken ? `Actor.${actor.id}` : "",
    intents: Reflect.get(actor.system, "intents") ?? [],
    blockedMoves: blockedMovesOf(actor),
  };
}

export const itemRecord = (item: Item.Implementation): ItemRecord => ({
  id: item.id ?? "",
  owner: item.actor?.uuid ?? "",
  uuid: item.uuid,
  type: item.type,
  name: item.name,
  img: item.img ?? "",
  sort: item.sort,
  system: item.system,
  get source() {
    const { folder, ownership, ...data } = item.toObject();
    return { ...data, _stats: { compendiumSource: item.pack ? item.uuid : item._stats.compendiumSource } };
  },
});

function messageData(id: string): MessageData | undefined {
  const message: ChatMessage.Implementation | undefined = game.messages.get(id);
  if (!message) return undefined;
  const { author, whisper, blind, system } = message;
  const common = { id, author, whisper, blind, lastWriter: message._stats.lastModifiedBy ?? undefined };
  if (system instanceof TestModel) return { ...common, type: "test", system };
  if (system instanceof RequestModel) return { ...common, type: "request", system };
  return system instanceof ReportModel ? { ...common, type: "report", system } : undefined;
}

function rollData(roll: TestRoll): RollData {
  const { faces, kinds, followUp } = roll;
  return { json: JSON.stringify(roll), faces, kinds, followUp };
}

function asUser({ id }: UserRef, test: (user: foundry.documents.User) => boolean | undefined): boolean {
  const user = game.users.get(id);
  return !!user && !!test(user);
}

export const world: World = {
  snapshot: snapshotAt,
  actor: (uuid) => actorData(actorAt(uuid)),
  actorUuids: () => game.actors.map(({ uuid }) => uuid),
  items: (uuid) => actorAt(uuid)?.items.map(itemRecord) ?? [],
  async findItem(uuid, viewer) {
    const item: unknown = await foundry.utils.fromUuid(uuid);
    if (!(item instanceof Item)) return undefined;
    return asUser(viewer, (user) => item.testUserPermission(user, "LIMITED")) ? itemRecord(item) : undefined;
  },
  owns: (owner, uuid) => asUser(owner, (user) => owns(user, uuid)),
  observes: (viewer, uuid) => asUser(viewer, (user) => actorAt(uuid)?.testUserPermission(user, "OBSERVER")),
  gmIds: () => game.users.filter(({ isGM }) => isGM).map(({ id }) => id),
  message: messageData,
  hasAnswered: (request, uuid) => !!answerTo(request, uuid),
  surroundings: surroundingsOf,
  sideMap: sideMapOf,
  pushedPlace,
  shownFighters,
  circumstances(uuid, viewpoint) {
    const [actor, scene = ""] = [actorAt(uuid), viewpoint?.token.split(".")[1]];
    return actor ? circumstancesOf(actor, game.scenes.get(scene)) : [];
  },
  scene: (id) => game.scenes.get(id),
  fightExists: (id) => game.combats.has(id),
  runningFights,
  setting,
  today,
  time: () => game.time.worldTime,
  nextMorning,
  readRoll: (json) => rollData(TestRoll.received(json)),
  roll: async (pool) => rollData(await TestRoll.rolled(pool, {}, false)),
  treatmentLooks: (condition) => ({
    name: t("Condition.treating", { name: conditionName(condition) }),
    img: conditionImg(condition),
  }),
  entryName,
};
