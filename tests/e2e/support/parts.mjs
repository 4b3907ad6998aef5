// Using the demo article as a reader does, wherever it is shown.
import { expect } from "@playwright/test";
import { centreOf, expectShares, field, pin } from "./hunt.mjs";

export const PARTS = ["next", "ranks", "spawn-maps", "s-chance", "payout"];
export const part = (page, view) => page.locator(`div.bingo-book[data-view=${view}]`);
export const figure = (page, path) => page.locator(`[data-figure="${path}"]`);
export const openLink = (scope) => scope.getByRole("link", { name: "Abrir no Bingo Book" });

const attributes = (options) =>
  Object.entries(options)
    .map(([name, value]) => `data-${name}='${value}'`)
    .join(" ");
export const div = (view, options = {}) =>
  `<div class="bingo-book" ${attributes({ view, ...options })}>fixo</div>`;
export const span = (path, options = {}) =>
  `<span class="bingo-book" ${attributes({ figure: path, ...options })}>fixo</span> `;

/** 12:34 in Brasília. */
export const MIDDAY = new Date("2026-03-10T15:34:00Z");

/** Each part starts only when it nears the screen. */
export async function reach(page, view) {
  await part(page, view).scrollIntoViewIfNeeded();
  await part(page, view).locator(".part").waitFor({ timeout: 60_000 });
  return part(page, view);
}

/** Once every part in sight has started, the heading that the address names is at the top of the screen. */
export async function expectLanding(page, heading) {
  await reachedAround(page);
  await expect.poll(async () => Math.abs((await heading.boundingBox()).y)).toBeLessThan(2);
}

const reachedAround = (page) =>
  page.waitForFunction(() =>
    [...document.querySelectorAll("div.bingo-book")].every((each) => {
      const { top, bottom } = each.getBoundingClientRect();
      const isNear = bottom > -300 && top < innerHeight + 300;
      return !isNear || each.querySelector("bingo-book-widget")?.shadowRoot?.querySelector(".part");
    }),
  );

/** The widget's height, and by how much anything in it passes its right edge. */
export const fitOf = (widget) =>
  widget.locator(".root").evaluate((root) => ({
    height: root.offsetHeight,
    overflow: root.scrollWidth - root.clientWidth,
  }));

export async function dragBy(page, marker, right, down) {
  await marker.hover();
  const { x, y } = await centreOf(marker);
  await page.mouse.down();
  await page.mouse.move(x + right, y + down, { steps: 3 });
  await page.mouse.up();
}

/** The page must be 360 px wide, with its clock at MIDDAY. */
export async function readDemoArticle(page) {
  const next = await reach(page, "next");
  await expect(next.locator("time")).toHaveText("12:57");
  await expect(next.getByRole("timer")).toHaveText("em 23 min");

  const ranks = await reach(page, "ranks");
  await expect(ranks.locator("tbody tr")).toHaveText([
    /C\s+Nukenin Iniciante\s+Baixa\s+90%\s*60%\*\s+12 cert.\s+100.000 zeny/,
    /B\s+Criminoso Procurado\s+Moderada\s+30%\s*20%\*\s+24 cert.\s+200.000 zeny/,
    /A\s+Ninja Extremamente Perigoso\s+Alta\s+10%\s*7%\*\s+48 cert.\s+400.000 zeny/,
    /S\s+Classe Especial\s+Máxima\s+3%\s*3%\*\s+72 cert.\s+600.000 zeny/,
  ]);
  await ranks.locator(".mark.assumed").click();
  await expect(ranks.getByRole("dialog")).toContainText("133%");
  await page.keyboard.press("Escape");

  const maps = await reach(page, "spawn-maps");
  await expect(maps.getByRole("listitem")).toHaveCount(12 + 12 + 8 + 3);
  const [tab] = await Promise.all([
    page.waitForEvent("popup"),
    maps.getByText("gef_fild10", { exact: true }).click(),
  ]);
  await expect(tab.locator(".view[data-view=maps] .map-name")).toContainText("gef_fild10");
  await tab.close();

  // With the counter at 0 an S has 3% an attempt; with it full, any spawn is one, and 90% of attempts spawn.
  const chance = await reach(page, "s-chance");
  await expect(chance.locator(".within td")).toHaveText(["3%", "14,1%", "36,7%", "59,9%"]);
  await expect(chance.locator(".verdict")).toContainText("23 tentativas");
  await field(chance, "pity").press("End");
  await expect(chance.locator(".within td")).toHaveText(["90%", "> 99,9%", "> 99,9%", "> 99,9%"]);

  const payout = await reach(page, "payout");
  await expectShares(payout, [24, 24, 24, 0]);
  await dragBy(page, pin(payout, 3), -20, 0);
  await expectShares(payout, [18, 18, 18, 18]);

  for (const view of PARTS) {
    const { height, overflow } = await fitOf(part(page, view));
    expect(height, view).toBeLessThanOrEqual(480);
    expect(overflow, view).toBe(0);
  }
  // Every figure has started, and says what its fallback says.
  for (const each of await page.locator("[data-figure]").all()) {
    await each.scrollIntoViewIfNeeded();
    const fallback = await each.locator("template").evaluate(({ content }) => content.textContent);
    await expect(each).toHaveText(fallback);
  }
  await expect(figure(page, "perDay.S")).toHaveText("0,69");
  await expect(page.locator(".bingo-book [role=alert]")).toHaveCount(0);
}
