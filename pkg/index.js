// The package's entry: the engine, with an `init` that finds its wasm anywhere.
import start, { Atlas, Hunt } from "./bingo_book.js";
import { __wbg_set_wasm as setWasm } from "./bingo_book_bg.js";

export * from "./bingo_book.js";

/** @typedef {string | URL | Response | BufferSource | WebAssembly.Module} Source */

/**
 * An error of the same shape as the engine's own.
 * @param {{ code: string, path?: string, reason: string }} problem
 * @param {ErrorOptions} [options]
 */
function refusal({ reason, ...where }, options) {
  const message = where.path ? `${where.path}: ${reason}` : reason;
  const problems = [{ ...where, message, reason, details: {} }];
  return Object.assign(new Error(message, options), { name: "BingoBookError", ...where, problems });
}

// Until `init` puts the wasm here, every call says what is missing.
setWasm(
  new Proxy(
    {},
    {
      get() {
        throw refusal({ code: "not-initialised", reason: "call and await init() first" });
      },
    },
  ),
);

/** @param {unknown} value */
function isLiveAtlas(value) {
  try {
    return value instanceof Atlas && Boolean(Reflect.get(value, "__wbg_ptr"));
  } catch {
    return false;
  }
}

// The one argument that Rust cannot check, since the glue unwraps it first.
const { setAtlas } = Hunt.prototype;
Hunt.prototype.setAtlas = function (atlas) {
  if (!isLiveAtlas(atlas)) throw refusal({ code: "wrong-type", path: "atlas", reason: "expected an Atlas" });
  setAtlas.call(this, atlas);
};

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

const BUNDLER_ADVICE =
  '. If a bundler moved the package, pass the wasm to init; with Vite: import url from "bingo-book/bingo_book_bg.wasm?url"';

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
      const reason = `could not start bingo_book_bg.wasm: ${cause}${source ? "" : BUNDLER_ADVICE}`;
      throw refusal({ code: "init-failed", reason }, { cause });
    }
  })();
  return started;
}
