// Tells this tab's authority of Foundry's events.
import { refreshCards } from "../chat/message";
import type { Signal } from "../commands/authority/socket";
import { stillCounts } from "../commands/deleting";
import { BY_AUTHORITY, CHANNEL } from "../commands/foundry-host";
import { world } from "../commands/foundry-world";
import { authority, OVERDUE_MS, send } from "../commands/send";
import { characterOf } from "../data/snapshots";
import { statusShownBy, worldConditions } from "../documents/statuses";
import { SYSTEM_ID } from "../foundry/system";
import { heldConditions, refusal, statusOfCondition } from "../rules";
import { warn } from "../text/notify";
import { markPressedControls } from "./pressed";
import { prepareReload } from "./reload";
import { onTableChange } from "./table-changes";

/** A condition toggled on a token, or deleted from a sheet, becomes a command; the authority then moves the icon. */
function asCommand(effect: ActiveEffect.Implementation, options: object, rounds?: null): boolean {
  const [status, actor] = [statusShownBy(effect), effect.parent];
  if (!status || BY_AUTHORITY in options || !(actor instanceof Actor)) return true;
  const character = characterOf(actor);
  const held = character ? heldConditions(character).map(({ condition }) => condition) : [];
  const condition = [...worldConditions(), ...held].find(
    ({ identifier }) => statusOfCondition(identifier) === status,
  )?.identifier;
  if (!condition) return true;
  void send({ kind: "condition", actor: actor.uuid, condition, rounds });
  return false;
}

const isUnwritten = (id: string): boolean => authority.unwritten(0).some(({ message }) => message === id);

/** Foundry lets authors delete their messages, which must not be a way for a player to take a roll back. */
function mayDelete(id: string): boolean {
  if (game.user.isGM || !(isUnwritten(id) || stillCounts(world, id))) return true;
  warn(refusal("testCounts"));
  return false;
}

function followConnection(): void {
  const reloadWhenIdle = prepareReload();
  game.socket.on(CHANNEL, (signal: Signal | null, userId: string) => signal && authority.received(signal, userId));
  game.socket.on("disconnect", () => authority.disconnected());
  game.socket.on("connect", () => void authority.reconnected().then((outOfDate) => outOfDate && reloadWhenIdle()));
}

function followUsers(): void {
  Hooks.on("userConnected", (user, connected) => authority.usersChanged(connected ? (user.id ?? "") : ""));
  Hooks.on("updateUser", (_user, changed) => {
    if ("role" in changed || foundry.utils.hasProperty(changed, `flags.${SYSTEM_ID}.leadTab`)) authority.usersChanged();
  });
  Hooks.on("updateActor", (_actor, changed) => {
    if (Object.keys(changed).some((key) => key.endsWith("ownership"))) authority.usersChanged();
  });
}

function followMessages(): void {
  // A card says so once its writes are overdue.
  const redrawIfOverdue = (id: string): void => {
    if (isUnwritten(id)) setTimeout(() => isUnwritten(id) && refreshCards(), OVERDUE_MS + 100);
  };
  const changed = ({ id }: ChatMessage.Implementation, userId: string): void => {
    authority.messageChanged(id ?? "", userId);
    redrawIfOverdue(id ?? "");
  };
  Hooks.on("createChatMessage", (message, _options, userId) => changed(message, userId));
  Hooks.on("updateChatMessage", (message, _changed, _options, userId) => changed(message, userId));
  Hooks.on("deleteChatMessage", (message, _options, userId) => changed(message, userId));
  Hooks.on("preDeleteChatMessage", ({ id }) => mayDelete(id ?? ""));
  for (const { message } of authority.unwritten(0)) redrawIfOverdue(message);
}

export function startAuthority(): void {
  followConnection();
  followUsers();
  authority.start();
  followMessages();
  markPressedControls();

  onTableChange((actors) => authority.actorsChanged(actors.map(({ uuid }) => uuid)));
  Hooks.on("deleteCombat", () => authority.actorsChanged());
  Hooks.on("canvasReady", () => authority.actorsChanged());
  Hooks.on("preCreateActiveEffect", (effect, _data, options) => asCommand(effect, options));
  Hooks.on("preDeleteActiveEffect", (effect, options) => asCommand(effect, options, null));
}
