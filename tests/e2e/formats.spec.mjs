// What each release stored opens whole. The fixtures were written by the page itself, and never change.
import { expect, test } from "./support/fixtures.mjs";
import { action, downloaded, field, upload } from "./support/hunt.mjs";
import {
  closeDialog,
  fixture,
  GAMES,
  listed,
  markOf,
  openList,
  reload,
  rowNames,
  setMark,
  visit,
} from "./support/work.mjs";

/** From a file of the site that runs none of its scripts. */
async function putStorage(page, site, areas) {
  await page.goto(`${site}pkg/app/icon.svg`);
  await page.evaluate((all) => {
    for (const [area, entries] of Object.entries(all)) Object.assign(window[area], entries);
  }, areas);
}

async function expectSamples(page) {
  await expect(page.locator(".root.dark")).toBeVisible();
  await openList(page);
  await expect(rowNames(page, "hunt")).toContainText(["Terça à noite"]);
  await page.locator("[data-part=bin] summary").click();
  await action(page, "restore-scenario").click();
  await closeDialog(page);
  expect(await listed(page, "city")).toEqual(["333"]);
  expect(await listed(page, "castle")).toEqual(["444"]);
}

test("the first release's two slots are listed for each game, and outlast edits", async ({ page, site }) => {
  const stored = JSON.parse(fixture("storage-v1.json"));
  await putStorage(page, site, { localStorage: stored });
  await visit(page, site);
  await expect(page.locator(".root.dark")).toBeVisible();
  await openList(page);
  const { scenarios } = JSON.parse(await downloaded(page, action(page, "export-all")));
  expect(scenarios).toHaveLength(6);
  for (const { game, id, text } of scenarios) expect(text).toBe(stored[`bingo-book:${id}:${game}`]);
  await expect(rowNames(page, "city")).toHaveText(["Meu cenário", "Trabalho anterior"]);
  await closeDialog(page);
  for (const game of Object.keys(GAMES)) {
    expect(await setMark(page, game, "555")).toBe("222");
    await reload(page);
    expect(await listed(page, game)).toEqual(["111", "555"]);
  }
});

test("the list of version 1 opens, with what its tab was holding", async ({ page, site }) => {
  const { visit: step, ...areas } = JSON.parse(fixture("library-v1.json"));
  await putStorage(page, site, areas);
  await page.evaluate(([state, url]) => history.pushState(state, "", url), [step, `${site}?view=city`]);
  await reload(page);
  // The step holds a link that was never edited, and the tab had moved on to its rules.
  await expect(page.locator(".visit-bar")).toContainText("Cenário de um link");
  await expect(field(page, "tab").locator("[aria-pressed=true]")).toHaveText("Regras");
  expect(await markOf(page, "hunt")).toBe("111");
  await expectSamples(page);
  // The second was still waiting for room.
  expect(await listed(page, "hunt")).toEqual(["111", "222"]);
});

test("an export of version 1 imports whole", async ({ page, open }) => {
  await open();
  await openList(page);
  await field(page, "backup-file").setInputFiles(upload("tudo.json", fixture("backup-v1.json")));
  await expect(page.locator(".notice")).toContainText("3 cenários novos");
  const again = JSON.parse(await downloaded(page, action(page, "export-all")));
  expect(again).toEqual(JSON.parse(fixture("backup-v1.json")));
  await page.locator(".notice button").click();
  await closeDialog(page);
  await expectSamples(page);
  expect(await listed(page, "hunt")).toEqual(["111", "222"]);
});
