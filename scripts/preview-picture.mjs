// Draws the picture of a shared link as a PNG, since chat apps show no SVG.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { chromium } from "@playwright/test";
import { ROOT } from "./lib/run.mjs";
import { findChromium } from "./lib/tools.mjs";

const browser = await chromium.launch({ executablePath: findChromium() });
const page = await browser.newPage({ viewport: { width: 1200, height: 630 } });
await page.setContent(
  `<body style="margin:0">${readFileSync(join(ROOT, "www/entries/start/preview.svg"), "utf8")}`,
);
await page.screenshot({ path: join(ROOT, "www/entries/app/preview.png") });
await browser.close();
