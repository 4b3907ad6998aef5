// Making, finding and reading stored work as a player does.
import { readFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { action, field } from "./hunt.mjs";

export const fixture = (name) =>
  readFileSync(new URL(`../../fixtures/${name}`, import.meta.url), "utf8").trim();
export const errorNotice = (page) => page.locator(".notice.error");
export const warning = (page) => page.locator(".warnings");
export const rows = (page, game) => page.locator(`dialog ${game ? `[data-game=${game}]` : "[data-game]"} li`);
export const rowNames = (page, game) => rows(page, game).locator("strong");

/** For each game, a field whose value tells its scenarios apart, and where to find it. */
export const GAMES = {
  hunt: { view: "split", mark: "party-name" },
  city: { view: "city", tab: "Calcular", mark: "hp" },
  castle: { view: "castle", tab: "Duelo", mark: "seed" },
};

export const showTab = (page, name) => field(page, "tab").getByRole("button", { name }).click();

/** Follows a link of the page's own navigation. */
export async function askFor(page, view) {
  const link = page.locator(`header a[href="?view=${view}"]`);
  if (!(await link.isVisible())) await action(page, "menu").click();
  await link.click();
}

export async function goTo(page, view) {
  await askFor(page, view);
  await page.locator(`.view[data-view=${view}]`).waitFor();
}

/** Loads `url` as a new page, even if it differs from the present one only after the `#`. */
export async function visit(page, url) {
  await page.goto("about:blank");
  await page.goto(url);
  await page.locator(".view").waitFor();
}

export async function reload(page) {
  await page.reload();
  await page.locator(".view").waitFor();
}

export async function markField(page, game) {
  const { view, tab, mark } = GAMES[game];
  if ((await page.locator(".view").getAttribute("data-view")) !== view) await goTo(page, view);
  if (tab && (await field(page, mark).count()) === 0) await showTab(page, tab);
  return field(page, mark);
}

export const markOf = async (page, game) => (await markField(page, game)).inputValue();

/** Gives the mark that it replaced. Both happen in one task, so no other tab's write comes between. */
export async function setMark(page, game, mark) {
  return (await markField(page, game)).evaluate(async (input, value) => {
    const old = input.value;
    input.value = value;
    input.dispatchEvent(new Event("change"));
    await new Promise(requestAnimationFrame);
    return old;
  }, mark);
}

export async function openList(page) {
  await action(page, "scenarios").click();
  await action(page, "export-all").waitFor();
}

export async function closeDialog(page) {
  await page.keyboard.press("Escape");
  await expect(page.locator("dialog[open]")).toHaveCount(0);
}

/** The list must be open. */
export async function openRow(page, row) {
  await action(row, "open-scenario").click();
  await expect(page.locator("dialog[open]")).toHaveCount(0);
}

/** Opens each of a game's scenarios from the list, and gives what `read` makes of them, sorted. */
export async function listed(page, game, read = () => markOf(page, game)) {
  await openList(page);
  const found = [];
  for (let index = 0; index < (await rows(page, game).count()); index++) {
    await openRow(page, rows(page, game).nth(index));
    found.push(await read());
    await openList(page);
  }
  await closeDialog(page);
  return found.sort();
}

/** Fills the site's storage to its real limit, or frees it again. */
export const setStorageFull = (page, isFull) =>
  page.evaluate((fill) => {
    localStorage.removeItem("ballast");
    let size = 0;
    for (let step = 2 ** 23; fill && step >= 1; step /= 2) {
      try {
        localStorage.setItem("ballast", "x".repeat(size + step));
        size += step;
      } catch {}
    }
  }, isFull);

/** Headless tabs are all in sight. On a phone, one is. */
export const setHidden = (page, isHidden) =>
  page.evaluate((value) => {
    Object.defineProperty(document, "hidden", { value, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
  }, isHidden);

export async function drop(page, name, content) {
  const dataTransfer = await page.evaluateHandle(
    ([name, bytes]) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([new Uint8Array(bytes)], name));
      return transfer;
    },
    [name, [...Buffer.from(content)]],
  );
  await page.locator(".view").dispatchEvent("drop", { dataTransfer });
}
