import { test as base, expect } from "@playwright/test";
import { SITE } from "../../../scripts/lib/run.mjs";
import { serve, siteFile } from "../../../scripts/lib/server.mjs";

export { expect };

export const test = base.extend({
  // The fresh build, under a sub-path as on GitHub Pages. Ends in a slash.
  site: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads the pattern to find dependencies
    async ({}, use) => {
      const server = await serve((path) =>
        siteFile(SITE, path.startsWith("/tools/bingo/") ? path.slice(12) : "/none"),
      );
      await use(`${server.url}tools/bingo/`);
      server.close();
    },
    { scope: "worker" },
  ],

  // Any uncaught exception fails the test.
  page: async ({ page }, use) => {
    const errors = [];
    page.on("pageerror", (error) => errors.push(error.stack ?? error.message));
    await use(page);
    expect(errors).toEqual([]);
  },

  // open("view=split&lang=en") loads the page and waits for its view.
  open: async ({ page, site }, use) => {
    await use(async (query = "") => {
      await page.goto(`${site}index.html?${query}`);
      await page.locator(".view").waitFor();
    });
  },

  // What the page last copied.
  clipboard: async ({ page, context }, use) => {
    await context.grantPermissions(["clipboard-read", "clipboard-write"]);
    await use(() => page.evaluate(() => navigator.clipboard.readText()));
  },
});

/** The link that the share dialog offers for the present scenario. */
export async function shareLink(page) {
  await page.locator("[data-action=share]").click();
  const link = await page.locator("dialog [data-field=link]").inputValue();
  await page.keyboard.press("Escape");
  return link;
}
