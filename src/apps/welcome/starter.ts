// Brings the ready heroes, their party and the adventure into the world, each at most once.
import { send } from "../../commands";
import { identifierOf, shippedPack } from "../../data/catalogue";
import { partyActorOf } from "../../data/snapshots";
import { byName, LANGUAGES } from "../../foundry/languages";

const PARTY_CARD = "mercenaries";

type Origin = Pick<Actor.Implementation | JournalEntry.Implementation, "id" | "_stats">;

/** A shipped document, and its copy in the world if there is one. */
export interface Offer<Document> {
  shipped: Document;
  imported?: Document;
}

const isCopyOf = (id: string, { id: own, _stats }: Origin): boolean =>
  own === id || !!_stats.compendiumSource?.endsWith(`.${id}`);

async function shipped<Document>(
  pack: string,
  Class: abstract new (...args: never[]) => Document,
): Promise<Document[]> {
  const documents: unknown[] = (await shippedPack(pack)?.getDocuments()) ?? [];
  return documents.filter((document): document is Document => document instanceof Class);
}

/** A hero imported in the other language counts too. The two packs share only their portraits. */
export async function heroOffers(): Promise<Offer<Actor.Implementation>[]> {
  const entries = LANGUAGES.flatMap((language) => shippedPack("heroes", language)?.index.contents ?? []);
  const heroes = await shipped<Actor.Implementation>("heroes", Actor);
  return heroes.sort(byName).map((hero) => {
    const twins = entries.filter((entry) => Reflect.get(entry, "img") === hero.img);
    return { shipped: hero, imported: game.actors.find((actor) => twins.some(({ _id }) => isCopyOf(_id, actor))) };
  });
}

export async function adventureOffer(): Promise<Offer<JournalEntry.Implementation> | undefined> {
  const [adventure] = await shipped<JournalEntry.Implementation>("adventure", JournalEntry);
  return (
    adventure && { shipped: adventure, imported: game.journal.find((entry) => isCopyOf(adventure.id ?? "", entry)) }
  );
}

const KEEP_ID = { keepId: true, clearFolder: true };

async function foundParty(members: string[]): Promise<void> {
  const card = (await shipped<Item.Implementation>("parties", Item)).find((item) => identifierOf(item) === PARTY_CARD);
  if (!card) return;
  const items = [game.items.fromCompendium(card, { clearFolder: true })];
  await Actor.implementation.create({ name: card.name, img: card.img, type: "party", system: { members }, items });
}

/** Newcomers join the party that a ready hero is already in. Heroes who were here before stay as they are. */
export async function importHeroes(): Promise<void> {
  const offers = await heroOffers();
  const data = offers.flatMap(({ shipped, imported }) =>
    imported ? [] : game.actors.fromCompendium(shipped, KEEP_ID),
  );
  if (!data.length) return;
  const present = offers.flatMap(({ imported }) => imported?.uuid ?? []);
  const added = (await Actor.implementation.createDocuments(data, { keepId: true })).map(({ uuid }) => uuid);
  const party = present.map(partyActorOf).find(Boolean);
  if (!party) return foundParty([...present, ...added]);
  for (const actor of added) if (!partyActorOf(actor)) await send({ kind: "join", party: party.uuid, actor });
}

export async function importAdventure(): Promise<JournalEntry.Implementation | undefined> {
  const offer = await adventureOffer();
  if (!offer || offer.imported) return offer?.imported;
  return JournalEntry.implementation.create(game.journal.fromCompendium(offer.shipped, KEEP_ID), { keepId: true });
}

export const rulesJournals = (): Promise<JournalEntry.Implementation[]> =>
  shipped<JournalEntry.Implementation>("journal", JournalEntry);
