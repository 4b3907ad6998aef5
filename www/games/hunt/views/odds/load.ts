// The odds have an engine of their own, so that the hunt's other views don't download them.
import init from "#engine/odds/bingo_book.js";
import wasm from "#engine/odds/bingo_book_bg.wasm";
import { loadEngine } from "../../../../shell/engine.ts";
import { createView } from "./view.ts";

export async function load(): Promise<{ createView: typeof createView }> {
  await loadEngine(init, wasm);
  return { createView };
}
