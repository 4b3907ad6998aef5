import { expectAccessible } from "./support/axe.mjs";
import { expect, test } from "./support/fixtures.mjs";
import { action } from "./support/hunt.mjs";
import { NOW } from "./support/today.mjs";
import { VIEWS } from "./support/views.mjs";

/** Words that give the other language away. Announcements and the game's own names are marked or excepted. */
const FOREIGN = {
  en: /\b(não|para|uma|com|mapa|regras|você|célula)\b|ção|ções/i,
  "pt-BR": /\b(the|and|with|your|map|rules|from|cells?)\b/i,
};

async function expectSound(page, lang, what) {
  await expectAccessible(page, { what, rules: { "label-content-name-mismatch": { enabled: true } } });
  const { sideways, text } = await page.evaluate(() => {
    const root = document.querySelector("#bingo-book").shadowRoot;
    const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT | NodeFilter.SHOW_ELEMENT);
    const parts = [];
    for (let node = walker.nextNode(); node; node = walker.nextNode()) {
      const element = node.parentElement && node.nodeType === 3 ? node.parentElement : node;
      if (element.closest("[lang]")?.matches(".root") && !element.closest("code, textarea"))
        parts.push(node.nodeValue ?? node.getAttribute("aria-label"));
    }
    const dialog = root.querySelector("dialog");
    return {
      sideways: document.documentElement.scrollWidth - innerWidth + dialog.scrollWidth - dialog.clientWidth,
      text: parts.filter(Boolean),
    };
  });
  expect(sideways, what).toBeLessThanOrEqual(0);
  expect(
    text.filter((part) => FOREIGN[lang].test(part) || /undefined|NaN|\[object/.test(part)),
    what,
  ).toEqual([]);
}

for (const [lang, theme, width] of [
  ["pt-BR", "light", 360],
  ["pt-BR", "dark", 1280],
  ["en", "light", 1280],
  ["en", "dark", 320],
]) {
  test.describe(`${lang}, ${theme}, ${width} px`, () => {
    test.use({ viewport: { width, height: 800 }, reducedMotion: "reduce" });
    test.beforeEach(({ page }) => page.clock.setFixedTime(NOW));
    const query = `lang=${lang}&theme=${theme}&seed=7`;

    for (const view of VIEWS) {
      test(`${view} passes axe, fits and is translated`, async ({ page, open }) => {
        await open(`view=${view}&${query}`);
        await expectSound(page, lang, view);
      });
    }

    test("so do a hunt under way and each dialog", async ({ page, open }) => {
      await open(query);
      for (const name of ["next-spawn", "next-attempt", "add-member"]) await action(page, name).click();
      await page.locator(".console summary").click();
      await expectSound(page, lang, "under way");
      for (const name of ["paste-party", "copy-result", "map-files", "share", "embed"]) {
        await page.keyboard.press("Escape");
        if (name === "embed") await action(page, "menu").click();
        await action(page, name).first().click();
        await expect(page.locator("#dialog-title")).toBeVisible();
        await expectSound(page, lang, name);
      }
    });
  });
}

test("the language follows the browser, switches in place and is remembered", async ({ browser, site }) => {
  const page = await browser.newPage({ locale: "de-DE", serviceWorkers: "block" });
  await page.goto(site);
  await expect(page).toHaveTitle("Hunt · Bingo Book");
  await action(page, "language").click();
  await expect(page.locator("html")).toHaveAttribute("lang", "pt-BR");
  await page.reload();
  await expect(page.locator("h2")).toContainText("Caçada Nukenin");
  await page.close();
});

test("the other games' menu leads to them, and closes on a press elsewhere", async ({ page, open }) => {
  await open("view=split");
  const link = page.getByRole("link", { name: "Batalhas da Cidade" });
  await page.getByText("Mais", { exact: true }).click();
  await expect(link).toBeVisible();
  await page.locator("h1").click();
  await expect(link).toBeHidden();
  await page.getByText("Mais", { exact: true }).click();
  await link.click();
  await expect(page.locator("h2")).toHaveText("Batalhas da Cidade");
});

test("axe sees a fault inside the page's shadow root", async ({ page, open }) => {
  await open("view=mural");
  await page.locator(".view").evaluate((view) => view.append(document.createElement("button")));
  await expect(expectAccessible(page)).rejects.toThrow("button-name");
});
