// What real sites do to a widget: themes, editors, narrow boxes and hotkeys.
import { expect } from "./support/fixtures.mjs";
import { SPLIT, test } from "./support/host.mjs";
import { action, expectShares, field, pin } from "./support/hunt.mjs";
import { openLink, part } from "./support/parts.mjs";

const RANKS = '<div class="bingo-book" data-view="ranks"></div>';
const frameOf = (files, view) =>
  `<iframe class="bingo-book" width="100%" src="${files.url}index.html?view=${view}&embed"></iframe>`;

test("a widget is light or dark as its article is, whatever the reader's system", async ({
  page,
  article,
  files,
}) => {
  await page.setViewportSize({ width: 1280, height: 2400 });
  await page.emulateMedia({ colorScheme: "dark" });
  await article(SPLIT + frameOf(files, "split") + files.script);
  const expectDark = async (isDark) => {
    for (const scope of [page, page.frameLocator("iframe")])
      await expect(scope.locator(".root")).toHaveCSS("color-scheme", isDark ? "dark" : "light");
  };
  const dress = (className, style) =>
    page.locator("html").evaluate((html, look) => Object.assign(html, look), { className, style });
  await expectDark(false);
  for (const [className, style, isDark] of [
    ["skin-theme-clientpref-night", "", true],
    ["skin-theme-clientpref-day", "", false],
    ["", "color-scheme: dark", true],
    ["", "color: oklch(0.3 0.1 20)", false],
    ["", "color: oklch(0.9 0.02 20); background: #222", true],
    ["", "", false],
    ["skin-theme-clientpref-os", "", true],
  ]) {
    await dress(className, style);
    await expectDark(isDark);
  }
  await page.emulateMedia({ colorScheme: "light" });
  await expectDark(false);
});

test("the article look has the host's font and ink, and no background or title", async ({
  page,
  article,
  files,
}) => {
  await page.setViewportSize({ width: 1280, height: 6000 });
  const views = ["split", "city", "castle"];
  const whole = views.map(
    (view) => `<div class="bingo-book" data-view="${view}" data-theme="article"></div>`,
  );
  const style = "font: 14px monospace; color: rgb(230, 240, 200); background: rgb(10, 30, 50)";
  await article(`<body style="${style}">${RANKS}${frameOf(files, "ranks")}${whole.join("")}${files.script}`);
  for (const scope of [
    part(page, "ranks"),
    page.frameLocator("iframe"),
    ...views.map((view) => part(page, view)),
  ]) {
    const root = scope.locator(".root.dark");
    await expect(root).toHaveCSS("color", "rgb(230, 240, 200)");
    await expect(root).toHaveCSS("font-family", "monospace");
    await expect(root).toHaveCSS("background-color", "rgba(0, 0, 0, 0)");
    await expect(root.locator(".view-title")).toHaveCSS("display", "none");
  }
  await expect(page.frameLocator("iframe").locator("html")).toHaveCSS("background-color", "rgb(10, 30, 50)");
});

test("nothing mounts in editable content, and a widget leaves content that becomes so", async ({
  page,
  article,
  files,
}) => {
  const inner = `${RANKS}<b contenteditable="false"><span class="bingo-book" data-figure="next">x</span></b><bingo-book></bingo-book>`;
  await article(`<main contenteditable>${inner}</main><aside>${SPLIT}</aside>${files.script}`);
  await expectShares(page, [36, 36]);
  expect(await page.locator("main").innerHTML()).toBe(inner);
  await page.locator("aside").evaluate((aside) => aside.setAttribute("contenteditable", "true"));
  expect(await page.locator("aside").innerHTML()).toBe(SPLIT);
  await page.locator("main").evaluate((main) => main.removeAttribute("contenteditable"));
  await expect(page.locator("main .part")).toBeVisible();
});

test("on a phone, a widget has room in a cell, in a float and beside one", async ({
  page,
  article,
  files,
}) => {
  await page.setViewportSize({ width: 320, height: 3000 });
  await article(`<table><tr><td>${RANKS}</table><div style="float:left">${RANKS}</div><br clear="all">
    <div style="float:right;width:220px;height:50px"></div>${RANKS}${files.script}`);
  await expect(page.locator(".part")).toHaveCount(3);
  for (const root of await page.locator(".root").all())
    expect((await root.boundingBox()).width).toBeGreaterThan(290);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
});

test("keys typed in a widget's field stay there, however the skin listens", async ({
  page,
  article,
  files,
}) => {
  const skin = `<input id="search"><script>
    const search = (event) => event.key === "/" && document.querySelector("#search").focus();
    addEventListener("keydown", (event) => event.target.isContentEditable || search(event), true);
    document.addEventListener("keydown", search, true);
    document.addEventListener("keyup", search);
  </script>`;
  await article(skin + SPLIT + files.script);
  await field(page, "position").click();
  await page.keyboard.press("ControlOrMeta+a");
  await page.keyboard.type("171/150\n");
  await expectShares(page, [0, 72]);
  await expect(page.locator("#search")).toHaveValue("");
  await pin(page, 1).press("/");
  await expect(page.locator("#search")).toBeFocused();
});

test.describe("with a finger", () => {
  test.use({ hasTouch: true, viewport: { width: 360, height: 740 } });

  test("the link holds the scenario before it is touched, and an edit that the tap itself ends", async ({
    page,
    article,
    files,
  }) => {
    const tapLink = async () => (await Promise.all([page.waitForEvent("popup"), openLink(page).tap()]))[0];
    await article(SPLIT + files.script);
    await expect(openLink(page)).toHaveAttribute("href", /#\d\./);
    await expectShares(await tapLink(), [36, 36]);
    await field(page, "position").fill("171,150");
    await expectShares(await tapLink(), [0, 72]);
  });
});

test("a widget offers no files to load, as a reload would forget them", async ({ page, article, files }) => {
  for (const view of ["hunt", "split", "maps"]) {
    await article(`<div class="bingo-book" data-view="${view}" data-map="pay_gld"></div>${files.script}`);
    await expect(page.locator(".map-note")).toContainText("não é o mapa real");
    await expect(action(page, "map-files").or(page.locator("button.map-note, [type=file]"))).toHaveCount(0);
  }
});
