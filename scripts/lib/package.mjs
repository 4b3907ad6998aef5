// Puts the npm package's files into pkg/.
import { cpSync } from "node:fs";
import { join } from "node:path";
import { engineFolder } from "./engine.mjs";
import { ROOT } from "./run.mjs";

const ENGINE_FILES = ["bingo_book.js", "bingo_book.d.ts", "bingo_book_bg.js", "bingo_book_bg.wasm"];

/** @param {string} pkg */
export async function bundlePackage(pkg) {
  for (const file of ENGINE_FILES) cpSync(join(engineFolder("all"), file), join(pkg, file));
  for (const file of ["index.js", "index.d.ts"])
    cpSync(join(ROOT, "www", "entries", "package", file), join(pkg, file));
}
