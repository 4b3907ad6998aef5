// Playwright can't drive a stock Firefox, so this one goes through Puppeteer.
import puppeteer from "puppeteer-core";
import { findFirefox } from "../../scripts/lib/tools.mjs";
import { expect, test } from "./support/fixtures.mjs";
import { EDGE } from "./support/hunt.mjs";

const VIEWS = {
  hunt: /Um Nukenin foi invocado/,
  split: /120\.000/,
  mural: /Procurado/,
  maps: /40\.401/,
  odds: /tentativas/,
  city: /Saibaman/,
  castle: /Cavaleiro/,
};

test("each view opens in Firefox, and a member can be moved", async ({ site }) => {
  test.slow();
  const browser = await puppeteer.launch({ browser: "firefox", executablePath: findFirefox() });
  try {
    const page = await browser.newPage();
    const errors = [];
    page.on("pageerror", (error) => errors.push(error.message));
    const read = (selector) =>
      page.evaluate(
        (css) => document.querySelector("#bingo-book").shadowRoot?.querySelector(css)?.textContent ?? "",
        selector,
      );
    for (const [view, words] of Object.entries(VIEWS)) {
      await page.goto(`${site}?view=${view}&lang=pt-BR&seed=7`);
      await expect.poll(() => read(`.view[data-view=${view}]`), { timeout: 30_000 }).toMatch(words);
      expect(await read(".notice.error"), view).toBe("");
    }
    await page.goto(`${site}?${EDGE}&lang=pt-BR`);
    await (await page.waitForSelector("#bingo-book >>> [data-pin='1']")).focus();
    await page.keyboard.press("ArrowRight");
    await expect.poll(() => read(".share.too-far")).toContain("21 células");
    expect(errors).toEqual([]);
  } finally {
    await browser.close();
  }
});
