import { send } from "../../commands";
import type { Transfer } from "../../commands/handlers/trade";
import { actorAt } from "../../data/actors";
import { closest } from "../../foundry/dom";
import { templatePath } from "../../foundry/templates";
import { besideChat, openWindow } from "../../foundry/windows";
import { canBeOpened, isMerchant, isOpen, moneyOf } from "../../rules";
import type { Holder } from "../../rules";
import { t } from "../../text/translate";
import { isField } from "../base/fields";
import type { FieldValue, FormField } from "../base/fields";
import { LiveWindow } from "../base/windows";
import type { RenderOptions, WindowContext } from "../base/windows";
import { selected, usersHero } from "../selection";
import { hasFallen, holderAt, holdersFor, partyFor, shownStacks } from "./holders";
import { paneView, typedKey } from "./view";
import type { PaneView, Side } from "./view";

const ID = "animusz-trade";
const WIDTH = 900;

interface TradeContext extends WindowContext {
  panes: PaneView[];
  /** Why a side is missing. */
  empty: string;
  gm?: { fallen: number; merchant: boolean; free: boolean };
}

const sideAt = (element: Element): Side => (closest(element, "[data-side=own]") ? "own" : "other");

/** Opening names them in the chat, which would give a hidden token away. */
const toOpen = (holders: readonly Holder[]): Holder[] =>
  holders.filter((one) => hasFallen(one) && !isOpen(one) && !actorAt(one.uuid)?.token?.hidden);

/** Buying, selling, looting, the stash and handing over: the user's side, and whom they deal with. */
class TradeWindow extends LiveWindow {
  static override DEFAULT_OPTIONS: typeof LiveWindow.DEFAULT_OPTIONS = {
    id: ID,
    classes: ["an-trade"],
    window: { resizable: true },
    position: { width: WIDTH, height: 560 },
    actions: {
      move: TradeWindow.#move,
      moveCoins: TradeWindow.#moveCoins,
      takeAll: TradeWindow.#takeAll,
      split: TradeWindow.#split,
      toggleOpen: TradeWindow.#toggleOpen,
      openFallen: TradeWindow.#openFallen,
    },
  };

  static override PARTS = { trade: { template: templatePath("trade/window") } };

  readonly chosen: Record<Side, string> = { own: "", other: "" };
  readonly #typed = new Map<string, number>();
  #free = false;

  override get title(): string {
    return t("Trade.title");
  }

  protected override async _prepareContext(options: RenderOptions): Promise<TradeContext> {
    const context = await super._prepareContext(options);
    const { chosen } = this;
    const listed = holdersFor(Object.values(chosen));
    const usual = [chosen.own, ...selected().map(({ uuid }) => uuid), usersHero()?.uuid];
    const [own = listed.own[0]] = usual.flatMap((uuid) => listed.own.filter((one) => one.uuid === uuid));
    const others = listed.others.filter((one) => one !== own);
    const other = others.find(({ uuid }) => uuid === chosen.other) ?? others[0];
    Object.assign(chosen, { own: own?.uuid ?? "", other: other?.uuid ?? "" });
    const terms = { typed: this.#typed, free: this.#free };
    const gm = { fallen: toOpen(others).length, merchant: !!other && isMerchant(other), free: this.#free };
    return {
      ...context,
      panes: [
        ...(own ? [paneView("own", { giver: own, taker: other, ...terms }, listed.own)] : []),
        ...(other ? [paneView("other", { giver: other, taker: own, ...terms }, others)] : []),
      ],
      empty: own && other ? "" : t(own ? "Trade.nobody" : "Trade.noHero"),
      gm: game.user.isGM && (gm.fallen || gm.merchant) ? gm : undefined,
    };
  }

  protected override changed(field: FormField, value: FieldValue): unknown {
    const [{ path = "" }, side] = [field.dataset, sideAt(field)];
    const holder = holderAt(this.chosen[side]);
    if (path === "free") this.#free = !!value;
    else if (path === "holder") this.chosen[side] = String(value);
    else if (holder) this.#typed.set(typedKey(holder, path), Number(value));
    return void this.render();
  }

  /** A price follows its count while that is typed, so that a button never takes more than it has shown. */
  protected override _attachFrameListeners(): void {
    super._attachFrameListeners();
    this.element.addEventListener("input", ({ target }) => {
      if (isField(target) && target.matches("[data-key=count]:valid") && target.value)
        this.changed(target, target.value);
    });
  }

  /** From the side that a button is on to the other. */
  async #send(button: HTMLElement, what: Omit<Transfer, "actor" | "to">): Promise<void> {
    const { own, other } = this.chosen;
    const [actor, to] = sideAt(button) === "own" ? [own, other] : [other, own];
    if ((await send({ kind: "transfer", actor, to, ...what })).ok) this.#typed.clear();
    await this.render();
  }

  static async #move(this: TradeWindow, event: MouseEvent, button: HTMLElement): Promise<void> {
    // A double click's second half lands on the row that has moved up, or buys twice.
    if (event.detail > 1) return;
    const { item = "", price } = button.dataset;
    const goods = [{ item, count: numberBeside(button) }];
    await this.#send(button, { goods, price: price === undefined ? undefined : Number(price) });
  }

  static async #moveCoins(this: TradeWindow, event: MouseEvent, button: HTMLElement): Promise<void> {
    if (event.detail < 2) await this.#send(button, { coins: numberBeside(button) });
  }

  static async #takeAll(this: TradeWindow, _event: Event, button: HTMLElement): Promise<void> {
    const giver = holderAt(this.chosen.other);
    if (!giver) return;
    const goods = shownStacks(giver).flatMap(({ id: item, quantity: count }) => (count ? { item, count } : []));
    await this.#send(button, { goods, coins: moneyOf(giver) });
  }

  static async #split(this: TradeWindow, event: MouseEvent, button: HTMLElement): Promise<void> {
    const actor = this.chosen[sideAt(button)];
    const [party] = [actor, this.chosen.own]
      .flatMap((uuid) => holderAt(uuid) ?? [])
      .flatMap((one) => partyFor(one) ?? []);
    if (party && event.detail < 2) await send({ kind: "split", actor, party, coins: numberBeside(button) });
  }

  static #toggleOpen(this: TradeWindow): void {
    const holder = holderAt(this.chosen.other);
    if (holder) void send({ kind: "open", actors: [holder.uuid], open: !isOpen(holder) });
  }

  static #openFallen(this: TradeWindow): void {
    const actors = toOpen(holdersFor([]).others).map(({ uuid }) => uuid);
    this.chosen.other = actors[0] ?? this.chosen.other;
    void send({ kind: "open", actors, open: true });
  }
}

const numberBeside = (button: HTMLElement): number => Number(button.parentElement?.querySelector("input")?.value ?? 1);

/** A hero takes the user's side, and anything else the other. */
export async function openTrade(uuid = ""): Promise<void> {
  const shown = foundry.applications.instances.get(ID);
  const window = shown instanceof TradeWindow ? shown : new TradeWindow({ position: { left: besideChat(WIDTH) } });
  const holder = holderAt(uuid);
  if (holder) window.chosen[holder.kind === "character" && !canBeOpened(holder) ? "own" : "other"] = uuid;
  await openWindow(window);
}
