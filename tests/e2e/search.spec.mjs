import { readFileSync } from "node:fs";
import { Atlas } from "../support/engine.mjs";
import { cacheOf } from "../support/map-files.mjs";
import { expectAccessible } from "./support/axe.mjs";
import { expect, test } from "./support/fixtures.mjs";
import { action, field, type } from "./support/hunt.mjs";

const fixture = (name) => readFileSync(new URL(`../fixtures/${name}`, import.meta.url), "utf8").trim();
const announcement = (map) => `Um Nukenin foi invocado no mapa ${map}!`;
const naviLines = (map, cells) => cells.map(({ x, y }) => `/navi ${map} ${x}/${y}`);
const lines = (page) => page.locator(".waypoints code");
const ticks = (page) => page.locator(".waypoints input");
const ticked = (page) => page.locator(".waypoints input:checked");
const planned = (page) => expect(page.locator(".plan")).toHaveAttribute("aria-busy", "false");
const hostMaps = (page, cache) => page.route("**/map_cache.dat", (route) => route.fulfill({ body: cache }));
const pick = (page, name) => page.locator(".route button", { hasText: name }).click();
const goTo = (page, view) => page.locator(`header a[href="?view=${view}"]`).click();
const linkIn = (orders) => /https?:\S+/.exec(orders)[0];
const atHour = (page, time) => page.clock.setFixedTime(new Date(`2026-03-10T${time}-03:00`));
const THREE = `members=${encodeURIComponent("Ana 1,1; Beto 2,2; Caio 3,3")}`;

test.use({ viewport: { width: 360, height: 740 } });

test("an announcement gives the engine's plan, orders for a chat, and a link that needs no terrain", async ({
  page,
  open,
  clipboard,
  browser,
}) => {
  const [atlas, cache] = [new Atlas(), cacheOf(["pay_arche"], 200)];
  atlas.load(cache, "map_cache.dat");
  const plan = atlas.searchPlan("pay_arche", { searchers: 4, start: { x: 61, y: 60 } });
  const expected = plan.routes.map(({ waypoints }) => naviLines("pay_arche", waypoints));
  await hostMaps(page, cache);
  await open(`view=maps&${THREE}`);
  await field(page, "search").fill(announcement("pay_arche"));
  await planned(page);
  await expect(action(page, "copy-orders")).toBeInViewport({ ratio: 1 });

  await action(page, "more").click();
  await type(page, "entry", "pay_gld : 61, 60");
  await expect(page.locator(".plan small.error")).toContainText("Essa posição é de pay_gld");
  await type(page, "entry", "pay_arche : 61, 60");
  await expect(lines(page)).toHaveText(expected[0]);
  await expect(page.locator(".route strong")).toHaveText(["Ana", "Beto", "Caio", "Batedor 4"]);
  await expect(page.locator("[data-part=mean-time]")).toHaveText(`${Math.round(plan.meanWalk * 0.15)} s`);
  await expect(page.locator("[data-part=comparison]")).toContainText(/em média [\d,]+ saltos cada/);
  await expectAccessible(page);

  await action(page, "copy-orders").click();
  const orders = await clipboard();
  expect(orders.match(/\/navi .*/g)).toEqual(expected.flat());
  expect(orders).toContain("Nukenin Rank A em pay_arche");
  expect(orders.match(/https?:/g)).toHaveLength(1);
  expect(orders.length).toBeLessThanOrEqual(2000);

  const phone = await browser.newPage({
    locale: "pt-BR",
    viewport: { width: 360, height: 740 },
    serviceWorkers: "block",
  });
  await phone.goto(linkIn(orders));
  await expect(phone.locator(".route strong")).toHaveText(["Ana", "Beto", "Caio", "Batedor 4"]);
  await expectAccessible(phone);
  await pick(phone, "Beto");
  await expect(phone.locator(".next-stop")).toContainText("Rota de Beto em pay_arche");
  await expect(phone.locator(".map-note")).toContainText("não é o mapa real");
  await expect(lines(phone)).toHaveText(expected[1]);
  await phone.locator(".waypoints input").first().check();
  await phone.reload();
  await expect(ticked(phone)).toHaveCount(1);
  await action(phone, "leave-route").click();
  await expect(phone.locator(".map-name")).toHaveText("pay_arche");
  expect(phone.url()).not.toContain("#");
  await phone.close();
});

