import { writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { SITE } from "../../scripts/lib/run.mjs";
import { cacheOf } from "../support/map-files.mjs";
import { expect } from "./support/fixtures.mjs";
import { SPLIT, snippetOf, test } from "./support/host.mjs";
import { action, centreOf, downloaded, dragRight, EDGE, expectShares, field, pin } from "./support/hunt.mjs";
import { VIEWS } from "./support/views.mjs";

const GAP = '<div style="height:4000px"></div>';
const wasmRequests = (files) => files.requests.filter((path) => path.endsWith(".wasm"));
const strictPolicy = (origin, wasm = "'wasm-unsafe-eval'") => ({
  "content-security-policy": `default-src 'none'; script-src ${origin} ${wasm}; connect-src ${origin}`,
});

for (const view of VIEWS) {
  test(`${view} works as a div, an element and an iframe, at 320 px and under a strict CSP`, async ({
    page,
    article,
    files,
  }) => {
    await page.setViewportSize({ width: 320, height: 700 });
    await page.addInitScript(() => {
      window.violations = [];
      addEventListener("securitypolicyviolation", (event) =>
        violations.push(`${event.violatedDirective} ${event.blockedURI}`),
      );
    });
    for (const markup of [
      `<div class="bingo-book" data-view="${view}">x</div>`,
      `<bingo-book view="${view}">x</bingo-book>`,
    ]) {
      await article(markup + files.script, { headers: strictPolicy(files.url) });
      await expect(page.locator(`.view[data-view=${view}] h2`).first()).toBeVisible();
      expect(await page.evaluate(() => [document.documentElement.scrollWidth, violations])).toEqual([
        320,
        [],
      ]);
    }

    await article(
      `<iframe class="bingo-book" sandbox="allow-scripts" width="100%" frameborder="0" src="${files.url}index.html?view=${view}&embed"></iframe>${files.script}`,
    );
    const frame = page.frameLocator("iframe");
    await expect(frame.locator(`.view[data-view=${view}] h2`).first()).toBeVisible();
    await expect(frame.locator(".site-head, .notice.error")).toHaveCount(0);
    const overflow = () =>
      frame
        .locator("html")
        .evaluate((html) => [html.scrollWidth - innerWidth, html.scrollHeight - innerHeight]);
    await expect.poll(overflow).toEqual([0, 0]);
  });
}

test("widgets share one wasm and no state, and leave the address and storage alone", async ({
  page,
  article,
  files,
}) => {
  files.tamper = (path, reply) =>
    path.endsWith(".wasm")
      ? { ...reply, headers: { ...reply.headers, "content-type": "text/plain" } }
      : reply;
  await article(`${files.script}${SPLIT}${SPLIT}${files.script}`);
  const address = page.url();
  const [first, second] = [0, 1].map((index) => page.locator("div.bingo-book").nth(index));
  await dragRight(page, first, 1, 1);
  await expectShares(first, [72, 0]);
  await second.scrollIntoViewIfNeeded();
  await expectShares(second, [36, 36]);
  await expect(page.getByText("fallback").first()).toBeHidden();
  expect([wasmRequests(files).length, await page.locator("bingo-book-widget").count(), page.url()]).toEqual([
    1,
    2,
    address,
  ]);
  expect(await page.evaluate(async () => [localStorage.length, await indexedDB.databases()])).toEqual([
    0,
    [],
  ]);

  const link = first.getByRole("link", { name: "Abrir no Bingo Book" });
  await link.hover();
  await expect(link).toHaveAttribute("href", /#1\./);
  await page.goto(await link.getAttribute("href"));
  await expectShares(page, [72, 0]);
});

test("styles leak neither in nor out", async ({ page, article, files }) => {
  const look = (locator) =>
    locator.evaluate((element) =>
      ["color", "fontSize", "letterSpacing", "textTransform", "lineHeight", "padding", "direction"].map(
        (name) => getComputedStyle(element)[name],
      ),
    );
  const own = '<p id="own" class="card button hint">texto</p>';
  await article(own);
  const outside = await look(page.locator("#own"));
  await article(own + SPLIT + files.script);
  const inside = await look(page.locator(".share .name").first());
  expect(await look(page.locator("#own"))).toEqual(outside);
  await article(
    `<style>html{font-size:40px} *{color:red!important;letter-spacing:9px;text-transform:uppercase;line-height:4;direction:rtl;--ink:red} bdi{padding:20px}</style>${SPLIT}${files.script}`,
  );
  expect(await look(page.locator(".share .name").first())).toEqual(inside);
});

test("nothing loads until a widget nears the screen, and off screen its clock stands still", async ({
  page,
  article,
  files,
}) => {
  await article(`${GAP}<div class="bingo-book" data-seed="7">x</div>${files.script}`);
  await page.waitForTimeout(700);
  expect(files.requests).toEqual(["/pkg/embed.js"]);
  await page.locator("div.bingo-book").scrollIntoViewIfNeeded();
  await action(page, "play").click();
  await expect(page.locator(".log li").nth(1)).toBeAttached();
  await page.locator("div.bingo-book").evaluate(async (widget) => {
    scrollTo(0, 0);
    // The widget's own observer, being older, has heard by then.
    await new Promise((resolve) => new IntersectionObserver(resolve).observe(widget));
    await new Promise(requestAnimationFrame);
  });
  const stopped = await page.locator(".face").textContent();
  await page.waitForTimeout(1000);
  await expect(page.locator(".face")).toHaveText(stopped);
  await page.locator(".face").scrollIntoViewIfNeeded();
  await expect(page.locator(".face")).not.toHaveText(stopped);
});

test("widgets added, cloned, moved, changed and removed later are all looked after", async ({
  page,
  article,
  files,
}) => {
  await page.setViewportSize({ width: 1280, height: 2600 });
  await article(`<main></main>${files.script}`);
  await page.locator("main").evaluate((main, markup) => main.insertAdjacentHTML("beforeend", markup), SPLIT);
  await action(page, "add-member").click();
  await page.evaluate(() => {
    window.original = document.querySelector("div.bingo-book");
    document.body.append(original, original.cloneNode(true));
  });
  await expectShares(page, [24, 24, 24, 36, 36]);
  await page.evaluate(() => original.remove());
  await expect.poll(() => page.evaluate(() => original.innerHTML)).toBe("<i>fallback</i>");

  await article(
    `<bingo-book view="split" rank="S" members="Ana 150,150" lang="en" theme="dark" rules='{"ranks":{"C":{"certificates":5}}}'></bingo-book>${files.script}`,
  );
  await expect(page.locator(".root.dark .mark.changed")).toHaveText("Changed rules");
  await page.locator("bingo-book").evaluate((element) => element.setAttribute("rank", "C"));
  await expectShares(page, [5]);
});

test.describe("with a finger as well", () => {
  test.use({ hasTouch: true });

  test("wheel, keys and swipe over the map scroll the article", async ({ page, article, files }) => {
    await article(SPLIT + GAP + files.script);
    const { x, y } = await centreOf(pin(page, "nukenin"));
    const browser = await page.context().newCDPSession(page);
    const touch = (type, ...touchPoints) => browser.send("Input.dispatchTouchEvent", { type, touchPoints });
    const gestures = [
      () => page.mouse.move(x, y + 100).then(() => page.mouse.wheel(0, 100)),
      () => page.locator(".map-surface").press("ArrowDown"),
      async () => {
        await touch("touchStart", { x, y: y + 150 });
        for (let step = 1; step <= 6; step++) await touch("touchMove", { x, y: y + 150 - step * 20 });
        await touch("touchEnd");
      },
    ];
    for (const gesture of gestures) {
      await page.waitForTimeout(400);
      await page.evaluate(() => scrollTo(0, 0));
      await gesture();
      await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(10);
    }
    await expectShares(page, [36, 36]);
  });
});

test("where it can't start, the fallback stays and a message says what to change", async ({
  page,
  article,
  files,
}, testInfo) => {
  const expectAdvice = async (advice) => {
    await expect(page.getByRole("alert")).toContainText(advice);
    await expect(page.getByText("fallback")).toBeVisible();
  };
  await article(SPLIT + files.script, { headers: strictPolicy(files.url, "") });
  await expectAdvice("'wasm-unsafe-eval'");
  await article(SPLIT + files.script, {
    headers: { "content-security-policy": `default-src 'none'; script-src ${files.url} 'wasm-unsafe-eval'` },
  });
  await expectAdvice("connect-src");
  await article(SPLIT.replace('"S"', '"Z"') + files.script);
  await expectAdvice('A opção rank não aceita "Z"');

  const local = testInfo.outputPath("local.html");
  writeFileSync(
    local,
    `<html lang="pt"><meta charset="utf-8">${SPLIT}<script src="${pathToFileURL(SITE)}/pkg/embed.js"></script>`,
  );
  await page.goto(pathToFileURL(local).href);
  await expectAdvice("não funciona em file:");

  const emptyModule = Buffer.from("\0asm\x01\0\0\0");
  const faults = [
    [
      (_path, { body, headers }) => ({ body, headers: { "content-type": headers["content-type"] ?? "" } }),
      "Access-Control-Allow-Origin",
    ],
    [(path, reply) => (path.includes("guest-") ? { ...reply, status: 404 } : reply), "versões diferentes"],
    [
      (path, reply) => (path.endsWith(".wasm") ? { ...reply, body: emptyModule } : reply),
      "versões diferentes",
    ],
    [(path, reply) => (path.endsWith(".wasm") ? { ...reply, status: 404 } : reply), "versões diferentes"],
  ];
  for (const [tamper, advice] of faults) {
    files.tamper = tamper;
    await article(SPLIT + files.script);
    await expectAdvice(advice);
  }

  // The failure is not remembered: a widget added once the file is back starts.
  files.tamper = (_path, reply) => reply;
  await page.evaluate((markup) => document.body.insertAdjacentHTML("beforeend", markup), SPLIT);
  await expectShares(page, [36, 36]);
});

test("data-maps loads from the page's origin or the script's, and from no other", async ({
  page,
  article,
  files,
  site,
}) => {
  const cache = cacheOf(["prt_fild09"]);
  const withMaps = (url) => SPLIT.replace("data-view", `data-maps="${url}" data-view`) + files.script;
  files.tamper = (path, reply) => (path === "/maps.dat" ? { headers: reply.headers, body: cache } : reply);
  for (const url of ["/images/Map_cache.dat", `${files.url}maps.dat`]) {
    await article(withMaps(url), { extra: { "/images/Map_cache.dat": cache } });
    await expect(page.locator(".map-note")).toHaveText("prt_fild09");
  }
  const asked = [];
  page.on("request", (request) => asked.push(request.url()));
  await article(withMaps(`${site}map_cache.dat`));
  await expect(page.locator(".notice.error")).toContainText("O arquivo de mapas deve ficar em");
  expect(asked.filter((url) => url.startsWith(site))).toEqual([]);
  await article(withMaps("/missing.dat"));
  await expect(page.locator(".notice.error")).toContainText("página da web");
  await expectShares(page, [36, 36]);
});

test("the Embed dialog's snippets work, keep names as text, and stand alone without scripts", async ({
  page,
  open,
  article,
}) => {
  await open(EDGE.replace("Ana", encodeURIComponent("<b>[b]x</b>")));
  await action(page, "embed").click();
  await expectShares(page.locator("dialog .root.guest"), [36, 36]);
  const png = await downloaded(page, action(page, "picture"));
  expect([png.subarray(1, 4).toString(), png.length > 10_000]).toEqual(["PNG", true]);
  await expect(field(page, "snippet")).toHaveValue(/^<div class="bingo-book" data-view="split"/);
  await page.keyboard.press("Escape");
  const [markup, iframe, bbcode] = [
    await snippetOf(page, "HTML"),
    await snippetOf(page, "iframe"),
    await snippetOf(page, "BBCode"),
  ];
  expect(bbcode).toContain("[tr][td]<b>［b］x</b>[/td][td]36[/td][td]300.000[/td]");

  await article(markup);
  await expectShares(page, [36, 36]);
  await article(iframe);
  await expectShares(page.frameLocator("iframe"), [36, 36]);
  await article(markup, { headers: { "content-security-policy": "script-src 'none'" } });
  await expect(page.locator("tr").nth(1).locator("td")).toHaveText([
    "<b>[b]x</b>",
    "36",
    "300.000",
    "10 células: no alcance",
  ]);
  await page.getByRole("link").click();
  await expectShares(page, [36, 36]);
});

test("in a frame taller than the screen, a dialog and a refusal show where the reader is", async ({
  page,
  article,
  files,
}) => {
  await page.setViewportSize({ width: 360, height: 700 });
  await article(
    `<iframe class="bingo-book" width="100%" src="${files.url}index.html?seed=7&members=Ana 0,150&embed"></iframe>${files.script}`,
  );
  const frame = page.frameLocator("iframe");
  await expect.poll(async () => (await page.locator("iframe").boundingBox()).height).toBeGreaterThan(1500);
  await frame.locator(".who").first().click();
  await field(frame, "position").fill("0, 150");
  await field(frame, "position").press("Enter");
  await action(frame, "nudge-left").click();
  await expect(frame.locator(".notice.error")).toBeInViewport();
  await frame.locator(".mark.assumed").last().click();
  await expect(frame.locator("#dialog-title")).toBeInViewport();
});
