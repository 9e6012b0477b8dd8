// Saves what loading has migrated in memory. Until then the old keys stay on disk, and would override later edits.
import { replacing } from "../../foundry/compat";
import { everyActor } from "../actors";
import { outdatedTypes } from "./format";

type Typed = Actor.Implementation | Item.Implementation | ChatMessage.Implementation;

/** Without `diff: false` nothing would be sent, since the document already looks migrated. */
const FORCED = { diff: false, noHook: true, render: false };

const isOutdated = ({ type }: Typed): boolean => outdatedTypes().includes(type);

/** The documents are of one collection. */
async function rewrite(documents: readonly Typed[]): Promise<void> {
  const outdated = documents.filter(isOutdated);
  const [first] = outdated;
  if (!first) return;
  const updates = outdated.map((document) => ({
    _id: document.id,
    ...replacing("system", document.toObject().system),
  }));
  // Each class has this method, but the types cannot call it on a union of them.
  const Class = first.constructor as unknown as {
    updateDocuments(updates: object[], options: object): Promise<Typed[]>;
  };
  const saved = await Class.updateDocuments(updates, { ...FORCED, parent: first.parent, pack: first.pack });
  // An update that is invalid resolves as if all were well.
  const lost = outdated.filter(({ id }) => !saved.some((document) => document.id === id));
  if (lost.length) throw new Error(lost.map(({ uuid }) => uuid).join(", "));
}

async function rewriteWithItems(documents: readonly Typed[]): Promise<void> {
  await rewrite(documents);
  for (const document of documents) if (document instanceof Actor) await rewrite(document.items.contents);
}

/** Only what a token has changed for itself. The rest keeps following its actor. */
async function rewriteToken(actor: Actor.Implementation): Promise<void> {
  const delta: { system?: object; items?: { _id: string }[] } = Object(actor.token?.toObject().delta);
  if (isOutdated(actor) && Object.keys(delta.system ?? {}).length) {
    if (!(await actor.update(replacing("system", actor.toObject().system), { ...FORCED }))) throw new Error(actor.uuid);
  }
  await rewrite(actor.items.filter(({ id }) => !!delta.items?.some(({ _id }) => _id === id)));
}

async function rewritePack(pack: foundry.documents.collections.CompendiumCollection.Any): Promise<void> {
  const { locked } = pack;
  const documents: unknown[] = await pack.getDocuments();
  if (locked) await pack.configure({ locked: false });
  try {
    await rewriteWithItems(
      documents.filter((found): found is Typed => found instanceof Actor || found instanceof Item),
    );
  } finally {
    if (locked) await pack.configure({ locked });
  }
}

export async function migrateWorld(): Promise<void> {
  for (const { contents } of [game.actors, game.items, game.messages]) await rewriteWithItems(contents);
  for (const actor of everyActor()) if (actor.isToken) await rewriteToken(actor);
  for (const pack of game.packs) {
    if (pack.metadata.packageType === "world" && ["Actor", "Item"].includes(pack.documentName)) await rewritePack(pack);
  }
}
