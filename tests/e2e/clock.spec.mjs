// Caçada's first screen: the day's strip, each attempt's lesson, pity, the pace and what was paid.
import { createHash } from "node:crypto";
import { expect, shareLink, test } from "./support/fixtures.mjs";
import { action, choose, EDGE, expectShares, field, type, upload } from "./support/hunt.mjs";
import { errorNotice, fixture, visit } from "./support/work.mjs";

const TWO = `${EDGE}&seed=7`.replace("view=split", "view=hunt");
const rules = (patch) => `rules=${encodeURIComponent(JSON.stringify(patch))}`;
const moral = (page) => page.locator(".moral");
const lit = (page) => page.locator(".band.lit");
const standing = (page) => page.locator(".standing");
const slots = (page) => page.locator(".slot b").evaluateAll((all) => all.map(({ ariaLabel }) => ariaLabel));

/** Whether a press in the middle of each element reaches it. */
const isUncovered = (locator) =>
  locator.evaluateAll((elements) =>
    elements.map((element) => {
      const { left, top, width, height } = element.getBoundingClientRect();
      return element.contains(element.getRootNode().elementFromPoint(left + width / 2, top + height / 2));
    }),
  );

async function press(page, ...names) {
  for (const name of names) await action(page, name).click();
}

async function openFile(page, text) {
  await action(page, "share").click();
  await field(page, "scenario-file").setInputFiles(upload("a.json", text));
}

test("the first screen holds the map, every share and the main button", async ({ page, open }) => {
  for (const [view, main] of [
    ["hunt", "defeat"],
    ["split", "copy-result"],
  ]) {
    await open(`view=${view}&seed=7`);
    await expect(page.locator(".intro")).toContainText("Ragnarok Online");
    await expect(page.locator(".prompt")).toHaveText("Duda está 1 célula fora: arraste-a.");
    for (const [width, height] of [
      [360, 740],
      [390, 720],
      [740, 360],
      [667, 375],
      [1280, 800],
    ]) {
      await page.setViewportSize({ width, height });
      const expectInSight = (selector, count) =>
        expect
          .poll(() => isUncovered(page.locator(selector)), `${selector} in ${view} at ${width}`)
          .toEqual(Array(count).fill(true));
      await expectInSight(`.intro, [data-pin], .prompt, .certificates, [data-action=${main}]`, 16);
      if (view === "hunt") await expectInSight(".pity, .small-poster", 2);
      if (view === "hunt" && height > 480) await expectInSight(".slot, .moral", 16);
    }
  }
});

test("each attempt fills the strip and says which rule made it", async ({ page, open }) => {
  // This seed draws A, A, nothing, B, C.
  await open("seed=11&pity=27");
  await expect(moral(page)).toHaveText(
    "09:57 · Saiu Rank A! A chance disso era de 7%. Como não é S, o pity sobe 1.",
  );
  await expect(lit(page)).toHaveText("A 7%");
  await expect(page.locator(".band")).toHaveText(["C 60%", "B 20%", "A 7%", "S 3%", "nada 10%"]);
  await expect(page.getByRole("meter")).toHaveAttribute("aria-valuenow", "28");

  await press(page, "next-attempt");
  await expect(moral(page)).toContainText("10:57 · Tentativa bloqueada.");
  await expect(lit(page)).toHaveCount(0);
  await press(page, "next-spawn", "defeat", "next-attempt");
  await expect(lit(page)).toHaveText("nada 10%");
  await expect(page.locator(".banner")).toHaveCount(0);
  await press(page, "next-attempt");
  await expect(moral(page)).toContainText("O pity está cheio: o próximo Nukenin é S.");
  await press(page, "next-spawn");
  await expect(moral(page)).toContainText("14:57 · Rank S garantido!");
  await expect(page.getByRole("meter")).toHaveAttribute("aria-valuenow", "0");
  await expect(page.locator(".small-poster")).toContainText(/Procurado\s*S\s*Classe Especial/);

  await page.reload();
  await expect(page.locator(".slot")).toHaveCount(15);
  expect((await slots(page)).slice(0, 8)).toEqual([
    "09:57: Rank A",
    "10:57: bloqueada",
    "11:57: Rank A",
    "12:57: não saiu ninguém",
    "13:57: Rank B",
    "14:57: Rank S",
    "15:57: a próxima tentativa",
    "16:57: mais tarde",
  ]);
});

test("the bands follow the reading, and the strip a schedule that crosses midnight", async ({
  page,
  open,
}) => {
  const schedule = { firstHour: 22, lastHour: 1, minute: 0 };
  await open(`seed=7&${rules({ draw: "weights", schedule })}`);
  await expect(page.locator(".band")).toHaveText(["C 67,7%", "B 22,6%", "A 7,5%", "S 2,3%"]);
  await press(page, "next-attempt", "next-attempt");
  await expect(page.locator(".hour")).toHaveText("00:00");
  expect(await slots(page)).toEqual([
    "22:00: Rank C",
    "23:00: bloqueada",
    "00:00: bloqueada",
    "01:00: a próxima tentativa",
  ]);
});

test("a draw made under other rules keeps its own chance, and lights no band", async ({ page, open }) => {
  await open("seed=7");
  await page.locator(".lesson .mark.assumed").click();
  await page.getByLabel("Em sequência").check();
  await page.keyboard.press("Escape");
  await expect(page.locator(".band").first()).toHaveText("C 90%");
  await expect(moral(page)).toContainText("Saiu Rank C! A chance disso era de 60%.");
  await expect(lit(page)).toHaveCount(0);
});

