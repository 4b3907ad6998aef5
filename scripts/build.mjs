// npm run build              rebuilds pkg/
// npm run build -- --site    builds build/site/ alone, as the tests do
// npm run build -- --quick   the same, with one barely optimised engine standing in for all
import { cpSync, rmSync } from "node:fs";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { buildEngines, buildQuickEngines } from "./lib/engine.mjs";
import { ROOT, SITE, stop } from "./lib/run.mjs";
import { needNodeModules } from "./lib/tools.mjs";

const { values } = parseArgs({ options: { site: { type: "boolean" }, quick: { type: "boolean" } } });
const quick = values.quick === true;

needNodeModules();
await (quick ? buildQuickEngines() : buildEngines()).catch((error) => stop(error.message));
// Imported late: the bundler may only just have been installed.
const { bundlePage } = await import("./lib/bundle.mjs");
const { buildSite } = await import("./lib/site.mjs");
await buildSite(SITE, await bundlePage());

if (!quick && !values.site) {
  rmSync(join(ROOT, "pkg"), { recursive: true, force: true });
  cpSync(join(SITE, "pkg"), join(ROOT, "pkg"), { recursive: true });
  cpSync(join(SITE, "index.html"), join(ROOT, "index.html"));
}
console.log(quick || values.site ? "Built build/site/" : "Built pkg/");
