// Bundles the page, the embed script and the package into a folder that any static host can serve.
import { createHash } from "node:crypto";
import { cpSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { build, transform } from "esbuild";
import { bundlePackage } from "./package.mjs";
import { filesIn, ROOT, stop } from "./run.mjs";
import { contentHash, sourceHash } from "./source-hash.mjs";

/** @type {import("esbuild").BuildOptions} */
const COMMON = {
  absWorkingDir: ROOT,
  bundle: true,
  minify: true,
  target: "es2022",
  charset: "utf8",
  legalComments: "eof",
};

/**
 * Style sheets become minified strings, for shadow roots to adopt.
 * @type {import("esbuild").Plugin}
 */
const styleSheets = {
  name: "style-sheets",
  setup(bundler) {
    bundler.onLoad({ filter: /\.css$/ }, async ({ path }) => {
      const options = { minify: true, target: ["chrome111", "firefox115", "safari16.4"] };
      const { code } = await transform(readFileSync(path, "utf8"), { ...options, loader: "css" });
      return { contents: code, loader: "text" };
    });
  },
};

/**
 * Every file under page/ has its content's hash in its name, so two releases can never mix.
 * @param {string} pkg
 */
async function bundlePage(pkg) {
  const { metafile } = await build({
    ...COMMON,
    entryPoints: ["www/entries/page/main.ts", "www/entries/embed/guest.ts"],
    outdir: join(pkg, "page"),
    format: "esm",
    splitting: true,
    entryNames: "[name]-[hash]",
    chunkNames: "[name]-[hash]",
    assetNames: "engine-[hash]",
    loader: { ".wasm": "file" },
    plugins: [styleSheets],
    metafile: true,
  });
  /** @param {string} source @returns {string[]} its bundle, last, after those that it imports */
  const bundlesOf = (source) => {
    const [file, bundle] =
      Object.entries(metafile.outputs).find(([, out]) => out.entryPoint === source) ??
      stop(`No bundle for ${source}`);
    const imports = bundle.imports.filter(({ kind }) => kind === "import-statement").map(({ path }) => path);
    return [...imports, file].map((path) => `./page/${basename(path)}`);
  };
  writeFileSync(
    join(pkg, "page.js"),
    bundlesOf("www/entries/page/main.ts")
      .map((file) => `import "${file}";\n`)
      .join(""),
  );
  const define = { GUEST_BUNDLE: JSON.stringify(bundlesOf("www/entries/embed/guest.ts").at(-1)) };
  await build({
    ...COMMON,
    entryPoints: ["www/entries/embed/loader.ts"],
    outfile: join(pkg, "embed.js"),
    format: "iife",
    charset: "ascii",
    define,
  });
}

/** @param {string} site the folder to fill */
export async function buildSite(site) {
  const pkg = join(site, "pkg");
  rmSync(site, { recursive: true, force: true });
  mkdirSync(pkg, { recursive: true });
  for (const file of ["index.html", "sw.js"]) cpSync(join(ROOT, file), join(site, file));
  cpSync(join(ROOT, "www", "entries", "app"), join(pkg, "app"), { recursive: true });
  await bundlePage(pkg);

  const sources = sourceHash();
  const offlineFiles = ["index.html", ...filesIn(site, "pkg").filter((file) => !file.endsWith("embed.js"))];
  const entryHash = createHash("sha256")
    .update(readFileSync(join(pkg, "page.js")))
    .digest("base64");
  const define = {
    RELEASE: JSON.stringify(sources),
    FILES: JSON.stringify(offlineFiles),
    ENTRY_INTEGRITY: `"sha256-${entryHash}"`,
  };
  await build({
    ...COMMON,
    entryPoints: ["www/entries/offline/worker.ts"],
    outfile: join(pkg, "offline.js"),
    format: "iife",
    define,
  });
  await bundlePackage(pkg);
  writeFileSync(join(pkg, "build.json"), `${JSON.stringify({ sources, content: contentHash(pkg) })}\n`);
}
