import { SITE } from "../../scripts/lib/run.mjs";
import { serve, siteFile } from "../../scripts/lib/server.mjs";
import { Atlas, defaultRules } from "../support/engine.mjs";
import { cacheOf, gatOf, grfOf, mapFile, wholeCache } from "../support/map-files.mjs";
import { expect, test } from "./support/fixtures.mjs";
import {
  action,
  centreOf,
  downloaded,
  EDGE,
  expectShares,
  field,
  loadMaps,
  pin,
  upload,
} from "./support/hunt.mjs";

/** Two of the 33 maps serve two ranks, and show under both. */
const TILES = 12 + 12 + 8 + 3;
const realTiles = (page) => page.locator(".tile canvas");

test("many files at once get a report each, survive a reload and can be forgotten", async ({
  page,
  open,
}) => {
  await open("view=maps");
  const gat = mapFile("client/moc_fild03.gat", () => gatOf(300));
  await loadMaps(page, [
    upload("MOC_FILD03 (1).GAT", gat),
    upload(
      "map_cache.dat",
      mapFile("rathena/pre-re/map_cache.dat", () => cacheOf([..."abcdefgh"], 9)),
    ),
    upload(
      "data.grf",
      mapFile("client/raglite_test.grf", () => grfOf({})),
    ),
    upload("moc_fild03.gat", gat.subarray(0, 5000)),
    upload("pay_gld.gat", "<!DOCTYPE html><title>404</title>"),
  ]);
  await expect(page.locator(".file-report")).toHaveText([
    /moc_fild03 agora é real/,
    /8 mapas, nenhum da caçada.*db\/map_cache\.dat/,
    /pacote GRF/,
    /veio cortado/,
    /página da web/,
  ]);
  await expect(page.locator("dialog")).toContainText("1 de 33");
  await page.reload();
  await expect(realTiles(page)).toHaveCount(1);
  await action(page, "map-files").click();
  await action(page, "forget-maps").click();
  await expect(page.locator("dialog")).toContainText("0 de 33");
  await page.reload();
  await expect(page.locator(".tile")).toHaveCount(TILES);
  await expect(realTiles(page)).toHaveCount(0);
});

test("maps stored by version 1 open", async ({ page, open }) => {
  await open("view=maps");
  await page.evaluate(
    async (bytes) => {
      const database = await new Promise((resolve) =>
        indexedDB.open("bingo-book").addEventListener("success", ({ target }) => resolve(target.result)),
      );
      const writing = database.transaction("files", "readwrite");
      writing.objectStore("files").put({ version: 1, cache: new Uint8Array(bytes) }, "maps");
      await new Promise((resolve) => writing.addEventListener("complete", resolve));
    },
    [...cacheOf(["pay_gld"])],
  );
  await page.reload();
  await expect(realTiles(page)).toHaveCount(1);
});

test("a dropped file swaps in the terrain, where a blocked cell warns and still counts", async ({
  page,
  open,
}) => {
  await open(EDGE);
  await expect(page.locator(".map-note")).toContainText("não é o mapa real");
  const dataTransfer = await page.evaluateHandle(
    (bytes) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([new Uint8Array(bytes)], "map_cache.dat"));
      return transfer;
    },
    [...cacheOf(["prt_fild09"])],
  );
  await page.locator(".map").dispatchEvent("drop", { dataTransfer });
  await expect(page.locator(".map-note")).toHaveText("prt_fild09");
  // Every fourth column is a wall, and Ana stands on 140.
  await expect(page.locator(".view .note")).toContainText("célula bloqueada no mapa real: Ana.");
  await expectShares(page, [36, 36]);
});

function cacheWithDamagedArena() {
  const cache = cacheOf(["pay_fild01", "arena"]);
  return cache.fill(0xff, cache.length - 40);
}
const hostDamagedArena = (page) =>
  page.route("**/map_cache.dat", (route) => route.fulfill({ body: cacheWithDamagedArena() }));
const arenaRules = (ranks) =>
  JSON.stringify({ ranks: Object.fromEntries([...ranks].map((rank) => [rank, { maps: ["arena"] }])) });

for (const view of ["split", "maps"]) {
  test(`a cache's damaged extra map is reported in ${view}, and drawn as a stand-in`, async ({
    page,
    open,
  }) => {
    await open(`view=${view}&rank=S&map=arena&rules=${encodeURIComponent(arenaRules("S"))}`);
    await loadMaps(page, [upload("map_cache.dat", cacheWithDamagedArena())]);
    await expect(page.locator(".notice.error")).toContainText("dados de arena estão danificados");
    await page.reload();
    await expect(page.locator(".notice.error")).toContainText("dados de arena estão danificados");
    await expect(page.locator(".map-note")).toContainText("não é o mapa real");
    await action(page, "map-files").click();
    await expect(page.locator("dialog")).toContainText("Reais: pay_fild01");
  });
}

test("the hunt goes on when a Nukenin is drawn onto a damaged map", async ({ page, open }) => {
  await hostDamagedArena(page);
  await open(`view=hunt&rank=S&rules=${encodeURIComponent(arenaRules("CBA"))}`);
  await expect(page.locator(".notice.error")).toContainText("dados de arena estão danificados");
  await expect(pin(page, "nukenin")).toBeVisible();
  await expect(page.locator(".view")).toContainText("Rank S");
});

