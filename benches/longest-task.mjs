// The longest that a page stops answering while something is done to it.

const LIMIT_MS = 200;

/**
 * @param {import("@playwright/test").Page} page
 * @param {string} name
 * @param {() => Promise<unknown>} work
 * @returns {Promise<import("./row.mjs").Row>}
 */
export async function longestTask(page, name, work) {
  const tasks = await page.evaluateHandle(() => {
    /** @type {number[]} */
    const durations = [];
    const note = (/** @type {PerformanceObserverEntryList} */ list) =>
      durations.push(...list.getEntries().map(({ duration }) => duration));
    new PerformanceObserver(note).observe({ type: "longtask" });
    return durations;
  });
  await work();
  await page.waitForTimeout(500);
  const longest = Math.max(0, ...(await tasks.jsonValue()));
  // Browsers report no task under 50 ms.
  const value = longest > 0 ? `${longest.toFixed(0)} ms` : "under 50 ms";
  return { name, value, target: `≤ ${LIMIT_MS} ms`, met: longest <= LIMIT_MS };
}
