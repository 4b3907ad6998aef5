// The package's entry: the engine, with an `init` that finds its wasm anywhere.
import start from "./bingo_book.js";

export * from "./bingo_book.js";

/** @typedef {string | URL | Response | BufferSource | WebAssembly.Module} Source */

/** @param {Source} source */
async function bytesOf(source) {
  const inNode = Boolean(globalThis.process?.versions?.node);
  const isAddress = typeof source === "string" || source instanceof URL;
  if (isAddress && inNode && !/^(https?|data|blob):/.test(String(source))) {
    // In a variable, so that browser bundlers leave it alone.
    const fs = "node:fs/promises";
    const { readFile } = await import(/* webpackIgnore: true */ /* @vite-ignore */ fs);
    return readFile(String(source).startsWith("file:") ? new URL(source) : source);
  }
  const response = isAddress ? await fetch(source) : source;
  if (!(response instanceof Response)) return response;
  if (!response.ok) throw new Error(`${response.url} answered ${response.status}`);
  return response.arrayBuffer();
}

/** @type {Promise<void> | undefined} */
let started;

/**
 * @param {Source | Promise<Source>} [source]
 * @returns {Promise<void>}
 */
export default function init(source) {
  started ??= (async () => {
    try {
      const found = (await source) ?? new URL("./bingo_book_bg.wasm", import.meta.url);
      await start({ module_or_path: await bytesOf(found) });
    } catch (cause) {
      started = undefined;
      const problem = {
        code: "init-failed",
        message: `could not start bingo_book_bg.wasm: ${cause}`,
        details: {},
      };
      throw Object.assign(new Error(problem.message, { cause }), {
        name: "BingoBookError",
        code: problem.code,
        problems: [problem],
      });
    }
  })();
  return started;
}
