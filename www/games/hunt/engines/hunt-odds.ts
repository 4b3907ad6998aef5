import { adopt as adoptForHunt } from "#engine/hunt/bingo_book.js";
import huntWasm from "#engine/hunt/bingo_book_bg.wasm";
import * as both from "#engine/hunt-odds/bingo_book.js";
import wasm from "#engine/hunt-odds/bingo_book_bg.wasm";
import { adopt as adoptForOdds } from "#engine/odds/bingo_book.js";
import oddsWasm from "#engine/odds/bingo_book_bg.wasm";
import { loadInPlaceOf } from "../../../shell/engine.ts";

/** Starts one engine that answers for `#engine/hunt` and `#engine/odds`. */
export function loadInstead(): void {
  loadInPlaceOf([huntWasm, oddsWasm], wasm, async (source) => {
    await both.default(source);
    adoptForHunt(both);
    adoptForOdds(both);
  });
}
