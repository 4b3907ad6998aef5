// The freshly built engine in Node, for browser tests to work out what the page should show.
import { readFileSync } from "node:fs";
import init from "../../build/wasm/all/bingo_book.js";

export * from "../../build/wasm/all/bingo_book.js";

export const { memory } = await init({
  module_or_path: readFileSync(new URL("../../build/wasm/all/bingo_book_bg.wasm", import.meta.url)),
});
