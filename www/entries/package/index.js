// The package's entry: the engine, with an `init` that finds its wasm anywhere.
// The build adds `export const NAME = afterInit(engine.NAME)` for each of its functions and classes.
import start, * as engine from "./bingo_book.js";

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

let isReady = false;

function needInit() {
  if (!isReady) throw refusal({ code: "not-initialised", reason: "call and await init() first" });
}

/**
 * The same function or class, which says what is missing if it is used before `init`.
 * @template {Function} T
 * @param {T} exported
 * @returns {T}
 */
// biome-ignore lint/correctness/noUnusedVariables: the exports that the build adds call it
function afterInit(exported) {
  // Static methods, such as `Hunt.restore`.
  for (const name of Object.getOwnPropertyNames(exported))
    if (typeof exported[name] === "function") exported[name] = afterInit(exported[name]);
  const guarded = new Proxy(exported, {
    apply(...call) {
      needInit();
      return Reflect.apply(...call);
    },
    construct(...call) {
      needInit();
      return Reflect.construct(...call);
    },
  });
  if (exported.prototype) exported.prototype.constructor = guarded;
  return guarded;
}

/** @param {unknown} value */
function isLiveAtlas(value) {
  try {
    // Asking a freed atlas for anything throws.
    return value instanceof engine.Atlas && Boolean(value.skipped);
  } catch {
    return false;
  }
}

// The one argument that Rust cannot check, since the glue unwraps it first.
const { setAtlas } = engine.Hunt.prototype;
engine.Hunt.prototype.setAtlas = function (atlas) {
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
      isReady = true;
    } catch (cause) {
      started = undefined;
      const reason = `could not start bingo_book_bg.wasm: ${cause}${source ? "" : BUNDLER_ADVICE}`;
      throw refusal({ code: "init-failed", reason }, { cause });
    }
  })();
  return started;
}
