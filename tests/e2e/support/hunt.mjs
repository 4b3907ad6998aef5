// Reading and working the hunt's views as a player does.
import { expect } from "@playwright/test";

export const action = (scope, name) => scope.locator(`[data-action="${name}"]`);
export const field = (scope, name) => scope.locator(`[data-field="${name}"]`);
export const pin = (scope, id) => scope.locator(`[data-pin="${id}"]`);
export const certificates = (scope) => scope.locator(".share .certificates");
export const expectShares = (scope, shares) => expect(certificates(scope)).toHaveText(shares.map(String));
export const upload = (name, buffer) => ({
  name,
  mimeType: "application/octet-stream",
  buffer: Buffer.from(buffer),
});

/** A `split` query in which Beto stands exactly at the edge of the range. */
export const EDGE = `view=split&rank=S&members=${encodeURIComponent("Ana 140,150; Beto 170,150")}`;

export async function type(scope, name, text) {
  await field(scope, name).fill(text);
  await field(scope, name).press("Enter");
}

/** Opens "Mover" on the member in this row of the table. */
export const choose = (scope, row) => scope.locator(".who").nth(row).click();

export async function centreOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

export async function cellOf(scope, id) {
  const [, x, y] = /, (\d+), (\d+)/.exec(await pin(scope, id).getAttribute("aria-label"));
  return { x: Number(x), y: Number(y) };
}

/** Drags a member by whole cells to the right, taking the scale from where the pins are drawn. */
export async function dragRight(page, scope, id, cells) {
  await pin(scope, id).hover();
  const [from, nukenin] = [await centreOf(pin(scope, id)), await centreOf(pin(scope, "nukenin"))];
  const scale = (from.x - nukenin.x) / ((await cellOf(scope, id)).x - (await cellOf(scope, "nukenin")).x);
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  // Far enough to be no tap.
  await page.mouse.move(from.x + 12, from.y);
  await page.mouse.move(from.x + cells * scale, from.y, { steps: 3 });
  await page.mouse.up();
}

export async function loadMaps(page, files) {
  await action(page, "map-files").click();
  await field(page, "map-files").setInputFiles(files);
  await expect(page.locator(".file-report")).toHaveCount(files.length);
}

export async function downloaded(page, trigger) {
  const [download] = await Promise.all([page.waitForEvent("download"), trigger.click()]);
  return Buffer.concat(await (await download.createReadStream()).toArray());
}

export async function show(page, view) {
  await page.locator(`nav a[href="?view=${view}"]`).click();
  await page.locator(`[data-view=${view}]`).waitFor();
}

/** Types a position for the member or the Nukenin that the "Mover" list calls `who`. */
export async function moveTo(page, who, position) {
  await field(page, "moving").selectOption(who);
  await page.evaluate(() => new Promise(requestAnimationFrame));
  await type(page, "position", position);
}

/** The Nukenin, the cells of those on its map, and the table, as they are drawn. */
export const onScreen = (page) =>
  page.locator(".workspace").evaluate((board) => {
    const all = (selector) => [...board.querySelectorAll(selector)];
    const cellOf = (pin) => /, (\d+), (\d+)/.exec(pin.ariaLabel).slice(1).map(Number);
    const figure = (row, selector) => Number(row.querySelector(selector).textContent.replace(/\D/g, ""));
    const nukenin = board.querySelector("[data-pin=nukenin]");
    const [x, y] = cellOf(nukenin);
    return {
      rank: nukenin.textContent.trim(),
      death: { map: board.querySelector(".map-note strong").textContent, x, y },
      cells: Object.fromEntries(
        all(".pin.member").map((pin) => [pin.querySelector("bdi").textContent, cellOf(pin)]),
      ),
      shares: all(".share").map((row) => [
        row.querySelector(".name").textContent,
        figure(row, ".certificates"),
        figure(row, ".zeny"),
      ]),
      reasons: all(".share .reason").map((reason) => reason.textContent),
    };
  });
