// How long a player waits for a plan for six, from pasting the announcement, on a slowed CPU.
import assert from "node:assert/strict";
import { realCache } from "./walks.mjs";

const SLOWDOWN = 4;
const MAPS = ["gef_fild10", "prt_fild09", "moc_fild05", "pay_gld", "pay_fild07"];

/**
 * @param {import("@playwright/test").Browser} browser
 * @param {string} site
 * @returns {Promise<import("../row.mjs").Row[]>}
 */
export async function measure(browser, site) {
  const page = await browser.newPage({ viewport: { width: 360, height: 740 }, serviceWorkers: "block" });
  const cache = realCache();
  if (cache) await page.route("**/map_cache.dat", (route) => route.fulfill({ body: cache }));
  await page.goto(`${site}?view=maps&map=pay_arche`);
  await page.locator('.plan[aria-busy="false"]').waitFor();
  await page.waitForTimeout(3000);
  await (await page.context().newCDPSession(page)).send("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });
  const times = [];
  for (const map of MAPS) {
    const waited = await page.locator('[data-field="search"]').evaluate(async (field, name) => {
      const root = /** @type {ShadowRoot} */ (field.getRootNode());
      const began = performance.now();
      Object.assign(field, { value: `Um Nukenin foi invocado no mapa ${name}!` }).dispatchEvent(
        new Event("input"),
      );
      while (!root.querySelector(".waypoints")?.textContent?.includes(name))
        await new Promise(requestAnimationFrame);
      return performance.now() - began;
    }, map);
    assert.equal(await page.locator(".route").count(), 6);
    times.push(waited);
  }
  await page.close();
  const longest = Math.max(...times);
  return [
    {
      name: `from an announcement to a plan for six on screen, CPU ${SLOWDOWN}× slower, ${cache ? "real maps" : "open ground"}`,
      value: `${Math.min(...times).toFixed(0)} to ${longest.toFixed(0)} ms`,
      target: "at most 1,000 ms",
      met: longest <= 1000,
    },
  ];
}
