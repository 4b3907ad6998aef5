import init from "#engine/staff/bingo_book.js";
import wasm from "#engine/staff/bingo_book_bg.wasm";
import { loadEngine } from "../../../../shell/engine.ts";
import { createView } from "./view.ts";

export async function load(): Promise<{ createView: typeof createView }> {
  await loadEngine(init, wasm);
  return { createView };
}
