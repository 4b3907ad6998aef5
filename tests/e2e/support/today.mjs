// Keeping a diary as a player does.
import { readFileSync } from "node:fs";
import { action, field } from "./hunt.mjs";

/** Tuesday 10 March, 14:30 in São Paulo. */
export const NOW = new Date("2026-03-10T17:30:00Z");

export const fixture = (name) =>
  readFileSync(new URL(`../../fixtures/${name}`, import.meta.url), "utf8").trim();
export const spawned = (map) => `Um Nukenin foi invocado no mapa ${map}!`;
export const defeated = (rank) => `O grupo 'Akatsuki' derrotou o Nukenin Rank ${rank}!`;
export const row = (page, hour) => page.locator(`[data-attempt="${hour}"]`);
export const figure = (page, name) => page.locator(`[data-figure=${name}] strong`);
export const unfold = (page, name) => page.locator(`[data-card=${name}] > summary`).click();

export const paste = (page, text) =>
  field(page, "announcement").evaluate((box, pasted) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text", pasted);
    box.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true }));
  }, text);

/** Opens an attempt's row, which may be folded in a run of unseen ones. */
export async function openAttempt(page, hour) {
  const runs = action(page, "unfold-run");
  await page.locator(".days").waitFor();
  // A redraw that is due comes before this frame.
  const drawn = () => page.evaluate(() => new Promise(requestAnimationFrame).then(() => {}));
  for (await drawn(); (await row(page, hour).count()) === 0 && (await runs.count()) > 0; await drawn())
    await runs.first().click();
  await row(page, hour).click();
}

export async function record(page, hour, outcome) {
  await openAttempt(page, hour);
  await page.locator(`dialog [data-outcome=${outcome}]`).click();
  await page.keyboard.press("Escape");
}

export const withStorage = (page, entries) =>
  page.addInitScript((stored) => {
    if (localStorage.length === 0) Object.assign(localStorage, stored);
  }, entries);
