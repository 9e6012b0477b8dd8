import { TypeDataModel } from "../../common/data-model";
import type { DocumentName } from "../../common/document-types";
import type { DataSchema } from "../../common/fields/containers";
import { asData, type Data, deepClone, getProperty } from "../../common/objects";
import { effectChangesField } from "../../common/schemas";
import { CONFIG, game, host } from "../core/globals";
import { deprecated, retire } from "../core/strict";
import type { OperationOptions } from "../data/requests";
import { ClientDocument } from "./client-document";

const DURATION_OF_13 = ["seconds", "rounds", "turns", "startTime", "startRound", "startTurn"];

/** The `system` of a base effect on 14. */
export class ActiveEffectTypeDataModel extends TypeDataModel {
  static override defineSchema(): DataSchema {
    return { changes: effectChangesField(14) };
  }
}

export class ActiveEffect extends ClientDocument {
  static override documentName: DocumentName = "ActiveEffect";

  declare readonly parent: Actor | Item | null;
  declare img: string | null;
  declare disabled: boolean;
  declare transfer: boolean;
  declare description: string;
  declare origin: string | null;
  declare duration: Data;
  declare statuses: Set<string>;

  static override migrateDataSafe(source: Data): Data {
    if (host.generation < 14) return super.migrateDataSafe(source);
    if ("changes" in source) deprecated("An effect's `changes` outside `system`", 14);
    const old = DURATION_OF_13.find((key) => key in asData(source.duration));
    return old ? deprecated(`An effect's duration.${old}`, 14) : super.migrateDataSafe(source);
  }

  static async fromStatusEffect(statusId: string, options: OperationOptions = {}): Promise<ActiveEffect> {
    const status = CONFIG.statusEffects.find(({ id }) => id === statusId);
    if (!status) throw new Error(`Invalid status ID "${statusId}" provided to ActiveEffect.fromStatusEffect.`);
    const { id, name, statuses = [], ...data } = deepClone(status);
    const source = { ...data, name: game.i18n.localize(name), statuses: [...new Set([id, ...statuses])] };
    return new CONFIG.ActiveEffect.documentClass(source, options);
  }

  get target(): ClientDocument | null {
    return this.parent?.documentName === "Item" && this.transfer ? this.parent.parent : this.parent;
  }

  get isSuppressed(): boolean {
    return Boolean(getProperty(this.system, "isSuppressed") ?? this.duration.expired);
  }

  get active(): boolean {
    return !this.disabled && !this.isSuppressed;
  }

  /** On 13 a status alone makes an effect temporary; on 14 only a duration does. */
  get isTemporary(): boolean {
    const { value, expiry, seconds, rounds, turns } = this.duration;
    return Boolean(host.generation >= 14 ? value || expiry : seconds || rounds || turns || this.statuses.size);
  }

  override async _preCreate(data: Data, options: OperationOptions, user: User): Promise<unknown> {
    if ((await super._preCreate(data, options, user)) === false) return false;
    if (this.parent?.documentName === "Actor") this.updateSource({ transfer: false });
    return undefined;
  }
}

if (host.generation >= 14) retire(ActiveEffect.prototype, "ActiveEffect", ["changes", "apply"], 14);
