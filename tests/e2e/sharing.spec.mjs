import { createHash } from "node:crypto";
import { deflateSync } from "node:zlib";
import { expect, shareLink, test } from "./support/fixtures.mjs";
import {
  action,
  cellOf,
  downloaded,
  EDGE,
  expectShares,
  field,
  show,
  type,
  upload,
} from "./support/hunt.mjs";
import { errorNotice, fixture, visit } from "./support/work.mjs";

const everything = async (page) => [
  await page.locator(".face, .shares, [data-part=mural]").allInnerTexts(),
  await page.getByRole("meter").getAttribute("aria-valuenow"),
  await cellOf(page, "nukenin"),
];

test("a link carries the whole scenario, dice included, to another browser", async ({
  page,
  open,
  browser,
}) => {
  await open();
  await show(page, "guide");
  await page.getByLabel("Pesos").check();
  await show(page, "hunt");
  for (let spawns = 0; spawns < 3; spawns++) await action(page, "next-spawn").click();
  await field(page, "moving").selectOption("Onde o Nukenin morre");
  await action(page, "nudge-up").click();
  await page.locator(".who").nth(2).click();
  await action(page, "earlier").click();
  await page.locator(".who").nth(1).click();

  const other = await browser.newPage({ locale: "pt-BR" });
  await visit(other, await shareLink(page));
  await expect(other.locator(".toolbar .mark.changed")).toBeVisible();
  await expect.poll(() => everything(other)).toEqual(await everything(page));
  for (const each of [page, other]) {
    await action(each, "next-spawn").click();
    await expect(each.locator(".log li").nth(1)).toBeVisible();
  }
  await expect(async () => expect(await everything(other)).toEqual(await everything(page))).toPass();
  await other.close();
});

test("twelve members with the longest, least compressible names fit in 1,000 characters", async ({
  page,
  open,
}) => {
  const name = (index) => `ç${createHash("sha256").update(`${index}`).digest("base64url").slice(0, 21)}ã`;
  const members = Array.from(
    { length: 12 },
    (_, index) =>
      `${name(index)} ${101 + index * 17},${299 - index * 13}${index % 4 ? "" : " pay_fild07 offline"}`,
  );
  await open(`members=${encodeURIComponent(members.join(";"))}`);
  await expect(page.locator(".share")).toHaveCount(12);
  expect((await shareLink(page)).length).toBeLessThanOrEqual(1000);
});

test("work survives a reload; a link wins over it, and gives it back", async ({ page, open, site }) => {
  await open(EDGE);
  await type(page, "position", "100, 100");
  await page.reload();
  await expectShares(page, [0, 72]);

  await visit(page, `${site}#${fixture("hunt-link-v1.txt")}`);
  await expectShares(page, [0, 0, 0, 24]);
  await visit(page, `${site}?view=split`);
  await expectShares(page, [0, 72]);

  await page.evaluate((payload) => location.assign(`#${payload}`), fixture("hunt-link-v1.txt"));
  await expectShares(page, [0, 0, 0, 24]);
  await action(page, "add-member").click();
  await page.reload();
  await expectShares(page, [0, 0, 0, 12, 12]);
  await action(page, "share").click();
  await page.getByRole("button", { name: "Voltar ao meu trabalho anterior" }).click();
  await expectShares(page, [0, 72]);
});

