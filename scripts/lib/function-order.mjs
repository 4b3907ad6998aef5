// gzip finds a repeat only within 32 KB, so an engine downloads faster if like functions lie side by side.
// wasm-opt can sort functions by name, so each is named after its place in such an order.

const CODE_SECTION = 10;
/** Functions are alike by the runs of this many bytes that they share. */
const RUN_BYTES = 6;
/** How many of the functions just placed the next one is compared with. */
const NEIGHBOURS = 4;

/** @param {number} value @returns {number[]} */
const leb128 = (value) => (value < 128 ? [value] : [(value & 127) | 128, ...leb128(value >> 7)]);
/** @param {number[]} bytes */
const sized = (bytes) => [...leb128(bytes.length), ...bytes];

/** @param {Buffer} wasm */
function functionBodies(wasm) {
  let at = 8;
  /** @returns {number} */
  const number = () => {
    const byte = wasm.readUInt8(at++);
    return byte < 128 ? byte : (byte & 127) | (number() << 7);
  };
  const block = () => {
    const length = number();
    at += length;
    return wasm.subarray(at - length, at);
  };
  while (number() !== CODE_SECTION) block();
  number();
  return Array.from({ length: number() }, block);
}

/**
 * Greedily: next comes the function that has most of itself in the last few.
 * @param {Buffer[]} bodies
 * @returns {number[]} indexes into `bodies`
 */
function likeWithLike(bodies) {
  const runs = bodies.map((body) => {
    const starts = [...body.keys()].slice(0, 1 - RUN_BYTES);
    return [...new Set(starts.map((at) => body.readUIntLE(at, RUN_BYTES)))];
  });
  const left = new Set(bodies.keys());
  /** @type {number[]} */
  const order = [];
  while (left.size > 0) {
    const near = new Set(order.slice(-NEIGHBOURS).flatMap((index) => runs[index] ?? []));
    const scored = [...left].map((index) => {
      const own = runs[index] ?? [];
      // The 8 keeps tiny functions from always coming first.
      return { index, likeness: own.filter((run) => near.has(run)).length / (own.length + 8) };
    });
    const { index } = scored.reduce((best, each) => (each.likeness > best.likeness ? each : best));
    order.push(index);
    left.delete(index);
  }
  return order;
}

/**
 * @param {Buffer<ArrayBuffer>} wasm a module with no names
 * @returns {Buffer} the same, with a name section for `--reorder-functions-by-name`
 */
export function namedInOrder(wasm) {
  const imports = WebAssembly.Module.imports(new WebAssembly.Module(wasm));
  const first = imports.filter(({ kind }) => kind === "function").length;
  const order = likeWithLike(functionBodies(wasm));
  const text = (/** @type {string} */ name) => sized([...Buffer.from(name)]);
  const names = order.flatMap((_, index) => [
    ...leb128(first + index),
    ...text(`z${String(order.indexOf(index)).padStart(6, "0")}`),
  ]);
  const functionNames = [1, ...sized([...leb128(order.length), ...names])];
  return Buffer.concat([wasm, Buffer.from([0, ...sized([...text("name"), ...functionNames])])]);
}
