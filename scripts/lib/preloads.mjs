// Lists the files that each view needs before it can draw, so that a browser asks for all of them
// at once instead of finding them one import at a time.
import { GAMES } from "./views.mjs";

/** @typedef {import("./bundle.mjs").Bundle} Bundle */

/**
 * @param {Bundle[]} bundles
 * @param {string[]} modules
 * @returns {Set<Bundle>} the bundles that hold these modules, and all that they import outright
 */
function neededBy(bundles, modules) {
  const found = new Set(bundles.filter(({ sources }) => modules.some((module) => sources.includes(module))));
  for (const { needs } of found)
    for (const bundle of bundles) if (needs.includes(bundle.name)) found.add(bundle);
  return found;
}

/**
 * A view with no folder of its own gets its game's files alone.
 * @param {string} game
 * @param {string} view
 */
const modulesOf = (game, view) => [`www/games/${game}/game.ts`, `www/games/${game}/views/${view}/view.ts`];

/**
 * @param {Bundle[]} bundles
 * @param {string} entry
 * @returns {import("../../www/entries/start/preload.ts").Preloads}
 */
export function preloadsOf(bundles, entry) {
  const byView = GAMES.flatMap(({ name, views }) =>
    Object.keys(views).map((view) => ({
      view,
      needed: neededBy(bundles, [entry, ...modulesOf(name, view)]),
    })),
  );
  // Over HTTP/1.1 only six go at a time, and the largest must not wait for a turn.
  const files = bundles
    .filter((bundle) => byView.some(({ needed }) => needed.has(bundle)))
    .sort((a, b) => b.content.length - a.content.length);
  /** @param {Set<Bundle>} needed */
  const indexes = (needed) => files.flatMap((file, index) => (needed.has(file) ? [index] : []));
  return {
    files: files.map(({ name }) => name),
    views: Object.fromEntries(byView.map(({ view, needed }) => [view, indexes(needed)])),
  };
}
