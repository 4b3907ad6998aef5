// Left alone, a bundler makes one file for each set of views that share code: two dozen for the hunt.
// Fewer files need fewer round trips and compress better, so what its first visit loads is grouped.
import { join, relative } from "node:path";
import { ROOT } from "./run.mjs";

const PAGE = "www/entries/page/main.ts";
const GAME = "www/games/hunt/game.ts";
const FIRST_VIEW = "www/games/hunt/views/clock/view.ts";
const ODDS_VIEW = "www/games/hunt/views/odds/view.ts";
const PARTS = "www/games/hunt/views/parts/parts.ts";

/**
 * @param {string} source
 * @param {import("rolldown").ChunkingContext} graph
 * @returns {Set<string>} the module and all that it imports outright, however deeply
 */
function importsOf(source, graph) {
  const found = new Set([join(ROOT, source)]);
  for (const module of found)
    for (const each of graph.getModuleInfo(module)?.importedIds ?? []) found.add(each);
  return found;
}

/**
 * @param {string} name
 * @param {(module: string, isImportedBy: (source: string) => boolean) => boolean} belongs
 * @returns {import("rolldown").CodeSplittingGroup}
 */
function group(name, belongs) {
  /** @type {Map<string, Set<string>>} */
  const known = new Map();
  return {
    debugName: name,
    name(module, graph) {
      const isImportedBy = (/** @type {string} */ source) => {
        const imports = known.get(source) ?? importsOf(source, graph);
        known.set(source, imports);
        return imports.has(module);
      };
      return belongs(relative(ROOT, module).replaceAll("\\", "/"), isImportedBy) ? name : null;
    },
  };
}

/** A module goes to the first group that takes it, and brings along what it imports. */
export const groups = () =>
  [
    group("base", (module, isImportedBy) => {
      const isForAllGames =
        /^www\/(kit\/|shell\/|entries\/games\.ts|entries\/page\/(masthead|offline))/.test(module) ||
        module.includes("node_modules/lit-html/");
      return isForAllGames && [PAGE, GAME, FIRST_VIEW].some(isImportedBy);
    }),
    group("hunt", (_, isImportedBy) => {
      const isShared = isImportedBy(FIRST_VIEW) && [ODDS_VIEW, PARTS].some(isImportedBy);
      return isImportedBy(GAME) || isShared;
    }),
    group("board", (_, isImportedBy) => isImportedBy(FIRST_VIEW)),
  ].map((each, index, all) => ({ ...each, priority: all.length - index }));

/**
 * These files arrive well before the engine. The comment has Chromium compile them meanwhile, off the
 * main thread, and not one function at a time during the first draw.
 * @param {import("rolldown").RenderedChunk} chunk
 */
export const compileHint = ({ name }) =>
  groups().some(({ debugName }) => debugName === name) ? "//# allFunctionsCalledOnLoad" : "";