test("a cut, corrupt, huge or newer link gets a message and destroys nothing", async ({
  page,
  open,
  site,
}) => {
  await open(EDGE);
  await type(page, "position", "100, 100");
  const good = fixture("hunt-link-v1.txt");
  const payloadOf = (text) => `1.${deflateSync(text).toString("base64url")}z`;
  const { state } = JSON.parse(fixture("hunt-scenario-v1.json"));
  const cases = [
    [good.slice(0, -30), "cortado ou corrompido"],
    [`${good.slice(0, -6)}z`, "cortado ou corrompido"],
    [`${good.slice(0, 90)}AAAA${good.slice(94)}`, "cortado ou corrompido"],
    [good.replace("1.", "2."), "mais novo"],
    [payloadOf(" ".repeat(20_000_000)), "grande demais"],
    [
      payloadOf(
        JSON.stringify({ view: "split", state: { ...state, members: [["Ana", 1e9, 1]], killer: 0 } }),
      ),
      "fora do limite",
    ],
    [payloadOf(JSON.stringify({ view: "split", state: { ...state, clock: [99, true, 0] } })), "danificado"],
  ];
  for (const [payload, message] of cases) {
    await visit(page, `${site}?view=split#${payload}`);
    await expect(errorNotice(page)).toContainText(message);
    await expectShares(page, [0, 72]);
  }
  await visit(page, `${site}#${good}).`);
  await expectShares(page, [0, 0, 0, 24]);
});

test("a scenario saves to a file and loads back with its log; a wrong file changes nothing", async ({
  page,
  open,
}) => {
  await open("seed=7");
  await action(page, "next-spawn").click();
  await expect(page.locator(".totals")).toBeVisible();
  const before = [await everything(page), await page.locator(".log, .totals").allInnerTexts()];
  await action(page, "share").click();
  const file = await downloaded(page, page.getByRole("button", { name: "Salvar cenário" }));
  await open(EDGE);
  await action(page, "share").click();
  await field(page, "scenario-file").setInputFiles(upload("rules.json", fixture("rules-v1.json")));
  await expect(errorNotice(page)).toContainText("não é um cenário");
  await field(page, "scenario-file").setInputFiles(
    upload("saved.json", Buffer.from(`\ufeff${file}\r\n`, "utf16le")),
  );
  await expect(page.locator(".totals")).toBeVisible();
  expect([await everything(page), await page.locator(".log, .totals").allInnerTexts()]).toEqual(before);
});

test("storage of version 1 opens whole, and storage from a newer release is kept", async ({ page, open }) => {
  const stored = fixture("hunt-scenario-v1.json");
  const put = (entries) => page.evaluate((all) => Object.assign(localStorage, all), entries);
  await open();
  await put({
    "bingo-book:work:hunt": stored,
    "bingo-book:preferences": '{"version":1,"lang":"en","theme":"dark"}',
  });
  await open();
  await expect(page.locator(".root.dark .face")).toHaveText("Day 209:20");
  await expect(page.locator(".totals td")).toHaveText(["24", "200,000"]);
  await expect(page.locator(".log li")).toContainText([/moc_fild14/, /Nothing spawned/]);

  const newer = JSON.stringify({ ...JSON.parse(stored), version: 2 });
  await put({ "bingo-book:work:hunt": newer });
  // The open tab looks again, and must not take the same state under a newer version for its own.
  await page.evaluate(() => dispatchEvent(new Event("focus")));
  await open();
  await expect(errorNotice(page)).toContainText("newer");
  await action(page, "defeat").click();
  await page.reload();
  expect(await page.evaluate(() => localStorage["bingo-book:work:hunt"])).toBe(newer);
});

test("a mistaken option is named, and the page still opens", async ({ page, open }) => {
  for (const [query, message] of [
    ["view=splt", "hunt, split"],
    ["view=split&rank=X", "C, B, A, S"],
    ["members=Ana", "não termina em uma célula"],
    ["seed=1,5", "não é um número inteiro"],
    [
      `rank=B&rules=${JSON.stringify({ ranks: { C: { chance: 0.01 }, B: { chance: 0 }, A: { chance: 0 }, S: { chance: 0 } } })}`,
      "nunca aparece: Rank B",
    ],
  ]) {
    await open(query);
    await expect(errorNotice(page)).toContainText(message);
  }
});

test("back and forward move between views of one scenario", async ({ page, open }) => {
  await open(EDGE);
  await page.getByRole("link", { name: "Regras" }).click();
  await expect(page).toHaveTitle("Regras · Bingo Book");
  await page.goBack();
  await expectShares(page, [36, 36]);
});
