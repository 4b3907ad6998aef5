// How much memory a page's engines hold, which the JavaScript heap leaves out.

/** @typedef {import("@playwright/test").Page} Page */
/** @typedef {Window & typeof globalThis & { memories: WebAssembly.Memory[] }} Watched */

/** Runs in the page. */
function collectMemories() {
  const page = /** @type {Watched} */ (window);
  page.memories = [];
  const { instantiate } = WebAssembly;
  /** Given bytes in place of a module, it answers with both. @param {WebAssembly.Module} source @param {WebAssembly.Imports} imports */
  const watched = async (source, imports) => {
    const made = await instantiate(source, imports);
    const { exports } = "instance" in made ? /** @type {WebAssembly.Instance} */ (made.instance) : made;
    page.memories.push(/** @type {WebAssembly.Memory} */ (exports.memory));
    return made;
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
