import type { SearchOrders, SearchProgress, SearchState } from "#engine/hunt/bingo_book.js";

export interface Question extends SearchProgress {
  map: string;
}

/** The orders in force, and what they answer. */
export interface Answer extends SearchOrders, Omit<SearchState, "orders"> {
  question: Question;
}
