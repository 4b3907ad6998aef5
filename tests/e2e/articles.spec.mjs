// What an editor publishes is right: each figure is what its label says, and each link what was shown.
import { readFileSync } from "node:fs";
import { expect } from "./support/fixtures.mjs";
import { exhibit } from "./support/guide.mjs";
import { snippetOf, test } from "./support/host.mjs";
import { action, certificates, expectShares, field, pin } from "./support/hunt.mjs";
import { div, expectLanding, figure, MIDDAY, openLink, PARTS, part, reach, span } from "./support/parts.mjs";

/** Too short to let the last section reach the top of the screen, until its part has grown. */
const END = '<p style="height:500px">fim</p>';

test.beforeEach(({ page }) => page.clock.setFixedTime(MIDDAY));

// From the published rules: 90% of attempts spawn, one spawn in 30 is drawn as S, and the 31st is S anyway.
const BY_PITY = (29 / 30) ** 30;
const S_AN_ATTEMPT = 0.9 / (30 * (1 - (29 / 30) ** 31));
const CERTIFICATES_A_DAY =
  15 * (72 * S_AN_ATTEMPT + ((0.9 - S_AN_ATTEMPT) * (60 * 12 + 20 * 24 + 7 * 48)) / 87);
const number = (value, maximumFractionDigits = 0) => value.toLocaleString("en", { maximumFractionDigits });
const percent = (share) => `${number(100 * share, 1)}%`;
const BY_LABEL = {
  "Rank S a day": number(15 * S_AN_ATTEMPT, 2),
  "Certificates a day": number(CERTIFICATES_A_DAY),
  "Zeny a day": number((CERTIFICATES_A_DAY * 100_000) / 12),
  "Chance of an S in one attempt, without pity": "3%",
  "Share of attempts that give an S, with pity": percent(S_AN_ATTEMPT),
  "Share of S that come by pity": percent(BY_PITY),
  "The count that guarantees an S": "30",
  "Certificates for an S": "72",
  "Zeny for an S": "600,000",
  "Reward range": "20",
  "Time of the next attempt": "12:57",
};

test("every figure that the dialog offers is what its label says", async ({ page, open }) => {
  await open("view=mural&lang=en");
  await action(page, "embed").click();
  await field(page, "embed-what").selectOption({ label: "A figure inside a sentence" });
  await expect(field(page, "embed-figure").locator("option")).toHaveText(Object.keys(BY_LABEL));
  for (const [label, value] of Object.entries(BY_LABEL)) {
    await field(page, "embed-figure").selectOption({ label });
    await expect(page.locator("[data-part=preview]"), label).toHaveText(value);
    await expect(field(page, "snippet")).toHaveValue(
      new RegExp(`>${value.replace("12:", "xx&#58;")}</span>`),
    );
  }
});

test("the manual's example of each figure is what the figure gives", async ({ page, article, files }) => {
  const manual = readFileSync(new URL("../../docs/embedding.md", import.meta.url), "utf8");
  const table = manual.slice(manual.indexOf("## Figures"), manual.indexOf("## Options"));
  const examples = [...table.matchAll(/^\| `([\w.]+)` +\| (\d\S*) /gm)];
  expect(examples.map(([, path]) => path.split(".")[0])).toEqual([
    "perDay",
    "perAttempt",
    "longRun",
    "pityShare",
    "ranks",
    "next",
  ]);
  await article(examples.map(([, path]) => span(path, { lang: "en" })).join("") + files.script);
  for (const [, path, example] of examples) await expect(figure(page, path)).toHaveText(example);
});

test("a figure is marked as changed only by a rule that changes it", async ({ page, article, files }) => {
  const [zeny, pity, hours] = [
    '{"ranks":{"S":{"zeny":0}}}',
    '{"pity":{"after":1}}',
    '{"schedule":{"firstHour":20}}',
  ];
  const cases = [
    ["perDay.S", zeny, "0,69"],
    ["perDay.certificates", zeny, "276"],
    ["perDay.zeny", zeny, "1.884.412 (regra alterada)"],
    ["perAttempt.S", pity, "3%"],
    // An S ends a run of one spawn, or 29 times in 30 of two: 0.9 / (1 + 29/30).
    ["longRun.S", pity, "45,8% (regra alterada)"],
    ["longRun.none", '{"pity":{"after":5}}', "10%"],
    ["longRun.none", '{"draw":"weights"}', "0% (regra alterada)"],
    ["longRun.S", hours, "4,6%"],
    ["pityShare", hours, "36,2%"],
    ["perDay.S", hours, "0,18 (regra alterada)"],
    ["perAttempt.S", '{"draw":"independent"}', "3%"],
    ["next", zeny, "12:57"],
  ];
  await article(cases.map(([path, rules]) => span(path, { rules })).join("") + files.script);
  await expect(page.locator("[data-figure]")).toHaveText(cases.map(([, , text]) => text));
});

