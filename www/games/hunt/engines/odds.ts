import init from "#engine/odds/bingo_book.js";
import wasm from "#engine/odds/bingo_book_bg.wasm";
import { loadEngine } from "../../../shell/engine.ts";

/** Makes `#engine/odds` usable. */
export const startOdds = (): Promise<void> => loadEngine(init, wasm);
