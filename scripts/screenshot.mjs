// node scripts/screenshot.mjs FOLDER QUERY...
// Shoots build/site at 360 and 1280 px, light and dark, for each query such as "view=split".
import { join } from "node:path";
import { chromium } from "@playwright/test";
import { SITE, stop } from "./lib/run.mjs";
import { serve, siteFile } from "./lib/server.mjs";
import { findChromium } from "./lib/tools.mjs";

const [folder = stop("Usage: node scripts/screenshot.mjs FOLDER QUERY..."), ...queries] =
  process.argv.slice(2);
const server = await serve((path) => siteFile(SITE, path));
const browser = await chromium.launch({ executablePath: findChromium() });
for (const query of queries) {
  for (const width of [360, 1280]) {
    for (const colorScheme of /** @type {const} */ (["light", "dark"])) {
      const page = await browser.newPage({
        viewport: { width, height: 800 },
        colorScheme,
        locale: "pt-BR",
        serviceWorkers: "block",
      });
      page.on("pageerror", console.error);
      await page.goto(`${server.url}?${query}`);
      await page.locator(".view").waitFor();
      await page.waitForTimeout(700);
      const path = join(folder, `${query.replace(/\W+/g, "-")}-${width}-${colorScheme}.png`);
      await page.screenshot({ path, fullPage: true });
      console.log(path);
      await page.close();
    }
  }
}
await browser.close();
server.close();
