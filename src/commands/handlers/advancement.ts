// Spends experience, and gives it back.
import { buy, byIdentifier, offerOf, refund, Refusal, TESTED, withSystem } from "../../rules";
import type { Card, Character, ItemWrites, LedgerEntry, Owned, Purchase } from "../../rules";
import type { ItemRecord } from "../host";
import { careerWrites } from "./career";
import { itemAs, itemIdFor, ownedActor, ownedCharacter, report, requireOneOf } from "./command";
import type { Command, Decision, Handler } from "./command";
import { listedItem } from "./creation";
import { copyOf } from "./items";

/** An item as a purchase, bearing the id that its copy will have. */
function purchaseOf(item: ItemRecord, id: string): Purchase {
  const [skill, card] = [itemAs(item, "skill"), itemAs(item, "action")];
  const [talent, career] = [itemAs(item, "talent"), itemAs(item, "career")];
  if (skill) return { kind: "skill", item: skill };
  if (card) return { kind: "card", item: card };
  if (talent) return { kind: "talent", item: { ...talent, id } };
  if (career) return { kind: "career", item: career };
  throw new Refusal("notListed", { name: item.name });
}

const cardsOf = ({ world }: Command, actor: string): Owned<Card>[] =>
  world.items(actor).flatMap((item) => itemAs(item, "action") ?? []);

function decision(
  command: Command,
  kind: "purchase" | "refund",
  hero: Character,
  entry: LedgerEntry,
  items?: ItemWrites,
): Decision {
  const facts = {
    kind: entry.kind === "career" ? "career" : kind,
    name: hero.name,
    subject: command.world.entryName(entry),
  } as const;
  return { post: report(command, facts), writes: { items: items ? [items] : [] } };
}

interface Buy {
  actor: string;
  /** An attribute's id, or the UUID of a listed item or of one of the hero's own skills. */
  subject: string;
  /** The price that the player saw, so that they never pay another. */
  price: number;
}

const advance: Handler<Buy> = async ({ actor: uuid, subject, price }, command) => {
  ownedActor(command, uuid);
  const own = command.world.items(uuid).find((held) => held.type === "skill" && held.uuid === subject);
  const item = subject.includes(".") ? (own ?? (await listedItem(command, subject))) : undefined;
  const [hero, cards] = [ownedCharacter(command, uuid), cardsOf(command, uuid)];
  const purchase: Purchase = item
    ? purchaseOf(item, itemIdFor(command, 0))
    : { kind: "attribute", attribute: requireOneOf(TESTED, subject) };
  const offer = offerOf(hero, cards, purchase);
  if (!offer.refusal && offer.price !== price) throw new Refusal("priceChanged", { price: offer.price });
  const entry = buy(command.draft, hero, cards, purchase, command.use);
  if (!item) return decision(command, "purchase", hero, entry);

  const [copy, value] = [copyOf(item, uuid, command, 0), entry.value];
  const held = purchase.kind === "skill" && byIdentifier(hero.skills, entry.subject);
  const writes: ItemWrites = held
    ? { actor: uuid, update: [{ _id: held.id, system: { value } }] }
    : purchase.kind === "career"
      ? careerWrites(hero, purchase.item, copy)
      : { actor: uuid, create: [purchase.kind === "skill" ? withSystem(copy, { value }) : copy] };
  return decision(command, "purchase", hero, entry, writes);
};

const refundPurchase: Handler<{ actor: string; entry: string }> = (intent, command) => {
  const hero = ownedCharacter(command, intent.actor);
  const { entry, item, value } = refund(command.draft, hero, cardsOf(command, hero.uuid), intent.entry);
  if (!item) return decision(command, "refund", hero, entry);
  const writes = value === undefined ? { remove: [item] } : { update: [{ _id: item, system: { value } }] };
  return decision(command, "refund", hero, entry, { actor: hero.uuid, ...writes });
};

export const ADVANCEMENT_HANDLERS = { advance, refund: refundPurchase };
