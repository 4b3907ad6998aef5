// Works out which files each view needs before it can draw, so that a browser asks for all of them
// at once instead of finding them one import at a time.
import { stop } from "./run.mjs";

/** @typedef {import("./bundle.mjs").Bundle} Bundle */

/**
 * A view lives in `games/GAME/views/VIEW/`, or is the only one of `games/VIEW/`.
 * @param {Bundle[]} bundles
 * @returns {Map<string, string>} the module that each view opens with
 */
function viewModules(bundles) {
  const sources = bundles.flatMap((bundle) => bundle.sources);
  /** @type {Map<string, string>} */
  const modules = new Map();
  for (const pattern of [/^www\/games\/(\w+)\/game\.ts$/, /^www\/games\/\w+\/views\/([\w-]+)\/view\.ts$/]) {
    for (const source of sources) {
      const folder = pattern.exec(source)?.[1];
      if (folder) modules.set(folder, source);
    }
  }
  return modules;
}

/**
 * @param {Bundle[]} bundles
 * @param {string} source
 */
export const bundleOf = (bundles, source) =>
  bundles.find(({ sources }) => sources.includes(source)) ?? stop(`No bundle holds ${source}`);

/**
 * The files fetched on the way from one module to another, by the `import()`s that load least.
 * @param {Bundle[]} bundles
 * @param {string} from
 * @param {string} to
 * @returns {string[]}
 */
export function filesBetween(bundles, from, to) {
  const named = (/** @type {string} */ name) => bundles.filter((bundle) => bundle.name === name);
  /** @param {Bundle} first */
  const withNeeds = (first) => {
    const found = new Set([first]);
    for (const { needs } of found) for (const each of needs.flatMap(named)) found.add(each);
    return [...found];
  };
  /** @param {Bundle[]} loaded */
  const sizeOf = (loaded) => loaded.reduce((sum, { content }) => sum + content.length, 0);
  const first = bundleOf(bundles, from);
  const ways = [{ last: first, loaded: withNeeds(first) }];
  const passed = new Set();
  for (let way = ways.shift(); way; way = ways.sort((a, b) => sizeOf(a.loaded) - sizeOf(b.loaded)).shift()) {
    const { last, loaded } = way;
    if (loaded.some(({ sources }) => sources.includes(to))) return loaded.map(({ name }) => name);
    if (passed.has(last)) continue;
    passed.add(last);
    const onward = withNeeds(last).flatMap(({ mayLoad }) => mayLoad.flatMap(named));
    ways.push(
      ...onward.map((next) => ({ last: next, loaded: [...new Set([...loaded, ...withNeeds(next)])] })),
    );
  }
  return stop(`${from} never loads ${to}`);
}

/**
 * @param {Bundle[]} bundles
 * @param {string} entry
 * @returns {import("../../www/entries/start/preload.ts").Preloads}
 */
export function preloadsOf(bundles, entry) {
  const byView = [...viewModules(bundles)].map(([view, source]) => ({
    view,
    files: filesBetween(bundles, entry, source),
  }));
  const sizeOf = (/** @type {string} */ file) =>
    bundles.find(({ name }) => name === file)?.content.length ?? 0;
  // Over HTTP/1.1 only six go at a time, and the largest must not wait for a turn.
  const files = [...new Set(byView.flatMap((each) => each.files))].sort((a, b) => sizeOf(b) - sizeOf(a));
  const indexes = (/** @type {string[]} */ needed) =>
    files.flatMap((file, index) => (needed.includes(file) ? [index] : []));
  return { files, views: Object.fromEntries(byView.map((each) => [each.view, indexes(each.files)])) };
}
