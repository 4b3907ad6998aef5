// Diaries between guildmates, and what was stored before.
import { inflateSync } from "node:zlib";
import { Hunt, serverMinutes } from "../support/engine.mjs";
import { expect, test } from "./support/fixtures.mjs";
import { action, downloaded, field, upload } from "./support/hunt.mjs";
import {
  defeated,
  figure,
  fixture,
  NOW,
  paste,
  record,
  row,
  spawned,
  unfold,
  withStorage,
} from "./support/today.mjs";

test.use({ timezoneId: "America/Sao_Paulo" });
test.beforeEach(({ context }) => context.clock.setFixedTime(NOW));

const written = (page) => page.locator(".days .line:has(.sighting)");
const FIXTURE_ROWS = [
  /09:57\s*S\s*pay_gld/,
  /10:20\s*S\s*Derrotado/,
  /10:57\s*Nada/,
  /11:57\s*C\s*ou\s*B\s*moc_fild11/,
  /12:57\s*Bloqueada/,
  /13:10\s*C\s*Derrotado/,
  /13:20\s*B\s*Apareceu \(fora de hora\)/,
  /13:25\s*B\s*Derrotado/,
  /13:27\s*Contador em 2/,
];

async function guildmate(browser, url) {
  const page = await browser.newPage();
  await page.clock.setFixedTime(NOW);
  await page.goto(url);
  return page;
}

async function linkOf(page) {
  await action(page, "share").click();
  const link = await field(page, "link").inputValue();
  await page.keyboard.press("Escape");
  return link;
}

test("two diaries merge to the same one in either order, once, and only when asked", async ({
  page,
  open,
  browser,
}) => {
  await open("view=today");
  await record(page, "09:57", "S");
  await record(page, "10:57", "C");
  const beto = await guildmate(browser, page.url());
  await record(beto, "10:57", "B");
  await record(beto, "11:57", "miss");
  const [mine, his] = [await linkOf(page), await linkOf(beto)];

  await page.goto(his);
  await expect(page.locator("dialog")).toContainText(/2 anotações.*1 conflito/s);
  await action(page, "cancel").click();
  await expect(written(page)).toHaveCount(2);
  await page.goto(`${his}*`);
  await action(page, "merge").click();
  await paste(beto, `olha o meu: ${mine}`);
  await action(beto, "merge").click();
  await expect(beto.locator(".days .conflict")).toContainText("discordam");
  await expect(row(page, "10:57").locator(".seal")).toHaveText(["B", "C"]);
  expect(await linkOf(page)).toBe(await linkOf(beto));
  await page.goto(his);
  await expect(page.locator("dialog")).toContainText("nada novo");
  await beto.close();
});

test("a week of every announcement fits a link of under 2,000 characters", async ({
  page,
  open,
  browser,
}) => {
  const now = serverMinutes(NOW);
  const hunt = new Hunt({ seed: 3, start: now - 9 * 1440 });
  const lines = [];
  while (hunt.now < now - 120) {
    for (const { at, kind, map, rank } of hunt.advance(60)) {
      if (kind !== "spawn") continue;
      const stamp = (time) => new Date(time * 60_000).toISOString().slice(0, 16);
      lines.push(`${stamp(at)} ${spawned(map)}`, `${stamp(at + 3 + ((at * at) % 41))} ${defeated(rank)}`);
      hunt.defeat({ killer: "Ana" });
    }
  }
  await open("view=today");
  await paste(page, lines.join("\n"));
  await field(page, "infer-miss").check();
  await action(page, "add-log").click();
  const link = await linkOf(page);
  expect(link.length).toBeLessThan(2000);
  const mate = await guildmate(browser, link);
  await expect(mate.locator("dialog")).toContainText("ter. 03/03");
  await action(mate, "merge").click();
  await expect(mate.locator("[data-figure] strong")).toHaveText(
    await page.locator("[data-figure] strong").allTextContents(),
  );
  await expect(mate.locator(".conflict, [data-action=go-conflict]")).toHaveCount(0);
  await mate.close();
});

