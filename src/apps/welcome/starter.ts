// Brings the ready heroes, their party and the adventures into the world, each at most once.
import { send } from "../../commands";
import { identifierOf, shippedPack } from "../../data/catalogue";
import { isCopyOf, journalCopy } from "../../data/imports";
import { partyActorOf } from "../../data/actors";
import { byName, LANGUAGES } from "../../foundry/languages";

const PARTY_CARD = "mercenaries";

/** A shipped document, and its copy in the world if there is one. */
export interface Offer<Document> {
  shipped: Document;
  imported?: Document;
}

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

export interface AdventureOffer {
  id: string;
  name: string;
  img: string;
  caption: string;
  /** The UUID of its text in the world. A text alone, with none of its scenes, does not count. */
  imported?: string;
}

/** An adventure has the id of its text. One imported in the other language counts too: the two share a picture. */
export async function adventureOffers(): Promise<AdventureOffer[]> {
  const entries = LANGUAGES.flatMap((language) => shippedPack("campaign", language)?.index.contents ?? []);
  // The types know only the fields that every kind of pack has.
  const own = (await shippedPack("campaign")?.getIndex({ fields: ["caption" as "name"] }))?.contents ?? [];
  const field = (entry: object, key: string): string => String(Reflect.get(entry, key));
  return own
    .sort((a, b) => Number(field(a, "sort")) - Number(field(b, "sort")))
    .map((entry) => {
      const [name, img, caption] = [field(entry, "name"), field(entry, "img"), field(entry, "caption")];
      const texts = entries.filter((twin) => field(twin, "img") === img).flatMap(({ _id }) => journalCopy(_id) ?? []);
      const played = texts.find((text) => game.scenes.some(({ journal }) => journal === text));
      return { id: entry._id, name, img, caption, imported: played?.uuid };
    });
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

/** The one with this id, or else all of them. */
export async function importAdventures(only?: string): Promise<void> {
  for (const { id, imported } of await adventureOffers()) {
    const adventure: unknown = !imported && (only ?? id) === id && (await shippedPack("campaign")?.getDocument(id));
    if (adventure instanceof Adventure) await adventure.import();
  }
}

export const rulesJournals = (): Promise<JournalEntry.Implementation[]> =>
  shipped<JournalEntry.Implementation>("journal", JournalEntry);
