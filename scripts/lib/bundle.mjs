// Turns the TypeScript, style sheets and engines under www/ into files for browsers.
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { bundle } from "lightningcss";
import { build, watch } from "rolldown";
import { ROOT } from "./run.mjs";

export const PAGE = "www/entries/page/main.ts";
export const GUEST = "www/entries/embed/guest.ts";

/** The oldest browsers that the page supports, as Lightning CSS writes versions. */
const BROWSERS = { chrome: 111 << 16, firefox: 115 << 16, safari: (16 << 16) | (4 << 8) };

/** @param {string} path */
export function minifiedCss(path) {
  const { code } = bundle({ filename: path, minify: true, targets: BROWSERS });
  return code.toString();
}

/**
 * Style sheets become strings, for shadow roots to adopt.
 * @type {import("rolldown").Plugin}
 */
const styleSheets = {
  name: "style-sheets",
  load: { filter: { id: /\.css$/ }, handler: (path) => ({ code: minifiedCss(path), moduleType: "text" }) },
};

/**
 * An engine's wasm is copied beside the bundles, and its import gives its address.
 * @type {import("rolldown").Plugin}
 */
const engines = {
  name: "engines",
  load: {
    filter: { id: /\.wasm$/ },
    handler(path) {
      const source = readFileSync(path);
      // Named here, because the bundler would merge the like engines of a quick build.
      const hash = createHash("sha256").update(source).digest("hex").slice(0, 8);
      const fileName = `engine-${basename(dirname(path))}-${hash}.wasm`;
      this.emitFile({ type: "asset", fileName, source });
      return { code: `export default "./${fileName}";`, moduleType: "js" };
    },
  },
};

/**
 * `import address from "./jobs.ts?worker"` makes that module an entry of its own, and gives its address.
 * @type {import("rolldown").Plugin}
 */
const workers = {
  name: "workers",
  load: {
    filter: { id: /\?worker$/ },
    handler(path) {
      const chunk = this.emitFile({ type: "chunk", id: path.replace(/\?worker$/, "") });
      return { code: `export default import.meta.ROLLUP_FILE_URL_${chunk};`, moduleType: "js" };
    },
  },
};

/**
 * @param {string[]} entries
 * @param {Record<string, string>} [define]
 * @satisfies {(...args: never) => import("rolldown").InputOptions}
 */
const inputOptions = (entries, define = {}) => ({
  cwd: ROOT,
  input: entries.map((entry) => join(ROOT, entry)),
  tsconfig: "tsconfig.json",
  // Otherwise lazy bundles may import the page's entry, and so start the page inside an article.
  preserveEntrySignatures: /** @type {const} */ ("strict"),
  transform: { target: "es2022", define },
  plugins: [styleSheets, engines, workers],
  checks: { pluginTimings: false },
});

const MINIFIED = { minify: true, comments: { legal: true, annotation: false, jsdoc: false } };
/**
 * Split at each `import()`. Every name holds its content's hash, so two releases can never mix.
 * @type {import("rolldown").OutputOptions}
 */
const MODULES = { format: "esm", entryFileNames: "[name]-[hash].js", hashCharacters: "base36" };

/**
 * One classic script, with all that it imports. It is ASCII, as it may run in a page of any encoding.
 * @param {string} entry
 * @param {Record<string, unknown>} constants values for the names that it declares
 */
export async function bundleScript(entry, constants) {
  const define = Object.fromEntries(
    Object.entries(constants).map(([name, value]) => [name, JSON.stringify(value)]),
  );
  const { output } = await build({
    ...inputOptions([entry], define),
    output: { ...MINIFIED, format: "iife" },
    write: false,
  });
  return output[0].code.replace(
    /[^\0-~]/g,
    (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
}

/**
 * @typedef {object} Bundle
 * @property {string} name
 * @property {string | Uint8Array} content
 * @property {string[]} sources the modules in it, relative to the checkout
 * @property {string[]} needs the bundles and engines that it imports outright
 */

/**
 * @param {(import("rolldown").OutputChunk | import("rolldown").OutputAsset)[]} files
 * @returns {Bundle[]}
 */
function toBundles(files) {
  const wasm = files.filter(({ type }) => type === "asset").map(({ fileName }) => fileName);
  return files.map((file) => {
    const name = file.fileName;
    if (file.type === "asset") return { name, content: file.source, sources: [], needs: [] };
    const modules = [...file.moduleIds, ...(file.facadeModuleId ? [file.facadeModuleId] : [])];
    return {
      name,
      content: file.code,
      sources: modules.map((path) => path.slice(ROOT.length).replaceAll("\\", "/")),
      needs: [...wasm.filter((each) => file.code.includes(each)), ...file.imports],
    };
  });
}

/** The modules of the page and of articles' widgets, with their engines. */
export async function bundlePage() {
  const { output } = await build({
    ...inputOptions([PAGE, GUEST]),
    output: { ...MINIFIED, ...MODULES },
    write: false,
  });
  return toBundles(output);
}

/**
 * The same, readable and with source maps, now and whenever a source changes.
 * @param {object} steps
 * @param {() => string[]} steps.alsoWatch files that are not imported, relative to the checkout
 * @param {() => Promise<void>} steps.before
 * @param {(bundles: Bundle[]) => Promise<void>} steps.after
 */
export function watchPage({ alsoWatch, before, after }) {
  const options = inputOptions([PAGE, GUEST]);
  options.plugins.push({
    name: "steps",
    buildStart() {
      for (const file of alsoWatch()) this.addWatchFile(join(ROOT, file));
      return before();
    },
    generateBundle: (_, files) => after(toBundles(Object.values(files))),
  });
  return watch({
    ...options,
    output: { ...MODULES, sourcemap: "inline" },
    // `before` writes the engines, which must not set off another round.
    watch: { skipWrite: true, exclude: /[\\/]build[\\/]wasm[\\/]/ },
  });
}
