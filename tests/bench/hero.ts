import { makeActor } from "../e2e/cast";

/** A hero with this many cards: the shipped ones, over and over. */
export async function heroWith(gm, cards: number, owner: string) {
  const items = await gm.evaluate(async (cards) => {
    const shipped = await game.packs.get("animusz.en-actions").getDocuments();
    return Array.from({ length: cards }, (_, index) => {
      const { name, type, img, system } = shipped[index % shipped.length].toObject();
      return { name, type, img, sort: index, system: { ...system, identifier: `card-${index}` } };
    });
  }, cards);
  return makeActor(gm, { type: "character", name: `${cards} cards`, items }, owner);
}
