// Spends experience, and gives it back.
import { buy, finishCareer, offerOf, refund, Refusal, TESTED, withoutDowning } from "../../rules";
import type { Character, LedgerEntry, Purchase } from "../../rules";
import type { ItemRecord } from "../host";
import { itemAs, ownedActor, ownedCharacter, requireOneOf } from "./command";
import type { Command, Decision, Handler } from "./command";
import { listedItem } from "./creation";
import { copyOf } from "./items";
import { report } from "./report";

function purchaseOf(item: ItemRecord): Purchase {
  const [skill, card] = [itemAs(item, "skill"), itemAs(item, "action")];
  const [talent, career] = [itemAs(item, "talent"), itemAs(item, "career")];
  if (skill) return { kind: "skill", item: skill };
  if (card) return { kind: "card", item: card };
  if (talent) return { kind: "talent", item: talent };
  if (career) return { kind: "career", item: career };
  throw new Refusal("notListed", { name: item.name });
}

function reported(command: Command, kind: "purchase" | "refund", hero: Character, entry: LedgerEntry): Decision {
  const facts = { name: hero.name, subject: command.world.entryName(entry) };
  const career = entry.kind === "career" && ({ kind: "career", action: "" } as const);
  return { post: report(command, { kind, ...facts, ...career }) };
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
  const [{ draft }, hero] = [command, ownedCharacter(command, uuid)];
  const purchase: Purchase = item ? purchaseOf(item) : { kind: "attribute", attribute: requireOneOf(TESTED, subject) };
  const offer = offerOf(hero, purchase);
  if (!offer.refusal && offer.price !== price) throw new Refusal("priceChanged", { price: offer.price });
  const entry = withoutDowning(draft, hero, () => buy(draft, hero, purchase, item && copyOf(item, uuid, command, 0)));
  return reported(command, "purchase", hero, entry);
};

const refundPurchase: Handler<{ actor: string; entry: string }> = (intent, command) => {
  const [{ draft }, hero] = [command, ownedCharacter(command, intent.actor)];
  const entry = withoutDowning(draft, hero, () => refund(draft, hero, intent.entry));
  return reported(command, "refund", hero, entry);
};

const finish: Handler<{ actor: string }> = (intent, command) => {
  const hero = ownedCharacter(command, intent.actor);
  const { name } = finishCareer(command.draft, hero);
  return { post: report(command, { kind: "finished", name: hero.name, subject: name }) };
};

export const ADVANCEMENT_HANDLERS = { advance, refund: refundPurchase, finishCareer: finish };
