import { expect, test } from "./support/fixtures.mjs";
import {
  action,
  cellOf,
  centreOf,
  choose,
  dragRight,
  EDGE,
  expectShares,
  field,
  onScreen,
  pin,
  type,
} from "./support/hunt.mjs";

const names = (page) => page.locator(".share .name");

test("members are added up to 12, renamed, reordered, marked and removed, and it all undoes", async ({
  page,
  open,
}) => {
  await open(EDGE);
  for (let count = 2; count < 5; count++) await action(page, "add-member").click();
  await expectShares(page, [15, 15, 14, 14, 14]);
  await type(page, "member-name", "<b>x</b>");
  for (let step = 0; step < 4; step++) await action(page, "earlier").click();
  await expect(page.locator(".share .name")).toHaveText(["<b>x</b>", "Ana", "Beto", "Ninja 3", "Ninja 4"]);
  await expect(page.locator(".reason").first()).toContainText("leva 1 cert. da sobra");
  await field(page, "offline").check();
  await expectShares(page, [0, 18, 18, 18, 18]);
  await choose(page, 1);
  await action(page, "away").click();
  await expectShares(page, [0, 0, 24, 24, 24]);
  await expect(page.locator(".reason").nth(1)).toHaveText("em outro mapa (academia)");
  await action(page, "remove").click();
  await expect(field(page, "killer")).toHaveValue("<b>x</b>");
  for (let count = 4; count < 12; count++) await action(page, "add-member").click();
  await expect(action(page, "add-member")).toBeDisabled();
  while (await action(page, "undo").isEnabled()) await action(page, "undo").click({ force: true });
  await expectShares(page, [36, 36]);
});

test("a refused name or place says why, keeps what was typed and changes nothing", async ({ page, open }) => {
  await open(EDGE);
  await choose(page, 1);
  for (const [name, text, reason] of [
    ["member-name", " Ana ", 'Dois membros se chamam "Ana".'],
    ["member-name", "x".repeat(24), "até 23 caracteres"],
    ["position", "170", "não termina em uma célula"],
    ["position", "400, 10", "fica fora de prt_fild09"],
  ]) {
    await type(page, name, text);
    await expect(field(page, name).locator("+ .error")).toContainText(reason);
    await expect(field(page, name)).toHaveValue(text);
  }
  await expectShares(page, [36, 36]);
  await expect(action(page, "undo")).toBeDisabled();
});

test("a member is placed by typing, by a /where line and by a tap; the death cell moves too", async ({
  page,
  open,
}) => {
  await open(EDGE);
  await type(page, "position", "129 150");
  await expectShares(page, [0, 72]);
  await type(page, "position", "Prontera Field(prt_fild09) : 130, 170");
  await expectShares(page, [36, 36]);
  await type(page, "position", "Payon Forest(pay_fild01) : 130, 170");
  await expect(page.locator(".reason").first()).toHaveText("em outro mapa (pay_fild01)");

  const [nukenin, beto] = [await centreOf(pin(page, "nukenin")), await centreOf(pin(page, 1))];
  const scale = (beto.x - nukenin.x) / 20;
  await page.mouse.click(nukenin.x - 5 * scale, nukenin.y - 12 * scale);
  await expect.poll(() => cellOf(page, 0)).toEqual({ x: 145, y: 162 });
  await expect(page.locator(".map-cell")).toHaveText("145, 162");

  await field(page, "moving").selectOption("Onde o Nukenin morre");
  await action(page, "nudge-left").click();
  await expectShares(page, [72, 0]);
});

test("a lone killer is paid from any distance, and a rank change takes the party along", async ({
  page,
  open,
}) => {
  await open(EDGE);
  await dragRight(page, page, 1, 3);
  await field(page, "rank").getByRole("button", { name: "B" }).click();
  await expectShares(page, [24, 0]);
  await field(page, "killer").selectOption("Beto");
  await field(page, "mode").getByRole("button", { name: "Solo" }).click();
  await expectShares(page, [24]);
  await expect(page.locator(".banner span")).toHaveText("Beto derrotou o Nukenin Rank B!");
});

test("zoom and pan move the picture and no cell", async ({ page, open }) => {
  await open(EDGE);
  const gap = async () => (await centreOf(pin(page, 1))).x - (await centreOf(pin(page, "nukenin"))).x;
  const [before, { x, y }] = [await gap(), await centreOf(pin(page, "nukenin"))];
  await page.mouse.move(x, y + 90);
  await page.mouse.wheel(0, 120);
  await expect.poll(gap).toBeLessThan(before * 0.8);
  await page.mouse.down();
  await page.mouse.move(x + 60, y + 90, { steps: 4 });
  await page.mouse.up();
  await expect.poll(async () => Math.round((await centreOf(pin(page, "nukenin"))).x - x)).toBe(60);
  await expect(action(page, "undo")).toBeDisabled();
});

