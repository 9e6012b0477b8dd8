// An actor in a compendium takes no part in play, so whoever edits it decides and writes without the authority.
import { characterOf, partyOf, storeOf, today } from "../data/snapshots";
import { openDraft, Refusal, updateFor, writesOf } from "../rules";
import type { CommandResult } from "./authority/result";
import { actorData, itemRecord, world } from "./foundry-world";
import type { Handler } from "./handlers/command";
import { HANDLERS } from "./handlers/intents";
import type { Intent } from "./handlers/intents";
import type { World } from "./host";

export async function editInCompendium(intent: Intent & { actor: string }): Promise<CommandResult> {
  const actor: unknown = await foundry.utils.fromUuid(intent.actor);
  const snapshot = actor instanceof Actor && (characterOf(actor, true) ?? partyOf(actor) ?? storeOf(actor));
  if (!snapshot) throw new Refusal("actorGone");
  if (game.packs.get(actor.pack ?? "")?.locked) throw new Refusal("inCompendium");

  const alone: World = {
    ...world,
    snapshot: (uuid) => (uuid === actor.uuid ? snapshot : undefined),
    actor: () => actorData(actor),
    items: () => actor.items.map(itemRecord),
    owns: () => actor.isOwner,
  };
  const draft = openDraft(alone.snapshot, foundry.utils.randomID());
  const [sender, session] = [{ id: game.user.id, isGM: game.user.isGM }, world.setting("session")];
  // The table pairs each kind with its own intent, which a lookup by `kind` loses.
  const handler = HANDLERS[intent.kind] as Handler<Intent>;
  await handler(intent, {
    use: draft.action,
    sender,
    draft,
    world: alone,
    day: today(),
    session,
    canWrite: () => true,
  });

  const { changes, items } = writesOf(draft);
  for (const { create = [], remove = [] } of items) {
    if (create.length) await actor.createEmbeddedDocuments("Item", create as Item.CreateData[], { keepId: true });
    if (remove.length) await actor.deleteEmbeddedDocuments("Item", remove);
  }
  const values = Object.entries(updateFor(snapshot, changes)).filter(([path]) => !path.startsWith("history."));
  if (values.length) await actor.update(Object.fromEntries(values.map(([path, value]) => [`system.${path}`, value])));
  return { ok: true };
}
