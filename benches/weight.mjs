// What a view downloads, gzipped.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { filesIn } from "../scripts/lib/run.mjs";
import { serve, siteFile } from "../scripts/lib/server.mjs";

/** In KB of 1,000 bytes. They catch accidents: if honest work passes one, raise it. */
export const HUNT_LIMIT = 450;
export const PAGE_LIMIT = 1100;
export const PARTS_LIMIT = 180;
export const EMBED_LIMIT = 3;

/** @param {string | Uint8Array} content */
const gzippedKb = (content) => gzipSync(content).length / 1000;

/**
 * @param {string} folder the site
 * @param {string} path a file or a folder in it
 */
export const weighFiles = (folder, path) =>
  filesIn(folder, path).reduce((sum, file) => sum + gzippedKb(readFileSync(join(folder, file))), 0);

/** In place of a view: the demo article, which has every part and many figures. */
export const ALL_PARTS = "parts";

/**
 * Opens a view in a new browser profile. A file that is asked for twice counts once.
 * @param {import("@playwright/test").Browser} browser
 * @param {string} folder the site
 * @param {string} view
 * @param {"block" | "allow"} serviceWorkers "allow" waits until the site is kept for offline use
 * @returns {Promise<{ total: number, wasm: number, files: Map<string, string | Uint8Array> }>}
 */
export async function weigh(browser, folder, view, serviceWorkers = "block") {
  /** @type {Map<string, string | Uint8Array>} */
  const files = new Map();
  const server = await serve(async (path) => {
    const reply = await siteFile(folder, path);
    // The service worker asks for the document by its name.
    files.set(path === "/" ? "/index.html" : path, reply.body);
    return reply;
  });
  const page = await browser.newPage({ serviceWorkers, locale: "pt-BR" });
  if (view === ALL_PARTS) {
    await page.setViewportSize({ width: 1280, height: 4000 });
    await page.goto(`${server.url}pkg/demo.html`);
    await page.locator(".part").nth(4).waitFor();
  } else {
    await page.goto(`${server.url}?view=${view}`);
    await page.locator(".view").waitFor();
  }
  if (serviceWorkers === "allow") await page.waitForFunction(() => navigator.serviceWorker.controller);
  await page.waitForLoadState("networkidle");
  await page.close();
  server.close();
  // The article is its author's.
  files.delete("/pkg/demo.html");
  /** @param {string} ending */
  const sum = (ending) =>
    [...files]
      .filter(([path]) => path.endsWith(ending))
      .reduce((total, [, body]) => total + gzippedKb(body), 0);
  return { total: sum(""), wasm: sum(".wasm"), files };
}

/**
 * @param {string} name
 * @param {{ total: number, wasm?: number }} weight
 * @param {number} [limit]
 * @returns {import("./row.mjs").Row}
 */
const row = (name, { total, wasm }, limit) => ({
  name: `${name}, gzipped`,
  value: `${total.toFixed(total < 10 ? 1 : 0)} KB${wasm ? ` (wasm ${wasm.toFixed(0)})` : ""}`,
  target: limit ? `≤ ${limit.toLocaleString("en")} KB` : "",
  met: !limit || total <= limit,
});

/**
 * @param {import("@playwright/test").Browser} browser
 * @param {string} folder the site
 * @param {string[]} views
 */
export async function measure(browser, folder, views) {
  const rows = [row("embed.js", { total: weighFiles(folder, "pkg/embed.js") }, EMBED_LIMIT)];
  for (const view of views)
    rows.push(
      row(`${view} view`, await weigh(browser, folder, view), view === "hunt" ? HUNT_LIMIT : undefined),
    );
  return [
    ...rows,
    row("Every part and figure in one article", await weigh(browser, folder, ALL_PARTS), PARTS_LIMIT),
    row("All of pkg/page", { total: weighFiles(folder, "pkg/page") }, PAGE_LIMIT),
    row(
      "A first visit with all that the service worker fetches",
      await weigh(browser, folder, "hunt", "allow"),
    ),
  ];
}