test("a part's link opens what the part showed, whatever the reader's own rules are", async ({
  page,
  article,
  files,
}) => {
  await page.goto(`${files.url}?view=guide`);
  await page.getByLabel("Pesos").check();
  await page.goto(`${files.url}?view=split`);
  await expect(page.locator(".toolbar .mark.changed")).toBeVisible();

  await page.setViewportSize({ width: 1280, height: 2400 });
  await article(
    PARTS.map((view) => div(view, view === "next" ? { zone: "America/Manaus" } : {})).join("") + files.script,
  );
  const opened = async (view) => {
    const [tab] = await Promise.all([page.waitForEvent("popup"), openLink(await reach(page, view)).click()]);
    await tab.locator(".view").waitFor();
    await expect(tab.locator(".mark.changed"), view).toHaveCount(0);
    return tab;
  };
  await expect(exhibit(await opened("next"), "next").locator("time")).toHaveText("11:57");
  await expect(exhibit(await opened("ranks"), "ranks")).toContainText(/90%\s*60%/);
  await expect((await opened("spawn-maps")).locator(".view")).toContainText("gef_fild10");
  await expectShares(await opened("payout"), [24, 24, 24, 0]);
  await expect((await opened("s-chance")).locator(".view")).toContainText(/\b23 tentativas/);
  const chance = part(page, "s-chance");
  await field(chance, "pity").fill("25");
  await expect(chance.locator(".verdict")).toContainText("em até 6 tentativas");
  await expect((await opened("s-chance")).locator(".view")).toContainText(/\b6 tentativas/);
});

test("the dialog embeds the kill on screen, and keeps each preview as it was left", async ({
  page,
  open,
  article,
}) => {
  await open(`view=hunt&seed=7&rank=C&members=${encodeURIComponent("Ana 150,150; Beto 170,150")}`);
  // Divisão is given another rank, so that the two kills differ.
  await page.getByRole("link", { name: "Divisão" }).click();
  await field(page, "rank").getByRole("button", { name: "S" }).click();
  await page.getByRole("link", { name: "Caçada" }).click();
  await page.locator("[data-view=hunt]").waitFor();
  await expectShares(page, [6, 6]);
  await action(page, "embed").click();
  const preview = page.locator("[data-part=preview]");
  const choose = (label) => field(page, "embed-what").selectOption({ label });
  await choose("Divisão da recompensa");
  await expect(preview.locator(".part")).toContainText("Rank C");
  await expectShares(preview, [6, 6]);
  for (const key of ["ArrowRight", "ArrowLeft", "ArrowLeft"]) {
    if ((await certificates(preview).first().textContent()) === "6") await pin(preview, 1).press(key);
    await page.evaluate(() => new Promise(requestAnimationFrame));
  }
  await expectShares(preview, [12, 0]);
  await choose("Chance de um Rank S");
  await field(preview, "pity").fill("25");
  await choose("Divisão da recompensa");
  await expectShares(preview, [12, 0]);
  await page.getByRole("button", { name: "HTML", exact: true }).click();
  await expect(field(page, "snippet")).toHaveValue(/<td>Ana<\/td><td>12</);
  const snippet = await field(page, "snippet").inputValue();
  await choose("Chance de um Rank S");
  await expect(field(page, "snippet")).toHaveValue(/data-pity="25"/);
  await article(snippet);
  await expectShares(page, [12, 0]);
});

test("opened from the guide, the dialog starts from the guide's own examples", async ({ page, open }) => {
  await open("view=guide");
  await field(page, "pity").fill("25");
  expect(await snippetOf(page, "HTML", "Chance de um Rank S")).toContain('data-pity="25"');
  const payout = await snippetOf(page, "HTML", "Divisão da recompensa");
  // With no script, the assumption must not seem to cover the reward above it.
  expect(payout).toContain(
    "600.000 zeny, para quem está a até 20 células.</p>\n<p>Supomos que o alcance é um quadrado;",
  );
  expect(payout).toContain("Duda 171,145");
});

test("a link to a section lands on it although parts grow, and lets the reader go on", async ({
  page,
  article,
  files,
}) => {
  const sections = PARTS.map((view) => `<h2 id="${view}">${view}</h2>${div(view)}`);
  await article(`${sections.join("")}${END}${files.script}`);
  const url = page.url();
  await page.goto("about:blank");
  await page.goto(`${url}#payout`);
  await expectLanding(page, page.locator("#payout"));
  // No wheel or touch is heard from over an iframe, or from a scroll bar.
  await page.evaluate(() => scrollTo(0, 0));
  await expect(page.locator("#next")).toBeInViewport();
  await page.setViewportSize({ width: 500, height: 720 });
  await expect(page.locator(".part")).toHaveCount(PARTS.length);
  await expect(page.locator("#next")).toBeInViewport();

  await page.goto("about:blank");
  await article(
    `<a href="#payout">Índice</a><p style="height:2000px"></p>${sections.join("")}${END}${files.script}`,
  );
  await page.getByText("Índice").click();
  await expectLanding(page, page.locator("#payout"));
});

test("a part's marks explain themselves, in a short frame too", async ({ page, article, files }) => {
  await page.setViewportSize({ width: 320, height: 740 });
  await article(div("ranks", { rules: '{"share":{"range":15}}' }) + files.script);
  await page.locator(".mark.assumed").click();
  await expect(page.getByRole("dialog")).toContainText("o rank mais alto cuja chance cobre o resultado");
  await page.keyboard.press("Escape");
  await page.getByRole("button", { name: "Regras alteradas" }).click();
  await expect(page.getByRole("dialog").getByRole("listitem")).toHaveText([
    "Alcance do grupo (células): 20 → 15",
  ]);

  await article(
    `<iframe class="bingo-book" width="100%" src="${files.url}index.html?view=next&embed"></iframe>${files.script}`,
  );
  const frame = page.frameLocator("iframe");
  for (const mark of [0, 1]) {
    await frame.locator(".mark.assumed").nth(mark).click();
    await expect(frame.locator("dialog p").last()).toBeInViewport({ ratio: 1 });
    await page.keyboard.press("Escape");
  }
});