test("a draft shows first, marked and not to be copied, and the real plan replaces it", async ({
  page,
  open,
}) => {
  // The real plan is not asked of the worker until the test has seen the draft.
  await page.addInitScript(() => {
    const { postMessage } = Worker.prototype;
    const { promise, resolve } = Promise.withResolvers();
    window.release = resolve;
    Worker.prototype.postMessage = async function (request) {
      if (!request.input.progress.draft) await promise;
      postMessage.call(this, request);
    };
  });
  const linesOf = (draft) =>
    naviLines("pay_gld", new Atlas().searchPlan("pay_gld", { searchers: 3, draft }).routes[0].waypoints);
  await open(`view=maps&map=pay_gld&${THREE}`);
  await expect(lines(page)).toHaveText(linesOf(true));
  await expect(page.locator(".plan")).toContainText("rascunho");
  for (const name of ["copy-orders", "next-navi"]) await expect(action(page, name)).toBeDisabled();

  await page.evaluate(() => window.release());
  await expect(lines(page)).toHaveText(linesOf(false));
  await expect(page.locator(".plan")).not.toContainText("rascunho");
  for (const name of ["copy-orders", "next-navi"]) await expect(action(page, name)).toBeEnabled();
});

/** Twelve names of 23 letters, out of `count` letters from `first` on, in an order that packs badly. */
function namesFrom(first, count) {
  let state = 7;
  const letter = () => {
    state = (state * 48_271) % 2_147_483_647;
    return String.fromCodePoint(first + (state % count));
  };
  return Array.from({ length: 12 }, () => Array.from({ length: 23 }, letter).join(""));
}
const partyOf = (names) => `members=${encodeURIComponent(names.map((name) => `${name} 1,1`).join("; "))}`;

for (const [script, names] of [
  ["Latin", namesFrom(0x61, 26)],
  ["four-byte", namesFrom(0x20000, 42_000)],
]) {
  test(`orders for twelve long ${script} names fit one message, and the link has every route`, async ({
    page,
    open,
    clipboard,
  }) => {
    await open(`view=maps&map=gef_fild00&${partyOf(names)}`);
    await planned(page);
    await pick(page, names[11]);
    await expect(page.locator(".next-stop")).toContainText(names[11]);
    const last = await lines(page).allTextContents();
    await action(page, "copy-orders").click();
    const orders = await clipboard();
    expect(orders.length).toBeLessThanOrEqual(2000);
    expect(orders).toContain("Nukenin Rank B ou A em gef_fild00");
    await page.goto(linkIn(orders));
    await expect(page.locator(".who .route strong")).toHaveText(names);
    await pick(page, names[11]);
    await expect(lines(page)).toHaveText(last);
  });
}

test("a name in the orders mentions nobody and formats nothing", async ({ page, open, clipboard }) => {
  await open(`view=maps&map=pay_gld&${partyOf(["@everyone", "**x**"])}`);
  await planned(page);
  await action(page, "copy-orders").click();
  const orders = await clipboard();
  expect(orders).not.toMatch(/[@*]/);
  expect(orders.normalize("NFKC")).toMatch(/@everyone:.*\*\*x\*\*:/s);
});

