import init from "#engine/city/bingo_book.js";
import wasm from "#engine/city/bingo_book_bg.wasm";
import { loadEngine } from "../../shell/engine.ts";

export * from "#engine/city/bingo_book.js";

export const startEngine = (): Promise<unknown> => loadEngine(init, wasm);
