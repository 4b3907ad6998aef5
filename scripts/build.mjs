// npm run build              rebuilds pkg/
// npm run build -- --site    builds build/site/ alone, as the tests do
// npm run build -- --quick   the same, unoptimised and without the package: for working on the page
import { cpSync, rmSync } from "node:fs";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { buildEngine, ENGINES } from "./lib/engine.mjs";
import { ROOT, SITE } from "./lib/run.mjs";
import { needBuildTools } from "./lib/tools.mjs";

const { values } = parseArgs({ options: { site: { type: "boolean" }, quick: { type: "boolean" } } });
const quick = values.quick === true;

needBuildTools();
for (const name of ENGINES.filter((name) => !quick || name !== "all")) buildEngine(name, quick);
// Imported late: esbuild may only just have been installed.
const { buildSite } = await import("./lib/site.mjs");
await buildSite(SITE, !quick);

if (!quick && !values.site) {
  rmSync(join(ROOT, "pkg"), { recursive: true, force: true });
  cpSync(join(SITE, "pkg"), join(ROOT, "pkg"), { recursive: true });
}
console.log(quick || values.site ? "Built build/site/" : "Built pkg/");