test("beside the game, the map and the next /navi show together, and a copy moves on", async ({
  page,
  open,
  clipboard,
}) => {
  const walk = async () => {
    const route = await lines(page).allTextContents();
    await expect(action(page, "next-navi")).toBeInViewport({ ratio: 1 });
    await expect(page.locator(".map")).toBeInViewport({ ratio: 1 });
    await action(page, "next-navi").dblclick();
    await expect.poll(clipboard).toBe(route[0]);
    await expect(action(page, "next-navi")).toContainText(route[1]);
    await action(page, "next-navi").click();
    await expect.poll(clipboard).toBe(route[1]);
    await expect(ticked(page)).toHaveCount(2);
  };
  await page.setViewportSize({ width: 400, height: 600 });
  await open(`view=maps&map=pay_gld&${THREE}`);
  await planned(page);
  await walk();
  await planned(page);
  await action(page, "copy-orders").click();
  await expect.poll(clipboard).toContain("http");
  await page.goto(linkIn(await clipboard()));
  await pick(page, "Caio");
  await expect(page.locator(".next-stop")).toContainText("Caio");
  await walk();
});

test("a member's route outlives another tab, a reload, a mate's route and a mate's link", async ({
  page,
  open,
}) => {
  const expectMine = async () => {
    await expect(page.locator(".next-stop")).toContainText("Rota de Bia em gef_fild10");
    await expect(ticked(page)).toHaveCount(1);
    await expect(page.locator("[data-part=not-mine]")).toHaveCount(0);
  };
  await atHour(page, "20:10");
  await open(`view=maps#${fixture("route-link-v2.txt")}`);
  await expect(page.locator(".heading")).toContainText("Geffen · Nukenin das 19:57");
  await expect(page.locator(".route strong")).toHaveText(["<b>Zé</b>", "Bia", "Batedor 3"]);
  await pick(page, "Bia");
  await expect(lines(page)).toHaveText(["180/150", "180/200"].map((cell) => `/navi gef_fild10 ${cell}`));
  await ticks(page).first().check();
  await page.reload();
  await expectMine();
  await goTo(page, "split");
  await goTo(page, "maps");
  await expectMine();
  await page.reload();
  await expectMine();

  await pick(page, "Zé");
  await expect(page.locator(".next-stop")).toContainText("Próximo ponto: 3 de 3");
  await action(page, "my-route").click();
  await expectMine();
  await open(`view=maps#${fixture("route-link-v1.txt")}`);
  await expect(page.locator("[data-part=not-mine]")).toContainText("gef_fild10");
  await expectAccessible(page);
  await open("view=maps");
  await expectMine();

  // An attempt later, the ticks are questioned but stay.
  await atHour(page, "21:10");
  await page.reload();
  await expectMine();
  await action(page, "clear-ticks").click();
  await expect(ticked(page)).toHaveCount(0);
  await page.getByRole("button", { name: "Desfazer" }).click();
  await expectMine();

  await action(page, "leave-route").click();
  await action(page, "all-maps").click();
  await page.reload();
  await expect(page.locator(".tile").first()).toBeVisible();
  await action(page, "my-route").click();
  await expectMine();
});

test("a new Nukenin on the same map starts a new search, for the leader and for a member", async ({
  page,
  open,
  clipboard,
}) => {
  const announce = async () => {
    await field(page, "search").fill("");
    await field(page, "search").fill(announcement("pay_gld"));
  };
  const copyLink = async () => {
    await planned(page);
    await action(page, "copy-orders").click();
    return linkIn(await clipboard());
  };
  await atHour(page, "20:45");
  await open(`view=maps&${THREE}`);
  await announce();
  const first = await copyLink();
  await ticks(page).first().check();
  await atHour(page, "20:50");
  await announce();
  await expect(page.locator(".heading")).toContainText("Nukenin das 19:57");
  await expect(ticked(page)).toHaveCount(1);

  await atHour(page, "20:58");
  await announce();
  await expect(page.locator(".notice")).toContainText("Outro Nukenin em pay_gld");
  await expect(page.locator(".heading")).toContainText("Nukenin das 20:57");
  await expect(ticked(page)).toHaveCount(0);
  const second = await copyLink();

  await page.goto(first);
  await pick(page, "Beto");
  await ticks(page).first().check();
  await page.goto(second);
  await expect(page.locator(".notice")).toContainText("Esta passou a ser a sua rota");
  await expect(page.locator(".next-stop")).toContainText("Rota de Beto");
  await expect(ticked(page)).toHaveCount(0);
  await page.getByRole("button", { name: "Desfazer" }).click();
  await expect(page.locator(".heading")).toContainText("Nukenin das 19:57");
  await expect(ticked(page)).toHaveCount(1);
});

