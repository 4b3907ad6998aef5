// Compiles the crate to wasm: once whole for the package, and once a part for the page.
import { appendFileSync, cpSync, existsSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { writeEntry } from "./engine-entry.mjs";
import { namedInOrder } from "./function-order.mjs";
import { filesIn, output, ROOT, run, stop } from "./run.mjs";
import { hashFiles, RUST_SOURCES } from "./source-hash.mjs";

/**
 * Each engine's parts, a Cargo feature `wasm-PART` apiece. "all" is the package's; the page loads
 * the others as it needs them.
 * @type {Record<string, string[]>}
 */
const PARTS = {
  all: ["hunt", "odds", "maps", "search", "staff", "city", "castle"],
  hunt: ["hunt", "odds", "search", "staff"],
  files: ["maps"],
  parts: ["parts"],
  city: ["city"],
  castle: ["castle"],
};
export const ENGINES = Object.keys(PARTS);

/** @param {string} name */
export const engineFolder = (name) => join(ROOT, "build", "wasm", name);

/** Panic messages would otherwise carry the builder's folders. */
function remapFlags() {
  const registry = join(process.env.CARGO_HOME ?? join(homedir(), ".cargo"), "registry", "src");
  const metadata = JSON.parse(
    output("cargo", [
      "metadata",
      "--format-version=1",
      "--all-features",
      "--filter-platform=wasm32-unknown-unknown",
    ]),
  );
  /** @type {string[]} */
  const manifests = metadata.packages.map((/** @type {{ manifest_path: string }} */ p) => p.manifest_path);
  // The folder under the registry is named after its host.
  const crates = new Set(
    manifests.filter((path) => path.startsWith(registry)).map((path) => join(path, "..", "..")),
  );
  const sysroot = output("rustc", ["--print", "sysroot"]);
  const prefixes = [`${sysroot}=rust`, ...[...crates].map((folder) => `${folder}=crates`)];
  return prefixes.map((prefix) => `--remap-path-prefix=${prefix}`).join("\x1f");
}

/** @param {string} wasm the file to rewrite */
function optimise(wasm) {
  // Inlining more saves raw bytes but hides repeats from gzip, which costs a tenth of the download.
  const passes = ["-Oz", "--one-caller-inline-max-function-size=20"];
  run("wasm-opt", [...passes, "--strip-debug", "--strip-producers", wasm, "-o", wasm]);
  writeFileSync(wasm, namedInOrder(readFileSync(wasm)));
  run("wasm-opt", [
    "--reorder-functions-by-name",
    "--strip-debug",
    "--strip-target-features",
    wasm,
    "-o",
    wasm,
  ]);
}

/**
 * Builds one engine into its folder, unless it is already there from the same sources.
 * @param {string} name one of ENGINES
 * @param {boolean} quick skip optimising
 */
export async function buildEngine(name, quick) {
  const parts = PARTS[name] ?? stop(`No engine "${name}"`);
  /** @type {string[]} */
  const games = parts.map((part) => (part === "city" || part === "castle" ? part : "hunt"));
  const otherPaths = ["hunt", "city", "castle"]
    .filter((game) => !games.includes(game))
    .flatMap((game) => [`src/${game}/`, `src/wasm/${game}.rs`]);
  const isOwn = (/** @type {string} */ file) => !otherPaths.some((path) => file.startsWith(path));
  const sources = RUST_SOURCES.flatMap((path) => filesIn(ROOT, path)).filter(isOwn);
  const stamp = `${hashFiles(ROOT, sources)} ${quick ? "quick" : "release"}`;
  const folder = engineFolder(name);
  const stampFile = join(folder, "stamp");
  if (existsSync(stampFile) && readFileSync(stampFile, "utf8") === stamp) return;

  rmSync(folder, { recursive: true, force: true });
  const pack = [
    "--quiet",
    "build",
    quick ? "--dev" : "--release",
    "--target=bundler",
    "--mode=no-install",
    "--no-pack",
    "--no-opt",
    `--out-dir=${folder}`,
  ];
  const features = ["--no-default-features", `--features=${parts.map((part) => `wasm-${part}`).join()}`];
  // At "z", Cargo.toml's level, the dice's step stays a call, which makes `simulate` far slower.
  // The planner's inner loops suffer alike.
  const needsSpeed = parts.includes("odds") || parts.includes("search");
  const speed = needsSpeed && { CARGO_PROFILE_RELEASE_OPT_LEVEL: "s" };
  const env = quick ? {} : { CARGO_ENCODED_RUSTFLAGS: remapFlags(), ...speed };
  run("wasm-pack", [...pack, "--", ...features], env);
  const wasm = join(folder, "bingo_book_bg.wasm");
  if (!quick) optimise(wasm);
  // The page imports the wasm as a URL, which these types of its raw exports would hide.
  rmSync(`${wasm}.d.ts`);
  renameSync(join(folder, "bingo_book.d.ts"), join(folder, "bingo_book_bg.d.ts"));
  await writeEntry(folder);
  writeFileSync(stampFile, stamp);
}

/** Compiles the crate once instead of once an engine. */
export async function buildQuickEngines() {
  await buildEngine("all", true);
  for (const name of ENGINES.slice(1)) {
    cpSync(engineFolder("all"), engineFolder(name), { recursive: true });
    // A custom section, since the bundler would merge files of equal bytes.
    const section = Buffer.from([0, name.length + 1, name.length, ...Buffer.from(name)]);
    appendFileSync(join(engineFolder(name), "bingo_book_bg.wasm"), section);
    await writeEntry(engineFolder(name));
  }
}
