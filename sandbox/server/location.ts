import { applyDelta, DELTA_FIELDS } from "../common/actor-delta";
import { childrenOf, type DocumentName, DOCUMENTS, isDocumentName, type Source } from "../common/document-types";
import { applyUpdate, asData, type Data, equals } from "../common/objects";
import { readChange } from "../common/operators";
import type { Subject } from "../common/permissions";
import type { Operation, Pack, World } from "../common/protocol";

/** Where an operation's documents are stored. */
export interface Location {
  list: Source[];
  subject(source: Data): Subject;
  /** For a synthetic actor, `list` is a working copy: this stores it in the token and returns the new delta. */
  storeDelta?(updates: Data[]): Data;
}

export function find(list: Source[], name: DocumentName, id: unknown): Source {
  const source = list.find(({ _id }) => _id === id);
  if (!source) throw new Error(`${name} "${id}" does not exist!`);
  return source;
}

function deltaOf(token: Data, base: Source, actor: Source, updates: Data[]): Data {
  const delta = { ...asData(token.delta) };
  for (const update of updates) {
    const own = Object.entries(update).filter((entry) => DELTA_FIELDS.includes(readChange(...entry).key));
    Object.assign(delta, applyUpdate(delta, Object.fromEntries(own)));
  }
  for (const name of DOCUMENTS.Actor.embedded) {
    const inherited = new Map(childrenOf(base, name).map((child) => [child._id, child]));
    const own = childrenOf(actor, name).filter((child) => !equals(child, inherited.get(child._id)));
    for (const { _id } of childrenOf(actor, name)) inherited.delete(_id);
    delta[DOCUMENTS[name].collection] = [...own, ...[...inherited.keys()].map((_id) => ({ _id, _tombstone: true }))];
  }
  return delta;
}

export function locate(world: World, pack: Pack | undefined, { documentName, parentUuid }: Operation): Location {
  let parent: Subject | undefined;
  let storeDelta: Location["storeDelta"];

  const subject = (name: DocumentName, source: Data): Subject => {
    const actor = world.actors.find(({ _id }) => _id === source.actorId);
    return { name, source, parent, actor, pack: pack?.metadata };
  };

  const listOf = (name: DocumentName): Source[] => {
    if (parent?.name === "Token" && name === "Actor") {
      const token = parent.source;
      const base = find(world.actors, name, token.actorId);
      const actor = applyDelta(base, asData(token.delta));
      storeDelta = (updates) => (token.delta = deltaOf(token, base, actor, documentName === name ? updates : []));
      return [actor];
    }
    if (parent && DOCUMENTS[parent.name].embedded.includes(name)) return childrenOf(parent.source, name);
    if (!parent && pack && name === "Folder") return pack.folders;
    if (!parent && pack?.metadata.type === name) return pack.documents;
    if (!parent && !pack && DOCUMENTS[name].collection in world) return childrenOf(world, name);
    throw new Error(`A ${name} cannot be stored in ${parentUuid ?? pack?.metadata.id ?? "the world"}.`);
  };

  const path = parentUuid?.split(".").slice(pack ? 3 : 0) ?? [];
  for (let step = 0; step < path.length; step += 2) {
    const name = path[step];
    if (!isDocumentName(name)) throw new Error(`"${parentUuid}" is not a valid UUID.`);
    parent = subject(name, find(listOf(name), name, path[step + 1]));
  }
  const list = listOf(documentName);
  return { list, subject: (source) => subject(documentName, source), storeDelta };
}