test("a command's or an opened file's confirmation does not hide a damaged map", async ({ page, open }) => {
  await hostDamagedArena(page);
  await open("seed=7");
  await action(page, "defeat").click();
  // Through a file, since the rules' own screen would audit the map, and so meet the damage first.
  await action(page, "share").click();
  const scenario = JSON.parse(await downloaded(page, page.getByRole("button", { name: "Salvar cenário" })));
  scenario.state.game.rules = JSON.parse(arenaRules("CBAS"));
  await field(page, "scenario-file").setInputFiles(upload("arena.json", JSON.stringify(scenario)));
  await expect(page.locator("dialog")).toBeHidden();
  await page.locator(".console summary").click();
  await action(page, "send-command").click();
  await expect(page.locator(".notice.error")).toContainText("dados de arena estão danificados");

  await action(page, "share").click();
  const file = await downloaded(page, page.getByRole("button", { name: "Salvar cenário" }));
  await field(page, "scenario-file").setInputFiles(upload("saved.json", file));
  await expect(page.locator("dialog")).toBeHidden();
  await expect(page.locator(".notice.error")).toContainText("dados de arena estão danificados");
});

test("a map whose name is too long to be stored says so, and the others are stored", async ({
  page,
  open,
}) => {
  await open("view=maps");
  await loadMaps(page, [upload("pay_gld.gat", gatOf(300)), upload("a_very_long_name.gat", gatOf(9))]);
  await expect(page.locator(".notice.error")).toContainText(/até recarregar: a_very_long_name/);
  await page.reload();
  await expect(realTiles(page)).toHaveCount(1);
});

test("the saved subset, put beside the page, gives every visitor the real maps", async ({ page, open }) => {
  await open("view=maps");
  await loadMaps(page, [upload("map_cache.dat", wholeCache(defaultRules()))]);
  const subset = await downloaded(page, action(page, "save-maps"));
  expect(new Atlas().load(subset, "map_cache.dat")).toHaveLength(33);
  expect(subset.length).toBeLessThan(180_000);

  const site = await serve((path) =>
    path === "/map_cache.dat" ? { headers: {}, body: subset } : siteFile(SITE, path),
  );
  await page.goto(`${site.url}?view=maps`);
  await expect(realTiles(page)).toHaveCount(TILES);
  await page.locator(".tile", { hasText: "pay_gld" }).click();
  await expect(page.locator(".figures")).toContainText(/isoladas da área principal\s*[\d.]+ célula/);
  const goldenPixels = () =>
    page
      .locator(".map canvas")
      .first()
      .evaluate((canvas) => {
        const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
        return new Uint32Array(data.buffer).filter((pixel) => pixel === 0xff2eb8f5).length;
      });
  await expect.poll(goldenPixels).toBeGreaterThan(5000);
  // A plan that arrives later would aim the camera again.
  await expect(page.locator(".plan")).toHaveAttribute("aria-busy", "false");
  await page.getByRole("button", { name: "Mapa inteiro" }).click();
  // pay_gld is 400 cells a side. Both the real map and the generated one have these two cells so.
  const tap = async (x, y) => {
    const { width, height } = await page.locator(".map-surface").boundingBox();
    const scale = Math.min(width, height) / 400;
    await page.locator(".map-surface").hover();
    const centre = await centreOf(page.locator(".map-surface"));
    await page.mouse.click(centre.x + (x + 0.5 - 200) * scale, centre.y - (y + 0.5 - 200) * scale);
  };
  await tap(200, 215);
  await expect(page.locator(".spot")).toHaveText(/^\s*200, 215 · Célula bloqueada\s*$/);
  await tap(202, 181);
  await expect(page.locator(".spot code")).toHaveText("/navi pay_gld 202/181");
  site.close();
});

test("an announcement opens its map and gives the rank away; the gallery filters", async ({ page, open }) => {
  await open("view=maps");
  await expect(page.locator(".rank-group h3 .hint")).toHaveText(
    [12, 12, 8, 3].map((count) => `${count} mapas`),
  );
  await expect(page.locator(".rank-S .tile small")).toHaveText(["Geffen", "Payon", "Prontera"]);
  const chances = page.locator("[data-part=chances] strong");
  await field(page, "search").fill("Um Nukenin foi invocado no mapa moc_fild11!");
  await expect(chances).toHaveText(["75%", "25%"]);
  await field(page, "search").fill(" GEF_FILD00 ");
  await expect(chances).toHaveText(["65,6%", "34,4%"]);
  await expect(page.locator(".figures")).toContainText("15.565 de 40.401");
  await field(page, "search").fill("pay_");
  await expect(page.locator(".tile")).toHaveCount(9);
  await field(page, "rank").getByRole("button", { name: "S", exact: true }).click();
  await expect(page.locator(".tile strong")).toHaveText(["pay_gld"]);
  await page.locator(".tile").click();
  await expect(chances).toHaveText(["100%"]);
  await field(page, "search").fill("pay_gdl");
  await expect(page.locator(".view small.error")).toContainText("você quis dizer pay_gld?");
});
