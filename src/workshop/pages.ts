import { STANCES } from "../rules";
import type { Stance } from "../rules";

const ACROSS = 3;
export const CARDS_ON_PAGE = ACROSS * ACROSS;
/** Where a page is cut each way, counted in cards. */
export const CUTS = Array.from({ length: ACROSS + 1 }, (_, index) => index);

export interface Page<Card> {
  stance: Stance;
  /** Rows and columns count from 1. */
  places: { card: Card; row: number; column: number }[];
}

/** A green page, then its red one. A sheet is turned on its long edge, so the red page's columns run the other way. */
export const duplexPages = <Card>(cards: readonly Card[]): Page<Card>[] =>
  Array.from({ length: Math.ceil(cards.length / CARDS_ON_PAGE) }, (_, sheet) =>
    STANCES.map((stance) => ({
      stance,
      places: cards.slice(sheet * CARDS_ON_PAGE, (sheet + 1) * CARDS_ON_PAGE).map((card, index) => ({
        card,
        row: Math.floor(index / ACROSS) + 1,
        column: stance === "conservative" ? (index % ACROSS) + 1 : ACROSS - (index % ACROSS),
      })),
    })),
  ).flat();

/** For cards that have no back. */
export const frontPages = <Card>(cards: readonly Card[]): Page<Card>[] =>
  duplexPages(cards).filter(({ stance }) => stance === "conservative");
