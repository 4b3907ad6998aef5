// From the game's folder to stored maps, and every way in which those could be lost.
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { Atlas } from "../support/engine.mjs";
import { cacheOf, gatOf, grfOf, grfParts } from "../support/map-files.mjs";
import { expect, test } from "./support/fixtures.mjs";
import { action, downloaded, field, loadMaps, upload } from "./support/hunt.mjs";

const expectReal = (page, count) => expect(page.locator(".map-status .lead")).toContainText(`${count} de 33`);
const reopen = async (page) => {
  await page.reload();
  await action(page, "map-files").click();
};

/** The side of each map in the file that the dialog saves. */
async function savedSides(page) {
  const atlas = new Atlas();
  const names = atlas.load(await downloaded(page, action(page, "save-maps")), "map_cache.dat");
  return Object.fromEntries(names.map((map) => [map, atlas.info(map).width]));
}

const putRecord = (page, { version, cache }) =>
  page.evaluate(
    async ([version, bytes]) => {
      const opening = indexedDB.open("bingo-book");
      await new Promise((resolve) => opening.addEventListener("success", resolve));
      const writing = opening.result.transaction("files", "readwrite");
      writing.objectStore("files").put({ version, cache: new Uint8Array(bytes) }, "maps");
      await new Promise((resolve) => writing.addEventListener("complete", resolve));
    },
    [version, [...cache]],
  );

test("the game's folder, picked or dropped, gives each map as the client has it", async ({
  page,
  open,
}, info) => {
  const files = {
    "DATA.INI": Buffer.from("\ufeff[Data]\r\n0=Ação.grf\r\n1=rdata.grf\r\n2=data.grf\r\n", "utf16le"),
    "data.grf": grfOf({ pay_gld: 301, prt_fild02: 302, pay_arche: 303, prontera: 9 }),
    "Ação.grf": grfOf({ pay_gld: 311, pay_arche: 313 }, ["pay_arche"]),
    "backup.grf": grfOf({ prt_fild02: 322 }),
    "data/prt_fild02.gat": gatOf(332),
    "data/moc_fild03.gat": gatOf(334),
    "Ragexe.exe": "MZ",
  };
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(info.outputPath("RO", path)), { recursive: true });
    writeFileSync(info.outputPath("RO", path), content);
  }
  const expected = { pay_gld: 311, prt_fild02: 302, pay_arche: 303, moc_fild03: 334 };
  await open("view=split");
  await action(page, "map-files").click();
  await field(page, "map-folder").setInputFiles(info.outputPath("RO"));
  await expectReal(page, 4);
  await expect(page.locator(".map-status")).toContainText("pay_arche está criptografado");
  await expect(page.locator(".file-report").first()).toContainText(
    /Ação.grf, data.grf.*rdata.grf.*backup.grf/s,
  );
  expect(await savedSides(page)).toEqual(expected);

  await action(page, "forget-maps").click();
  await expectReal(page, 0);
  await page.keyboard.press("Escape");
  const browser = await page.context().newCDPSession(page);
  const data = { items: [], files: [info.outputPath("RO")], dragOperationsMask: 1 };
  for (const type of ["dragEnter", "dragOver", "drop"])
    await browser.send("Input.dispatchDragEvent", { type, x: 200, y: 300, data });
  await expectReal(page, 4);
  await expect(page.locator(".file-report")).toHaveCount(5);
  await reopen(page);
  expect(await savedSides(page)).toEqual(expected);
});

for (const [lang, advice] of [
  ["pt-BR", /pay_gld usa o terreno de new_1-1.*carregue-o como pay_gld\.gat/],
  ["en", /pay_gld has the terrain of new_1-1.*load it as pay_gld\.gat/],
]) {
  test(`an alias to a map in another archive is named, and its advice works, in ${lang}`, async ({
    page,
    open,
  }) => {
    const aliases = { name: "data\\resnametable.txt", file: Buffer.from("pay_gld.gat#new_1-1.gat#\r\n") };
    const patch = upload("patch.grf", Buffer.concat(grfParts([aliases])));
    await open(`view=split&lang=${lang}`);
    await action(page, "map-files").click();
    const data = upload("data.grf", grfOf({ pay_gld: 301, "new_1-1": 302 }));
    await field(page, "map-files").setInputFiles([patch, data]);
    const report = page.locator(".file-report", { hasText: "patch.grf" });
    await expect(report).toContainText(advice);
    await expect(report.locator("> .bad")).toHaveCount(1);
    expect(await savedSides(page)).toEqual({ pay_gld: 301 });

    await field(page, "map-files").setInputFiles(upload("pay_gld.gat", gatOf(302)));
    await expect(report).toHaveCount(0);
    await expect(page.locator(".file-report")).toContainText("pay_gld.gat");
    expect(await savedSides(page)).toEqual({ pay_gld: 302 });
  });
}

test("cancelling in the second archive leaves nothing of the first", async ({ page, open }) => {
  await open("view=split");
  await page.evaluate(() => {
    const { slice } = Blob.prototype;
    const released = new Promise((resolve) => Object.assign(window, { release: resolve }));
    File.prototype.slice = function (start, end) {
      const part = slice.call(this, start, end);
      const isHeld = this.name === "slow.grf" && start > 0;
      return isHeld ? { arrayBuffer: () => released.then(() => part.arrayBuffer()) } : part;
    };
  });
  const files = [upload("slow.grf", grfOf({ pay_gld: 9 })), upload("data.grf", grfOf({ pay_arche: 9 }))];
  await action(page, "map-files").click();
  await field(page, "map-files").setInputFiles(files);
  await expect(page.locator(".map-progress")).toContainText("Lendo slow.grf");
  await expect(page.locator("progress")).toHaveJSProperty("value", 0.5);
  await action(page, "cancel-maps").click();
  await page.evaluate(() => window.release());
  await expect(page.locator(".map-status")).toContainText("Cancelado");
  await expectReal(page, 0);
  await field(page, "map-files").setInputFiles(files);
  await expectReal(page, 2);
});

