// How much memory a page's engines hold, which the JavaScript heap leaves out.

/** @typedef {import("@playwright/test").Page} Page */
/** @typedef {Window & typeof globalThis & { memories: WebAssembly.Memory[] }} Watched */

/** Runs in the page. */
function collectMemories() {
  const page = /** @type {Watched} */ (window);
  page.memories = [];
  const { instantiate } = WebAssembly;
  /** @param {WebAssembly.Module} module @param {WebAssembly.Imports} imports */
  const watched = async (module, imports) => {
    const instance = await instantiate(module, imports);
    page.memories.push(/** @type {WebAssembly.Memory} */ (instance.exports.memory));
    return instance;
  };
  Object.assign(WebAssembly, { instantiate: watched });
}

/** @param {Page} page not yet loaded */
export const watchWasmMemory = (page) => page.addInitScript(collectMemories);

/** @param {Page} page */
export const wasmBytes = (page) =>
  page.evaluate(() =>
    /** @type {Watched} */ (window).memories.reduce((sum, { buffer }) => sum + buffer.byteLength, 0),
  );
