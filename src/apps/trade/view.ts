import { actorAt } from "../../data/actors";
import { canBeOpened, controls, isMerchant, isOpen, mayTakeFrom, moneyOf, priceOf } from "../../rules";
import type { Holder, Stack } from "../../rules";
import { priceText } from "../../text/money";
import { t } from "../../text/translate";
import { summaryOf } from "../actor/views/summary";
import { marked } from "../base/options";
import type { Option } from "../base/options";
import { partyFor, REACH, shownStacks } from "./holders";

export type Side = "own" | "other";

interface Row {
  id: string;
  name: string;
  img: string;
  summary: string;
  quantity: number;
  /** How many the button moves, and whether that can be changed. */
  count: number;
  several: boolean;
  price?: number;
  priceText: string;
  /** Whoever pays has too little, or there is none left. Pressing the button says which. */
  blocked: boolean;
}

export interface PaneView {
  side: Side;
  img: string;
  options: Option[];
  /** Missing for a fellow's belongings, which are not this user's to go through. */
  contents?: { money: string; rows: Row[]; verb: string; note: string; takeAll: boolean };
  coins?: { amount: number; max: number; verb: string; splits: boolean };
  lock?: { open: boolean };
}

export interface Dealing {
  giver: Holder;
  taker: Holder | undefined;
  /** The numbers that the user has typed, by `typedKey`. */
  typed: ReadonlyMap<string, number>;
  /** The GM waives prices. */
  free: boolean;
}

export const typedKey = ({ uuid }: Holder, what: string): string => `${uuid} ${what}`;

/** One at a time from or to a merchant, and otherwise all. */
function rowOf({ giver, taker, typed, free }: Dealing, stack: Stack): Row {
  const { id, name, quantity, data } = stack;
  const trading = !!taker && isMerchant(giver) !== isMerchant(taker);
  const count = Math.max(1, Math.min(quantity, typed.get(typedKey(giver, id)) ?? (trading ? 1 : quantity)));
  const price = trading && !free ? priceOf(giver, taker, stack, count) : undefined;
  const item = actorAt(giver.uuid)?.items.get(id);
  return {
    ...{ id, name, quantity, count, price },
    img: data.img ?? "",
    summary: item ? summaryOf(item) : "",
    several: quantity > 1,
    priceText: price === undefined || !quantity ? "" : priceText(price),
    blocked: !quantity || (!!taker && (price ?? 0) > moneyOf(taker)),
  };
}

function verbOf(side: Side, { giver, taker, free }: Dealing): string {
  if (!taker) return "";
  if (!free && isMerchant(giver) !== isMerchant(taker)) return t(isMerchant(giver) ? "Trade.buy" : "Trade.sell");
  return t(side === "own" ? "Trade.give" : "Trade.take");
}

function optionOf(holder: Holder): Option {
  const { uuid: value, name, kind } = holder;
  if (kind === "party") return { value, label: t("Trade.stashOf", { name }) };
  const closed = game.user.isGM && canBeOpened(holder) && !isOpen(holder);
  return { value, label: closed ? t("Trade.closedNamed", { name }) : name };
}

export function paneView(side: Side, dealing: Dealing, choices: readonly Holder[]): PaneView {
  const { giver, taker, typed } = dealing;
  const pane = {
    side,
    img: giver.img,
    options: marked(choices.map(optionOf), giver.uuid),
    lock: game.user.isGM && canBeOpened(giver) ? { open: isOpen(giver) } : undefined,
  };
  if (!mayTakeFrom(REACH, giver)) return pane;

  const max = moneyOf(giver);
  const rows = shownStacks(giver).map((stack) => rowOf(dealing, stack));
  const loot = side === "other" && canBeOpened(giver) && !isMerchant(giver);
  const contents = {
    money: priceText(max),
    rows,
    verb: verbOf(side, dealing),
    note: isMerchant(giver) ? t("Trade.buysFor", { percent: giver.buysAt }) : "",
    takeAll: loot && (max > 0 || rows.some(({ quantity }) => quantity)),
  };
  if (!max || (isMerchant(giver) && !controls(REACH, giver))) return { ...pane, contents };
  const coins = {
    // Nobody parts with a whole purse by one slip.
    amount: Math.min(max, typed.get(typedKey(giver, "coins")) ?? (loot || giver.kind === "party" ? max : 1)),
    max,
    verb: taker ? t(side === "own" ? "Trade.give" : "Trade.take") : "",
    splits: !!(partyFor(giver) ?? (side === "other" && taker && partyFor(taker))),
  };
  return { ...pane, contents, coins };
}
