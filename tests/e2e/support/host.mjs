// Somebody else's site, on another origin than the widget's files.
import { SITE } from "../../../scripts/lib/run.mjs";
import { serve, siteFile } from "../../../scripts/lib/server.mjs";
import { test as base } from "./fixtures.mjs";

export const SPLIT = `<div class="bingo-book" data-view="split" data-rank="S" data-members="Ana 140,150; Beto 170,150"><i>fallback</i></div>`;

export const test = base.extend({
  // Serves the build. `files.tamper` may alter each reply, and `files.requests` lists the paths asked for.
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads the pattern to find dependencies
  files: async ({}, use) => {
    const files = { requests: [], tamper: (_path, reply) => reply };
    const server = await serve(async (path) => {
      files.requests.push(path);
      return files.tamper(path, await siteFile(SITE, path));
    });
    await use(
      Object.assign(files, { url: server.url, script: `<script src="${server.url}pkg/embed.js"></script>` }),
    );
    server.close();
  },

  // article(body) opens a page with that body; `extra` maps further paths to their content.
  article: async ({ page }, use) => {
    let answer;
    const server = await serve((path) => answer(path));
    await use(async (body, { headers = {}, extra = {} } = {}) => {
      const document = `<!doctype html><html lang="pt-BR"><title>Artigo</title><meta name="viewport" content="width=device-width">${body}`;
      answer = (path) =>
        extra[path]
          ? { headers: {}, body: extra[path] }
          : { headers: { "content-type": "text/html; charset=utf-8", ...headers }, body: document };
      await page.goto(`${server.url}artigo`);
    });
    server.close();
  },
});

/** The code that the Embed dialog offers in one of its forms, for the view on show or for the part named. */
export async function snippetOf(page, form, part) {
  await page.locator("[data-action=embed]").click();
  if (part) {
    await page.locator("[data-field=embed-what]").selectOption({ label: part });
    await page.locator("dialog .small .part").waitFor();
  }
  await page.getByRole("button", { name: form, exact: true }).click();
  await page.getByRole("button", { name: form, exact: true, pressed: true }).waitFor();
  const snippet = await page.locator("[data-field=snippet]").inputValue();
  await page.keyboard.press("Escape");
  return snippet;
}
