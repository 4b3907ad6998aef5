// Whether memory levels off: the same work is done twice, and the second round must add almost nothing.
import { wasmBytes, watchWasmMemory } from "./wasm-memory.mjs";

/** @typedef {import("@playwright/test").Page} Page */
/** @typedef {Window & typeof globalThis & { hurry: boolean }} Probed */

const LEVEL_KB = 500;

/** Runs in the page: can make every frame count as a second. */
function probe() {
  const page = /** @type {Probed} */ (window);
  const nextFrame = requestAnimationFrame;
  let time = 0;
  /** @param {FrameRequestCallback} step */
  const hurried = (step) => {
    time = Math.max(time, performance.now()) + 1400;
    return setTimeout(step, 0, time);
  };
  Object.assign(window, {
    requestAnimationFrame: (/** @type {FrameRequestCallback} */ step) =>
      page.hurry ? hurried(step) : nextFrame(step),
  });
}

/**
 * @param {Page} page
 * @returns {Promise<{ kb: number, nodes: number }>} the JavaScript heap and wasm memory, after collection
 */
async function held(page) {
  const browser = await page.context().newCDPSession(page);
  for (let round = 0; round < 3; round++) await browser.send("HeapProfiler.collectGarbage");
  const { usedSize } = await browser.send("Runtime.getHeapUsage");
  const { nodes } = await browser.send("Memory.getDOMCounters");
  const wasm = await wasmBytes(page);
  if (wasm === 0) throw new Error("No wasm memory was found.");
  return { kb: (usedSize + wasm) / 1000, nodes };
}

/**
 * @param {string} name
 * @param {Page} page
 * @param {(round: number) => Promise<unknown>} work
 * @returns {Promise<import("./row.mjs").Row>}
 */
async function levelling(name, page, work) {
  await work(1);
  const first = await held(page);
  await work(2);
  const second = await held(page);
  await page.close();
  const [kb, nodes] = [second.kb - first.kb, second.nodes - first.nodes];
  const value = `${kb.toFixed(0)} KB on ${(first.kb / 1000).toFixed(1)} MB, ${nodes} nodes`;
  return {
    name: `Memory added by ${name}`,
    value,
    target: `< ${LEVEL_KB} KB`,
    met: kb < LEVEL_KB && nodes < 200,
  };
}

/**
 * @param {import("@playwright/test").Browser} browser
 * @param {string} site serves the page, and at `article` a blank one with embed.js
 * @returns {Promise<import("./row.mjs").Row[]>}
 */
export async function measure(browser, site) {
  /** @param {string} path */
  const open = async (path) => {
    const page = await browser.newPage({ locale: "en", serviceWorkers: "block" });
    await watchWasmMemory(page);
    await page.addInitScript(probe);
    await page.goto(site + path);
    return page;
  };

  const hunt = await open("?seed=7");
  await hunt.locator('[data-field="speed"]').selectOption("1 day/s");
  await hunt.locator('[data-field="on-spawn"]').selectOption({ index: 1 });
  const years = await levelling("simulated years 6 to 10", hunt, (round) =>
    hunt.evaluate(async (lastDay) => {
      const root = document.getElementById("bingo-book")?.shadowRoot;
      const play = () => root?.querySelector('[data-action="play"]')?.dispatchEvent(new Event("click"));
      const pause = () => new Promise((resolve) => setTimeout(resolve, 100));
      Object.assign(window, { hurry: true });
      play();
      while (Number(root?.querySelector(".day")?.textContent?.replace(/\D/g, "")) < lastDay) await pause();
      play();
      await pause();
    }, round * 1827),
  );

  const caller = await open("article");
  const refusals = await levelling("a second 10,000 refused calls", caller, () =>
    caller.evaluate(async (url) => {
      const engine = await import(url);
      await engine.default();
      let refused = 0;
      for (let count = 0; count < 10_000; count++) {
        try {
          engine.splitReward({ killer: "x".repeat(500), rank: count });
        } catch {
          refused++;
        }
      }
      if (refused !== 10_000) throw new Error("A bad call was accepted.");
    }, `${site}pkg/index.js`),
  );

  const article = await open("article");
  const mounts = await levelling("mounts 101 to 200", article, () =>
    article.evaluate(async () => {
      // Each replaces the one before. The last stays, since a browser may hold on to it for a while anyway.
      for (let count = 0; count < 100; count++) {
        document.body.innerHTML = '<div class="bingo-book" data-seed="7">…</div>';
        while (!document.querySelector("bingo-book-widget")?.shadowRoot?.querySelector("canvas[width]"))
          await new Promise(requestAnimationFrame);
      }
    }),
  );
  return [years, refusals, mounts];
}
