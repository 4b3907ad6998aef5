import { Atlas, defaultRules, Hunt } from "../support/engine.mjs";
import { wholeCache } from "../support/map-files.mjs";
import { expect, test } from "./support/fixtures.mjs";
import { expectToComeToRest } from "./support/frames.mjs";
import {
  action,
  cellOf,
  certificates,
  dragRight,
  field,
  loadMaps,
  pin,
  type,
  upload,
} from "./support/hunt.mjs";

const banner = (page) => page.locator(".banner span");
const TWO = `members=${encodeURIComponent("Ana 140,150; Beto 170,150")}`;

test("a hunt on real terrain: spawn, a drag from 20 cells to 21, the kill and its banner", async ({
  page,
  open,
}) => {
  const cache = wholeCache(defaultRules());
  await open(`seed=7&${TWO}`);
  await loadMaps(page, [upload("map_cache.dat", cache)]);
  await expect(page.locator("dialog")).toContainText("33 de 33");
  await page.keyboard.press("Escape");

  await action(page, "defeat").click();
  await field(page, "on-spawn").selectOption("Pausar");
  await field(page, "speed").selectOption("1 hora/s");
  await action(page, "play").click();
  await expect(banner(page)).toHaveText(/^Um Nukenin foi invocado no mapa \w+!$/);
  await expect(action(page, "play")).toHaveAccessibleName("Rodar");
  await expect(page.locator(".hour")).toHaveText(/:57$/);
  const map = /mapa (\w+)!/.exec(await banner(page).textContent())[1];
  const atlas = new Atlas();
  atlas.load(cache, "map_cache.dat");
  const spawn = await cellOf(page, "nukenin");
  expect(atlas.walkable(map, spawn.x, spawn.y)).toBe(true);
  await expect(page.locator(".map-note")).toHaveText(map);

  const rank = await pin(page, "nukenin").innerText();
  const bounty = { C: 12, B: 24, A: 48, S: 72 }[rank];
  await expect(page.locator(".reason").nth(1)).toHaveText("20 células: no alcance");
  await expect(certificates(page)).toHaveText([`${bounty / 2}`, `${bounty / 2}`]);
  await dragRight(page, page, 1, 1);
  await expect(page.locator(".reason").nth(1)).toHaveText("21 células: 1 além do alcance");
  await expect(certificates(page)).toHaveText([`${bounty}`, "0"]);

  await action(page, "defeat").click();
  await expect(banner(page)).toHaveText(`O grupo 'Caçadores' derrotou o Nukenin Rank ${rank}!`);
  await expect(page.locator("[data-part=mural]")).toContainText("Nenhum Nukenin");
});

test("a living Nukenin blocks the next attempt, and undo takes the clock back", async ({ page, open }) => {
  await open("seed=7");
  const before = await page.locator(".hour").textContent();
  await action(page, "next-attempt").click();
  await expect(page.locator(".log li").first()).toContainText("Bloqueada");
  await expect(page.getByRole("meter")).toHaveAttribute("aria-valuenow", "1");
  await action(page, "undo").click();
  await expect(page.locator(".hour")).toHaveText(before);
});

/** Plays at a day a second, and checks the page against one plain `advance` to the same minute. */
async function expectTheEnginesRun(page, whileRunning = async () => {}) {
  await field(page, "speed").selectOption("1 dia/s");
  await field(page, "on-spawn").selectOption({ index: 1 });
  await type(page, "kill-minutes", "75");
  await action(page, "play").click();
  await whileRunning();
  await expect(page.locator(".day")).toHaveText(/Dia ([3-9]|\d\d+)/);
  await action(page, "play").click();
  await expect(action(page, "play")).toHaveAccessibleName("Rodar");
  const [day, hour, minute] =
    `${await page.locator(".day").textContent()} ${await page.locator(".hour").textContent()}`
      .match(/\d+/g)
      .map(Number);
  const hunt = new Hunt({ seed: 7 });
  const events = hunt.advance((day - 1) * 1440 + hour * 60 + minute - 540, {
    autoDefeat: { killMinutes: 75, killer: "Ana" },
  });
  const earned = events
    .filter(({ kind }) => kind === "defeat")
    .reduce((sum, { shares }) => sum + shares[0].certificates, 0);
  await expect(page.locator(".totals td:nth-child(2)")).toHaveText(
    [earned / 2, earned / 2].map((half) => half.toLocaleString("pt-BR")),
  );
  await expect(page.getByRole("meter")).toHaveAttribute("aria-valuenow", `${hunt.pity}`);
  await expect(page.locator(".log li")).toHaveCount(Math.min(200, events.length));
  await expect(page.locator(".kills strong")).toHaveText(
    `${events.filter(({ shares }) => shares).length} abates`,
  );
}

