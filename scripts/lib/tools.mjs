// Finds or installs what building and testing need. Where it may not install, it says what to.
import {
  existsSync,
  lstatSync,
  mkdirSync,
  readFileSync,
  rmSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { homedir } from "node:os";
import { delimiter, join } from "node:path";
import { output, ROOT, run, stop, tryRun, which } from "./run.mjs";

/** Outside the checkout, so that a clean clone does not compile the tools again. */
const TOOLS = process.env.BINGO_BOOK_TOOLS ?? join(homedir(), ".cache", "bingo-book");
const WASM_TARGET = "wasm32-unknown-unknown";
export const MEDIAWIKI = process.env.BINGO_BOOK_MEDIAWIKI ?? "/usr/share/mediawiki";

/** @param {string} folder */
function putOnPath(folder) {
  process.env.PATH = folder + delimiter + process.env.PATH;
}

/**
 * @param {string} prefix
 * @param {string[]} packages
 * @returns {boolean}
 */
function condaInstall(prefix, packages) {
  const args = ["create", "-y", "-q", "-p", prefix, "-c", "conda-forge", ...packages];
  return Boolean(which("micromamba")) && tryRun("micromamba", args);
}

/** They are listed apart from the package, or npm would install them for all who take it from git. */
export function needNodeModules() {
  const [tools, link] = [join(ROOT, "tools"), join(ROOT, "node_modules")];
  const installed = join(tools, "node_modules", ".package-lock.json");
  const wanted = statSync(join(tools, "package-lock.json")).mtimeMs;
  if (!existsSync(installed) || statSync(installed).mtimeMs < wanted) {
    const npm = process.env.npm_execpath;
    const args = ["ci", `--prefix=${tools}`, "--include=dev", "--no-audit", "--no-fund"];
    if (npm) run(process.execPath, [npm, ...args]);
    else run("npm", args);
  }
  if (!lstatSync(link, { throwIfNoEntry: false })?.isSymbolicLink()) {
    rmSync(link, { recursive: true, force: true });
    symlinkSync(join("tools", "node_modules"), link);
  }
  putOnPath(join(ROOT, "node_modules", ".bin"));
}

function needWasmTarget() {
  const hasTarget = () => existsSync(output("rustc", ["--print", "target-libdir", "--target", WASM_TARGET]));
  if (hasTarget()) return;
  const prefix = join(TOOLS, "rust");
  if (!existsSync(join(prefix, "bin"))) {
    if (which("rustup") && tryRun("rustup", ["target", "add", WASM_TARGET]) && hasTarget()) return;
    condaInstall(prefix, ["rust=1.96.0", `rust-std-${WASM_TARGET}=1.96.0`]);
  }
  putOnPath(join(prefix, "bin"));
  if (!hasTarget())
    stop(`Install Rust 1.88 or later with rustup, then run: rustup target add ${WASM_TARGET}`);
}

function needWasmPack() {
  const prefix = join(TOOLS, "wasm-pack");
  putOnPath(join(prefix, "bin"));
  if (which("wasm-pack") || condaInstall(prefix, ["wasm-pack"])) return;
  if (!tryRun("cargo", ["install", "wasm-pack", "--root", prefix]))
    stop("Install wasm-pack: cargo install wasm-pack");
}

function needWasmBindgen() {
  const manifest = readFileSync(join(ROOT, "Cargo.toml"), "utf8");
  const version =
    /^wasm-bindgen = \{ version = "=([\d.]+)"/m.exec(manifest)?.[1] ??
    stop("Cargo.toml must pin wasm-bindgen exactly.");
  const prefix = join(TOOLS, `wasm-bindgen-${version}`);
  putOnPath(join(prefix, "bin"));
  if (output("wasm-bindgen", ["--version"]).split(" ")[1] === version) return;
  const args = ["install", "wasm-bindgen-cli", "--version", version];
  if (!tryRun("cargo", [...args, "--root", prefix]))
    stop(`Install wasm-bindgen's CLI: cargo ${args.join(" ")}`);
}

export function needBuildTools() {
  needNodeModules();
  needWasmTarget();
  needWasmPack();
  needWasmBindgen();
}

/** @returns {string | undefined} */
export const findChromium = () =>
  process.env.BINGO_BOOK_CHROMIUM ?? which("chromium", "chromium-browser", "google-chrome");
/** @returns {string | undefined} Chromium without its windows and toolbars, which cost more than most tests do */
export const findHeadlessChromium = () =>
  process.env.BINGO_BOOK_CHROMIUM ?? which("chromium-headless-shell", "chrome-headless-shell");
/** @returns {string | undefined} */
export const findFirefox = () => process.env.BINGO_BOOK_FIREFOX ?? which("firefox-esr", "firefox");

const DEBIAN_PACKAGES = {
  chromium: findChromium,
  "chromium-driver": () => which("chromedriver"),
  "chromium-headless-shell": findHeadlessChromium,
  "firefox-esr": findFirefox,
  mediawiki: () => existsSync(join(MEDIAWIKI, "maintenance")),
  "php-cli": () => which("php"),
  "php-sqlite3": () => output("php", ["-m"]).includes("pdo_sqlite"),
  "webkit2gtk-driver": () => which("WebKitWebDriver"),
  xvfb: () => which("Xvfb"),
};

/** @param {string[]} [only] Debian's names of those needed; all by default */
export function needSystemPackages(only = Object.keys(DEBIAN_PACKAGES)) {
  const entries = Object.entries(DEBIAN_PACKAGES);
  const missing = entries
    .filter(([name, isThere]) => only.includes(name) && !isThere())
    .map(([name]) => name);
  if (missing.length === 0) return;
  const install = [
    "install",
    "-y",
    "--no-install-recommends",
    ...missing,
    "fonts-dejavu-core",
    "fonts-liberation",
  ];
  if (process.getuid?.() !== 0 || !which("apt-get")) {
    stop(
      `Missing: ${missing.join(", ")}. On Debian, run:\n  sudo apt-get ${install.join(" ")}\n` +
        "Elsewhere, put the same programs on PATH, or set BINGO_BOOK_CHROMIUM, BINGO_BOOK_FIREFOX and BINGO_BOOK_MEDIAWIKI.",
    );
  }
  run("apt-get", ["update"]);
  run("apt-get", install, { DEBIAN_FRONTEND: "noninteractive" });
}

/** @returns {Record<string, string>} what makes the wasm test runner use BINGO_BOOK_CHROMIUM, if set */
export function webdriverSettings() {
  const binary = process.env.BINGO_BOOK_CHROMIUM;
  if (!binary) return {};
  const settings = JSON.parse(readFileSync(join(ROOT, "webdriver.json"), "utf8"));
  settings["goog:chromeOptions"].binary = binary;
  const file = join(ROOT, "build", "webdriver.json");
  mkdirSync(join(ROOT, "build"), { recursive: true });
  writeFileSync(file, JSON.stringify(settings));
  return { WASM_BINDGEN_TEST_WEBDRIVER_JSON: file };
}
