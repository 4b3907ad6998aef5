// npm test: installs what is missing, then runs every check. `npm test -- lint api` runs some.
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { filesIn, ROOT, run, stop } from "./lib/run.mjs";
import { contentHash, sourceHash } from "./lib/source-hash.mjs";
import { needBuildTools, needSystemPackages, webdriverSettings } from "./lib/tools.mjs";

const WASM = ["--target=wasm32-unknown-unknown", "--all-features"];
/** @param {string} tool @param {...string} args */
const npmTool = (tool, ...args) => run(process.execPath, [join(ROOT, "node_modules", tool), ...args]);

/** @type {Record<string, () => void>} */
const STEPS = {
  current() {
    const stamp = join(ROOT, "pkg", "build.json");
    const { sources, content } = existsSync(stamp) ? JSON.parse(readFileSync(stamp, "utf8")) : {};
    if (sources !== sourceHash())
      stop("pkg/ was built from other sources. Run `npm run build` and commit pkg/.");
    if (content !== contentHash(join(ROOT, "pkg")))
      stop("pkg/ was changed after it was built. Run `npm run build`.");
  },
  lint() {
    run("cargo", ["fmt", "--check"]);
    run("rustfmt", ["--check", "--edition=2024", ...filesIn(ROOT, "fuzz/fuzz_targets")]);
    run("cargo", ["clippy", "--locked", "--all-targets", "--", "-D", "warnings"]);
    run("cargo", ["clippy", "--locked", "--all-targets", ...WASM, "--", "-D", "warnings"]);
    npmTool("@biomejs/biome/bin/biome", "ci", "--error-on-warnings");
  },
  native: () => run("cargo", ["test", "--locked"]),
  wasm: () => run("wasm-pack", ["test", "--headless", "--chrome"], webdriverSettings()),
  build: () => run(process.execPath, ["scripts/build.mjs", "--site"]),
  types() {
    npmTool("typescript/bin/tsc");
    npmTool("typescript/bin/tsc", "--project", "www/entries/offline");
  },
  api: () =>
    run(process.execPath, [
      "--test",
      ...filesIn(ROOT, "tests/api").filter((file) => file.endsWith(".test.mjs")),
    ]),
  browser: () => npmTool("@playwright/test/cli.js", "test"),
};

const asked = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(STEPS);
const steps = asked.map(
  (name) => STEPS[name] ?? stop(`No step "${name}". The steps are: ${Object.keys(STEPS).join(", ")}.`),
);
needSystemPackages();
needBuildTools();
if (!process.env.BINGO_BOOK_MAPS)
  console.log("BINGO_BOOK_MAPS is not set: tests of real map files use generated ones.");
steps.forEach((step, index) => {
  console.log(`\n== ${asked[index]}`);
  step();
});
console.log("\nAll checks passed.");
