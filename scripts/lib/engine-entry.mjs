// Writes an engine's entry module. wasm-pack's own imports the wasm as a module, which few tools can do.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

const GLUE = "./bingo_book_bg.js";

/**
 * @param {string} folder as `wasm-pack build --target=bundler` filled it
 */
export async function writeEntry(folder) {
  const names = Object.keys(await import(pathToFileURL(join(folder, GLUE)).href));
  const exported = names.filter((name) => !name.startsWith("__"));
  const imported = names.filter((name) => name.startsWith("__"));
  const code = `import * as glue from "${GLUE}";

${exported.map((name) => `export let ${name} = glue.${name};`).join("\n")}

export default async function init({ module_or_path: source }) {
  const module = source instanceof WebAssembly.Module ? source : await WebAssembly.compile(source);
  const imports = { ${imported.map((name) => `${name}: glue.${name}`).join(", ")} };
  const { exports } = await WebAssembly.instantiate(module, { "${GLUE}": imports });
  glue.__wbg_set_wasm(exports);
  exports.__wbindgen_start();
  return exports;
}
`;
  const types = `/// <reference lib="esnext.disposable" />
${readFileSync(join(folder, "bingo_book_bg.d.ts"), "utf8")}
export default function init(source: {
  module_or_path: BufferSource | WebAssembly.Module;
}): Promise<WebAssembly.Exports>;
`;
  writeFileSync(join(folder, "bingo_book.js"), code);
  writeFileSync(join(folder, "bingo_book.d.ts"), types);
}