test("the clock lingers on a spawn, hurries through the night and stops for a dialog", async ({
  page,
  open,
}) => {
  await page.clock.install();
  await open(`seed=7&${rules({ schedule: { firstHour: 9, lastHour: 9 } })}`);
  await page.clock.pauseAt(Date.now() + 60_000);
  const wait = async (seconds) => {
    for (let quarter = 0; quarter < seconds * 4; quarter++) await page.clock.fastForward(250);
  };
  await action(page, "play").dispatchEvent("click");
  // 2 s to the kill, which is shown for 1.8 s. Then 23.5 hours pass in 6 s, and the last 10 minutes in 1 s.
  await wait(3);
  await expect(page.locator(".prompt")).toHaveText("Derrotado às 10:17! 5 de 6 receberam.");
  await wait(4);
  await expect(page.locator(".prompt")).toContainText("Sem tentativas até as 09:57");
  await wait(5);
  await expect(page.locator(".day")).toHaveText("Dia 2");
  await expect(moral(page)).toContainText("09:57 · Saiu Rank");
  const held = await page.locator(".hour").textContent();
  await wait(0.5);
  await expect(page.locator(".hour")).toHaveText(held);

  await page.clock.resume();
  await press(page, "share");
  await expect(action(page, "play")).toHaveText("Rodar");
});

test("Play hunts by itself, and stops for typing and for undo", async ({ page, open }) => {
  await open("seed=7");
  await choose(page, 0);
  await field(page, "speed").selectOption("1 hora/s");
  await action(page, "play").click();
  await expect(page.locator(".kills strong")).toHaveText(/^[2-9] abates/);
  await field(page, "position").click();
  await page.keyboard.type("12");
  await expect(action(page, "play")).toHaveText("Rodar");
  await expect(field(page, "position")).toHaveValue("12");
  await expect(page.locator(".log .blocked")).toHaveCount(0);
  await type(page, "position", "120 120");

  await press(page, "undo", "undo", "play");
  await expect(page.locator(".hour")).not.toHaveText("09:57");
  await page.locator(".intro").click();
  await page.keyboard.press("Control+z");
  await expect(action(page, "play")).toHaveText("Rodar");
  await expect(page.locator(".hour")).toHaveText("09:57");
  await expect(field(page, "speed")).toHaveValue("1 hora/s");
});

test("what was paid outlasts a move, a reload and a link", async ({ page, open, context }) => {
  const expectCopied = async (start) => {
    await press(page, "copy-result");
    await expect(field(page, "verdict")).toHaveValue(start);
    await page.keyboard.press("Escape");
  };
  await open(TWO);
  await expect(standing(page)).toHaveText("Prévia: se ele morrer agora");
  await expectCopied(/^Prévia: Nukenin Rank S .*, se morrer em /);
  await press(page, "defeat");
  await type(page, "party-name", "Outro nome");
  await expect(standing(page)).toHaveText(/^Pago às/);
  await expectCopied(/^Nukenin Rank S .*, morto em /);
  const other = await context.newPage();
  await visit(other, await shareLink(page));
  await expect(other.locator(".prompt p")).toHaveText(/^Derrotado às \d\d:57! 2 de 2 receberam\.$/);
  await expectShares(other, [36, 36]);

  await page.bringToFront();
  await choose(page, 1);
  await field(page, "offline").check();
  await expectCopied(/^Prévia: /);
  await press(page, "undo");
  await expect(standing(page)).toHaveText(/^Pago às/);
  await press(page, "redo", "remove");
  await expectShares(page, [72]);
  await page.reload();
  await visit(other, await shareLink(page));
  for (const each of [page, other]) {
    await expect(standing(each)).toHaveText("Prévia: não é o que foi pago");
    await expect(each.locator(".receipt li")).toHaveText([
      "Ana: 36 cert. + 300.000 zeny",
      "Beto: 36 cert. + 300.000 zeny",
    ]);
  }
  await press(page, "next-spawn");
  await expect(page.locator(".receipt")).toHaveCount(0);
});

test("a file of version 3 keeps its receipt, and a payment for a living Nukenin is refused", async ({
  page,
  open,
}) => {
  await open("seed=7");
  const living = JSON.parse(fixture("hunt-scenario-v2.json"));
  await openFile(page, JSON.stringify({ ...living, state: { ...living.state, version: 3, paid: [600] } }));
  await expect(errorNotice(page)).toContainText("state.paid");
  await field(page, "scenario-file").setInputFiles(upload("b.json", fixture("hunt-scenario-v3.json")));
  // Five in range shared an A; then Duda stepped in.
  await expectShares(page, [8, 8, 8, 8, 8, 8]);
  await expect(page.locator(".receipt li")).toHaveText(
    [10, 10, 10, 0, 9, 9].map((n) => new RegExp(`: ${n} cert`)),
  );
  await expect(lit(page)).toHaveText("A 7%");
});

test("twelve long names and their kill fit in a link, and in the totals", async ({ page, open }) => {
  const name = (index) => `ç${createHash("sha256").update(`${index}`).digest("base64url").slice(0, 21)}ã`;
  const members = Array.from(
    { length: 12 },
    (_, index) =>
      `${name(index)} ${132 + index * 3},${168 - index * 2}${index % 4 ? "" : " pay_fild07 offline"}`,
  );
  await open(`seed=7&members=${encodeURIComponent(members.join(";"))}`);
  await press(page, "defeat");
  expect((await shareLink(page)).length).toBeLessThanOrEqual(1000);
  await expect(page.locator(".totals tbody tr")).toHaveCount(12);
  const box = page.locator(".scroll:has(.totals)");
  expect(await box.evaluate(({ scrollHeight, clientHeight }) => scrollHeight - clientHeight)).toBe(0);
});
