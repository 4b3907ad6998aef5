// Puts the page, the embed script and the package into a folder that any static host can serve.
import { createHash } from "node:crypto";
import { cpSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { bundleScript, GUEST, minifiedCss, PAGE } from "./bundle.mjs";
import { demoPage } from "./demo.mjs";
import { writePackage } from "./package.mjs";
import { preloadsOf } from "./preloads.mjs";
import { filesIn, ROOT, stop } from "./run.mjs";
import { contentHash, sourceHash } from "./source-hash.mjs";

/** @typedef {import("./bundle.mjs").Bundle} Bundle */

const PICTURE = "pkg/app/preview.png";
/** What only articles and chat apps ask for. */
const NOT_FOR_OFFLINE = /\/(embed\.js|demo\.html|preview\.png)$/;

/** Only the owner knows where the site is published, and may say so as package.json's `homepage`. */
function pictureAddress() {
  const { homepage } = JSON.parse(readFileSync(join(ROOT, "package.json"), "utf8"));
  return homepage ? new URL(PICTURE, homepage.replace(/\/?$/, "/")).href : PICTURE;
}

/**
 * The icons, the manifest and the document's own styles.
 * @param {string} folder
 */
function writeAppFiles(folder) {
  const source = join(ROOT, "www", "entries", "app");
  mkdirSync(folder);
  for (const file of filesIn(source)) {
    const path = join(source, file);
    writeFileSync(join(folder, file), file.endsWith(".css") ? minifiedCss(path) : readFileSync(path));
  }
}

/**
 * @param {string} site
 * @param {Bundle[]} bundles
 */
async function buildPage(site, bundles) {
  const pkg = join(site, "pkg");
  /** @param {string} entry */
  const addressOf = (entry) =>
    `./page/${bundles.find(({ sources }) => sources.includes(entry))?.name ?? stop(`No bundle holds ${entry}`)}`;
  mkdirSync(join(pkg, "page"));
  for (const { name, content } of bundles) writeFileSync(join(pkg, "page", name), content);
  writeFileSync(join(pkg, "page.js"), `import "${addressOf(PAGE)}";\n`);

  const guest = { GUEST_BUNDLE: addressOf(GUEST) };
  writeFileSync(join(pkg, "embed.js"), await bundleScript("www/entries/embed/loader.ts", guest));

  writeFileSync(join(pkg, "demo.html"), demoPage());

  const start = await bundleScript("www/entries/start/start.ts", { PRELOADS: preloadsOf(bundles, PAGE) });
  const document = readFileSync(join(ROOT, "www/entries/start/index.html"), "utf8");
  writeFileSync(
    join(site, "index.html"),
    document
      .replace(/<!-- start\.ts.*?-->/, () => `<script>${start.trim()}</script>`)
      .replace(PICTURE, pictureAddress),
  );
}

/**
 * @param {string} site
 * @param {string} release
 */
async function buildOfflineWorker(site, release) {
  const entryHash = createHash("sha256")
    .update(readFileSync(join(site, "pkg", "page.js")))
    .digest("base64");
  const worker = await bundleScript("www/entries/offline/worker.ts", {
    RELEASE: release,
    FILES: ["index.html", ...filesIn(site, "pkg").filter((file) => !NOT_FOR_OFFLINE.test(file))],
    ENTRY_INTEGRITY: `sha256-${entryHash}`,
  });
  writeFileSync(join(site, "pkg", "offline.js"), worker);
}

/**
 * @param {string} site the folder to fill
 * @param {Bundle[]} bundles the page's
 */
export async function buildSite(site, bundles) {
  const pkg = join(site, "pkg");
  const sources = sourceHash();
  rmSync(site, { recursive: true, force: true });
  mkdirSync(pkg, { recursive: true });
  cpSync(join(ROOT, "sw.js"), join(site, "sw.js"));
  writeAppFiles(join(pkg, "app"));
  await buildPage(site, bundles);
  await buildOfflineWorker(site, sources);
  writePackage(pkg);
  writeFileSync(join(pkg, "build.json"), `${JSON.stringify({ sources, content: contentHash(pkg) })}\n`);
}
