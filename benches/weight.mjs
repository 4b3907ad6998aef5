// What a view downloads, gzipped.
import { gzipSync } from "node:zlib";
import { serve, siteFile } from "../scripts/lib/server.mjs";

/** In KB of 1,000 bytes. */
export const HUNT_LIMIT = 165;
export const EMBED_LIMIT = 3;

/** @param {string | Uint8Array} content */
export const gzippedKb = (content) => gzipSync(content).length / 1000;

/** In place of a view: the demo article, which has every part and many figures. */
export const ALL_PARTS = "parts";

/**
 * Opens a view in a new browser profile, with the offline cache off.
 * @param {import("@playwright/test").Browser} browser
 * @param {string} folder the site
 * @param {string} view
 * @returns {Promise<{ total: number, wasm: number, files: Map<string, string | Uint8Array> }>}
 */
export async function weigh(browser, folder, view) {
  /** @type {Map<string, string | Uint8Array>} */
  const files = new Map();
  const server = await serve(async (path) => {
    const reply = await siteFile(folder, path);
    files.set(path, reply.body);
    return reply;
  });
  const page = await browser.newPage({ serviceWorkers: "block", locale: "pt-BR" });
  if (view === ALL_PARTS) {
    await page.setViewportSize({ width: 1280, height: 4000 });
    await page.goto(`${server.url}pkg/demo.html`);
    await page.locator(".part").nth(4).waitFor();
  } else {
    await page.goto(`${server.url}?view=${view}`);
    await page.locator(".view").waitFor();
  }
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
