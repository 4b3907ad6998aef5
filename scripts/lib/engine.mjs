// Compiles the crate to wasm: once whole for the package, and once a part for the page.
import { appendFileSync, cpSync, existsSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { filesIn, output, ROOT, run, stop } from "./run.mjs";
import { hashFiles, RUST_SOURCES } from "./source-hash.mjs";

/**
 * Each engine's parts, a Cargo feature `wasm-PART` apiece. "all" is the package's; the page loads
 * the others as it needs them.
 * @type {Record<string, string[]>}
 */
const PARTS = {
  all: ["hunt", "odds", "maps", "city", "castle"],
  hunt: ["hunt"],
  odds: ["odds"],
  "hunt-odds": ["hunt", "odds"],
  maps: ["maps"],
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

/**
 * @param {string} text
 * @param {RegExp} pattern
 * @param {string} replacement
 */
export function mustReplace(text, pattern, replacement) {
  if (!pattern.test(text))
    stop(`wasm-bindgen's glue no longer matches ${pattern}; update ${import.meta.url}`);
  return text.replace(pattern, replacement);
}

/**
 * Gives the two errors that the glue itself can throw the same shape as the engine's.
 * @param {string} glue
 */
function withErrorContract(glue) {
  const refuse = `
function refuse(code, message, path) {
    const problem = { code, ...(path && { path }), message, details: {} };
    throw Object.assign(new Error(message), { name: "BingoBookError", code, ...(path && { path }), problems: [problem] });
}
const notReady = new Proxy({}, { get: () => refuse("not-initialised", "call and await init() first") });
`;
  let patched = mustReplace(glue, /^let (wasmModule.*), wasm;$/m, `${refuse}let $1, wasm = notReady;`);
  patched = mustReplace(patched, /wasm !== undefined/g, "wasm !== notReady");
  if (!patched.includes("_assertClass")) return patched;
  const assertClass = `function _assertClass(instance, klass) {
    try {
        if (instance instanceof klass && instance.__wbg_ptr) return;
    } catch {}
    refuse("wrong-type", "atlas: expected an Atlas", "atlas");
}`;
  return mustReplace(patched, /^function _assertClass.*?^}/ms, assertClass);
}

/**
 * Lets a fuller engine answer for this one's exports.
 * @param {string} folder
 */
function addAdopt(folder) {
  const glue = join(folder, "bingo_book.js");
  const names = [...readFileSync(glue, "utf8").matchAll(/^export (?:class|function) (\w+)/gm)].map(
    (m) => m[1],
  );
  appendFileSync(glue, `export function adopt(engine) { ({ ${names.join(", ")} } = engine); }\n`);
  appendFileSync(join(folder, "bingo_book.d.ts"), "export function adopt(engine: object): void;\n");
}

/**
 * Builds one engine into its folder, unless it is already there from the same sources.
 * @param {string} name one of ENGINES
 * @param {boolean} quick skip optimising
 */
export function buildEngine(name, quick) {
  const parts = PARTS[name] ?? stop(`No engine "${name}"`);
  const games = parts.map((part) => (part === "odds" || part === "maps" ? "hunt" : part));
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
    "--target=web",
    "--mode=no-install",
    "--no-pack",
    "--no-opt",
    `--out-dir=${folder}`,
  ];
  const features = ["--no-default-features", `--features=${parts.map((part) => `wasm-${part}`).join()}`];
  run("wasm-pack", [...pack, "--", ...features], quick ? {} : { CARGO_ENCODED_RUSTFLAGS: remapFlags() });
  const wasm = join(folder, "bingo_book_bg.wasm");
  // Inlining saves raw bytes but hides repeats from gzip, which costs a tenth of the download.
  const optimise = ["-Oz", "--one-caller-inline-max-function-size=0"];
  if (!quick) run("wasm-opt", [...optimise, "--strip-debug", "--strip-producers", wasm, "-o", wasm]);
  // The page imports the wasm as a URL, which these types of its raw exports would hide.
  rmSync(`${wasm}.d.ts`);
  const glue = join(folder, "bingo_book.js");
  writeFileSync(glue, withErrorContract(readFileSync(glue, "utf8")));
  if (name !== "all") addAdopt(folder);
  writeFileSync(stampFile, stamp);
}

/** Compiles the crate once instead of once a part. */
export function buildQuickEngines() {
  buildEngine("all", true);
  for (const name of ENGINES.slice(1)) {
    cpSync(engineFolder("all"), engineFolder(name), { recursive: true });
    addAdopt(engineFolder(name));
  }
}
