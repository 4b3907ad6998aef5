import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { SITE } from "../../scripts/lib/run.mjs";
import { serve, siteFile } from "../../scripts/lib/server.mjs";
import { findChromium } from "../../scripts/lib/tools.mjs";
import { cacheOf } from "../support/map-files.mjs";
import { expect } from "./support/fixtures.mjs";
import { SPLIT, test } from "./support/host.mjs";
import { EDGE, expectShares } from "./support/hunt.mjs";
import { VIEWS } from "./support/views.mjs";

// The headless shell has no notion of installing a page, and so finds no fault with any.
test.use({
  serviceWorkers: "allow",
  launchOptions: [
    ({ launchOptions }, use) => use({ ...launchOptions, executablePath: findChromium() }),
    { scope: "worker" },
  ],
});

const untilControlled = (page) => page.waitForFunction(() => navigator.serviceWorker.controller);

test("after one visit the page is installable, and every view works with the server gone", async ({
  page,
}) => {
  const server = await serve((path) => siteFile(SITE, path.replace(/^\/sub/, "")));
  await page.goto(`${server.url}sub/`);
  await untilControlled(page);
  const browser = await page.context().newCDPSession(page);
  const { installabilityErrors } = await browser.send("Page.getInstallabilityErrors");
  expect(installabilityErrors.map(({ errorId }) => errorId).filter((id) => id !== "in-incognito")).toEqual(
    [],
  );
  expect(JSON.parse((await browser.send("Page.getAppManifest")).data).display).toBe("standalone");

  server.close();
  for (const view of VIEWS) {
    await page.goto(`${server.url}sub/index.html?view=${view}`);
    await expect(page.locator(`.view[data-view=${view}]`)).toBeVisible();
    await expect(page.locator(".notice.error")).toHaveCount(0);
  }
});

test("a new release is taken whole or not at all, and an open tab keeps its own", async ({ page, files }) => {
  await page.goto(`${files.url}?${EDGE}`);
  await untilControlled(page);

  // A release in which every bundle has a new name, and the old ones are gone.
  const rename = (text) => String(text).replace(/-([a-z0-9]{8})\.(js|wasm)/g, "-next$1.$2");
  const oldEntry = readFileSync(join(SITE, "pkg/page.js"));
  const integrity = (text) => createHash("sha256").update(text).digest("base64");
  const { sources } = JSON.parse(readFileSync(join(SITE, "pkg/build.json")));
  const release = (isEntryUploaded) => async (path, reply) => {
    if (path.startsWith("/pkg/page/") && !path.includes("-next")) return { ...reply, status: 404 };
    if (path === "/pkg/page.js" && !isEntryUploaded) return reply;
    const file = await siteFile(SITE, path.replace("-next", "-"));
    if (!path.endsWith(".js")) return file;
    return {
      ...file,
      body: rename(file.body)
        .replace(sources, "next")
        .replace(integrity(oldEntry), integrity(rename(oldEntry))),
    };
  };
  const bundlesAreNew = async () => {
    await page.locator(".view").waitFor();
    const names = await page.evaluate(() => performance.getEntriesByType("resource").map(({ name }) => name));
    return [
      ...new Set(names.filter((name) => name.includes("/pkg/page/")).map((name) => name.includes("-next"))),
    ];
  };
  const update = () =>
    page.evaluate(async () => {
      const { installing } = await (await navigator.serviceWorker.ready).update();
      while (installing && !["redundant", "activated"].includes(installing.state))
        await new Promise((resolve) => setTimeout(resolve, 50));
    });

  files.tamper = release(false);
  await update();
  await page.reload();
  expect(await bundlesAreNew()).toEqual([false]);
  await update();

  files.tamper = release(true);
  await update();
  await page.getByRole("link", { name: "Regras" }).click();
  await expect(page.locator(".guide")).toBeVisible();
  expect(await bundlesAreNew()).toEqual([false]);
  await Promise.all([page.waitForEvent("load"), page.getByRole("button", { name: "Recarregar" }).click()]);
  expect(await bundlesAreNew()).toEqual([true]);
});

test("embeds register no service worker", async ({ page, article, files }) => {
  await article(`${SPLIT}<iframe src="${files.url}index.html?${EDGE}&embed"></iframe>${files.script}`);
  await expectShares(page, [36, 36]);
  await page.locator("iframe").scrollIntoViewIfNeeded();
  await expectShares(page.frameLocator("iframe"), [36, 36]);
  await page.waitForTimeout(500);
  expect(files.requests).not.toContain("/sw.js");
});

test("the kept page and map file outlast a failing or stalled server, and follow the owner's edits", async ({
  page,
  files,
}) => {
  const answerWith = (index, maps) => {
    files.tamper = (path, reply) => {
      if (path === "/map_cache.dat") return maps();
      return ["/", "/index.html"].includes(path) ? index(reply) : reply;
    };
  };
  const expectVisit = async (isReal, notices) => {
    await page.goto(`${files.url}index.html?view=split&rank=S&map=prt_fild09`);
    await expect(page.locator(".map-note")).toHaveText(isReal ? /^\s*prt_fild09\s*$/ : /não é o mapa real/);
    await expect(page.locator("#aviso")).toHaveCount(notices);
  };
  const edited = (reply) => ({
    ...reply,
    body: String(reply.body).replace("<body>", '<body><p id="aviso">'),
  });
  const hosted = () => ({ headers: {}, body: cacheOf(["prt_fild09"]) });
  const status = (code) => () => ({ status: code, headers: {}, body: "" });
  const never = () => new Promise(() => {});

  answerWith((reply) => reply, hosted);
  await expectVisit(true, 0);
  await untilControlled(page);
  answerWith(edited, hosted);
  await expectVisit(true, 1);
  answerWith(status(503), status(503));
  await expectVisit(true, 1);
  answerWith(edited, status(404));
  await expectVisit(false, 1);
  answerWith(edited, hosted);
  await expectVisit(true, 1);
  answerWith(never, never);
  await expectVisit(true, 1);
});
