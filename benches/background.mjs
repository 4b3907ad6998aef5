// The longest that the page stops answering while it does its three kinds of long work, on a slowed CPU.
import assert from "node:assert/strict";
import { longestTask } from "./longest-task.mjs";
import { SIX } from "./search/page.mjs";
import { realCache } from "./search/walks.mjs";

const SLOWDOWN = 4;

/** @typedef {import("@playwright/test").Page} Page */

/**
 * @param {Page} page
 * @param {string} name
 * @param {string} text
 */
async function type(page, name, text) {
  await page.locator(`[data-field="${name}"]`).fill(text);
  await page.locator(`[data-field="${name}"]`).press("Enter");
}

/**
 * Not by role, since that search runs in the page and would be its longest task.
 * @param {Page} page
 * @param {string} group
 * @param {string} name
 */
const choose = (page, group, name) =>
  page.locator(`[data-field="${group}"]`).locator("button", { hasText: name }).click();

/** @type {Record<string, { query: string, prepare(page: Page): Promise<unknown>, work(page: Page): Promise<unknown> }>} */
const CASES = {
  "a search plan for six": {
    query: `view=maps&map=pay_arche&${SIX}`,
    prepare: (page) => page.locator('.plan[aria-busy="false"]').waitFor(),
    async work(page) {
      await page.locator('[data-field="search"]').fill("Um Nukenin foi invocado no mapa gef_fild10!");
      await page.locator('.plan[aria-busy="false"] .waypoints', { hasText: "gef_fild10" }).waitFor();
    },
  },
  "a goal at a pity of 1,000": {
    query: `view=staff&rules=${encodeURIComponent('{"pity":{"after":1000}}')}`,
    prepare: (page) => page.locator('[data-field="staff-tab"]').waitFor(),
    async work(page) {
      await choose(page, "staff-tab", "Meta");
      await page.locator('.answers[aria-busy="false"] [data-lever]').first().waitFor();
    },
  },
  "duels with edited stats": {
    query: "view=castle&seed=1",
    async prepare(page) {
      await choose(page, "tab", "Classes");
      for (const kind of ["knight", "wizard", "archer", "assassin"]) {
        await type(page, `${kind}-hp`, "100");
        await type(page, `${kind}-agility`, "20");
      }
    },
    async work(page) {
      await choose(page, "tab", "Duelo");
      await page.locator('[data-part="rates"][aria-busy="false"]').waitFor({ timeout: 120_000 });
      assert.match(await page.locator('[data-wins="first"]').innerText(), /%/);
    },
  },
};

/**
 * @param {import("@playwright/test").Browser} browser
 * @param {string} site
 * @returns {Promise<import("./row.mjs").Row[]>}
 */
export async function measure(browser, site) {
  const cache = realCache();
  const rows = [];
  for (const [name, { query, prepare, work }] of Object.entries(CASES)) {
    const page = await browser.newPage({ viewport: { width: 360, height: 740 }, serviceWorkers: "block" });
    if (cache) await page.route("**/map_cache.dat", (route) => route.fulfill({ body: cache }));
    await page.goto(`${site}?lang=pt-BR&${query}`);
    await prepare(page);
    await page.waitForTimeout(2000);
    await (await page.context().newCDPSession(page)).send("Emulation.setCPUThrottlingRate", {
      rate: SLOWDOWN,
    });
    rows.push(await longestTask(page, `Longest task during ${name}, CPU ÷ ${SLOWDOWN}`, () => work(page)));
    await page.close();
  }
  return rows;
}