test("the hunt's whole path by keyboard alone", async ({ page, open }) => {
  await page.setViewportSize({ width: 360, height: 740 });
  await open(`${EDGE}&seed=7`.replace("view=split", "view=hunt"));
  const tabTo = async (target) => {
    for (let presses = 0; presses < 80; presses++) {
      if (await target.evaluate((element) => element.matches(":focus"))) return;
      await page.keyboard.press("Tab");
    }
    throw new Error(`Tab never reaches ${target}`);
  };
  await tabTo(pin(page, 1));
  await page.keyboard.press("ArrowRight");
  await expectShares(page, [72, 0]);
  await expect(page.locator("[data-speech]")).toHaveText("Beto: 21 células: 1 além do alcance");
  await page.keyboard.press("Control+z");
  await expectShares(page, [36, 36]);
  await tabTo(action(page, "defeat"));
  await page.keyboard.press("Enter");
  await expect(page.locator(".banner")).toContainText("derrotou o Nukenin Rank S!");
  await field(page, "speed").selectOption("1 hora/s");
  await field(page, "on-spawn").selectOption("Pausar");
  await tabTo(action(page, "play"));
  await page.keyboard.press("Space");
  await expect(page.locator(".banner")).toContainText("foi invocado");
});

test("a namesake does not inherit a total, and undo keeps the form on its member", async ({ page, open }) => {
  await open(`${EDGE}&seed=7`.replace("view=split", "view=hunt"));
  await action(page, "defeat").click();
  await expect(field(page, "position")).toHaveCount(0);
  await choose(page, 0);
  await action(page, "later").click();
  await action(page, "undo").click();
  await expect(names(page)).toHaveText(["Ana", "Beto"]);
  await expect(field(page, "member-name")).toHaveValue("Ana");
  await type(page, "member-name", " ");
  await expect(field(page, "member-name").locator("+ .error")).toHaveText("O nome não pode ficar em branco.");
  await action(page, "remove").click();
  await expect(names(page)).toHaveText(["Beto"]);
  await choose(page, 0);
  await expect(field(page, "member-name")).toHaveValue("Beto");
  await type(page, "member-name", "Ana");
  await action(page, "next-spawn").click();
  await action(page, "defeat").click();
  await page.reload();
  const whole = (await onScreen(page)).shares[0][1];
  await expect(page.locator(".totals tbody th")).toHaveText(["Ana (saiu)", "Ana"]);
  await expect(page.locator(".totals td:nth-child(2)")).toHaveText(["36", `${36 + whole}`]);
  await expect(page.locator(".kills strong")).toHaveText("2 abates");
});

test("a copied result can neither mention nor format", async ({ page, open }) => {
  await open(`view=split&members=${encodeURIComponent("@everyone 140,150; **x** 170,150")}`);
  await action(page, "copy-result").click();
  await expect(field(page, "verdict")).toHaveValue(/1\. ＠everyone .*\n2\. ＊＊x＊＊ /);
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true, deviceScaleFactor: 2 });

  test("two taps on one spot press the same button twice, but remove only one member", async ({
    page,
    open,
  }) => {
    await open(EDGE);
    for (const [name, party] of [
      ["add-member", ["Ana", "Beto", "Ninja 3", "Ninja 4"]],
      ["earlier", ["Ana", "Ninja 4", "Beto", "Ninja 3"]],
      ["remove", ["Ana", "Beto", "Ninja 3"]],
    ]) {
      await action(page, name).evaluate((button) => button.scrollIntoView({ block: "center" }));
      const { x, y } = await centreOf(action(page, name));
      const before = await names(page).allTextContents();
      await page.touchscreen.tap(x, y);
      await expect(names(page)).not.toHaveText(before);
      await page.touchscreen.tap(x, y);
      await expect(names(page)).toHaveText(party);
    }
    await expect(page.locator(".share.paid")).toHaveCount(3);
    await action(page, "undo").tap();
    await expect(names(page)).toHaveText(["Ana", "Ninja 4", "Beto", "Ninja 3"]);
  });

  test("the hunt's whole path by touch alone", async ({ page, open }) => {
    await open(`${EDGE}&seed=7`.replace("view=split", "view=hunt"));
    await expect(pin(page, 1)).toBeInViewport();
    const browser = await page.context().newCDPSession(page);
    const touch = (type, ...touchPoints) => browser.send("Input.dispatchTouchEvent", { type, touchPoints });
    const [from, nukenin] = [await centreOf(pin(page, 1)), await centreOf(pin(page, "nukenin"))];
    await touch("touchStart", from);
    await touch("touchMove", { x: from.x + (from.x - nukenin.x) / 4, y: from.y });
    await touch("touchEnd");
    await expect(page.locator(".reason").nth(1)).toHaveText("25 células: 5 além do alcance");
    for (let step = 0; step < 5; step++) await action(page, "nudge-left").tap();
    await expectShares(page, [36, 36]);

    // The nudges are below the first screen, so the player scrolls back up to the map.
    await page.evaluate(() => scrollTo(0, 0));
    const { x, y } = await centreOf(pin(page, "nukenin"));
    await touch("touchStart", { x: x - 60, y: y + 50 }, { x: x + 60, y: y + 50 });
    await touch("touchMove", { x: x - 30, y: y + 50 }, { x: x + 30, y: y + 50 });
    await touch("touchEnd");
    await expect
      .poll(async () => (await centreOf(pin(page, 1))).x - (await centreOf(pin(page, "nukenin"))).x)
      .toBeLessThan((from.x - nukenin.x) * 0.6);

    await action(page, "defeat").tap();
    await expect(page.locator(".banner")).toContainText("derrotou o Nukenin Rank S!");
    await expect(page.locator(".banner")).toBeInViewport();
    await action(page, "next-spawn").tap();
    await expect(page.locator(".banner")).toContainText("foi invocado");
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  });
});
