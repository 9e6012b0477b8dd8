// An NPC in the sidebar is the original of its unlinked tokens, which inherit whatever happens to it.
import { actorAt } from "../data/actors";
import { t } from "../text/translate";
import { choose } from "./base/choose";

/** An original's unlinked tokens, on every scene. Any other actor has none. */
export const copiesOf = (actor: Actor.Implementation): TokenDocument.Implementation[] =>
  actor.isToken || actor.pack || actor.prototypeToken.actorLink
    ? []
    : game.scenes.contents.flatMap(({ tokens }) =>
        tokens.filter(({ actorId, actorLink }) => actorId === actor.id && !actorLink),
      );

export const isOriginal = (actor: Actor.Implementation): boolean => copiesOf(actor).length > 0;

/** Asks which token is meant, if this UUID is an original's. Undefined if the user backs out. */
export async function whoActs(uuid: string): Promise<string | undefined> {
  const actor = actorAt(uuid);
  if (!actor?.isOwner || !isOriginal(actor)) return uuid;
  const nearness = ({ object, parent }: TokenDocument.Implementation): number =>
    Number(!!object?.controlled) + Number(!!parent?.isView);
  const options = copiesOf(actor)
    .filter(({ hidden }) => game.user.isGM || !hidden)
    .sort((a, b) => nearness(b) - nearness(a))
    .flatMap(({ actor: copy, name, parent }) =>
      copy?.isOwner ? { value: copy.uuid, label: parent?.isView ? name : `${name} (${parent?.name})` } : [],
    );
  return choose({
    title: actor.name,
    reason: t("Original.warning"),
    label: t("Original.whoActs"),
    options: [...options, { value: uuid, label: t("Original.itself") }],
    yes: t("Original.goOn"),
  });
}
