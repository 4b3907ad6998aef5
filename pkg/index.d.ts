/// <reference lib="esnext.disposable" />
export * from "./bingo_book.js";

/** A `WebAssembly.Module`. Only the DOM's types have that name, and Node projects go without them. */
type CompiledModule = object;

/** Where the wasm is, or the wasm itself. */
export type InitSource = string | URL | Response | ArrayBuffer | ArrayBufferView | CompiledModule;

/**
 * Starts the engine; await it before anything else. With no argument it finds the wasm beside this
 * file, in a browser, a worker or Node. Calling it again does no harm.
 */
export default function init(source?: InitSource | Promise<InitSource>): Promise<void>;
