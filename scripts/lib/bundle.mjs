// Turns the TypeScript, style sheets and engines under www/ into files for browsers.
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { transform } from "lightningcss";
import { rolldown } from "rolldown";
import { ROOT } from "./run.mjs";

/** The oldest browsers that the page supports, as Lightning CSS writes versions. */
const BROWSERS = { chrome: 111 << 16, firefox: 115 << 16, safari: (16 << 16) | (4 << 8) };

/** @param {string} path */
export function minifiedCss(path) {
  const { code } = transform({ filename: path, code: readFileSync(path), minify: true, targets: BROWSERS });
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
 * @param {import("rolldown").OutputOptions} output
 * @param {Record<string, unknown>} [constants]
 */
async function bundle(entries, output, constants = {}) {
  const define = Object.fromEntries(
    Object.entries(constants).map(([name, value]) => [name, JSON.stringify(value)]),
  );
  const bundler = await rolldown({
    cwd: ROOT,
    input: entries.map((entry) => join(ROOT, entry)),
    tsconfig: "tsconfig.json",
    // Otherwise lazy bundles may import the page's entry, and so start the page inside an article.
    preserveEntrySignatures: "strict",
    transform: { target: "es2022", define },
    plugins: [styleSheets, engines, workers],
    checks: { pluginTimings: false },
  });
  try {
    return (
      await bundler.generate({
        minify: true,
        comments: { legal: true, annotation: false, jsdoc: false },
        ...output,
      })
    ).output;
  } finally {
    await bundler.close();
  }
}

/**
 * One classic script, with all that it imports. It is ASCII, as it may run in a page of any encoding.
 * @param {string} entry
 * @param {Record<string, unknown>} constants values for the names that it declares
 */
export async function bundleScript(entry, constants) {
  const [{ code }] = await bundle([entry], { format: "iife" }, constants);
  return code.replace(/[^\0-~]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`);
}

/**
 * @typedef {object} Bundle
 * @property {string} name
 * @property {string | Uint8Array} content
 * @property {string[]} sources the modules in it, relative to the checkout
 * @property {string[]} needs the bundles and engines that it imports outright
 * @property {string[]} mayLoad the bundles that it imports on demand
 */

/** @param {string} text */
const withCapitalHashes = (text) =>
  text.replace(/-[\da-z]{8}(?=\.(js|wasm)\b)/g, (hash) => hash.toUpperCase());

/**
 * Modules split at each `import()`. Every name holds its content's hash, so two releases can never mix.
 * @param {string[]} entries
 * @returns {Promise<Bundle[]>}
 */
export async function bundleModules(entries) {
  const files = await bundle(entries, {
    format: "esm",
    entryFileNames: "[name]-[hash].js",
    hashCharacters: "base36",
  });
  const wasm = files.filter(({ type }) => type === "asset").map(({ fileName }) => fileName);
  return files.map((file) => {
    const name = withCapitalHashes(file.fileName);
    if (file.type === "asset") return { name, content: file.source, sources: [], needs: [], mayLoad: [] };
    const modules = [...file.moduleIds, ...(file.facadeModuleId ? [file.facadeModuleId] : [])];
    return {
      name,
      content: withCapitalHashes(file.code),
      sources: modules.map((path) => path.slice(ROOT.length).replaceAll("\\", "/")),
      needs: [...wasm.filter((each) => file.code.includes(each)), ...file.imports].map(withCapitalHashes),
      mayLoad: file.dynamicImports.map(withCapitalHashes),
    };
  });
}
