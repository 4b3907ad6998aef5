// Map files for tests: the real ones from BINGO_BOOK_MAPS, or generated ones that say so.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { deflateSync } from "node:zlib";

export const hasRealMaps = Boolean(process.env.BINGO_BOOK_MAPS);

/** Open ground crossed by a wall every fourth column, with the bottom row left open to join it up. */
const stripes = (side) =>
  Buffer.from(Array.from({ length: side * side }, (_, index) => +(index >= side && index % 4 === 0)));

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

export function gatOf(side) {
  const file = Buffer.alloc(14 + side * side * 20);
  file.write("GRAT\x01\x02");
  file.writeUInt32LE(side, 6);
  file.writeUInt32LE(side, 10);
  return file;
}

export function mapFile(path, generate) {
  if (hasRealMaps) return readFileSync(join(process.env.BINGO_BOOK_MAPS, path));
  console.log(`BINGO_BOOK_MAPS is not set: using a generated file for ${path}`);
  return generate();
}

/** rAthena's whole cache, or one with the hunt's maps among as many others. */
export function wholeCache(rules) {
  const hunts = new Set(Object.values(rules.ranks).flatMap(({ maps }) => maps));
  const others = Array.from({ length: 1288 - hunts.size }, (_, index) => `other${index}`);
  return mapFile("rathena/map_cache.dat", () => cacheOf([...hunts, ...others]));
}
