// Compiles the crate to wasm: whole for the package, and in five smaller engines for the page.
import { cpSync, existsSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { join, resolve } from "node:path";
import { filesIn, output, ROOT, runAsync } from "./run.mjs";
import { hashFiles, RUST_SOURCES } from "./source-hash.mjs";
import { needBuildTools } from "./tools.mjs";

/** Each engine's Cargo features. "all" is the package's; the page loads the others as it needs them. */
export const ENGINE_FEATURES = {
  all: ["wasm-all"],
  hunt: ["wasm-hunt"],
  files: ["wasm-maps"],
  parts: ["wasm-parts"],
  city: ["wasm-city"],
  castle: ["wasm-castle"],
};

const TARGET = "wasm32-unknown-unknown";
const CARGO_OUTPUT = resolve(ROOT, process.env.CARGO_TARGET_DIR ?? "target");
const WASM = "bingo_book_bg.wasm";

/** Where `#engine/NAME` is imported from. @param {string} name */
export const engineFolder = (name) => join(ROOT, "build", "wasm", name);
/** Builds are kept apart from that, so that a quick one does not cost the optimised ones. @param {string} name */
const keptFolder = (name) => join(ROOT, "build", "engines", name);

/** @typedef {Record<string, string>} Hashes by file */

/** @returns {Hashes} */
const rustHashes = () =>
  Object.fromEntries(
    RUST_SOURCES.flatMap((path) => filesIn(ROOT, path)).map((file) => [file, hashFiles(ROOT, [file])]),
  );

/**
 * @param {string} folder
 * @param {Hashes} hashes
 */
function isCurrent(folder, hashes) {
  const stamp = join(folder, "sources.json");
  if (!existsSync(stamp)) return false;
  return Object.entries(JSON.parse(readFileSync(stamp, "utf8"))).every(
    ([file, hash]) => hashes[file] === hash,
  );
}

/**
 * @param {string} folder
 * @param {Hashes} hashes
 */
const stamp = (folder, hashes) => writeFileSync(join(folder, "sources.json"), JSON.stringify(hashes));

/** Panic messages would otherwise carry the builder's folders. */
function remapFlags() {
  const registry = join(process.env.CARGO_HOME ?? join(homedir(), ".cargo"), "registry", "src");
  const metadata = JSON.parse(
    output("cargo", ["metadata", "--format-version=1", "--all-features", `--filter-platform=${TARGET}`]),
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

/**
 * Fills a folder with the wasm, its JavaScript and its types.
 * @param {string} folder
 * @param {string[]} features
 * @param {"dev" | "release"} profile
 * @param {Hashes} hashes
 * @returns {Promise<Hashes>} those of the files that it was made from, which leaves out the other games
 */
async function compile(folder, features, profile, hashes) {
  needBuildTools();
  // Cargo skips link-time optimisation for a crate that is also built as a Rust library.
  const crate = ["--lib", "--crate-type=cdylib", "--no-default-features", `--features=${features.join()}`];
  await runAsync(
    "cargo",
    ["rustc", ...crate, `--profile=${profile}`, `--target=${TARGET}`, `--target-dir=${CARGO_OUTPUT}`],
    profile === "release" ? { CARGO_ENCODED_RUSTFLAGS: remapFlags() } : {},
  );
  const compiled = join(CARGO_OUTPUT, TARGET, profile === "dev" ? "debug" : profile, "bingo_book");
  rmSync(folder, { recursive: true, force: true });
  await runAsync("wasm-bindgen", [
    `${compiled}.wasm`,
    `--out-dir=${folder}`,
    "--target=web",
    "--omit-default-module-path",
    "--remove-name-section",
    "--remove-producers-section",
  ]);
  // The page imports the wasm as a URL, which these types of its raw exports would hide.
  rmSync(join(folder, `${WASM}.d.ts`));
  const read = readFileSync(`${compiled}.d`, "utf8").replaceAll("\\", "/");
  return Object.fromEntries(
    Object.entries(hashes).filter(([file]) => !file.startsWith("src/") || read.includes(file)),
  );
}

/** @param {string} wasm the file to rewrite */
function optimise(wasm) {
  // Inlining more saves raw bytes but hides repeats from gzip, which costs a tenth of the download.
  const passes = ["-Oz", "--one-caller-inline-max-function-size=20", "--strip-target-features"];
  return runAsync("wasm-opt", [...passes, wasm, "-o", wasm]);
}

/** @param {(name: string) => string} source the folder of each engine's build */
function putInPlace(source) {
  for (const name of Object.keys(ENGINE_FEATURES))
    cpSync(source(name), engineFolder(name), { recursive: true });
}

/** Builds the engines whose sources have changed. Each is optimised while the next compiles. */
export async function buildEngines() {
  const hashes = rustHashes();
  const optimising = [];
  for (const [name, features] of Object.entries(ENGINE_FEATURES)) {
    const folder = keptFolder(name);
    if (isCurrent(folder, hashes)) continue;
    const sources = await compile(folder, features, "release", hashes);
    optimising.push(optimise(join(folder, WASM)).then(() => stamp(folder, sources)));
  }
  await Promise.all(optimising);
  putInPlace(keptFolder);
}

/** One incremental build of the whole crate stands in for every engine. */
export async function buildQuickEngines() {
  const hashes = rustHashes();
  const folder = keptFolder("quick");
  if (!isCurrent(folder, hashes)) stamp(folder, await compile(folder, ENGINE_FEATURES.all, "dev", hashes));
  putInPlace(() => folder);
}
