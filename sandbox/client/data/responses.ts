import { commitChanges } from "../../common/data-model";
import { childrenOf, type DocumentName, DOCUMENTS, type Source } from "../../common/document-types";
import { type Data, deepClone } from "../../common/objects";
import type { Modification } from "../../common/protocol";
import { game, Hooks } from "../core/globals";
import { loadedDocument } from "../core/uuid";
import { cleanSource, type DocumentCollection } from "./collections";

/** Every client's half of the cycle: the change, `_onX`, the hook `X`, then the ancestors' descendant methods. */

export interface OperationOptions extends Data {
  parent?: ClientDocument | null;
  pack?: string | null;
  keepId?: boolean;
  diff?: boolean;
  recursive?: boolean;
  noHook?: boolean;
  render?: boolean;
  renderSheet?: boolean;
}

export function collectionOf(name: DocumentName, { parent, pack }: OperationOptions): DocumentCollection | undefined {
  if (parent) return parent.getEmbeddedCollection(name);
  if (!pack) return game.collections.get(name);
  return name === "Folder" ? game.packs.get(pack)?.folders : game.packs.get(pack);
}

function ancestorsOf(parent: ClientDocument | null): ClientDocument[] {
  return parent ? [parent, ...ancestorsOf(parent.parent)] : [];
}

/** An error in one document's callback must not keep the others from theirs. */
function guarded(location: string, callback: () => void): void {
  try {
    callback();
  } catch (error) {
    Hooks.onError(location, error, { log: "error" });
  }
}

function store(change: Modification, collection: DocumentCollection, parent: ClientDocument | null): void {
  const { action, documentName: name, pack } = change;
  const siblings = parent ? childrenOf(parent._source, name) : [];
  for (const data of deepClone(change.data)) {
    const document = collection.get(data._id);
    if (action === "create" && parent) siblings.push({ ...cleanSource(name, data), _id: data._id });
    else if (action === "create") collection.load(data, { pack });
    else if (action === "update" && document) {
      commitChanges(document._source, document.cleanChanges(data));
      if (!parent) document.refresh();
    } else if (action === "delete") {
      collection.delete(data._id);
      const index = siblings.findIndex(({ _id }) => _id === data._id);
      if (index >= 0) siblings.splice(index, 1);
    }
  }
}

function announce(change: Modification, document: ClientDocument, data: Source, options: OperationOptions): void {
  const { action, documentName, userId } = change;
  guarded(`${documentName}#${action}`, () => {
    if (action === "create") document._onCreate(data, options, userId);
    else if (action === "update") document._onUpdate(data, options, userId);
    else document._onDelete(options, userId);
  });
  Hooks.callAll(`${action}${documentName}`, document, ...(action === "update" ? [data] : []), options, userId);
}

export function applyModification(change: Modification): ClientDocument[] {
  const { action, documentName: name, parentUuid, pack = null, userId, data, delta } = change;
  if (pack && !parentUuid && name !== "Folder") game.packs.get(pack)?.reindex(change);
  const parent = parentUuid ? loadedDocument(parentUuid) : null;
  const options = { ...change.options, parent, pack };
  const collection = parentUuid && !parent ? undefined : collectionOf(name, options);
  if (!collection) return [];

  const ancestors = ancestorsOf(parent);
  const verb = { create: "Create", update: "Update", delete: "Delete" }[action];
  const payload = action === "delete" ? data.map(({ _id }) => _id) : data;
  const tellAncestors = (moment: string, ...args: unknown[]): void => {
    const method = `_${moment}${verb}DescendantDocuments`;
    const all = [parent, DOCUMENTS[name].collection, ...args, options, userId];
    for (const ancestor of ancestors)
      guarded(method, () => Reflect.apply(Reflect.get(ancestor, method), ancestor, all));
  };

  tellAncestors("pre", payload);
  const before = data.map(({ _id }) => collection.get(_id));
  store(change, collection, parent);
  const token = delta && ancestors.find(({ documentName }) => documentName === "Token");
  if (token) token._source.delta = delta;
  (token ?? ancestors.at(-1))?.refresh();

  const documents = data.flatMap((entry, index) => {
    const document = action === "create" ? collection.get(entry._id) : before[index];
    if (document) announce(change, document, entry, options);
    return document ?? [];
  });
  tellAncestors("on", documents, payload);
  return documents;
}
