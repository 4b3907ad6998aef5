// The tab that explains the event, and the ways to and from it.
import { expect } from "./support/fixtures.mjs";
import { exhibit, openView } from "./support/guide.mjs";
import { test } from "./support/host.mjs";
import { action, expectShares, field, pin } from "./support/hunt.mjs";

/** What the server's wiki publishes, chapter by chapter. These read the same in both languages. */
const PUBLISHED = [
  ["57", "09:00", "99", "@forcenukenin"],
  [
    "C, B, A, S",
    "671",
    "2010",
    "2011",
    "2012",
    "2013",
    /90%.*12.*100.000.*30%.*24.*200.000.*10%.*48.*400.000.*3%.*72.*600.000/s,
  ],
  ["Um Nukenin foi invocado no mapa pay_gld!", /100 c\S+ \w+ \(153,\s150\)/, "academia (29, 112)"],
  [/30 (tentativas|attempts)/],
  [/20 (células|cells)/, "Ana derrotou o Nukenin Rank S!", "O grupo 'Caçadores' derrotou o Nukenin Rank S!"],
];
/** Three minutes, at 200 words a minute. */
const MOST_WORDS = 600;

for (const lang of ["pt-BR", "en"]) {
  test(`the guide gives the published rules in three minutes, on one engine, in ${lang}`, async ({
    page,
    files,
  }) => {
    await page.goto(`${files.url}?view=guide&lang=${lang}`);
    for (const [index, facts] of PUBLISHED.entries())
      for (const fact of facts) await expect(page.locator(".chapter").nth(index)).toContainText(fact);
    await expect(exhibit(page, "spawn-maps").getByRole("listitem")).toHaveCount(12 + 12 + 8 + 3);
    await expect(page.locator(".keys b")).toHaveText(["15", "4", "33", "30", "20"]);
    await expect(page.locator("[data-part=why]")).toHaveText(/90%.*30%.*60%/);
    await expect(page.locator(".tips li")).toHaveCount(4);
    await expect(page.locator(".mark.changed")).toHaveCount(0);
    const prose = await page.locator(".cover, .chapter > .stack, .tips").allInnerTexts();
    expect(prose.join(" ").split(/\s+/).length).toBeLessThan(MOST_WORDS);
    expect(files.requests.filter((path) => path.endsWith(".wasm"))).toHaveLength(1);
  });
}

test("the guide follows the scenario's rules, and a switch keeps what the reader moved", async ({
  page,
  open,
}) => {
  const rules = { pity: { after: 50 }, schedule: { firstHour: 20 }, spawn: { x: 99 }, gmLevel: 60 };
  await open(`view=guide&rules=${JSON.stringify(rules)}`);
  await expect(page.locator(".keys b")).toHaveText(["4", "4", "33", "50", "20"]);
  await expect(page.locator(".chapter")).toContainText([
    /das 20:57 às 23:57\.\s+alterado.*nível 60/s,
    "",
    /\(99,\s150\)\.\s+alterado/,
    /Após 50 tentativas.*alterado/s,
    "20 células",
  ]);

  // Duda steps into the square, at 20 across and 5 down, which a circle measures as 21.
  await field(page, "pity").press("End");
  await pin(page, 3).press("ArrowLeft");
  await expectShares(page, [18, 18, 18, 18]);
  await page.getByLabel("Círculo").check();
  await expectShares(page, [24, 24, 24, 0]);
  await page.getByLabel("Independente").check();
  // 0.9 × 0.7 × 0.9 × 0.97
  await expect(page.locator("[data-part=why]")).toHaveText(/90%.*55%/);
  await expect(field(page, "pity")).toHaveValue("50");

  await page.locator(".cover button.changed").click();
  await expect(page.locator("[data-part=differences]")).toBeInViewport();
  await action(page, "reset-rules").click();
  await expect(field(page, "pity")).toHaveValue("30");
  await expect(page.locator(".pity-beads .filled")).toHaveCount(30);
  await expectShares(page, [18, 18, 18, 18]);
  await action(page, "language").click();
  await expect(exhibit(page, "payout")).toContainText("for those within 20 cells");
  await expectShares(page, [18, 18, 18, 18]);
});

test("five tabs, with the rest a tap further, and a way back from the other games", async ({
  page,
  open,
}) => {
  await page.setViewportSize({ width: 320, height: 640 });
  await open("view=guide");
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
  const tabs = page.locator(".site-head nav a");
  await expect(tabs).toHaveText(["Caçada", "Divisão", "Regras", "Mapas", "Hoje servidor real"]);
  await exhibit(page, "spawn-maps").getByText("gef_fild10").click();
  await expect(page.locator(".view[data-view=maps] .map-name")).toContainText("gef_fild10");
  await page.goBack();
  await action(page, "open-odds").click();
  await expect(page).toHaveTitle("Chances · Bingo Book");
  await openView(page, "city");
  await expect(tabs).toHaveText(["Caçada Nukenin"]);
  await tabs.click();
  await expect(page.locator(".site-head nav [aria-current]")).toHaveText("Caçada");
});

test("an embed leads to its rules and back, and a mistaken zone costs only itself", async ({
  page,
  open,
  article,
  files,
}) => {
  await article(
    `<div class="bingo-book" data-view="split" data-members="Ana 150,150; Beto 170,170"></div>${files.script}`,
  );
  await expectShares(page, [36, 36]);
  await action(page, "rules").click();
  await page.getByLabel("Círculo").check();
  await expect(action(page, "open-staff")).toHaveCount(0);
  await action(page, "open-odds").click();
  await page.locator("[data-view=odds]").waitFor();
  await expect(action(page, "back")).toBeInViewport();
  await action(page, "back").click();
  await expectShares(page, [72, 0]);

  await open("view=guide&zone=Marte");
  await expect(page.locator(".notice.error")).toContainText('zone não aceita "Marte"');
  await expect(exhibit(page, "next")).toContainText("Brasília");
});
