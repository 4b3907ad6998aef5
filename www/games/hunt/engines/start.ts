// Starts the hunt's engines. A visit that begins on a view of the odds gets one engine that holds both.
import init from "#engine/hunt/bingo_book.js";
import wasm from "#engine/hunt/bingo_book_bg.wasm";
import { loadEngine } from "../../../shell/engine.ts";

const VIEWS_OF_ODDS = ["odds", "today"];

let chosen: Promise<void> = Promise.resolve();

/** Makes `#engine/hunt` usable. */
export async function startHunt(firstView = ""): Promise<void> {
  if (VIEWS_OF_ODDS.includes(firstView)) {
    // Without that module, the two separate engines still do.
    chosen = import("./hunt-odds.ts").then(({ loadInstead }) => loadInstead()).catch(() => {});
  }
  await chosen;
  await loadEngine(init, wasm);
}

/** Runs `start`, of `./odds.ts`, once it is known whether the hunt's engine holds the odds. */
export const afterChoice = (start: () => Promise<void>): Promise<void> => chosen.then(start);