test("searches stored by version 2 open, with the player's own route", async ({ page, open }) => {
  await atHour(page, "20:10");
  await page.addInitScript((stored) => {
    if (localStorage.length === 0) localStorage.setItem("bingo-book:player:searches:edit-1", stored);
  }, fixture("searches-v2.json"));
  await open("view=maps");
  await expect(page.locator(".next-stop")).toContainText("Rota de Bia em gef_fild10");
  await expect(ticked(page)).toHaveCount(1);
  await open("view=maps&map=gef_fild00");
  await expect(page.locator(".heading")).toContainText("Nukenin das 19:57");
  await expect(page.locator(".heading .seal")).toHaveText(["A"]);
  await expect(page.locator(".next-stop")).toContainText("Rota de Batedor 2");
  await expect(ticked(page)).toHaveCount(1);
});

test("ticks replan what is left, outlive a reload, and are no edit of the scenario", async ({
  page,
  open,
}) => {
  await open(`view=maps&map=pay_gld&${THREE}`);
  await planned(page);
  const before = await lines(page).allTextContents();
  await ticks(page).nth(1).check();
  await planned(page);
  await expect(page.locator("[data-part=progress]")).toContainText(/Já vasculhado: \d+%/);
  await expect(lines(page)).toHaveText(before);

  // With Ana's route done and the others still at the entry, she can take over part of theirs.
  await ticks(page).last().check();
  await planned(page);
  await action(page, "take-better").click();
  await expect.poll(() => lines(page).count()).toBeGreaterThan(before.length);
  const after = await lines(page).allTextContents();
  expect(after.slice(0, before.length)).toEqual(before);
  await page.reload();
  await expect(lines(page)).toHaveText(after);
  await expect(ticked(page)).toHaveCount(before.length);

  await action(page, "restart-search").click();
  await expect(lines(page)).toHaveText(before);
  await expect(ticked(page)).toHaveCount(0);
  await page.getByRole("button", { name: "Desfazer" }).click();
  await expect(ticked(page)).toHaveCount(before.length);

  await action(page, "all-maps").click();
  await page.locator(".tile").first().click();
  await page.locator(".map-surface").click({ position: { x: 60, y: 90 } });
  await action(page, "enter-here").click();
  await planned(page);
  await action(page, "scenarios").click();
  await expect(page.locator("dialog")).toBeVisible();
  expect(
    await page.evaluate(() =>
      Object.keys(localStorage).filter((key) => key.startsWith("bingo-book:scenario:")),
    ),
  ).toEqual([]);
});

test("searches stored by version 1 open, and a new announcement clears old ticks", async ({ page, open }) => {
  await page.addInitScript((stored) => {
    if (localStorage.length === 0) localStorage.setItem("bingo-book:player:searches:edit-1", stored);
  }, fixture("searches-v1.json"));
  await open("view=maps&map=pay_gld");
  await expect(field(page, "entry")).toHaveValue("100, 100");
  await expect(ticked(page)).toHaveCount(1);
  await expect(lines(page).first()).toHaveText("/navi pay_gld 100/200");
  // 29 × 129 of the window's 40,401 cells.
  await expect(page.locator("[data-part=progress]")).toContainText("Já vasculhado: 9%");

  await expect(page.locator("[data-part=old-ticks]")).toBeVisible();
  await field(page, "search").fill(announcement("pay_gld"));
  await expect(page.locator(".route")).toHaveCount(2);
  await expect(ticked(page)).toHaveCount(0);
  await expect(field(page, "entry")).toHaveValue("100, 100");
});

