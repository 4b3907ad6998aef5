// axe, run in the page itself. Its Playwright wrapper opens a second tab and compiles axe twice for each check.
import { readFileSync } from "node:fs";
import { expect } from "@playwright/test";

const AXE = readFileSync(new URL(import.meta.resolve("axe-core/axe.min.js")), "utf8");

/** `within` is a context as axe takes it, and `rules` turns on those that are off by default. */
export async function expectAccessible(page, { what, within = { exclude: [] }, rules = {} } = {}) {
  expect(page.frames(), "axe would not look inside an iframe").toHaveLength(1);
  if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(`${AXE};0`);
  const faults = await page.evaluate(
    async ([context, options]) => {
      const { violations } = await window.axe.run(context, options);
      return violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
    },
    // Describing every node that passes takes longer than checking it.
    [within, { rules, resultTypes: ["violations"] }],
  );
  expect(faults, what).toEqual([]);
}
