// The small parts and the figures, on plain pages. mediawiki.spec.mjs uses them in a real wiki.
import { readFileSync } from "node:fs";
import { cacheOf } from "../support/map-files.mjs";
import { expectAccessible } from "./support/axe.mjs";
import { expect } from "./support/fixtures.mjs";
import { test } from "./support/host.mjs";
import { action, cellOf, EDGE, expectShares, field, pin } from "./support/hunt.mjs";
import {
  div,
  dragBy,
  figure,
  fitOf,
  MIDDAY,
  openLink,
  PARTS,
  part,
  reach,
  readDemoArticle,
  span,
} from "./support/parts.mjs";

const fixture = (name) => readFileSync(new URL(`../fixtures/${name}`, import.meta.url), "utf8").trim();

test.beforeEach(({ page }) => page.clock.setFixedTime(MIDDAY));

test.describe("on a phone", () => {
  test.use({ viewport: { width: 360, height: 740 } });

  test("the demo page presents the event in under 4,000 px, from one download", async ({ page, files }) => {
    await page.context().route("**/index.html*", (route) => {
      files.beforeFullPage ??= [...files.requests];
      return route.continue();
    });
    await page.goto(`${files.url}pkg/demo.html`);
    await readDemoArticle(page);
    expect(await page.evaluate(() => document.documentElement.scrollHeight)).toBeLessThan(4000);
    expect(files.beforeFullPage.filter((path) => path.endsWith(".wasm"))).toHaveLength(1);
    await expect(page.locator("main")).not.toContainText(/\{\{|'''|==/);
    await expect(page.locator("pre").last()).toContainText("{{Bingo Book|view=ranks");
    for (const colorScheme of ["light", "dark"]) {
      await page.emulateMedia({ colorScheme });
      await page.setViewportSize({ width: 360, height: 4000 });
      await expect(page.locator(".root.dark")).toHaveCount(colorScheme === "dark" ? PARTS.length : 0);
      await expectAccessible(page);
    }
  });

  test("each part fits with a title, in English and with changed rules, under a strict CSP", async ({
    page,
    article,
    files,
  }) => {
    const headers = {
      "content-security-policy": `default-src 'none'; script-src ${files.url} 'wasm-unsafe-eval'; connect-src ${files.url}`,
    };
    const rules = '{"draw":"weights","ranks":{"S":{"zeny":900000}}}';
    for (const options of [{ theme: "light" }, { lang: "en", rules }]) {
      const parts = PARTS.map((view) => div(view, { rank: "C", ...options }));
      await article(parts.join("") + files.script, { headers });
      for (const view of PARTS) {
        const widget = await reach(page, view);
        await expect(widget.getByRole("heading")).toHaveCount(options.theme ? 1 : 0);
        await expect(widget.locator(".basis .changed")).toHaveText(options.rules ? ["Changed rules"] : []);
        const { height, overflow } = await fitOf(widget);
        expect(height, view).toBeLessThanOrEqual(480);
        expect(overflow, view).toBe(0);
      }
      await expect(part(page, "spawn-maps").getByRole("listitem")).toHaveCount(12);
    }
  });
});

test("figures give the rules' numbers and the odds, marked where assumed or changed", async ({
  page,
  article,
  files,
}) => {
  const published = { "share.range": "20", "ranks.S.chance": "3%", "ranks.S.mobId": "2013" };
  const assumed = { "perDay.zeny": "2.299.545", "perAttempt.none": "10%", next: "12:57" };
  const paths = [...Object.keys(published), ...Object.keys(assumed)];
  await article(`<p>${paths.map((path) => span(path)).join("")}
    ${span("perDay.S", { rules: '{"draw":"sequential"}', lang: "en" })}
    <bingo-book figure="pity.after" rules='{"draw":"sequential"}'></bingo-book></p>${files.script}`);
  for (const [path, text] of Object.entries({ ...published, ...assumed })) {
    await expect(figure(page, path)).toHaveText(text);
    await expect(figure(page, path).getByRole("button")).toHaveCount(path in assumed ? 1 : 0);
  }
  await expect(figure(page, "perDay.S")).toHaveText("0.47 (changed rule)");
  await expect(page.locator("bingo-book")).toHaveText("30");
  await expect(page.locator("bingo-book")).toHaveCSS("display", "inline");
  await figure(page, "perDay.zeny").getByRole("button").click();
  await expect(figure(page, "perDay.zeny")).toContainText("Supomos que um só dado decide o rank");

  // A wiki's reference preview clones what it shows, and its live preview throws articles away.
  await figure(page, "share.range").evaluate((original) => {
    original.replaceWith(original.cloneNode(true));
    window.original = original;
  });
  await expect.poll(() => page.evaluate(() => original.innerHTML)).toBe("fixo");
  await expect(figure(page, "share.range")).toHaveText("20");
});

test("a mistaken option is named, and the fallback stays", async ({ page, article, files }) => {
  const mistakes = [
    [span("perDay.X"), 'figure não aceita "perDay.X"'],
    [span("ranks.S"), 'figure não aceita "ranks.S"'],
    [span("draw.length"), 'figure não aceita "draw.length"'],
    [span("share.range", { rules: '{"raduis":5}' }), "raduis"],
    [div("next", { zone: "Marte" }), "Marte"],
    [div("s-chance", { pity: "31" }), "pity"],
    [div("spawn-maps", { rank: "Z" }), 'rank não aceita "Z"'],
    [div("payout", { members: "Ana" }), "members"],
    [div("ranks", { scenario: fixture("city-link-v1.txt") }), "outro jogo"],
  ];
  await article(mistakes.map(([markup]) => markup).join("") + files.script);
  for (const [index, [, advice]] of mistakes.entries()) {
    const widget = page.locator(".bingo-book").nth(index);
    await expect(widget.getByRole("alert")).toContainText(advice);
    await expect(widget).toContainText("fixo");
  }

  files.tamper = (path, reply) => (path.endsWith(".wasm") ? { ...reply, status: 404 } : reply);
  await article(span("share.range").repeat(5) + files.script);
  await page.waitForLoadState("networkidle");
  await expect(page.getByRole("alert")).toHaveCount(1);
});

test("the countdown runs through the day's last attempt, in the server's zone", async ({
  browser,
  files,
}) => {
  const page = await browser.newPage({ locale: "pt-BR", timezoneId: "Europe/Lisbon" });
  // 23:55 in Brasília, and 22:55 in Manaus.
  await page.clock.install({ time: new Date("2026-03-11T02:55:00Z") });
  await page.goto(`${files.url}pkg/build.json`);
  await page.setContent(div("next") + span("next", { zone: "America/Manaus" }) + files.script);
  await expect(part(page, "next").locator(".next")).toHaveText(/23:57.*em 2 min\s+Hoje.*02:57 no seu/s);
  await expect(figure(page, "next")).toHaveText("22:57");
  await page.clock.fastForward("02:00");
  await expect(part(page, "next").locator(".next")).toHaveText(/09:57.*em 10 h 0 min\s+Amanhã/s);
  await expect(figure(page, "next")).toHaveText("23:57");
  await page.close();
});

test("payout's link opens the party as it was dragged, from options or from a released scenario", async ({
  page,
  article,
  files,
}) => {
  const openFull = async () => {
    const [tab] = await Promise.all([page.waitForEvent("popup"), openLink(page).click()]);
    return tab;
  };
  await article(
    div("payout", { rank: "A", members: "Ana 140,150; Beto 170,150; Caio 150,150 offline" }) + files.script,
  );
  await expectShares(page, [24, 24, 0]);
  await pin(page, 1).press("ArrowRight");
  await expectShares(await openFull(), [48, 0, 0]);
  // A member can't be lost beyond the edge.
  await dragBy(page, pin(page, 0), 0, 400);
  await expect(pin(page, 0)).toBeInViewport({ ratio: 0.9 });
  await expect(page.getByText("a recompensa se perde")).toBeVisible();

  // Rank B with a circle for its range: Beto, at the square's corner, is too far.
  await article(div("payout", { scenario: fixture("hunt-link-v1.txt") }) + files.script);
  await expectShares(page, [0, 0, 0, 24]);
  await pin(page, 2).press("ArrowLeft");
  await expectShares(page, [0, 0, 12, 12]);
  const tab = await openFull();
  await expectShares(tab, [0, 0, 12, 12]);
  expect(await cellOf(tab, 2)).toEqual({ x: 170, y: 150 });
});

test("the Embed dialog offers each part and figure, and its snippet is what its preview shows", async ({
  page,
  article,
  files,
}) => {
  const cache = cacheOf(["prt_fild09"]);
  files.tamper = (path, reply) =>
    path === "/map_cache.dat" ? { headers: reply.headers, body: cache } : reply;
  await page.goto(`${files.url}?${EDGE}`);
  await action(page, "embed").click();
  await page.getByRole("button", { name: "HTML", exact: true }).click();
  const preview = page.locator("dialog .root.guest");
  const snippets = [];
  const take = async (pattern) => {
    await expect(field(page, "snippet")).toHaveValue(pattern);
    snippets.push(await field(page, "snippet").inputValue());
  };
  const choose = (label) => field(page, "embed-what").selectOption({ label });

  await expect(preview.locator(".map-note")).toHaveText("prt_fild09");
  await pin(preview, 1).press("ArrowRight");
  await take(/data-maps=.*<td>72</s);
  await choose("Ranks e recompensas");
  await take(/^<div class="bingo-book" data-view="ranks" data-lang="pt-BR">.*<td>600.000</s);
  await choose("Mapas de aparição");
  await field(page, "embed-rank").getByRole("button", { name: "S", exact: true }).click();
  await take(/data-rank="S".*pay_gld, gef_fild10, prt_fild09/s);
  await choose("Divisão da recompensa");
  await take(/"payout".*<td>Beto<\/td><td>36</s);
  await choose("Próxima tentativa");
  await take(/"next".*das 09:57 às 23:57/s);
  await choose("Chance de um Rank S");
  await field(preview, "pity").press("End");
  await take(/data-pity="30".*<td>90%</s);
  await choose("Um número no meio de uma frase");
  await take(/^<span class="bingo-book" data-figure="perDay.S" data-lang="pt-BR">0,69<\/span>/);

  await page.setViewportSize({ width: 1280, height: 3000 });
  await article(snippets.join(""));
  await expectShares(part(page, "split"), [72, 0]);
  await expect(part(page, "split").locator(".map-note")).toHaveText("prt_fild09");
  await expectShares(part(page, "payout"), [36, 36]);
  await expect(field(part(page, "s-chance"), "pity")).toHaveValue("30");
  await expect(page.locator(".part")).toHaveCount(PARTS.length);
  await expect(figure(page, "perDay.S").getByRole("button")).toHaveText("0,69");
});
