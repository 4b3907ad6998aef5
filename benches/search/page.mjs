// How long a player waits for a plan for six, from pasting the announcement, on a slowed CPU.
import assert from "node:assert/strict";
import { longestTask } from "../longest-task.mjs";
import { realCache } from "./walks.mjs";

const SLOWDOWN = 4;
/** The example's party gets no routes of its own. */
export const SIX = `members=${encodeURIComponent("Um 1,1; Dois 1,1; Três 1,1; Quatro 1,1; Cinco 1,1; Seis 1,1")}`;
const MAPS = ["gef_fild10", "prt_fild09", "moc_fild05", "pay_gld", "pay_fild07"];

/**
 * From an open map, until every thumbnail is painted.
 * @param {import("@playwright/test").Page} page
 */
async function paintGallery(page) {
  await page.locator('[data-action="all-maps"]').click();
  await page.locator(".tile").first().waitFor();
  await page.locator('.tile canvas[width="1"]').first().waitFor({ state: "detached", timeout: 120_000 });
}

/**
 * @param {import("@playwright/test").Browser} browser
 * @param {string} site
 * @returns {Promise<import("../row.mjs").Row[]>}
 */
export async function measure(browser, site) {
  const page = await browser.newPage({ viewport: { width: 360, height: 740 }, serviceWorkers: "block" });
  const cache = realCache();
  if (cache) await page.route("**/map_cache.dat", (route) => route.fulfill({ body: cache }));
  await page.goto(`${site}?view=maps&map=pay_arche&${SIX}`);
  await page.locator('.plan[aria-busy="false"]').waitFor();
  await page.waitForTimeout(3000);
  await (await page.context().newCDPSession(page)).send("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });
  /** @type {{ first: number, last: number }[]} */
  const times = [];
  for (const map of MAPS) {
    const waited = await page.locator('[data-field="search"]').evaluate(async (field, name) => {
      const root = /** @type {ShadowRoot} */ (field.getRootNode());
      const began = performance.now();
      Object.assign(field, { value: `Um Nukenin foi invocado no mapa ${name}!` }).dispatchEvent(
        new Event("input"),
      );
      /** @param {string} selector */
      const timeUntil = async (selector) => {
        while (!root.querySelector(selector)?.textContent?.includes(name))
          await new Promise((changed) => {
            new MutationObserver(changed).observe(root, { subtree: true, childList: true, attributes: true });
          });
        return performance.now() - began;
      };
      return {
        first: await timeUntil(".waypoints"),
        last: await timeUntil('[aria-busy="false"] .waypoints'),
      };
    }, map);
    assert.equal(await page.locator(".route").count(), 6);
    times.push(waited);
  }
  const gallery = await longestTask(
    page,
    `Longest task while the gallery is painted, CPU ÷ ${SLOWDOWN}`,
    () => paintGallery(page),
  );
  await page.close();
  const [firsts, lasts] = [times.map(({ first }) => first), times.map(({ last }) => last)];
  /** @param {number[]} each */
  const span = (each) => `${Math.min(...each).toFixed(0)} to ${Math.max(...each).toFixed(0)} ms`;
  return [
    {
      name: `From an announcement to a first plan for six, CPU ÷ ${SLOWDOWN}, ${cache ? "real maps" : "open ground"}`,
      value: span(firsts),
      target: "at most 1,000 ms",
      met: Math.max(...firsts) <= 1000,
    },
    { name: "The same, to the final plan", value: span(lasts), target: "", met: true },
    gallery,
  ];
}
