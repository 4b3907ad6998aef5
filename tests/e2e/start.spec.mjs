// The first moments of the standalone page: what it fetches, what it shows meanwhile, and how it fails.
import { pathToFileURL } from "node:url";
import { SITE } from "../../scripts/lib/run.mjs";
import { expect } from "./support/fixtures.mjs";
import { test } from "./support/host.mjs";

const bundlesIn = (paths) => paths.filter((path) => path.startsWith("/pkg/page/")).sort();
const STALE_ENTRY = 'import "./page/main-00000000.js";';

test("every view asks at once for all that it needs to draw, and for nothing else", async ({
  page,
  files,
}) => {
  test.slow();
  await page.goto(files.url);
  await page.locator(".view").waitFor();
  const links = await page
    .locator("header a[href*='view=']")
    .evaluateAll((all) => all.map(({ href }) => href));
  expect(links.length).toBeGreaterThanOrEqual(7);

  for (const link of [files.url, ...links]) {
    await page.goto("about:blank");
    // With the page's script emptied, only the preloads are fetched.
    files.tamper = (path, reply) => (path === "/pkg/page.js" ? { ...reply, body: "" } : reply);
    await page.goto(link);
    const hinted = await page
      .locator("link[rel$=preload]")
      .evaluateAll((all) => all.map(({ href }) => new URL(href).pathname));

    // With the hints taken out, what the view fetches for itself.
    files.tamper = (path, reply) =>
      path.endsWith("/") || path.endsWith(".html")
        ? { ...reply, body: String(reply.body).replace(/<script>.*?<\/script>/s, "") }
        : reply;
    await page.addInitScript(() => {
      new MutationObserver((changes) => {
        if (changes.some(({ removedNodes }) => removedNodes[0]?.id === "starting"))
          window.beforeDrawing ??= performance.getEntriesByType("resource").map(({ name }) => name);
      }).observe(document, { childList: true, subtree: true });
    });
    await page.goto(link);
    const needed = await (await page.waitForFunction(() => window.beforeDrawing)).jsonValue();
    const pathsOf = (urls) => bundlesIn(urls.map((url) => new URL(url).pathname));
    expect(bundlesIn(hinted), link).toEqual(expect.arrayContaining(pathsOf(needed)));
    // Mapas draws first, and then fetches its planner's engine.
    const fetched = () =>
      page.evaluate(() => performance.getEntriesByType("resource").map(({ name }) => name));
    await expect.poll(async () => pathsOf(await fetched()), link).toEqual(expect.arrayContaining(hinted));
  }
});

test("a chat app, which runs no script, finds a title and a picture for a link", async ({
  browser,
  site,
}) => {
  const page = await browser.newPage({ javaScriptEnabled: false });
  await page.goto(`${site}index.html?view=split`);
  const meta = (name) => page.locator(`meta[property="og:${name}"]`).getAttribute("content");
  expect(await meta("title")).toContain("Caçada Nukenin");
  const [path] = /pkg\/.*/.exec(await meta("image"));
  const png = await (await page.request.get(site + path)).body();
  const size = [png.readUInt32BE(16), png.readUInt32BE(20)].map(String);
  expect(size).toEqual([await meta("image:width"), await meta("image:height")]);
  await page.close();
});

test("a preloaded file is fetched once", async ({ page, files }) => {
  await page.goto(files.url);
  await page.locator(".view").waitFor();
  expect(bundlesIn(files.requests)).toEqual([...new Set(bundlesIn(files.requests))]);
});

test("while it loads, the page is calm and gives no advice", async ({ page, files }) => {
  let arrive;
  const arrived = new Promise((resolve) => (arrive = resolve));
  files.tamper = (path, reply) => (path.endsWith(".wasm") ? arrived.then(() => reply) : reply);
  await page.goto(files.url, { waitUntil: "commit" });
  await expect(page.getByText("Abrindo o livro")).toBeVisible();
  await expect(page.locator("body")).not.toContainText(/npm start|JavaScript/, { useInnerText: true });
  arrive();
  await expect(page.locator(".view")).toBeVisible();
  await expect(page.locator("#starting")).toHaveCount(0);
});

test("opened from a folder it says to use npm start, and without scripts that it needs them", async ({
  page,
  browser,
  files,
}) => {
  await page.goto(`${pathToFileURL(SITE)}/index.html`);
  await expect(page.getByRole("alert")).toContainText("npm start");
  const reader = await browser.newPage({ javaScriptEnabled: false });
  await reader.goto(files.url);
  await expect(reader.locator("noscript p")).toBeVisible();
  await expect(reader.locator("#progress")).toBeHidden();
  await reader.close();
});

test("a stale page.js is fetched anew, and if that doesn't help the page says what is wrong", async ({
  page,
  files,
}) => {
  let staleAnswers = 1;
  files.tamper = (path, reply) =>
    path === "/pkg/page.js" && staleAnswers-- > 0 ? { ...reply, body: STALE_ENTRY } : reply;
  await page.goto(files.url);
  await expect(page.locator(".view")).toBeVisible();

  staleAnswers = Number.POSITIVE_INFINITY;
  await page.reload();
  await expect(page.getByRole("alert")).toContainText("versões diferentes");
  await expect(page.getByText("Abrindo o livro")).toHaveCount(0);

  files.tamper = (path, reply) => (path.endsWith(".wasm") ? { ...reply, status: 404 } : reply);
  await page.reload();
  await expect(page.getByRole("alert")).toContainText("versões diferentes");
});
