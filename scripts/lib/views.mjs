// Every view, read from the page's own catalog, for the build, the benchmarks and the tests.
import { build } from "rolldown";
import { ROOT } from "./run.mjs";

// Node 20 cannot import TypeScript. The games, which the catalog loads on demand, are left out.
const { output } = await build({
  cwd: ROOT,
  input: "www/entries/embed/catalog.ts",
  plugins: [{ name: "no-games", resolveDynamicImport: (id) => ({ id, external: true }) }],
  write: false,
});
/** @type {typeof import("../../www/entries/embed/catalog.ts")} */
const { GUEST_CATALOG, PARTS } = await import(`data:text/javascript,${encodeURIComponent(output[0].code)}`);

export const GAMES = GUEST_CATALOG.games.filter((game) => game !== PARTS);
/** What the page and articles can both show. */
export const PAGE_VIEWS = GAMES.flatMap((game) => Object.keys(game.views));
/** What only articles show. */
export const PART_VIEWS = Object.keys(PARTS.views);
export const ALL_VIEWS = [...PAGE_VIEWS, ...PART_VIEWS];
