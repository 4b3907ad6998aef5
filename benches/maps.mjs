// Map files at their largest: a client's archive through the page's dialog, and the writing of a cache.
import { closeSync, mkdtempSync, openSync, rmSync, writeSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { cacheOf, gatOf, grfParts } from "../tests/support/map-files.mjs";
import { wasmBytes, watchWasmMemory } from "./wasm-memory.mjs";

/** @typedef {import("./row.mjs").Row} Row */
/** @typedef {Window & typeof globalThis & { probe: { longest: number } }} Probed */

const ENTRIES = 260_000;
const GAP_BYTES = 5 * 2 ** 30;

/**
 * Hills and scattered walls, so that it compresses no better than a real map.
 * @param {number} seed
 */
function hillyGat(seed) {
  const file = gatOf(400);
  for (let cell = 0; cell < 400 * 400; cell++) {
    const [x, y] = [cell % 400, Math.floor(cell / 400)];
    const height = (/** @type {number} */ corner) =>
      Math.round(40 * Math.sin((x + (corner & 1)) / 23 + seed) * Math.cos((y + (corner >> 1)) / 31)) / 4;
    for (const corner of [0, 1, 2, 3]) file.writeFloatLE(height(corner), 14 + 20 * cell + 4 * corner);
    file[30 + 20 * cell] = Number(Math.sin(x / 7 + seed) * Math.sin(y / 5 + x / 19) > 0.3);
  }
  return file;
}

/**
 * A sparse file, which takes a few megabytes of disk.
 * @param {string} path
 * @param {string[]} maps
 */
function writeArchive(path, maps) {
  const others = Array.from({ length: ENTRIES - maps.length }, (_, index) => ({
    name: `data\\texture\\\xc0\xaf\xc0\xfa\\collection\\${Math.imul(index, 0x9e3779b1).toString(36)}.bmp`,
    file: Buffer.of(0),
    stream: Buffer.of(0),
  }));
  const gats = maps.map((map, index) => ({ name: `data\\${map}.gat`, file: hillyGat(index) }));
  const [header, body] = grfParts([...others, ...gats], GAP_BYTES);
  const file = openSync(path, "w");
  writeSync(file, header);
  writeSync(file, body, 0, body.length, header.length + GAP_BYTES);
  closeSync(file);
}

/** Runs in the page: finds the longest task. */
function probe() {
  const found = { longest: 0 };
  new PerformanceObserver((tasks) => {
    found.longest = Math.max(found.longest, ...tasks.getEntries().map(({ duration }) => duration));
  }).observe({ type: "longtask" });
  Object.assign(window, { probe: found });
}

/**
 * @param {import("@playwright/test").Page} page with the dialog open
 * @param {string} path
 * @returns {Promise<Row[]>}
 */
async function loadThroughDialog(page, path) {
  const browser = await page.context().newCDPSession(page);
  let [heap, isLoading] = [0, true];
  const sampling = (async () => {
    while (isLoading) {
      const { totalSize, backingStorageSize } = await browser.send("Runtime.getHeapUsage");
      heap = Math.max(heap, totalSize + backingStorageSize);
      await new Promise((resolve) => setTimeout(resolve, 20));
    }
  })();
  await page.evaluate(() => Object.assign(/** @type {Probed} */ (window).probe, { longest: 0 }));
  const start = performance.now();
  await page.locator('[data-field="map-files"]').setInputFiles(path);
  await page.getByText("33 of the hunt's 33 maps").waitFor();
  const took = performance.now() - start;
  isLoading = false;
  await sampling;
  const longest = await page.evaluate(() => /** @type {Probed} */ (window).probe.longest);
  const wasm = await wasmBytes(page);
  const megabytes = (heap + wasm) / 1e6;
  return [
    {
      name: "5 GB archive of 260,000 entries: peak memory, heap and wasm",
      value: `${megabytes.toFixed(0)} MB`,
      target: "< 100 MB",
      met: wasm > 0 && megabytes < 100,
    },
    {
      name: "The same: longest task, of the whole load",
      value: `${longest ? longest.toFixed(0) : "under 50"} of ${took.toFixed(0)} ms`,
      target: "< 1/4",
      met: longest < took / 4,
    },
  ];
}

/**
 * @param {typeof import("../pkg/index.js")} engine
 * @returns {Row}
 */
function exportGrowth({ Atlas }) {
  const [few = 0, many = 0] = [2000, 16_000].map((count) => {
    const names = Array.from({ length: count }, (_, index) => `m${index}`);
    const atlas = new Atlas();
    atlas.load(cacheOf(names, 2), "map_cache.dat");
    const times = Array.from({ length: 7 }, () => {
      const start = performance.now();
      atlas.export(names);
      return performance.now() - start;
    });
    atlas.free();
    return Math.min(...times);
  });
  const value = `${(many / few).toFixed(1)}× the time`;
  return { name: "`export` of 8× the maps", value, target: "< 16×", met: many / few < 16 };
}

/**
 * @param {import("@playwright/test").Browser} browser
 * @param {string} site
 * @param {typeof import("../pkg/index.js")} engine
 * @returns {Promise<Row[]>}
 */
export async function measure(browser, site, engine) {
  const folder = mkdtempSync(join(tmpdir(), "bingo-book-"));
  const page = await browser.newPage({ locale: "en", serviceWorkers: "block" });
  try {
    writeArchive(join(folder, "data.grf"), engine.describeRules({}).maps);
    await watchWasmMemory(page);
    await page.addInitScript(probe);
    await page.goto(`${site}?view=split`);
    await page.locator('[data-action="map-files"]').click();
    await page.locator(".map-status").waitFor();
    return [...(await loadThroughDialog(page, join(folder, "data.grf"))), exportGrowth(engine)];
  } finally {
    await page.close();
    rmSync(folder, { recursive: true });
  }
}
