// node scripts/clock-picture.mjs: records docs/clock.png, the README's moving picture, from pkg/.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT, SITE } from "./lib/run.mjs";
import { serve, siteFile } from "./lib/server.mjs";
import { findChromium, needNodeModules } from "./lib/tools.mjs";

const SIZE = { width: 1000, height: 640 };
/** One short of pity's limit, so that an ordinary Nukenin and then a Rank S come within the picture. */
const QUERY = "view=hunt&lang=pt-BR&seed=7&pity=29";
const FRAMES = 72;
/** The page's time between frames, which are then shown faster than life. */
const STEP_MS = 250;
const SHOWN_MS = 150;

needNodeModules();
const [{ chromium }, { default: UPNG }] = await Promise.all([import("@playwright/test"), import("upng-js")]);
const server = await serve((path) => siteFile(process.argv.includes("--site") ? SITE : ROOT, path));
const browser = await chromium.launch({ executablePath: findChromium() });
const page = await browser.newPage({ viewport: SIZE, serviceWorkers: "block" });
await page.clock.install();
await page.goto(`${server.url}?${QUERY}`);
const play = page.locator("[data-action=play]");
await play.waitFor();
await page.waitForTimeout(4000);
await page.clock.pauseAt(await page.evaluate(() => Date.now() + 2000));
await play.dispatchEvent("click");

/** The fake clock leaves CSS animations alone, so they are wound by hand. @param {number} step */
function windAnimations(step) {
  for (const animation of document.getElementById("bingo-book")?.shadowRoot?.getAnimations() ?? []) {
    const time = animation.playState === "paused" ? Number(animation.currentTime) + step : 0;
    animation.pause();
    animation.currentTime = time;
  }
}

const frames = [];
for (let frame = 0; frame < FRAMES; frame++) {
  await page.clock.runFor(STEP_MS);
  await page.evaluate(windAnimations, STEP_MS);
  frames.push(...UPNG.toRGBA8(UPNG.decode(new Uint8Array(await page.screenshot()).buffer)));
}
await browser.close();
server.close();

const picture = UPNG.encode(frames, SIZE.width, SIZE.height, 256, Array(FRAMES).fill(SHOWN_MS));
writeFileSync(join(ROOT, "docs", "clock.png"), new Uint8Array(picture));
