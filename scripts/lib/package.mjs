// Puts the npm package's files into pkg/.
import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { engineFolder, mustReplace } from "./engine.mjs";
import { ROOT } from "./run.mjs";

/** @param {string} pkg */
export async function bundlePackage(pkg) {
  const engine = engineFolder("all");
  cpSync(join(engine, "bingo_book_bg.wasm"), join(pkg, "bingo_book_bg.wasm"));
  // The package has one way to start, its own `init`.
  const glue = mustReplace(
    readFileSync(join(engine, "bingo_book.js"), "utf8"),
    /export \{ initSync,/,
    "export {",
  );
  writeFileSync(join(pkg, "bingo_book.js"), glue);
  // What follows InitInput describes the raw wasm exports, which are not for callers.
  const [types] = readFileSync(join(engine, "bingo_book.d.ts"), "utf8").split("export type InitInput");
  writeFileSync(join(pkg, "bingo_book.d.ts"), types ?? "");
  for (const file of ["index.js", "index.d.ts"])
    cpSync(join(ROOT, "www", "entries", "package", file), join(pkg, file));
}