test("a link and a file of version 1 open, and the diary goes out as that file and as CSV", async ({
  page,
  open,
}) => {
  await open(`view=today#${fixture("diary-link-v1.txt")}`);
  await action(page, "merge").click();
  await expect(written(page)).toHaveText(FIXTURE_ROWS);
  await unfold(page, "sharing");
  expect(String(await downloaded(page, action(page, "save-diary")))).toBe(fixture("diary-v1.json"));
  const csv = String(await downloaded(page, action(page, "save-csv"))).split("\r\n");
  expect([csv.length, csv[4], csv[9]]).toEqual([
    10,
    "2026-03-10;11:57;Apareceu;C/B;moc_fild11;;",
    "2026-03-10;13:27;Contador;;;2;",
  ]);

  await action(page, "clear-diary").click();
  await expect(written(page)).toHaveCount(0);
  const file = fixture("diary-v1.json");
  for (const [damaged, reason] of [
    [file.slice(0, -9), "cortado"],
    [file.replace("37m", "37x"), "sightings[2]"],
    [file.replace('"version":1', '"version":3'), "mais novo"],
  ]) {
    await field(page, "diary-file").setInputFiles(upload("diario.json", damaged));
    await expect(page.locator(".notice.error")).toContainText(reason);
  }
  await field(page, "diary-file").setInputFiles(upload("diario.json", `\ufeff${file}\r\n`));
  await action(page, "merge").click();
  await expect(written(page)).toHaveText(FIXTURE_ROWS);
});

test("a link, a file and a stored diary of version 2 open with their winners and corrections", async ({
  page,
  open,
  browser,
}) => {
  const totals = (tab) => tab.locator("[data-card=totals] summary");
  await withStorage(page, JSON.parse(fixture("diary-storage-v2.json")));
  await open("view=today");
  await expect(written(page)).toHaveText(FIXTURE_ROWS);
  await expect(totals(page)).toHaveText("Totais: 2 de 3 abates hoje");
  await unfold(page, "sharing");
  const { removed, ...shared } = JSON.parse(fixture("diary-v2.json"));
  expect(JSON.parse(await downloaded(page, action(page, "save-diary")))).toEqual(shared);
  const corrected = JSON.stringify({ ...shared, ...removed, wins: [] });
  await field(page, "diary-file").setInputFiles(upload("diario.json", corrected));
  await expect(page.locator("dialog")).toContainText(/corrigiu: 1 anotação.*nada novo/s);
  await field(page, "let-in").check();
  await action(page, "merge").click();
  await expect(row(page, "10:57")).toContainText(/Nada\s*A/);
  await action(page, "scenarios").click();
  await expect(page.locator("[data-part=bin]")).toContainText("Diário com 1 anotação");

  const mate = await guildmate(browser, `${page.url()}#${fixture("diary-link-v2.txt")}`);
  await action(mate, "merge").click();
  await expect(written(mate)).toHaveText(FIXTURE_ROWS);
  await expect(totals(mate)).toHaveText("Totais: 2 de 3 abates hoje");
  await mate.close();
});

test("a stored diary that a clock of 2000 spoilt opens, less that entry", async ({ page, open }) => {
  const value = { sightings: "15777897sC 13774380sS:pay_gld 60m", settings: {} };
  await withStorage(page, { "bingo-book:player:diary:edit-a1": JSON.stringify({ version: 1, value }) });
  await open("view=today");
  await expect(written(page)).toHaveText([/09:57\s*S\s*pay_gld/, /10:57\s*Nada/]);
  await expect(page.locator("[data-part=skipped]")).toContainText("1 anotação");
  await expect(page.locator(".notice.error")).toHaveCount(0);
});

test("a stored diary of version 1 opens whole", async ({ page, open }) => {
  await withStorage(page, JSON.parse(fixture("diary-storage-v1.json")));
  await open("view=today");
  await expect(written(page)).toHaveText(FIXTURE_ROWS);
  await expect(page.locator("[data-figure=evening]")).toContainText("20:57–21:57");
  await expect(page.locator(".today h2")).toContainText("Regras alteradas");
  await expect(page.locator("[data-card=reminders] summary")).toContainText("ligados");
});

for (const [what, odds, line] of [
  ["counter", { pity: 30 }, /14:30\s*Contador em 30/],
  ["last S", { lastS: serverMinutes(NOW) - 33 }, /13:57\s*S\s*Apareceu\s*$/],
]) {
  test(`the released ${what} and tally come over, once`, async ({ page, open }) => {
    const scenario = JSON.parse(
      inflateSync(Buffer.from(fixture("odds-link-v1.txt").slice(2, -1), "base64url")),
    );
    scenario.state.views.odds = { ...odds, seen: { C: 40, B: 9, A: 0, S: 1 }, firstHour: 21 };
    const work = JSON.stringify({ format: "bingo-book-scenario", version: 1, ...scenario });
    await withStorage(page, { "bingo-book:work:hunt": work });
    await open("view=today");
    await expect(written(page)).toHaveText([line]);
    await expect(figure(page, "counter")).toHaveText(String(odds.pity ?? 0));
    await expect(page.locator("[data-figure=evening]")).toContainText("21:57–23:57");
    await record(page, "09:57", "C");
    await open("view=odds");
    await expect(page.locator(".headline")).toContainText("Pelo seu diário, com 2 anotações");
    await unfold(page, "evidence");
    await expect(page.locator("[data-seen=C] dd")).toHaveText("41");
  });
}
