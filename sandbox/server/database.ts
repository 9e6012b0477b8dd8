import { DOCUMENT_OWNERSHIP_LEVELS } from "../common/constants";
import { commitChanges } from "../common/data-model";
import type { Source } from "../common/document-types";
import { DataModelValidationError } from "../common/fields/base";
import { coreVersion, type Variants } from "../common/host";
import { applyUpdate, asData, type Data, getProperty, hasProperty } from "../common/objects";
import { readChange } from "../common/operators";
import { isGM, mayModify } from "../common/permissions";
import { indexEntry } from "../common/protocol";
import type { Modification, Operation, Pack, PackChange, PackOperation, World } from "../common/protocol";
import { randomID } from "../common/utils";
import { find, locate, type Location } from "./location";
import { sanitize } from "./sanitize";
import type { Sources } from "./sources";
import { packMetadata } from "./system";

interface Job extends Location {
  operation: Operation;
  user: Source;
}

/** A checked write: what to tell the tabs, and the step that makes it so. */
type Write = [result: Source, commit: () => unknown];

export const summarize = (pack: Pack): Pack => ({ ...pack, documents: pack.documents.map(indexEntry) });

/** Checks and applies operations. One that fails in any part changes nothing. */
export class Database {
  constructor(
    readonly world: World,
    readonly systemPacks: Pack[],
    readonly sources: Sources,
    readonly variants: Variants,
  ) {}

  get packs(): Pack[] {
    return [...this.systemPacks, ...this.world.packs];
  }

  pack(id: string): Pack {
    const pack = this.packs.find(({ metadata }) => metadata.id === id);
    if (!pack) throw new Error(`The compendium "${id}" does not exist.`);
    return pack;
  }

  modify(operation: Operation, userId: string): Modification[] {
    const user = find(this.world.users, "User", userId);
    const pack = operation.pack ? this.pack(operation.pack) : undefined;
    if (pack?.locked) throw new Error(`You may not modify the compendium "${operation.pack}", which is locked.`);
    const job = { ...locate(this.world, pack, operation), operation, user };
    const plan = { create: this.#create, update: this.#update, delete: this.#delete }[operation.action];
    const writes = operation.data.map((data) => plan.call(this, job, data));
    const data = writes.map(([result]) => result);
    if (operation.action === "create" && new Set(data.map(({ _id }) => _id)).size < data.length) {
      throw new Error(`Two new ${operation.documentName} documents have the same _id.`);
    }
    const earlier = this.#passTime(operation, userId);
    for (const [, commit] of writes) commit();
    return [...earlier, { ...operation, data, userId, delta: job.storeDelta?.(data) }];
  }

  managePack({ action, pack: id, declaration, locked }: PackOperation, userId: string): PackChange {
    if (!isGM(find(this.world.users, "User", userId))) throw new Error("Only a GM may manage compendia.");
    if (action === "createPack" && declaration) {
      const metadata = packMetadata(declaration, "world");
      if (this.packs.some((pack) => pack.metadata.id === id)) throw new Error(`The compendium "${id}" already exists.`);
      this.world.packs.push({ metadata, locked: false, documents: [], folders: [] });
    }
    const pack = this.pack(id);
    if (!this.world.packs.includes(pack)) throw new Error("The sandbox does not model changing a system's compendium.");
    pack.locked = locked ?? pack.locked;
    if (action === "deletePack") this.world.packs = this.world.packs.filter((other) => other !== pack);
    return { action: "pack", pack: id, summary: action === "deletePack" ? null : summarize(pack) };
  }

  #authorize({ operation: { action, documentName }, user, subject }: Job, source: Data, changes?: Data): void {
    const gmOnly = this.sources.manifest.documentTypes?.[documentName]?.[String(source.type)]?.gmOnlyFields ?? [];
    const trespasses = !isGM(user) && gmOnly.some((path) => hasProperty(changes, `system.${path}`));
    if (trespasses || !mayModify(user, action, subject(source), changes)) {
      throw new Error(`User ${user.name} lacks permission to ${action} ${documentName} [${source._id}]`);
    }
  }

  #stats(user: Source): Data {
    const { manifest, generation } = this.sources;
    return {
      coreVersion: coreVersion(generation),
      systemId: manifest.id,
      systemVersion: manifest.version,
      modifiedTime: Date.now(),
      lastModifiedBy: user._id,
    };
  }

  #validate({ operation: { documentName } }: Job, source: Data, keys: string[]): void {
    const schema = this.sources.schema(documentName);
    const problems = keys.flatMap((key) => schema.get(key)?.problems(source[key], key) ?? [`${key}: is no field`]);
    if (problems.length) throw new DataModelValidationError(documentName, problems);
  }

  #create(job: Job, data: Data): Write {
    const { list, user } = job;
    const { documentName, parentUuid, options } = job.operation;
    const source = this.sources.complete(documentName, { ...data, _id: (options.keepId && data._id) || randomID() });
    this.#authorize(job, source);
    this.#validate(job, source, Object.keys(source));
    const taken = list.findIndex(({ _id }) => _id === source._id);
    if (taken >= 0 && (parentUuid || this.variants.duplicateId === "reject")) {
      throw new Error(`The _id [${source._id}] already exists within the ${documentName} collection.`);
    }
    sanitize(this.sources.manifest, documentName, source.type, source);
    Object.assign(asData(source._stats), this.#stats(user), { createdTime: Date.now() });
    if (!parentUuid) asData(source.ownership)[user._id] ??= DOCUMENT_OWNERSHIP_LEVELS.OWNER;
    return [source, () => (taken >= 0 ? list.splice(taken, 1, source) : list.push(source))];
  }

  #update(job: Job, data: Data): Write {
    const { documentName } = job.operation;
    const source = find(job.list, documentName, data._id);
    this.#authorize(job, source, data);
    sanitize(this.sources.manifest, documentName, source.type, data);
    const keys = Object.entries(data).map((entry) => readChange(...entry).key);
    this.#validate(job, asData(applyUpdate(source, data)), keys);
    const changes = { ...data, _id: source._id, _stats: { ...asData(data._stats), ...this.#stats(job.user) } };
    return [changes, () => commitChanges(source, changes)];
  }

  #delete(job: Job, { _id }: Data): Write {
    const source = find(job.list, job.operation.documentName, _id);
    this.#authorize(job, source);
    const remove = (): unknown => job.list.includes(source) && job.list.splice(job.list.indexOf(source), 1);
    return [{ _id: source._id }, remove];
  }

  /** A turn's time passes just before the combat's update, whoever ends the turn. */
  #passTime({ documentName, options }: Operation, userId: string): Modification[] {
    const delta = Number(getProperty(options, "worldTime.delta") ?? 0);
    if (documentName !== "Combat" || !delta) return [];
    const stored = this.world.settings.find(({ key }) => key === "core.time");
    const setting = stored ?? this.sources.complete("Setting", { key: "core.time", value: 0 });
    setting.value = JSON.stringify(Number(setting.value) + delta);
    if (!stored) this.world.settings.push(setting);
    const data = [stored ? { _id: setting._id, value: setting.value } : setting];
    return [{ action: stored ? "update" : "create", documentName: "Setting", data, options: {}, userId }];
  }
}
