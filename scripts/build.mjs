// npm run build              rebuilds pkg/
// npm run build -- --site    builds build/site/ alone, as the tests do
// npm run build -- --quick   the same, with one unoptimised engine in every part's place
import { cpSync, rmSync } from "node:fs";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { buildEngine, buildQuickEngines, ENGINES } from "./lib/engine.mjs";
import { ROOT, SITE } from "./lib/run.mjs";
import { needBuildTools } from "./lib/tools.mjs";

const { values } = parseArgs({ options: { site: { type: "boolean" }, quick: { type: "boolean" } } });
const quick = values.quick === true;

needBuildTools();
if (quick) await buildQuickEngines();
else for (const name of ENGINES) await buildEngine(name, false);
// Imported late: the bundler may only just have been installed.
const { buildSite } = await import("./lib/site.mjs");
await buildSite(SITE);

if (!quick && !values.site) {
  rmSync(join(ROOT, "pkg"), { recursive: true, force: true });
  cpSync(join(SITE, "pkg"), join(ROOT, "pkg"), { recursive: true });
  cpSync(join(SITE, "index.html"), join(ROOT, "index.html"));
}
console.log(quick || values.site ? "Built build/site/" : "Built pkg/");
