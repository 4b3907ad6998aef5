// How long a first visit takes on a slow line, against a bare download of the same bytes.
import { gzipSync } from "node:zlib";
import { serve, siteFile } from "../scripts/lib/server.mjs";

const LIMIT = 1.4;
const ROUNDS = 5;
/** 1.6 Mbit/s, with round trips of 150 ms. */
const LINE = { offline: false, latency: 150, downloadThroughput: 200_000, uploadThroughput: 93_750 };

/**
 * @param {import("@playwright/test").Browser} browser
 * @param {(page: import("@playwright/test").Page) => Promise<number>} job
 */
async function onSlowLine(browser, job) {
  const page = await browser.newPage({ serviceWorkers: "block", locale: "pt-BR" });
  const session = await page.context().newCDPSession(page);
  await session.send("Network.enable");
  await session.send("Network.emulateNetworkConditions", LINE);
  try {
    return await job(page);
  } finally {
    await page.close();
  }
}

/** Runs in the page: notes when the loading screen gives way to the drawn view. */
function noteStart() {
  const shown = new Promise((resolve) => {
    new MutationObserver((changes) => {
      const removed = changes.flatMap(({ removedNodes }) => [...removedNodes]);
      if (removed.some((node) => node instanceof Element && node.id === "starting"))
        resolve(performance.now());
    }).observe(document, { childList: true, subtree: true });
  });
  Object.assign(window, { shown });
}

/** @param {number[]} values */
const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1] ?? Number.NaN;

/**
 * @param {import("@playwright/test").Browser} browser
 * @param {string} folder the site
 * @returns {Promise<import("./row.mjs").Row[]>}
 */
export async function measure(browser, folder) {
  /** @type {Map<string, import("../scripts/lib/server.mjs").Reply>} Compressed once, as a static host does. */
  const replies = new Map();
  /** @type {Set<string>} */
  const asked = new Set();
  let bare = new Uint8Array();
  const server = await serve(async (path) => {
    if (path === "/bare") return { headers: { "content-type": "text/html" }, body: bare };
    let reply = replies.get(path);
    if (!reply) {
      const file = await siteFile(folder, path);
      reply = {
        ...file,
        headers: { ...file.headers, "content-encoding": "gzip" },
        body: gzipSync(file.body),
      };
      replies.set(path, reply);
    }
    asked.add(path);
    return reply;
  });

  let [files, bytes] = [0, 0];
  const visit = () =>
    onSlowLine(browser, async (page) => {
      asked.clear();
      await page.addInitScript(noteStart);
      await page.goto(`${server.url}?view=hunt`, { waitUntil: "commit" });
      const time = Number(await page.evaluate("shown"));
      files = asked.size;
      bytes = [...asked].reduce((sum, path) => sum + (replies.get(path)?.body.length ?? 0), 0);
      await page.locator(".view[data-view=hunt]").waitFor();
      return time;
    });
  const download = () =>
    onSlowLine(browser, async (page) => {
      bare = Buffer.from(`<!--${"x".repeat(bytes - 7)}-->`);
      await page.goto(`${server.url}bare`);
      return Number(await page.evaluate('performance.getEntriesByType("navigation")[0].responseEnd'));
    });

  await visit();
  const [visits, downloads] = [/** @type {number[]} */ ([]), /** @type {number[]} */ ([])];
  for (let round = 0; round < ROUNDS; round++) {
    visits.push(await visit());
    downloads.push(await download());
  }
  server.close();
  const ratio = median(visits) / median(downloads);
  const times = `${median(visits).toFixed(0)} ms against ${median(downloads).toFixed(0)} ms`;
  return [
    {
      name: "First visit to hunt on a slow line: time against a bare download",
      value: `${ratio.toFixed(2)}× (${times}; ${files} files)`,
      target: `at most ${LIMIT}×`,
      met: ratio <= LIMIT,
    },
  ];
}
