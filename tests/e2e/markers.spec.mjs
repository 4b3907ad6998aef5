// The map's markers and effects in a browser. tests/api/markers.test.mjs tries far more formations.
import { formations } from "../support/formations.mjs";
import { expectAccessible } from "./support/axe.mjs";
import { expect, test } from "./support/fixtures.mjs";
import { action, cellOf, centreOf, downloaded, EDGE, expectShares, pin } from "./support/hunt.mjs";

const splitOf = (members) =>
  `view=split&rank=S&members=${encodeURIComponent(members.map(({ name, x, y }) => `${name}: ${x},${y}`).join(";"))}`;
const MELEE = splitOf(formations(1)[0]);

const places = (page) =>
  page
    .locator(".pin:not(.selected), .pin:not(.selected) .tag")
    .evaluateAll((all) => all.map((each) => each.getBoundingClientRect().toJSON()));

test("a group opens by keyboard, and gives up the member chosen", async ({ page, open }) => {
  await open(MELEE);
  const group = page.locator(".pin.group").first();
  await group.press("Enter");
  await expect(page.locator("[data-choice]").first()).toBeFocused();
  await expectAccessible(page, { rules: { "label-content-name-mismatch": { enabled: true } } });
  await page.keyboard.press("Escape");
  await expect(group).toBeFocused();
  await page.keyboard.press("Enter");
  const id = await page.locator("[data-choice]").nth(1).getAttribute("data-choice");
  await page.keyboard.press("Tab");
  await page.keyboard.press("Enter");
  await expect(pin(page, id)).toBeFocused();
  const { x, y } = await cellOf(page, id);
  await page.keyboard.press("ArrowRight");
  await expect.poll(() => cellOf(page, id)).toEqual({ x: x + 1, y });
  await expect(pin(page, id)).toBeFocused();
});

test("a drag through a crowd moves no other marker or label", async ({ page, open }) => {
  await open(splitOf([{ name: "Ana", x: 171, y: 150 }, ...formations(1)[0].slice(1)]));
  await pin(page, 0).hover();
  const [before, { x, y }] = [await places(page), await centreOf(pin(page, "nukenin"))];
  await page.mouse.down();
  await page.mouse.move(x, y, { steps: 4 });
  await expectShares(page, Array(12).fill(6));
  expect(await places(page)).toEqual(before);
});

test("the copied picture is the same wherever the camera is", async ({ page, open }) => {
  await open(EDGE);
  const picture = async () => {
    await action(page, "copy-result").click();
    const png = await downloaded(page, action(page, "save-picture"));
    await page.keyboard.press("Escape");
    return png;
  };
  const framed = await picture();
  await page.getByRole("button", { name: "Mapa inteiro" }).click();
  await expect(page.getByRole("button", { name: "Centralizar" })).toBeVisible();
  expect((await picture()).equals(framed)).toBe(true);
});

test("a kill shows each share on its way, and a spawn its whole map, unless motion is reduced", async ({
  page,
  open,
}) => {
  await open(`${EDGE}&seed=7`.replace("view=split", "view=hunt"));
  // Holds every effect at its start, so that the test needs no luck to see it.
  const browser = await page.context().newCDPSession(page);
  await browser.send("Animation.setPlaybackRate", { playbackRate: 0 });
  await action(page, "defeat").click();
  await expect(page.locator(".gain")).toHaveText(["+36", "+36"]);
  await action(page, "next-spawn").click();
  await expect(page.locator(".whole-map canvas")).toBeVisible();
  await browser.send("Animation.setPlaybackRate", { playbackRate: 1 });
  await expect(page.locator(".moment")).toHaveCount(0);

  await page.emulateMedia({ reducedMotion: "reduce" });
  await action(page, "defeat").click();
  await expect(pin(page, "nukenin")).toHaveClass(/defeated/);
  await expect(page.locator(".moment")).toHaveCount(0);
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true });

  test("every member of a crowd is on their cell, and is reached by taps", async ({ page, open }) => {
    const [melee, astride] = formations(2);
    for (const [members, width, height] of [
      [melee, 740, 360],
      [astride, 360, 740],
    ]) {
      await page.setViewportSize({ width, height });
      await open(splitOf([...members.slice(0, 11), { name: "Far", x: 130, y: 150 }]));
      await expect(pin(page, 11).locator(".tag")).toBeVisible();
      const [nukenin, far] = [await centreOf(pin(page, "nukenin")), await centreOf(pin(page, 11))];
      const scale = (nukenin.x - far.x) / 20;
      for (const [id, { name, x, y }] of members.slice(0, 11).entries()) {
        if (await pin(page, id).isVisible()) await pin(page, id).locator(".tag").tap();
        else {
          const group = page.getByRole("button", { name: new RegExp(`: .*${name}\\b`) });
          await expect(group).toHaveClass(x <= 170 ? /paid/ : /too-far/);
          await group.locator(".tag").tap();
          await page.locator(`[data-choice="${id}"]`).tap();
        }
        await expect(pin(page, id)).toHaveClass(/selected/);
        const at = await centreOf(pin(page, id));
        const cell = [150 + (at.x - nukenin.x) / scale, 150 - (at.y - nukenin.y) / scale];
        expect(cell.map(Math.round)).toEqual([x, y]);
      }
      await pin(page, "nukenin").tap();
      await expect(pin(page, "nukenin")).toHaveClass(/selected/);
      await expect(action(page, "undo")).toBeDisabled();
    }
  });

  test("a tap that slips, or lands beside another marker, moves nobody", async ({ page, open }) => {
    await open(EDGE);
    await expect(pin(page, 1).locator(".tag")).toBeVisible();
    const beto = await centreOf(pin(page, 1));
    await page.touchscreen.tap(beto.x - 4, beto.y - 23);
    await expect(pin(page, 1)).toHaveClass(/selected/);

    const ana = await centreOf(pin(page, 0));
    const browser = await page.context().newCDPSession(page);
    const touch = (type, ...touchPoints) => browser.send("Input.dispatchTouchEvent", { type, touchPoints });
    await touch("touchStart", ana);
    await touch("touchMove", { x: ana.x + 6, y: ana.y + 4 });
    await touch("touchEnd");
    await expect(pin(page, 0)).toHaveClass(/selected/);
    await page.mouse.move(beto.x, beto.y);
    await page.mouse.down();
    await page.mouse.move(beto.x + 4, beto.y);
    await page.mouse.up();
    await expect(pin(page, 1)).toHaveClass(/selected/);
    await expect(action(page, "undo")).toBeDisabled();
  });
});
