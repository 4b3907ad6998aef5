// A guild's evening on a phone, with nothing to paste.
import { expect, test } from "./support/fixtures.mjs";
import { action, field } from "./support/hunt.mjs";
import { row, unfold } from "./support/today.mjs";
import { goTo, listed, reload, setMark } from "./support/work.mjs";

test.use({ viewport: { width: 400, height: 600 }, timezoneId: "America/Sao_Paulo" });

const poster = (page) => page.locator(".now .wanted");
const answer = (page, name) => field(page, "ours").getByRole("button", { name });
const member = (page, name) => page.locator(".present li", { hasText: name });
const clockOf = (context) => (time) => context.clock.setFixedTime(new Date(`2026-03-10T${time}-03:00`));

test("a whole evening by typing alone, with a reload at each step", async ({
  page,
  open,
  context,
  clipboard,
}) => {
  test.slow();
  const at = clockOf(context);
  let taps = 0;
  const tap = async (target) => {
    await expect(target).toBeInViewport({ ratio: 1 });
    await target.click();
    taps++;
  };
  const typeInto = async (name, text) => {
    await tap(field(page, name));
    await page.keyboard.type(text);
  };
  const later = async (time) => {
    await at(time);
    await reload(page);
  };
  await at("19:50");
  await open("view=today");
  await expect(page).toHaveTitle("7 min · Hoje · Bingo Book");

  await later("19:58");
  await typeInto("announcement", "pay_g");
  await tap(page.locator("[data-map=pay_gld]"));
  await later("20:09");
  await expect(poster(page)).toContainText(/S\s*À solta há 12 min\s*pay_gld\s*72 certificados/);
  await expect(page).toHaveTitle("pay_gld · Hoje · Bingo Book");
  await expect(action(page, "search-plan")).toBeInViewport({ ratio: 1 });
  await tap(action(page, "died"));
  await later("20:10");
  await tap(answer(page, "Foi nosso"));
  await later("20:11");
  // The example's Ana and Beto are nobody's party.
  await expect(page.locator(".present li")).toHaveCount(0);
  await typeInto("present", "Rin, @everyone, **x**, Obito, Kakashi\n");
  await later("20:12");
  await tap(action(page, "copy-payout"));
  await expect
    .poll(clipboard)
    .toMatch(/^Nukenin Rank S, pay_gld, 20:09: 72 certificados.*\n1\. Rin: 15 cert/);
  expect(await clipboard()).toMatch(/2\. ＠everyone: 15 cert.*\n3\. ＊＊x＊＊: 14 cert/);
  expect(taps).toBeLessThanOrEqual(6);

  await later("20:58");
  await tap(page.locator("[data-outcome=miss]"));
  await later("21:58");
  await typeInto("announcement", "moc 11\n");
  await later("22:58");
  await tap(page.locator("[data-outcome=blocked]"));
  await later("23:05");
  await expect(poster(page)).toContainText(/1 h 8 min\s*moc_fild11\s*C \d+%.*B \d+%/s);
  await tap(action(page, "died-B"));
  await later("23:06");
  await tap(answer(page, "Foi de outros"));

  await later("23:58");
  await typeInto("announcement", "PAY_GLD\n");
  await later("23:59");
  await tap(action(page, "died"));
  await reload(page);
  await tap(answer(page, "Foi nosso"));
  await reload(page);
  await member(page, "Obito").getByRole("checkbox").uncheck();
  await context.clock.setFixedTime(new Date("2026-03-11T00:30-03:00"));
  await reload(page);
  await expect(member(page, "Rin")).toContainText("18 cert.");
  await expect(page.locator("[data-card=totals] summary")).toContainText("2 de 3 abates");
  await unfold(page, "totals");
  await action(page, "copy-totals").click();
  await expect
    .poll(clipboard)
    .toMatch(/Nossos abates: 2 S\n• Rin: 33 cert.*\n• ＠everyone: 33.*Obito: 14 cert.*Sem nome: 1 B$/s);
});

test("Dividir carries the kill to a scenario of its own, and its cells come back", async ({
  page,
  open,
  context,
}) => {
  await clockOf(context)("20:05");
  await open(`view=split&members=${encodeURIComponent("Rin 150,151; Obito 150,152")}`);
  await setMark(page, "hunt", "Minha");
  await goTo(page, "today");
  await field(page, "announcement").fill("pay_gl");
  await page.keyboard.press("Enter");
  await expect(page.locator(".recorder .error")).toContainText("pay_gld?");
  await field(page, "announcement").fill("moc_fild14");
  await page.keyboard.press("Enter");
  await expect(row(page, "19:57")).toContainText("moc_fild14");
  await page.locator("[data-action=died], [data-action=died-A]").dblclick({ delay: 60 });
  await expect(field(page, "ours").locator("[aria-pressed=true]")).toHaveCount(0);
  await answer(page, "Foi nosso").click();
  await action(page, "divide").click();
  await expect(field(page, "map").locator("option:checked")).toHaveText("moc_fild14");
  await expect(field(page, "rank").locator("[aria-pressed=true]")).toHaveText("A");
  await expect(page.locator(".view")).toContainText(/Rin.*Obito/s);
  await field(page, "position").first().fill("10,10");
  await page.keyboard.press("Enter");

  await goTo(page, "today");
  await action(page, "take-cells").click();
  await reload(page);
  await expect(member(page, "Rin")).toContainText("longe demais");
  await expect(action(page, "take-cells")).toHaveCount(0);
  expect(await listed(page, "hunt")).toEqual(["Caçadores", "Minha"]);
});

test("the card keeps the keyboard's place, a kill past the next attempt, and no news overnight", async ({
  page,
  open,
  context,
}) => {
  const at = clockOf(context);
  const card = page.locator("[data-card=now]");
  const type = async (map) => {
    await field(page, "announcement").fill(map);
    await page.keyboard.press("Enter");
  };
  await at("22:50");
  await open("view=today");
  await action(page, "unfold-run").press("Enter");
  await expect(row(page, "09:57")).toBeFocused();
  await type("prt_fild02");
  await type("pay_gld");
  await expect(row(page, "21:57").locator(".sighting")).toHaveText([/S\s*pay_gld/]);
  await action(page, "died").press("Enter");
  await expect(poster(page).getByRole("heading")).toBeFocused();
  await at("23:00");
  await page.locator(".now [data-outcome=miss]").waitFor();
  await expect(card).toHaveAttribute("data-stage", "dead");
  await at("23:58");
  await type("pay_gld");
  await expect(card).toHaveAttribute("data-stage", "alive");
  await context.clock.setFixedTime(new Date("2026-03-11T08:00-03:00"));
  await reload(page);
  await expect(card).toHaveAttribute("data-stage", "waiting");
  await expect(page).toHaveTitle("1 h 57 min · Hoje · Bingo Book");
});

test("a browser that has promised nothing is said so once", async ({ page, open, context }) => {
  await clockOf(context)("20:05");
  await page.addInitScript(() => {
    navigator.storage.persisted = async () => false;
  });
  await open("view=today");
  await page.locator("[data-outcome=miss]").click();
  await expect(page.locator("[data-part=may-be-cleared]")).toContainText("sete dias");
  await action(page, "understood").click();
  await reload(page);
  await page.locator("[data-outcome=C]").click();
  await expect(poster(page)).toBeVisible();
  await expect(page.locator("[data-part=may-be-cleared]")).toHaveCount(0);
});
