// npm run bench: measures the committed pkg/. Name parts to run only those; --site measures build/site/.
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { parseArgs } from "node:util";
import { measure as measureLongTasks } from "../benches/background.mjs";
import { measure as measureDiary } from "../benches/diary.mjs";
import { measure as measureFirstVisit } from "../benches/first-visit.mjs";
import { measure as measureGrowth } from "../benches/growth.mjs";
import { measure as measureMaps } from "../benches/maps.mjs";
import { measure as measureOdds } from "../benches/odds.mjs";
import { measure as measurePaste } from "../benches/paste.mjs";
import { measure as measureSearchPage } from "../benches/search/page.mjs";
import { measure as measureWalks } from "../benches/search/walks.mjs";
import { measure as measureSmoothness } from "../benches/smoothness.mjs";
import { measure as measureWeight } from "../benches/weight.mjs";
import { ROOT, SITE, stop } from "./lib/run.mjs";
import { serve, siteFile } from "./lib/server.mjs";
import { findChromium, needNodeModules, needSystemPackages } from "./lib/tools.mjs";

const { values, positionals } = parseArgs({ options: { site: { type: "boolean" } }, allowPositionals: true });
const folder = values.site ? SITE : ROOT;
needNodeModules();
needSystemPackages(["chromium"]);
const { chromium } = await import("@playwright/test");
const { PAGE_VIEWS } = await import("./lib/views.mjs");
const browser = await chromium.launch({ executablePath: findChromium() });
const article = {
  headers: { "content-type": "text/html" },
  body: '<!doctype html><script src="pkg/embed.js"></script><body>',
};
const server = await serve((path) => (path === "/article" ? article : siteFile(folder, path)));

async function startEngine() {
  const engine = await import(pathToFileURL(join(folder, "pkg", "index.js")).href);
  await engine.default();
  return engine;
}

/** @type {Record<string, () => Promise<import("../benches/row.mjs").Row[]>>} */
const PARTS = {
  weight: () => measureWeight(browser, folder, PAGE_VIEWS),
  visit: () => measureFirstVisit(browser, folder),
  diary: async () => measureDiary(await startEngine()),
  paste: async () => measurePaste(await startEngine()),
  speed: async () => measureOdds(await startEngine()),
  async search() {
    const engine = await startEngine();
    return [...measureWalks(engine), ...(await measureSearchPage(browser, server.url))];
  },
  tasks: () => measureLongTasks(browser, server.url),
  maps: async () => measureMaps(browser, server.url, await startEngine()),
  smoothness: () => measureSmoothness(browser, server.url),
  growth: () => measureGrowth(browser, server.url),
};

console.log("| Figure | Measured | Target |\n|---|---|---|");
for (const part of positionals.length > 0 ? positionals : Object.keys(PARTS)) {
  const measure = PARTS[part] ?? stop(`No part "${part}". The parts are: ${Object.keys(PARTS).join(", ")}.`);
  for (const { name, value, target, met } of await measure()) {
    console.log(`| ${name} | ${value} | ${target}${met ? "" : " **missed**"} |`);
    if (!met) process.exitCode = 1;
  }
}
await browser.close();
server.close();