test("days go by in seconds, with the party paid at each Nukenin", async ({ page, open }) => {
  await open(`seed=7&${TWO}`);
  await expectTheEnginesRun(page);
});

test.describe("in another time zone, zoomed, with the tab hidden for a while", () => {
  test.use({ timezoneId: "Asia/Kathmandu", deviceScaleFactor: 1.75 });

  test("the results are the same", async ({ page, open }) => {
    await open(`seed=7&${TWO}`);
    await page.evaluate(() => document.documentElement.style.setProperty("zoom", "1.25"));
    await expectTheEnginesRun(page, async () => {
      const browser = await page.context().newCDPSession(page);
      await browser.send("Page.setWebLifecycleState", { state: "frozen" });
      await new Promise((resolve) => setTimeout(resolve, 2000));
      await browser.send("Page.setWebLifecycleState", { state: "active" });
      await browser.send("Emulation.setFocusEmulationEnabled", { enabled: true });
    });
    await dragRight(page, page, 1, 1);
    await expect(page.locator(".reason").nth(1)).toHaveText("21 células: 1 além do alcance");
  });
});

test("the log holds a month", async ({ page, open }) => {
  await open("seed=7");
  await field(page, "speed").selectOption("1 dia/s");
  // Left running, the clock would add a day for each second that the test itself takes.
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 60_000);
  await action(page, "play").click();
  while (Number(/\d+/.exec(await page.locator(".day").textContent())) < 32)
    await page.clock.fastForward(1000);
  await action(page, "play").click();
  await page.clock.resume();
  await expect(page.locator(".log li")).toHaveCount(200);
  for (let shown = 400; shown <= 800; shown += 200) {
    await action(page, "more-log").click();
    await expect(page.locator(".log li")).toHaveCount(shown);
  }
  await action(page, "more-log").click();
  await expect(page.locator(".log li").last()).toContainText(/Dia 1\s*09:57/);
});

test("the log leaves no nodes behind as its entries come and go", async ({ page, open }) => {
  await open("seed=7");
  const nodesWhenBack = async () => {
    for (const name of ["next-spawn", "undo"]) {
      const before = await page.locator(".log li").count();
      await action(page, name).click();
      await expect(page.locator(".log li")).not.toHaveCount(before);
    }
    return page.locator(".log ol").evaluate((list) => list.childNodes.length);
  };
  expect(await nodesWhenBack()).toBe(await nodesWhenBack());
});

test("the GM console refuses with its reason, then spawns", async ({ page, open }) => {
  await open("seed=7");
  await page.locator(".console summary").click();
  const answer = page.locator(".sender .error").first();
  await action(page, "send-command").click();
  await expect(answer).toContainText("Já existe um Nukenin vivo");
  await action(page, "defeat").click();
  await expect(answer).toBeEmpty();
  await type(page, "gm-level", "98");
  await expect(answer).toContainText("exige nível de GM 99");
  await type(page, "gm-level", "99");
  await expect(page.locator(".log li").first()).toContainText("por GM");
});

test("starting over with full pity brings an S", async ({ page, open }) => {
  await open();
  await page.locator(".console summary").click();
  await type(page, "start-pity", "30");
  await expect(pin(page, "nukenin")).toHaveText("S");
  await expect(page.locator(".log li").first()).toContainText("por pity");
});

test("the mural shows the living Nukenin, the ranks and the /navi line", async ({
  page,
  open,
  clipboard,
}) => {
  await open("view=mural&rank=a&map=PAY_ARCHE&seed=1");
  await expect(page.locator(".poster")).toContainText(
    /Ninja Extremamente Perigoso.*Alta.*pay_arche.*48 certificados \+ 400\.000 zeny/s,
  );
  await expect(page.locator(".chips button")).toHaveCount(35);
  await action(page, "copy-navi").click();
  expect(await clipboard()).toBe("/navi academia 29/112");
  await page.getByRole("button", { name: "Onde procurar" }).click();
  await expect(page.locator(".map-name")).toHaveText("pay_arche");
});

test("a paused page draws nothing", async ({ page, open }) => {
  await open("seed=7");
  await action(page, "play").click();
  await action(page, "play").click();
  await page.mouse.move(0, 0);
  await expectToComeToRest(page);
});
