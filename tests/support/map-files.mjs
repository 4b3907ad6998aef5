// Map files for tests: the real ones from BINGO_BOOK_MAPS, or generated ones that say so.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { deflateSync } from "node:zlib";

export const hasRealMaps = Boolean(process.env.BINGO_BOOK_MAPS);

/** Open ground crossed by a wall every fourth column, with the bottom row left open to join it up. */
const stripes = (/** @type {number} */ side) =>
  Buffer.from(Array.from({ length: side * side }, (_, index) => +(index >= side && index % 4 === 0)));

/** @param {string[]} names */
export function cacheOf(names, side = 400) {
  const data = deflateSync(stripes(side));
  const entries = names.map((name) => {
    const head = Buffer.alloc(20);
    head.write(name);
    head.writeUInt16LE(side, 12);
    head.writeUInt16LE(side, 14);
    head.writeUInt32LE(data.length, 16);
    return Buffer.concat([head, data]);
  });
  const file = Buffer.concat([Buffer.alloc(8), ...entries]);
  file.writeUInt32LE(file.length);
  file.writeUInt16LE(names.length, 4);
  return file;
}

/** @param {number} side */
export function gatOf(side) {
  const file = Buffer.alloc(14 + side * side * 20);
  file.write("GRAT\x01\x02");
  file.writeUInt32LE(side, 6);
  file.writeUInt32LE(side, 10);
  return file;
}

/** @param {string} path @param {() => Buffer} generate */
export function mapFile(path, generate) {
  if (hasRealMaps) return readFileSync(join(process.env.BINGO_BOOK_MAPS ?? "", path));
  console.log(`BINGO_BOOK_MAPS is not set: using a generated file for ${path}`);
  return generate();
}

/**
 * rAthena's whole cache, or one with the hunt's maps among as many others.
 * @param {{ ranks: Record<string, { maps: string[] }> }} rules
 */
export function wholeCache(rules) {
  const hunts = new Set(Object.values(rules.ranks).flatMap(({ maps }) => maps));
  const others = Array.from({ length: 1288 - hunts.size }, (_, index) => `other${index}`);
  return mapFile("rathena/map_cache.dat", () => cacheOf([...hunts, ...others]));
}

/** @param {number[]} values */
const words = (...values) => Buffer.from(Uint32Array.from(values).buffer);

/**
 * A `.grf` of version 0x300, as its header and what follows it after `gap` bytes that nothing points to.
 * @param {{ name: string, file: Buffer, flags?: number, stream?: Buffer }[]} entries
 * @returns {[Buffer, Buffer]}
 */
export function grfParts(entries, gap = 0) {
  const wide = (/** @type {number} */ value) => words(value % 2 ** 32, Math.floor(value / 2 ** 32));
  const streams = [];
  const rows = [];
  let offset = gap;
  for (const { name, file, flags = 1, stream = deflateSync(file) } of entries) {
    const sizes = words(stream.length, stream.length, file.length);
    rows.push(Buffer.concat([Buffer.from(`${name}\0`, "latin1"), sizes, Buffer.of(flags), wide(offset)]));
    streams.push(stream);
    offset += stream.length;
  }
  const table = Buffer.concat(rows);
  const packed = deflateSync(table);
  const signature = Buffer.from("Event Horizon".padEnd(30, "\0"));
  return [
    Buffer.concat([signature, wide(offset), words(entries.length, 0x300)]),
    Buffer.concat([...streams, words(0, packed.length, table.length), packed]),
  ];
}

/**
 * An archive of open square maps.
 * @param {Record<string, number>} sides
 * @param {string[]} encrypted those to flag so
 */
export function grfOf(sides, encrypted = []) {
  const entries = Object.entries(sides).map(([map, side]) => ({
    name: `data\\${map}.gat`,
    file: gatOf(side),
    flags: encrypted.includes(map) ? 0x81 : 1,
  }));
  return Buffer.concat(grfParts(entries));
}
