// Keeps what refers to an item in step with it. The one who made the change does the work, however it was made.
import type { Named } from "../apps/item/references";
import { identifierOf } from "../data/catalogue";
import { SkillModel } from "../data/item/models";
import { causeOf, same } from "../rules";
import { notify } from "../text/notify";
import { t } from "../text/translate";

type Dependants = typeof import("../apps/item/dependants");

/** Among an update's options, it says that the update itself follows another. */
const FOLLOWING = { animuszFollowing: true };

const namedOf = (item: Item.Implementation): Named => ({
  type: item.type,
  identifier: identifierOf(item),
  attribute: item.system instanceof SkillModel ? item.system.attribute : undefined,
});

export function keepItemReferences(): void {
  const before = new Map<string, Named>();
  let work = Promise.resolve();
  // One at a time, since a change starts from what the one before it left.
  const enqueue = ({ name }: Item.Implementation, job: (dependants: Dependants) => Promise<void>): void => {
    work = work
      .then(() => import("../apps/item/dependants"))
      .then(job)
      .catch((error: unknown) => notify("error", t("Item.references.failed", { name, cause: causeOf(error) })));
  };

  Hooks.on("preUpdateItem", (item, _changes, options) => {
    if (!item.pack && !("animuszFollowing" in options)) before.set(item.uuid, namedOf(item));
  });
  Hooks.on("updateItem", (item, _changes, _options, userId) => {
    if (userId !== game.user.id) return;
    const [from, to] = [before.get(item.uuid), namedOf(item)];
    before.delete(item.uuid);
    if (!from?.identifier || !to.identifier || same(from, to)) return;
    enqueue(item, ({ followChange }) => followChange(item, from, to, FOLLOWING));
  });
  Hooks.on("deleteItem", (item, _options, userId) => {
    if (userId !== game.user.id || item.pack || !identifierOf(item)) return;
    enqueue(item, ({ warnOfDeletion }) => warnOfDeletion(item, namedOf(item)));
  });
}
