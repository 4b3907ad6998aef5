import { expectAccessible } from "./support/axe.mjs";
import { expect, test } from "./support/fixtures.mjs";
import { action, field, upload } from "./support/hunt.mjs";
import { defeated, figure, NOW, paste, record, row, spawned, unfold } from "./support/today.mjs";

test.use({ viewport: { width: 360, height: 740 }, timezoneId: "America/Sao_Paulo" });
test.beforeEach(({ context }) => context.clock.setFixedTime(NOW));

const tap = (page, outcome) => page.locator(`.recorder [data-outcome=${outcome}]`).click();
const previewed = (page) => page.locator("dialog .pasted-line");

test("the first screen counts down, and one tap moves the forecast here, in Chances and in another tab", async ({
  page,
  open,
  context,
}) => {
  await open("view=today");
  await expect(page.getByRole("timer")).toHaveText("27 min 00 s");
  await expect(page.locator(".today header")).toContainText("Não é ao vivo");
  await expect(figure(page, "next")).toHaveText("4,6%");
  await expect(field(page, "announcement")).toBeInViewport({ ratio: 1 });
  await expect(page).toHaveTitle("27 min · Hoje · Bingo Book");
  await expect(figure(page, "counter")).toHaveCount(0);
  // The five unseen attempts in one row, and the five of my hours.
  await expect(page.locator(".days ol .line")).toHaveCount(6);
  await action(page, "unfold-run").click();
  await expect(page.locator("[data-unseen]")).toHaveCount(5);
  const other = await context.newPage();
  await other.goto(page.url());

  await tap(page, "S");
  await tap(page, "S");
  await expect(page.locator("[data-figure] strong")).toHaveText(["3%", "14%", "0"]);
  await expect(figure(other, "counter")).toHaveText("0");
  await record(other, "12:57", "S");
  await tap(page, "C");
  await expect(figure(page, "counter")).toHaveText("1");
  await page.locator(".notice").getByRole("button", { name: "Desfazer" }).click();
  await page.reload();
  await expect(page.locator(".days .seal")).toHaveText(["S", "S"]);

  await open("view=odds");
  await expect(page.locator(".headline")).toContainText("23 tentativas (amanhã, 21:57)");
  await unfold(page, "evidence");
  await expect(page.locator("[data-seen=S] dd")).toHaveText("2");
});

test("a known counter ages, and a scenario's rules never reach the diary", async ({
  page,
  open,
  context,
}) => {
  await open(`view=today&rules=${encodeURIComponent('{"pity":{"after":5}}')}`);
  await action(page, "other-sighting").click();
  await action(page, "add-other").click();
  await expect(page.locator(".notice.error")).toContainText("Escolha o valor");
  await field(page, "pity").selectOption("30");
  await action(page, "add-other").click();
  await expect(figure(page, "next")).toHaveText("90%");
  await context.clock.setFixedTime(new Date("2026-03-11T17:30:00Z"));
  await expect(figure(page, "next")).toHaveText("3%");
});

test("a pasted announcement is recorded once and leads to its map; other text is refused", async ({
  page,
  open,
}) => {
  await open("view=today");
  await paste(page, "alguém em pay_gld?");
  await expect(page.locator(".recorder .error")).toContainText("Não há anúncio aqui");
  await paste(page, spawned("pay_gld"));
  await paste(page, spawned("pay_gld"));
  await expect(row(page, "13:57").locator(".sighting")).toHaveText([/S\s*pay_gld/]);
  await expect(field(page, "announcement")).toHaveValue("");
  await action(page, "search-plan").click();
  await expect(page).toHaveURL(/view=maps/);
  await expect(page.locator(".view")).toContainText("/navi pay_gld");
  await page.goBack();
  await paste(page, defeated("S"));
  await expect(page.locator(".line.minor")).toHaveText([/14:30\s*S\s*Derrotado/]);
  await expect(action(page, "search-plan")).toHaveCount(0);
});

for (const timezoneId of ["America/Sao_Paulo", "Asia/Tokyo"]) {
  test.describe(`in ${timezoneId}`, () => {
    test.use({ timezoneId });

    test("a log that crosses midnight shows where it lands before it is added", async ({ page, open }) => {
      const log = [
        `[22:57] ${spawned("pay_gld")}`,
        "[23:20] Zé: tá difícil",
        `[00:10] ${defeated("S")}`,
        `[10:57] ${spawned("moc_fild11")}`,
      ].join("\r\n");
      await open("view=today");
      await unfold(page, "sharing");
      await field(page, "diary-file").setInputFiles(
        upload("chat.txt", Buffer.from(`\ufeff${log}`, "utf16le")),
      );
      await expect(page.locator("dialog .preview h3")).toHaveText(["ontem", "hoje"]);
      await expect(previewed(page).locator("time")).toHaveText(["22:57", "23:57", "00:10", "10:57"]);
      await expect(action(page, "unfold-run")).toContainText("5 não vistas");
      await field(page, "infer-miss").check();
      await action(page, "add-log").click();
      await expect(row(page, "09:57")).toContainText("Nada");
      await action(page, "previous-day").click();
      await expect(row(page, "23:57")).toContainText("Bloqueada");
      await paste(page, log);
      await expect(action(page, "add-log")).toHaveText("Nada novo");
    });
  });
}

test("lines with no stamp can be moved, and a conflict shows on its row until it is mended", async ({
  page,
  open,
}) => {
  await open("view=today");
  await record(page, "10:57", "miss");
  await paste(page, ["prt_fild02", "prt_fild01", "pay_arche"].map(spawned).join("\n"));
  await field(page, "line-1").selectOption("11:57");
  await expect(previewed(page).locator("option:checked")).toHaveText(["10:57", "11:57", "13:57"]);
  await expect(page.locator("dialog .conflict")).toContainText("discordam");
  await action(page, "add-log").click();
  const conflict = page.locator(".days li", { has: page.locator(".conflict") });
  await expect(conflict).toContainText(/10:57.*Nada.*prt_fild02.*Alguém errou/s);
  await action(page, "previous-day").click();
  await action(page, "go-conflict").click();
  await row(page, "10:57").click();
  await page.locator("dialog li", { hasText: "Nada" }).getByRole("button").click();
  await expect(page.locator(".conflict")).toHaveCount(0);
});

for (const [lang, theme] of [
  ["pt-BR", "light"],
  ["en", "dark"],
]) {
  test(`it fits 320 px and axe finds nothing, in ${lang} and ${theme}`, async ({ page, open }) => {
    await page.setViewportSize({ width: 320, height: 640 });
    await open(`view=today&lang=${lang}&theme=${theme}`);
    const check = async () => {
      const isTooWide = (boxes) =>
        boxes.filter((box) => box.scrollWidth > box.clientWidth).map((box) => box.className);
      expect(
        await page.locator("html, .today .card, dialog[open], .outcomes button").evaluateAll(isTooWide),
      ).toEqual([]);
      await expectAccessible(page);
    };
    await paste(page, [spawned("gef_fild00"), defeated("S"), spawned("pay_gld")].join("\n"));
    await expect(page.locator("dialog .conflict")).toBeVisible();
    await check();
    await action(page, "add-log").click();
    await expect(action(page, "died")).toBeVisible();
    await check();
    await action(page, "died").click();
    await field(page, "ours").getByRole("button").first().click();
    await field(page, "present").fill(`Ana, ${"W".repeat(23)}`);
    await page.keyboard.press("Enter");
    for (const name of ["totals", "sharing", "reminders", "settings"]) await unfold(page, name);
    await expect(field(page, "draw")).toBeVisible();
    await check();
  });
}
