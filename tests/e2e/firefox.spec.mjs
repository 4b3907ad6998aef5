// Playwright can't drive a stock Firefox, so this one goes through Puppeteer.
import puppeteer from "puppeteer-core";
import { findFirefox } from "../../scripts/lib/tools.mjs";
import { expect, test } from "./support/fixtures.mjs";
import { EDGE } from "./support/hunt.mjs";
import { contentOf, VIEWS } from "./support/views.mjs";

const read = (page, selector) =>
  page.evaluate(
    (css) => document.querySelector("#bingo-book").shadowRoot?.querySelector(css)?.textContent ?? "",
    selector,
  );

// Errors are checked before leaving: Firefox reports a download that leaving cancels as one.
async function inNewTab(browser, url, check) {
  const page = await browser.newPage();
  const errors = [];
  page.on("pageerror", (error) => errors.push(error.message));
  await page.goto(url);
  await check(page);
  expect(errors, url).toEqual([]);
  await page.close();
}

test("each view opens in Firefox, and a member can be moved", async ({ site }) => {
  test.slow();
  const browser = await puppeteer.launch({ browser: "firefox", executablePath: findFirefox() });
  try {
    for (const view of VIEWS)
      await inNewTab(browser, `${site}?view=${view}&lang=pt-BR&seed=7`, async (page) => {
        await expect
          .poll(() => read(page, `.view[data-view=${view}]`), { timeout: 30_000 })
          .toMatch(contentOf(view));
        expect(await read(page, ".notice.error"), view).toBe("");
      });
    await inNewTab(browser, `${site}?${EDGE}&lang=pt-BR`, async (page) => {
      await (await page.waitForSelector("#bingo-book >>> [data-pin='1']")).focus();
      await page.keyboard.press("ArrowRight");
      await expect.poll(() => read(page, ".share.too-far")).toContain("21 células");
    });
  } finally {
    await browser.close();
  }
});
