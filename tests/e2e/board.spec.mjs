// What is pasted into Caçada and Divisão, and what is copied out.
import { expect, test } from "./support/fixtures.mjs";
import { action, cellOf, downloaded, EDGE, expectShares, field, pin, show, type } from "./support/hunt.mjs";

const names = (page) => page.locator(".share .name");

async function paste(page, name, text) {
  await page.evaluate((copied) => navigator.clipboard.writeText(copied), text);
  await field(page, name).click();
  await page.keyboard.press("Control+v");
}

/** Whether a press in the middle of each element reaches it. */
const isUncovered = (locator) =>
  locator.evaluateAll((elements) =>
    elements.map((element) => {
      const { left, top, width, height } = element.getBoundingClientRect();
      return element.contains(element.getRootNode().elementFromPoint(left + width / 2, top + height / 2));
    }),
  );

test("a pasted line replaces the field, moves whom it names, and is followed", async ({
  page,
  open,
  clipboard,
}) => {
  await open(EDGE);
  await paste(page, "position", "Beto: 60,240\n");
  await expect.poll(() => cellOf(page, 1)).toEqual({ x: 60, y: 240 });
  await expect.poll(() => isUncovered(page.locator(".pin"))).toEqual([true, true, true]);
  await paste(page, "position", "estou em 153,150");
  await expectShares(page, [36, 36]);
  await paste(page, "position", "Alvo: (161, 150)");
  await expectShares(page, [0, 72]);

  await paste(page, "position", "Ana prt_fild9 153 150");
  await expect(page.locator("dialog .pasted-line")).toContainText(/prt_fild09 · 153, 150.*O mapa é incerto/s);
  await action(page, "use-party").click();
  await expectShares(page, [36, 36]);
  await type(page, "position", "prt_fild05 153 150");
  await expect(page.locator(".reason").first()).toHaveText("em outro mapa (prt_fild05)");

  await paste(page, "position", "Kakashi 171,150; Sakura 182,150; Lee 160,140 off");
  await expect(page.locator("dialog .pasted-line")).toHaveCount(3);
  await field(page, "replace-party").check();
  await action(page, "use-party").click();
  await expect(names(page)).toHaveText(["Kakashi", "Sakura", "Lee"]);
  await expectShares(page, [72, 0, 0]);

  await action(page, "copy-result").click();
  await action(page, "copy-text").click();
  expect((await clipboard()).split("\n").slice(0, 4)).toEqual([
    "Nukenin Rank S (72 certificados + 600.000 zeny), morto em prt_fild09 (161, 150).",
    "1. Kakashi (171, 150): 72 cert. + 600.000 zeny — 10 células: no alcance",
    "2. Sakura (182, 150): 0 cert. + 0 zeny — 21 células: 1 além do alcance",
    "3. Lee (160, 140): 0 cert. + 0 zeny — offline: não recebe",
  ]);
  const png = await downloaded(page, action(page, "save-picture"));
  expect([png.toString("latin1", 1, 4), png.readUInt32BE(16)]).toEqual(["PNG", 960]);
  await action(page, "copy-picture").click();
  await expect(page.locator(".notice")).toContainText("Imagem copiada");
  expect(await page.evaluate(async () => (await navigator.clipboard.read())[0].types)).toEqual(["image/png"]);
});

test("a whole party is pasted with its Nukenin, or as names alone", async ({ page, open }) => {
  await open(`${EDGE}&seed=7`);
  await action(page, "paste-party").click();
  await expect(field(page, "party-list")).toHaveValue("Ana 140,150\nBeto 170,150");
  await field(page, "party-list").fill(
    "Nukenin pay_gdl 205,205\nJoão: Payon(pay_gld) : 200, 200\nAna 226,205",
  );
  await field(page, "use-0").check();
  await field(page, "replace-party").check();
  await action(page, "use-party").click();
  await expect(field(page, "map")).toHaveValue("pay_gld");
  await expectShares(page, [72, 0]);
  await action(page, "paste-party").click();
  await field(page, "party-list").fill("Ana, Ninja 2, João");
  await field(page, "replace-party").check();
  await action(page, "use-party").click();
  await expectShares(page, [0, 36, 36]);
  await show(page, "hunt");
  await expect(page.locator(".share.paid .name")).toHaveText(["Ana", "Ninja 2", "João"]);
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true });

  test("the map lets the page scroll", async ({ page, open }) => {
    await open("view=split");
    await expect(pin(page, 0)).toBeVisible();
    const browser = await page.context().newCDPSession(page);
    const { x, y } = await page.locator(".map").boundingBox();
    const touch = (type, ...touchPoints) => browser.send("Input.dispatchTouchEvent", { type, touchPoints });
    await touch("touchStart", { x: x + 12, y: y + 180 });
    for (const down of [160, 120, 80, 40]) await touch("touchMove", { x: x + 12, y: y + down });
    await touch("touchEnd");
    await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(60);
    await expect(action(page, "undo")).toBeDisabled();
  });
});
