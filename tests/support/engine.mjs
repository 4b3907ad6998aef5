// The freshly built hunt engine in Node, for browser tests to work out what the page should show.
import { readFileSync } from "node:fs";
import { initSync } from "../../build/wasm/hunt/bingo_book.js";

export * from "../../build/wasm/hunt/bingo_book.js";

export const { memory } = initSync({
  module: readFileSync(new URL("../../build/wasm/hunt/bingo_book_bg.wasm", import.meta.url)),
});
