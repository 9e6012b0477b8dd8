import { DOCUMENT_OWNERSHIP_LEVELS as LEVELS, USER_PERMISSIONS, USER_ROLES } from "./constants";
import type { DocumentName } from "./document-types";
import { asData, type Data } from "./objects";
import { readChange } from "./operators";
import type { Action, PackMetadata } from "./protocol";

/** Who may do what, on plain sources, so that the server and `canUserModify` give one answer. */

export interface Subject {
  name: DocumentName;
  source: Data;
  parent?: Subject;
  pack?: PackMetadata;
  /** The actor behind a token or combatant. */
  actor?: Data;
}

const lookUp = (table: Record<string, number>, key: string | number): number =>
  typeof key === "number" ? key : (table[key] ?? Infinity);

export const levelNumber = (level: string | number): number => lookUp(LEVELS, level);
export const roleNumber = (role: string | number): number => lookUp(USER_ROLES, role);
export const isGM = (user: Data): boolean => Number(user.role) >= USER_ROLES.ASSISTANT;

export function hasPermission(user: Data, permission: string): boolean {
  if (user.role === USER_ROLES.GAMEMASTER) return true;
  const granted = asData(user.permissions)[permission];
  if (typeof granted === "boolean") return granted;
  const defaults: Record<string, { defaultRole: number }> = USER_PERMISSIONS;
  return Number(user.role) >= (defaults[permission]?.defaultRole ?? Infinity);
}

export function packLevel(user: Data, { ownership }: PackMetadata): number {
  const held = Object.entries(ownership).filter(([role]) => Number(user.role) >= roleNumber(role));
  return Math.max(LEVELS.NONE, ...held.map(([, level]) => levelNumber(level)));
}

export function userLevel(user: Data, { name, source, parent, pack, actor }: Subject): number {
  if (pack) return packLevel(user, pack);
  if (isGM(user)) return LEVELS.OWNER;
  if (name === "User") return source._id === user._id ? LEVELS.OWNER : LEVELS.NONE;
  if (source.author === user._id) return LEVELS.OWNER;
  if (name === "Token" || name === "Combatant") {
    return actor ? userLevel(user, { name: "Actor", source: actor }) : LEVELS.NONE;
  }
  if (parent && (name === "Item" || name === "ActiveEffect")) return userLevel(user, parent);
  const ownership = asData(source.ownership);
  const levels = [ownership[String(user._id)], ownership.default];
  const level = levels.find((entry) => typeof entry === "number" && entry !== LEVELS.INHERIT);
  return Number(level ?? (parent ? userLevel(user, parent) : LEVELS.NONE));
}

const CREATE_PERMISSIONS: Partial<Record<DocumentName, string>> = {
  Actor: "ACTOR_CREATE",
  Item: "ITEM_CREATE",
  JournalEntry: "JOURNAL_CREATE",
};

/** The only fields that a player may write, for the documents that limit them. */
const PLAYER_FIELDS: Partial<Record<DocumentName, string[]>> = {
  Combat: ["round", "turn"],
  Combatant: ["initiative", "defeated", "flags", "system"],
  User: ["avatar", "character", "color", "hotbar", "flags"],
};
const GM_FIELDS = ["ownership", "author"];

export function mayModify(user: Data, action: Action, subject: Subject, changes: Data = {}): boolean {
  const { name, source, parent, pack } = subject;
  const owns = userLevel(user, subject) >= LEVELS.OWNER;
  if (pack) return owns;
  if (isGM(user)) return true;
  // No source says that a player may write a group.
  if (name === "CombatantGroup") return false;
  if (name === "Setting") return source.user === user._id || hasPermission(user, "SETTINGS_MODIFY");
  if (name === "Macro" && source.type === "script" && !hasPermission(user, "MACRO_SCRIPT")) return false;
  if (action === "update") {
    const keys = Object.entries(changes).map((entry) => readChange(...entry).key);
    const allowed = (key: string): boolean => PLAYER_FIELDS[name]?.includes(key) ?? !GM_FIELDS.includes(key);
    return (owns || name === "Combat") && keys.every((key) => key === "_id" || allowed(key));
  }
  if (name === "Token") return owns && hasPermission(user, action === "create" ? "TOKEN_CREATE" : "TOKEN_DELETE");
  if (action === "delete") return owns && name !== "User" && (name !== "Actor" || hasPermission(user, "ACTOR_CREATE"));
  if (parent || name === "ChatMessage" || name === "Macro") return owns;
  return hasPermission(user, CREATE_PERMISSIONS[name] ?? "");
}
