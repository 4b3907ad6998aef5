// Puts the page, the embed script and the package into a folder that any static host can serve.
import { createHash } from "node:crypto";
import { cpSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { bundleModules, bundleScript, minifiedCss } from "./bundle.mjs";
import { demoPage } from "./demo.mjs";
import { bundlePackage } from "./package.mjs";
import { bundleOf, preloadsOf } from "./preloads.mjs";
import { filesIn, ROOT } from "./run.mjs";
import { contentHash, sourceHash } from "./source-hash.mjs";

const PAGE = "www/entries/page/main.ts";
const GUEST = "www/entries/embed/guest.ts";
const PICTURE = "pkg/app/preview.png";
/** What only articles and chat apps ask for. */
const NOT_FOR_OFFLINE = /\/(embed\.js|demo\.html|preview\.png)$/;

/** Only the owner knows where the site is published, and may say so as package.json's `homepage`. */
function pictureAddress() {
  const { homepage } = JSON.parse(readFileSync(join(ROOT, "package.json"), "utf8"));
  return homepage ? new URL(PICTURE, homepage.replace(/\/?$/, "/")).href : PICTURE;
}

/** @param {string} site */
async function buildPage(site) {
  const pkg = join(site, "pkg");
  const bundles = await bundleModules([PAGE, GUEST]);
  mkdirSync(join(pkg, "page"));
  for (const { name, content } of bundles) writeFileSync(join(pkg, "page", name), content);
  writeFileSync(join(pkg, "page.js"), `import "./page/${bundleOf(bundles, PAGE).name}";\n`);

  const guest = { GUEST_BUNDLE: `./page/${bundleOf(bundles, GUEST).name}` };
  writeFileSync(join(pkg, "embed.js"), await bundleScript("www/entries/embed/loader.ts", guest));

  writeFileSync(join(pkg, "demo.html"), demoPage());
  writeFileSync(join(pkg, "app", "page.css"), minifiedCss(join(ROOT, "www/entries/app/page.css")));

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

/** @param {string} site the folder to fill */
export async function buildSite(site) {
  const pkg = join(site, "pkg");
  const sources = sourceHash();
  rmSync(site, { recursive: true, force: true });
  mkdirSync(pkg, { recursive: true });
  cpSync(join(ROOT, "sw.js"), join(site, "sw.js"));
  cpSync(join(ROOT, "www", "entries", "app"), join(pkg, "app"), { recursive: true });
  await buildPage(site);
  await buildOfflineWorker(site, sources);
  await bundlePackage(pkg);
  writeFileSync(join(pkg, "build.json"), `${JSON.stringify({ sources, content: contentHash(pkg) })}\n`);
}
