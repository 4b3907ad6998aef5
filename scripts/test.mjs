// npm test: installs what is missing, then runs every check. `npm test -- lint api` runs some.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { ENGINE_FEATURES } from "./lib/engine.mjs";
import { filesIn, ROOT, run, stop } from "./lib/run.mjs";
import { contentHash, sourceHash } from "./lib/source-hash.mjs";
import { needBuildTools, needSystemPackages, webdriverSettings } from "./lib/tools.mjs";

const WASM = "--target=wasm32-unknown-unknown";
/** The features that the crate's users choose from. */
const GAMES = ["hunt", "city", "castle"];

/** @param {string} tool @param {...string} args */
const npmTool = (tool, ...args) => run(process.execPath, [join(ROOT, "node_modules", tool), ...args]);
/** @param {...string} filters */
const playwright = (...filters) => npmTool("@playwright/test/cli.js", "test", ...filters);
/** @param {...string} args */
const clippy = (...args) => run("cargo", ["clippy", "--locked", ...args, "--", "-D", "warnings"]);
/** @param {string[]} features */
const only = (features) => ["--no-default-features", `--features=${features.join()}`];

/** @type {Record<string, () => void>} */
const STEPS = {
  lint() {
    run("cargo", ["fmt", "--check"]);
    run("rustfmt", ["--check", "--edition=2024", ...filesIn(ROOT, "fuzz/fuzz_targets")]);
    npmTool("@biomejs/biome/bin/biome", "ci", "--error-on-warnings");
    clippy("--all-targets");
    clippy("--all-targets", WASM, "--all-features");
    for (const game of GAMES) clippy(...only([game]));
    for (const features of Object.values(ENGINE_FEATURES)) clippy(WASM, ...only(features));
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
  browser: () => playwright("--grep-invert=@committed"),
  // Last, so that work in progress gets every other check.
  current() {
    const stamp = join(ROOT, "pkg", "build.json");
    const { sources, content } = existsSync(stamp) ? JSON.parse(readFileSync(stamp, "utf8")) : {};
    if (sources !== sourceHash())
      stop("pkg/ was built from other sources. Run `npm run build` and commit pkg/.");
    if (content !== contentHash(join(ROOT, "pkg")))
      stop("pkg/ was changed after it was built. Run `npm run build`.");
    playwright("shipped.spec", "--grep=@committed");
  },
};

/**
 * Runs steps in a process of their own.
 * @param {string[]} names
 * @param {"inherit" | "pipe"} output "pipe" holds it back
 * @returns {Promise<{ passed: boolean, printed: Buffer }>}
 */
async function runApart(names, output) {
  const child = spawn(process.execPath, ["scripts/test.mjs", ...names], {
    cwd: ROOT,
    stdio: ["ignore", output, output],
  });
  /** @type {Buffer[]} */
  const chunks = [];
  for (const stream of [child.stdout, child.stderr]) stream?.on("data", (chunk) => chunks.push(chunk));
  const [status] = await once(child, "close");
  return { passed: status === 0, printed: Buffer.concat(chunks) };
}

/** @param {string[]} names */
function runInTurn(names) {
  for (const name of names) {
    console.log(`\n== ${name}`);
    STEPS[name]?.();
  }
}

/** An optimised build keeps one core busy for minutes, so the other checks the Rust meanwhile. */
async function runAll() {
  const [rust, site] = [
    ["lint", "native"],
    ["build", "types"],
  ];
  const [checked, built] = await Promise.all([runApart(rust, "inherit"), runApart(site, "pipe")]);
  await new Promise((resolve) => process.stdout.write(built.printed, resolve));
  if (!checked.passed) stop(`Failed in ${rust.join(" or ")}: see above the build's output.`);
  if (!built.passed) stop(`Failed in ${site.join(" or ")}.`);
  runInTurn(Object.keys(STEPS).filter((name) => ![...rust, ...site].includes(name)));
}

const asked = process.argv.slice(2);
const unknown = asked.find((name) => !Object.hasOwn(STEPS, name));
if (unknown) stop(`No step "${unknown}". The steps are: ${Object.keys(STEPS).join(", ")}.`);
needSystemPackages();
needBuildTools();
if (!process.env.BINGO_BOOK_MAPS)
  console.log("BINGO_BOOK_MAPS is not set: tests of real map files use generated ones.");
if (asked.length > 0) runInTurn(asked);
else await runAll();
console.log(`\nPassed: ${asked.join(", ") || "every check"}.`);
