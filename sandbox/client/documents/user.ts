import { USER_PERMISSIONS, USER_ROLES } from "../../common/constants";
import type { DocumentName } from "../../common/document-types";
import { spell } from "../../common/operators";
import { hasPermission, isGM, roleNumber } from "../../common/permissions";
import { refuseMembers } from "../applications/unmodelled";
import type { Token } from "../core/canvas";
import { game } from "../core/globals";
import { WorldCollection } from "../data/collections";
import { ClientDocument } from "./client-document";

const HOTBAR_SLOTS = 50;

class UserTargets extends Set<Token> {
  get ids(): string[] {
    return [...this].map(({ id }) => id);
  }
}

export class User extends ClientDocument {
  static override documentName: DocumentName = "User";

  declare role: number;
  declare color: string;
  declare avatar: string | null;
  declare character: Actor | null;
  declare hotbar: Record<number, string>;

  /** Whether the user has a tab open. */
  active = false;
  readonly targets = new UserTargets();

  get isGM(): boolean {
    return isGM(this._source);
  }

  get isSelf(): boolean {
    return this.id === game.userId;
  }

  get isActiveGM(): boolean {
    return this === game.users.activeGM;
  }

  hasRole(role: string | number, { exact = false } = {}): boolean {
    return exact ? this.role === roleNumber(role) : this.role >= roleNumber(role);
  }

  hasPermission(permission: string): boolean {
    return hasPermission(this._source, permission);
  }

  /** Takes a permission or a role. */
  can(action: string): boolean {
    return action in USER_PERMISSIONS ? this.hasPermission(action) : this.hasRole(action);
  }

  async assignHotbarMacro(macro: Macro | null, slot?: number | string, { fromSlot = 0 } = {}): Promise<unknown> {
    const hotbar = new Map(Object.entries(this.hotbar));
    const slots = Array.from({ length: HOTBAR_SLOTS }, (_, index) => String(index + 1));
    const chosen = slot ? String(slot) : slots.find((candidate) => !hotbar.has(candidate));
    if (!chosen || !slots.includes(chosen)) throw new Error("Invalid hotbar slot requested.");
    const displaced = hotbar.get(chosen);
    if (fromSlot && displaced) hotbar.set(String(fromSlot), displaced);
    else hotbar.delete(String(fromSlot));
    if (macro) hotbar.set(chosen, macro.id);
    else hotbar.delete(chosen);
    return this.update(spell({ key: "hotbar", kind: "replace", value: Object.fromEntries(hotbar) }));
  }
}

export class Users extends WorldCollection<User> {
  get players(): User[] {
    return this.filter((user) => !user.isGM && user.role >= USER_ROLES.PLAYER);
  }

  get activeGM(): User | null {
    return this.getDesignatedUser((user) => user.active && user.isGM);
  }

  /** The same user on every client: the highest role, then the lowest id. */
  getDesignatedUser(qualifies: (user: User) => boolean): User | null {
    return this.filter(qualifies).sort((a, b) => b.role - a.role || (a.id < b.id ? -1 : 1))[0] ?? null;
  }
}

refuseMembers(User.prototype, "User#", "isTrusted");
