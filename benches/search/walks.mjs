// The plan's mean walk on the hunt's real maps, beside its rivals'.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { Field } from "./field.mjs";
import { floor, greedy, strips } from "./rivals.mjs";

/** @typedef {Pick<typeof import("#engine/all/bingo_book.js"), "Atlas" | "describeRules">} Engine */
/** @typedef {Record<"searchers" | "plan" | "greedy" | "strips" | "floor" | "ms", number>} Case */

const PARTIES = [1, 3, 6];

/** rAthena's cache, if `BINGO_BOOK_MAPS` names a folder that has it. */
export const realCache = () =>
  process.env.BINGO_BOOK_MAPS && readFileSync(join(process.env.BINGO_BOOK_MAPS, "rathena", "map_cache.dat"));

/**
 * @param {Engine} engine
 * @param {Uint8Array} cache
 * @returns {Case[]}
 */
function measureCases(engine, cache) {
  const { maps, rules } = engine.describeRules();
  const atlas = new engine.Atlas();
  atlas.load(cache, "map_cache.dat");
  return maps.flatMap((map) => {
    const { width, height } = atlas.info(map);
    const isInner = (/** @type {number} */ cell) => cell % width < width - 1 && cell < width * (height - 1);
    const open = atlas.cells(map).map((terrain, cell) => +(terrain <= 1 && isInner(cell)));
    const field = new Field(width, open, rules.spawn);
    return PARTIES.map((searchers) => {
      const began = performance.now();
      const { routes, meanWalk } = atlas.searchPlan(map, { searchers });
      const ms = performance.now() - began;
      const paths = routes.map(({ path }) => path.map(({ x, y }) => x + y * width));
      const plan = field.meanWalk(paths);
      assert.ok(Math.abs(plan - meanWalk) < 1e-6, `${map}: reported ${meanWalk}, scored ${plan}`);
      const given = /** @type {const} */ ([field, paths[0]?.[0] ?? 0, searchers]);
      return {
        searchers,
        ms,
        plan,
        greedy: greedy(...given),
        strips: strips(...given),
        floor: floor(...given),
      };
    });
  });
}

/**
 * @param {Case[]} cases
 * @param {keyof Case} figure
 */
const geometricMean = (cases, figure) =>
  Math.exp(cases.reduce((sum, each) => sum + Math.log(each[figure]), 0) / cases.length);

/**
 * @param {Engine} engine initialised
 * @returns {import("../row.mjs").Row[]}
 */
export function measure(engine) {
  const cache = realCache();
  if (!cache) return [{ name: "search plan", value: "needs BINGO_BOOK_MAPS", target: "", met: true }];
  const all = measureCases(engine, cache);
  const note = (/** @type {string} */ name, /** @type {string} */ value) => ({
    name,
    value,
    target: "",
    met: true,
  });
  const byParty = PARTIES.map((count) => {
    const cases = all.filter(({ searchers }) => searchers === count);
    const figures = /** @type {const} */ (["plan", "greedy", "strips", "floor"]);
    const walks = figures.map((figure) => `${figure} ${geometricMean(cases, figure).toFixed(0)}`);
    return note(`search, ${count} searching: mean walk over ${cases.length} maps`, walks.join(", "));
  });
  const ratio = geometricMean(all, "plan") / geometricMean(all, "greedy");
  const ratios = all.map((each) => each.plan / each.greedy);
  const times = all.map(({ ms }) => ms).sort((a, b) => a - b);
  return [
    ...byParty,
    {
      name: "search plan against greedy, geometric mean",
      value: `${(100 - 100 * ratio).toFixed(1)}% shorter`,
      target: "at least 5% shorter",
      met: ratio <= 0.95,
    },
    note(
      "search plan against greedy, case by case",
      `${Math.min(...ratios).toFixed(2)}× to ${Math.max(...ratios).toFixed(2)}×; ` +
        `longer in ${ratios.filter((each) => each > 1).length} of ${all.length}`,
    ),
    note(
      "searchPlan, median and longest",
      `${times[times.length >> 1]?.toFixed(0)} ms, ${times.at(-1)?.toFixed(0)} ms`,
    ),
  ];
}