test("two tabs keep each other's maps, even unaware of each other", async ({ page, open, context, site }) => {
  await open("view=split");
  const deaf = await context.newPage();
  await deaf.addInitScript(() =>
    Object.defineProperty(BroadcastChannel.prototype, "onmessage", { set() {} }),
  );
  await deaf.goto(`${site}index.html?view=split`);
  await action(deaf, "map-files").click();
  await loadMaps(page, [upload("map_cache.dat", cacheOf(["pay_gld", "prt_fild02"]))]);
  await field(deaf, "map-files").setInputFiles(upload("pay_arche.gat", gatOf(200)));
  await expectReal(deaf, 3);
  await expectReal(page, 3);

  await action(deaf, "forget-maps").click();
  await expectReal(page, 0);
  await action(deaf, "bring-maps-back").click();
  await expectReal(page, 3);
  await reopen(page);
  await expectReal(page, 3);
});

test("damaged stored maps can be forgotten, and a newer release's are not replaced", async ({
  page,
  open,
}) => {
  await open("view=split");
  await putRecord(page, { version: 1, cache: cacheOf(["pay_gld"]).subarray(0, 50) });
  await reopen(page);
  await expect(page.getByText("Os mapas guardados estão danificados")).toBeVisible();
  await action(page, "forget-maps").click();
  await expect(page.getByText("Os mapas guardados")).toHaveCount(0);
  await reopen(page);
  await expect(action(page, "forget-maps")).toBeDisabled();

  await putRecord(page, { version: 2, cache: [] });
  await field(page, "map-files").setInputFiles(upload("pay_arche.gat", gatOf(200)));
  await expectReal(page, 1);
  await reopen(page);
  await expect(page.getByText("Os mapas guardados vêm de um Bingo Book mais novo")).toBeVisible();
});

test("where IndexedDB is blocked, the maps work until a reload, and the page says so", async ({
  page,
  open,
}) => {
  await page.addInitScript(() => {
    IDBFactory.prototype.open = () => {
      throw new DOMException("denied", "SecurityError");
    };
  });
  await open("view=split");
  await loadMaps(page, [upload("pay_arche.gat", gatOf(200))]);
  await expectReal(page, 1);
  const warning = page.getByText("O navegador não deixa guardar os mapas");
  await expect(warning).toBeVisible();
  await page.keyboard.press("Escape");
  await action(page, "map-files").click();
  await expect(warning).toBeVisible();
  await action(page, "forget-maps").click();
  await expectReal(page, 0);
  await expect(warning).toHaveCount(0);
  await expect(page.locator(".notice.error")).toHaveCount(0);
});

test("the export of everything carries the maps, and its import replaces none", async ({ page, open }) => {
  await open("view=split");
  await loadMaps(page, [upload("map_cache.dat", cacheOf(["pay_gld", "pay_arche"], 40))]);
  await open("view=city");
  await action(page, "scenarios").click();
  const backup = await downloaded(page, action(page, "export-all"));

  await open("view=split");
  await action(page, "map-files").click();
  await action(page, "forget-maps").click();
  await expectReal(page, 0);
  await field(page, "map-files").setInputFiles(upload("pay_arche.gat", gatOf(200)));
  await expectReal(page, 1);
  await page.keyboard.press("Escape");
  await action(page, "scenarios").click();
  await field(page, "backup-file").setInputFiles(upload("all.json", backup));
  await expect(page.locator("dialog .notice")).toBeVisible();
  await reopen(page);
  expect(await savedSides(page)).toEqual({ pay_gld: 40, pay_arche: 200 });

  await action(page, "forget-maps").click();
  await expectReal(page, 0);
  await page.keyboard.press("Escape");
  await action(page, "scenarios").click();
  const withMaps = (maps) => upload("all.json", JSON.stringify({ ...JSON.parse(backup), parts: { maps } }));
  await field(page, "backup-file").setInputFiles(withMaps({ version: 1, cache: "AAAA" }));
  await expect(page.locator(".notice.error")).toContainText("Os mapas deste arquivo estão danificados");
  const first = JSON.parse(readFileSync(new URL("../fixtures/maps/backup-part-v1.json", import.meta.url)));
  await field(page, "backup-file").setInputFiles(withMaps(first));
  await expect(page.locator("dialog .notice:not(.error)")).toBeVisible();
  await reopen(page);
  expect(await savedSides(page)).toEqual({ pay_gld: 7 });
});

test("a widget in an article marks a stand-in, and offers no way to load maps", async ({ page, site }) => {
  const body = `<!doctype html><script src="pkg/embed.js"></script><div class="bingo-book" data-view="split"></div>`;
  await page.route("**/article", (route) => route.fulfill({ contentType: "text/html", body }));
  await page.goto(`${site}article`);
  await expect(page.locator("span.map-note")).toContainText(/não é o mapa real|not the real map/);
  await expect(action(page, "map-files")).toHaveCount(0);
});
