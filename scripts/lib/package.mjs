// Puts the npm package's files into pkg/.
import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { engineFolder } from "./engine.mjs";
import { ROOT } from "./run.mjs";

const WRAPPER = join(ROOT, "www", "entries", "package");
/** In place of wasm-bindgen's own, which come last and lay open every raw export. */
const INIT_TYPES = `export default function init(source: { module_or_path: object }): Promise<object>;
`;
/** A project for Node alone has no DOM types, and there `Atlas.image` can only throw. */
const DOM_TYPES = `type ImageData = typeof globalThis extends { ImageData: { prototype: infer T } } ? T : never;
`;

/** @param {string} pkg */
export function writePackage(pkg) {
  const engine = engineFolder("all");
  for (const file of ["bingo_book.js", "bingo_book_bg.wasm"]) cpSync(join(engine, file), join(pkg, file));
  cpSync(join(WRAPPER, "index.d.ts"), join(pkg, "index.d.ts"));

  const [types = ""] = readFileSync(join(engine, "bingo_book.d.ts"), "utf8").split("export type InitInput");
  writeFileSync(
    join(pkg, "bingo_book.d.ts"),
    `/// <reference lib="esnext.disposable" />\n${DOM_TYPES}${types}${INIT_TYPES}`,
  );

  // An overloaded function is declared more than once.
  const names = new Set(types.match(/(?<=^export (class|function) )\w+/gm));
  const exports = [...names].map((name) => `export const ${name} = afterInit(engine.${name});\n`);
  writeFileSync(join(pkg, "index.js"), `${readFileSync(join(WRAPPER, "index.js"))}\n${exports.join("")}`);
}
