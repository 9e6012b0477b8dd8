// A character's action cards on a sheet: which are shown, how, and on which face.
import { ActionModel } from "../../data/item/models";
import { characterOf, itemsOf, owned } from "../../data/snapshots";
import { closest, isTag, mainWindow } from "../../foundry/dom";
import { showsOdds } from "../../foundry/settings";
import { renderTemplate } from "../../foundry/templates";
import { CARD_TYPES, cardRefusals, incapacity, otherStance, STANDARD_SET } from "../../rules";
import type { Card, CardType, Character, Owned, RefusalReason, Stance } from "../../rules";
import { cardView } from "../views/card";
import type { CardView } from "../views/card";
import { cardMatches, cardRecharge, readinessView } from "./views/cards";
import type { ReadinessView } from "./views/cards";
import { oddsViews } from "./views/odds";

interface Slot {
  card: Owned<Card>;
  face: Stance;
  refusals: RefusalReason[];
  /** Changes whenever the card would be drawn differently. */
  stamp: string;
}

interface SlotView extends Partial<ReadinessView> {
  id: string;
  stamp: string;
  card?: CardView;
  peeked?: boolean;
  unfolded?: boolean;
}

export interface HandView {
  slots: SlotView[];
  held: number;
  lacksStandard: boolean;
  query: string;
  types: { id: CardType; pressed: boolean }[];
  readyOnly: boolean;
  asList: boolean;
}

interface Holder {
  actor: Actor.Implementation;
  /** Null until the sheet is first drawn. */
  element: HTMLElement | null;
  render(): unknown;
}

const TURN_MS = 320;
const STAGGER_MS = 35;
/** More cards than this are out of sight, so they are not animated. */
const MOST_TURNED = 12;

export class Hand {
  #query = "";
  #type = "";
  #readyOnly = false;
  #asList: boolean;
  #stance?: Stance;
  readonly #peeked = new Set<string>();
  readonly #unfolded = new Set<string>();
  #stamps = new Map<string, { source: string; stamp: string; face: Stance }>();
  #stamped = 0;
  #turned: string[] = [];
  readonly #actor: Actor.Implementation;
  readonly #sheet: Holder;

  constructor(sheet: Holder) {
    this.#sheet = sheet;
    this.#actor = sheet.actor;
    this.#asList = sheet.actor.type === "npc";
  }

  view(character: Character): HandView {
    const { stance } = character.state;
    if (stance !== this.#stance) this.#peeked.clear();
    this.#stance = stance;

    const cards = itemsOf(this.#actor, ActionModel);
    const unable = incapacity(character);
    const common = [stance, this.#asList, this.#actor.isOwner, character.skills.map(({ name }) => name)];
    const before = this.#stamps;
    this.#stamps = new Map();
    const slots = cards.flatMap((card): Slot | [] => {
      const face = this.#peeked.has(card.id) ? otherStance(stance) : stance;
      const refusals = cardRefusals(character, card, face, unable);
      const matches = (!this.#type || card.type === this.#type) && cardMatches(card, this.#query);
      if (!matches || (this.#readyOnly && refusals.length)) return [];
      const printed = [
        card.name,
        card.img,
        card.type,
        card.traits,
        card.set,
        face,
        card[face],
        this.#unfolded.has(card.id),
      ];
      const source = JSON.stringify([
        common,
        printed,
        refusals,
        cardRecharge(character, card),
        character.state.autoReact[card.id],
      ]);
      const last = before.get(card.id);
      const stamp = last?.source === source ? last.stamp : String(++this.#stamped);
      if (last && last.face !== face) this.#turned.push(card.id);
      this.#stamps.set(card.id, { source, stamp, face });
      return { card, face, refusals, stamp };
    });

    const types = CARD_TYPES.filter((type) => type === this.#type || cards.some((card) => card.type === type));
    return {
      slots: this.#slotViews(character, slots),
      held: cards.length,
      // A hero from before reactions holds the rest of the set.
      lacksStandard: !cards.some(({ set, type }) => set === STANDARD_SET && (!character.hero || type === "reaction")),
      query: this.#query,
      types: types.map((id) => ({ id, pressed: id === this.#type })),
      readyOnly: this.#readyOnly,
      asList: this.#asList,
    };
  }

  /** Of a card that is on the page already, the stamp is enough. */
  #slotViews(character: Character, slots: readonly Slot[]): SlotView[] {
    const onPage = new Set(this.#elements("[data-stamp]").map(({ dataset }) => dataset.stamp));
    return slots.map(({ card, face, refusals, stamp }) => {
      if (onPage.has(stamp)) return { id: card.id, stamp };
      return {
        id: card.id,
        stamp,
        card: cardView(card, face, { hero: character }),
        peeked: face !== character.state.stance,
        unfolded: this.#unfolded.has(card.id),
        ...readinessView(character, card, refusals),
      };
    });
  }

  attachListeners(frame: HTMLElement): void {
    frame.addEventListener("input", ({ target }) => {
      if (!isTag(target, "input") || target.type !== "search") return;
      this.#query = target.value;
      this.#sheet.render();
    });
    frame.addEventListener("click", ({ target }) => this.#onClick(target));
    for (const type of ["pointerover", "focusin"] as const) {
      frame.addEventListener(type, ({ target, relatedTarget }) => {
        const slot = closest(target, ".an-slot");
        if (slot && slot !== closest(relatedTarget, ".an-slot")) void this.#showOdds(slot);
      });
    }
  }

  onRender(): void {
    for (const slot of this.#elements(".an-slot:is(:hover, :focus-within)")) void this.#showOdds(slot);
    const turned = this.#turned.splice(0).slice(0, MOST_TURNED);
    if (!turned.length || mainWindow.matchMedia("(prefers-reduced-motion: reduce)").matches) return;
    turned.forEach((id, index) =>
      this.#elements(`.an-slot[data-item-id="${id}"] .an-card`)[0]?.animate(
        { transform: ["perspective(700px) rotateY(-90deg)", "perspective(700px) rotateY(0)"] },
        { duration: TURN_MS, delay: index * STAGGER_MS, easing: "ease-out", fill: "backwards" },
      ),
    );
  }

  #elements(selector: string): HTMLElement[] {
    return [...(this.#sheet.element?.querySelectorAll<HTMLElement>(selector) ?? [])];
  }

  #onClick(target: EventTarget | null): void {
    const button = closest(target, "[data-hand]");
    if (!button) return;
    const { hand, type = "" } = button.dataset;
    const id = button.closest<HTMLElement>(".an-slot")?.dataset.itemId ?? "";
    if (hand === "peek" && !this.#peeked.delete(id)) this.#peeked.add(id);
    if (hand === "unfold" && !this.#unfolded.delete(id)) this.#unfolded.add(id);
    if (hand === "type") this.#type = this.#type === type ? "" : type;
    if (hand === "ready") this.#readyOnly = !this.#readyOnly;
    if (hand === "list") this.#asList = !this.#asList;
    if (hand === "all") [this.#query, this.#type, this.#readyOnly] = ["", "", false];
    this.#sheet.render();
  }

  /** Worked out only for the card pointed at, since it depends on nearly everything, the user's targets included. */
  async #showOdds(slot: HTMLElement): Promise<void> {
    const character = characterOf(this.#actor);
    const card = owned(this.#actor.items.get(slot.dataset.itemId ?? ""), ActionModel);
    const box = slot.querySelector(".an-odds");
    if (!character || !card || !box) return;
    box.innerHTML = showsOdds()
      ? (await renderTemplate("partials/odds", { faces: oddsViews(character, card) })).trim()
      : "";
  }
}
