import init from "#engine/odds/bingo_book.js";
import wasm from "#engine/odds/bingo_book_bg.wasm";
import { addProblemTexts } from "../../../kit/problems.ts";
import { loadEngine } from "../../../shell/engine.ts";
import { oddsProblems } from "../views/odds/problems.ts";

addProblemTexts(oddsProblems);

/** Makes `#engine/odds` usable. */
export const startOdds = (): Promise<void> => loadEngine(init, wasm);