test("a route link of version 1 opens, with its name as text", async ({ page, open }) => {
  await open(`view=maps#${fixture("route-link-v1.txt")}`);
  await expect(page.locator(".next-stop")).toContainText("Rota de <b>Zé</b> em pay_gld");
  await expect(page.locator(".next-stop")).toContainText("Próximo ponto: 4 de 6");
  await expect(lines(page)).toHaveText(
    ["120/130", "90/160", "70/210"].map((cell) => `/navi pay_gld ${cell}`),
  );
  await expectAccessible(page);
});

test("a paste replaces the field, and nothing stale or invented stays on show", async ({
  page,
  open,
  clipboard,
}) => {
  await open("view=maps");
  await expect(page.locator(".tile")).toHaveCount(12 + 12 + 8 + 3);
  await expect(page.locator(".tile canvas, .plan")).toHaveCount(0);
  const paste = async (text) => {
    await page.evaluate((copied) => navigator.clipboard.writeText(copied), text);
    await field(page, "search").click();
    await field(page, "search").press("Home");
    await field(page, "search").press("Control+v");
    await expect(field(page, "search")).toHaveValue(await clipboard());
  };
  await paste(announcement("pay_gld"));
  await expect(page.locator("[data-part=chances]")).toContainText("100%");
  await planned(page);
  await expect(page.locator(".next-stop")).toContainText("Sua rota");
  await expect(page.locator(".plan")).not.toContainText(/Ana|\d (s|min)\b/);
  await paste(announcement("pay_arche"));
  await expect(page.locator(".figures")).toContainText("x 53–199, y 50–199");
  await paste(announcement("prontera"));
  await expect(page.locator(".view small.error")).toContainText("enhum mapa da caçada");
  await expect(page.locator("[data-part=chances], .plan")).toHaveCount(0);
});

test("a blocked cell gets no /navi line, and a worker that fails to download does not stop the plan", async ({
  page,
  open,
}) => {
  await hostMaps(page, cacheOf(["pay_gld"], 12));
  await page.route("**/worker-*.js", (route) => route.abort());
  await open(`view=maps&map=pay_gld&rules=${encodeURIComponent('{"spawn":{"x":4,"y":4,"spread":4}}')}`);
  await expect(page.locator(".verdict")).toContainText("Da entrada já se vê tudo");

  // The 12 × 12 map fills the canvas, and its columns 0, 4 and 8 are walls.
  await page.getByRole("button", { name: "Mapa inteiro" }).click();
  const { width, height } = await page.locator(".map-surface").boundingBox();
  const tap = (x, y) =>
    page
      .locator(".map-surface")
      .click({ position: { x: width / 2 + ((x - 5.5) * height) / 12, y: ((11.5 - y) * height) / 12 } });
  await tap(2, 3);
  await expect(page.locator(".spot code")).toHaveText("/navi pay_gld 2/3");
  await tap(0, 3);
  await expect(page.locator(".spot")).toHaveText(/0, 3 · Célula bloqueada/);
  await expect(page.locator(".spot code")).toHaveCount(0);
});

test.describe("with a finger", () => {
  test.use({ hasTouch: true });

  test("a swipe over the map scrolls the page", async ({ page, open }) => {
    await open("view=maps&map=pay_gld");
    await planned(page);
    const { x, y } = await page.locator(".map-surface").boundingBox();
    const browser = await page.context().newCDPSession(page);
    const touch = (kind, ...touchPoints) =>
      browser.send("Input.dispatchTouchEvent", { type: kind, touchPoints });
    await touch("touchStart", { x: x + 60, y: y + 200 });
    for (let step = 1; step <= 6; step++) await touch("touchMove", { x: x + 60, y: y + 200 - step * 20 });
    await touch("touchEnd");
    await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(10);
  });
});
