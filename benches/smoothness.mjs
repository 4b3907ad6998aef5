// The frame rate under load, as a share of an idle page's in the same run.

/** @typedef {import("@playwright/test").Page} Page */

const SECONDS = 5;
/** An hour a second, the fastest at which the clock still draws each map. */
const DRAWN_SPEED = 3;
const TWELVE = Array.from(
  { length: 12 },
  (_, index) => `Ninja${index} ${128 + index * 4},${134 + ((index * 7) % 33)}`,
).join(";");

/**
 * Counts frames. With `drag`, a pointer move goes to the map on each one, as a real drag sends them.
 * @param {Page} page
 * @param {{ x: number, y: number }} [drag]
 * @returns {Promise<number>} frames a second
 */
function frameRate(page, drag) {
  return page.evaluate(
    async ({ seconds, from }) => {
      const surface = document.getElementById("bingo-book")?.shadowRoot?.querySelector(".map-surface");
      const start = await new Promise(requestAnimationFrame);
      let [frames, now] = [0, start];
      for (; now - start < seconds * 1000; frames++) {
        const point = from && {
          clientX: from.x + 150 * Math.sin(frames / 12),
          clientY: from.y + 150 * Math.cos(frames / 12),
        };
        if (point) surface?.dispatchEvent(new PointerEvent("pointermove", { pointerId: 1, ...point }));
        now = await new Promise(requestAnimationFrame);
      }
      return (frames * 1000) / (now - start);
    },
    { seconds: SECONDS, from: drag },
  );
}

/**
 * @param {import("@playwright/test").Browser} browser
 * @param {string} site
 * @param {number} slowdown
 * @returns {Promise<import("./row.mjs").Row[]>}
 */
async function measureAt(browser, site, slowdown) {
  const page = await browser.newPage({
    viewport: { width: 1280, height: 900 },
    locale: "en",
    serviceWorkers: "block",
  });
  await page.goto(`${site}?seed=7&members=${encodeURIComponent(TWELVE)}`);
  await page.locator(".view").waitFor();
  await page.waitForTimeout(2000);
  await (await page.context().newCDPSession(page)).send("Emulation.setCPUThrottlingRate", { rate: slowdown });
  const idleBefore = await frameRate(page);

  const pin = page.locator('[data-pin="5"]');
  const [box, before] = [await pin.boundingBox(), await pin.getAttribute("aria-label")];
  await pin.hover();
  await page.mouse.down();
  const dragging = await frameRate(page, box ?? undefined);
  await page.mouse.up();
  if ((await pin.getAttribute("aria-label")) === before) throw new Error("The drag moved nobody.");

  await page.locator('[data-field="speed"]').selectOption("1 day/s");
  await page.locator('[data-field="on-spawn"]').selectOption({ index: 1 });
  // As long as a hand takes to reach the button. No other map has been made before this point.
  await page.waitForTimeout(1000);
  await page.locator('[data-action="play"]').click();
  const running = await frameRate(page);
  const days = Number((await page.locator(".face .day").textContent())?.replace(/\D/g, ""));
  if (days < SECONDS) throw new Error(`The clock reached only day ${days}.`);
  await page.locator('[data-field="speed"]').selectOption({ index: DRAWN_SPEED });
  await page.locator(".map-surface").waitFor();
  const drawing = await frameRate(page);
  await page.locator('[data-action="play"]').click();
  await page.waitForTimeout(2000);
  // The better of two, so that a hiccup in the baseline can't flatter the rest.
  const idle = Math.max(idleBefore, await frameRate(page));
  await page.close();

  const least = slowdown === 1 ? 0.95 : 0.8;
  /** @param {string} name @param {number} rate @param {number} [atLeast] */
  const row = (name, rate, atLeast) => ({
    name: `Frame rate, ${name}, CPU ÷ ${slowdown}`,
    value: `${((100 * rate) / idle).toFixed(0)}% of idle (${idle.toFixed(0)} fps)`,
    target: atLeast ? `≥ ${atLeast * 100}%` : "",
    met: rate / idle >= (atLeast ?? 0),
  });
  return [
    row("fastest clock", running, least),
    row("fastest clock that draws maps", drawing),
    row("dragging among 12", dragging, least),
  ];
}

/**
 * @param {import("@playwright/test").Browser} browser
 * @param {string} site
 */
export const measure = async (browser, site) => [
  ...(await measureAt(browser, site, 1)),
  ...(await measureAt(browser, site, 4)),
];
