// Ordinary uses of the page that must not cost the player any work.
import { expect, shareLink, test } from "./support/fixtures.mjs";
import { action, EDGE, expectShares, field, upload } from "./support/hunt.mjs";
import {
  askFor,
  errorNotice,
  fixture,
  GAMES,
  goTo,
  listed,
  markOf,
  openList,
  reload,
  rows,
  setHidden,
  setMark,
  setStorageFull,
  showTab,
  visit,
  warning,
} from "./support/work.mjs";

const HUNT_LINK = `#${fixture("hunt-link-v1.txt")}`;
/** The party of the fixtures and of the example. */
const THEIRS = "Caçadores";
const visitBar = (page) => page.locator(".visit-bar");
const thumbnail = (page) => page.locator(".tile", { hasText: "prt_fild01" });
const nudge = (page) => action(page, "nudge-up").click();

async function makeWork(page, site, game = "hunt", mark = "Minha") {
  await visit(page, `${site}?view=${GAMES[game].view}`);
  await setMark(page, game, mark);
}

test("two edited links are two more scenarios, and a file opened twice is none", async ({ page, site }) => {
  await makeWork(page, site);
  for (const name of ["Cenário de um link", "Cenário de um link 2"]) {
    await visit(page, `${site}?view=split${HUNT_LINK}`);
    await expect(visitBar(page)).toContainText("Cenário de um link. Se você mexer");
    await nudge(page);
    await expect(visitBar(page)).toContainText(`Guardado como “${name}”`);
  }
  for (const _ of [1, 2]) {
    await action(page, "share").click();
    await field(page, "scenario-file").setInputFiles(upload("guilda.json", fixture("hunt-scenario-v1.json")));
    await expect(page.locator("dialog[open]")).toHaveCount(0);
    await expect(visitBar(page)).toContainText("Cenário de um arquivo");
  }
  expect(await listed(page, "hunt")).toEqual([THEIRS, THEIRS, "Minha"]);
});

test("looking at a link's tabs and maps stores nothing", async ({ page, site }) => {
  await makeWork(page, site, "city", "777");
  await makeWork(page, site, "castle", "888");
  await makeWork(page, site);
  const stored = () => page.evaluate(() => ({ ...localStorage }));
  const before = await stored();
  for (const [game, tab] of [
    ["city", "Regras"],
    ["city", "Regras"],
    ["castle", "Classes"],
  ]) {
    await visit(page, `${site}#${fixture(`${game}-link-v1.txt`)}`);
    await showTab(page, tab);
  }
  await visit(page, `${site}?view=maps${HUNT_LINK}`);
  await action(page, "all-maps").click();
  await thumbnail(page).click();
  await reload(page);
  await expect(page.locator(".map-name")).toHaveText("prt_fild01");
  expect(await stored()).toEqual(before);
  expect(await listed(page, "city")).toEqual(["777"]);
});

test("a link that is edited after Back from another view goes beside the player's work", async ({
  page,
  site,
}) => {
  await makeWork(page, site);
  await visit(page, `${site}?view=split${HUNT_LINK}`);
  await goTo(page, "maps");
  await action(page, "all-maps").click();
  await thumbnail(page).click();
  await page.goBack();
  await nudge(page);
  expect(await listed(page, "hunt")).toEqual([THEIRS, "Minha"]);
});

test("both ways back to the player's work overwrite nothing", async ({ page, site }) => {
  await makeWork(page, site);
  await visit(page, `${site}?view=split${HUNT_LINK}`);
  await action(page, "back-to-own").click();
  await expect(field(page, "party-name")).toHaveValue("Minha");
  await page.goBack();
  await expect(field(page, "party-name")).toHaveValue(THEIRS);
  await setMark(page, "hunt", "Do link");
  await visit(page, `${site}?view=split${HUNT_LINK}`);
  await action(page, "share").click();
  await page.getByRole("button", { name: "Voltar ao meu trabalho anterior" }).click();
  await expect(field(page, "party-name")).toHaveValue("Do link");
  expect(await listed(page, "hunt")).toEqual(["Do link", "Minha"]);
});

test("an idle tab follows the other, and if both changed both are kept", async ({ page, context, site }) => {
  await makeWork(page, site);
  const other = await context.newPage();
  await makeWork(other, site, "hunt", "Da outra");
  await expect(field(page, "party-name")).toHaveValue("Da outra");
  await setMark(page, "hunt", "Das duas");
  await expect(field(other, "party-name")).toHaveValue("Das duas");

  await setHidden(page, true);
  await setMark(other, "hunt", "Mais nova");
  await expect.poll(() => page.evaluate(() => JSON.stringify(localStorage))).toContain("Mais nova");
  expect(await setMark(page, "hunt", "Atrasada")).toBe("Das duas");
  await expect(page.locator(".notice")).toContainText("este agora é “Meu cenário (outra aba)”");
  await setHidden(page, false);
  await reload(page);
  expect(await markOf(page, "hunt")).toBe("Atrasada");
  expect(await listed(other, "hunt")).toEqual(["Atrasada", "Mais nova"]);
});

test("a full storage spoils nothing, and is said until a write succeeds", async ({ page, context, site }) => {
  await makeWork(page, site);
  await setStorageFull(page, true);
  await visit(page, `${site}?view=split${HUNT_LINK}`);
  await setMark(page, "hunt", "Sem lugar");
  await expect(warning(page)).toContainText("não está guardando");
  await expect(visitBar(page)).toContainText("ainda não foi guardado");
  await nudge(page);
  await goTo(page, "guide");
  await expect(warning(page)).toBeVisible();

  const other = await context.newPage();
  await visit(other, site);
  expect(await listed(other, "hunt")).toEqual(["Minha"]);

  const asked = page.waitForEvent("dialog").then(async (dialog) => {
    await dialog.accept();
    return dialog.type();
  });
  await reload(page);
  expect(await asked).toBe("beforeunload");
  expect(await markOf(page, "hunt")).toBe("Sem lugar");
  await expect(warning(page)).toBeVisible();
  await setStorageFull(page, false);
  await expect(warning(page)).toHaveCount(0);
  await page.close();
  expect(await listed(other, "hunt")).toEqual(["Minha", "Sem lugar"]);
});

test("with storage denied the warning stays, and the work is in the list", async ({ page, open }) => {
  await page.addInitScript(() => {
    const get = () => {
      throw new DOMException("Access is denied for this document.", "SecurityError");
    };
    for (const name of ["localStorage", "sessionStorage"]) Object.defineProperty(window, name, { get });
  });
  await open(EDGE);
  await expect(warning(page)).toHaveCount(0);
  for (const _ of [1, 2]) {
    await nudge(page);
    await expect(warning(page)).toContainText("não está guardando");
  }
  await warning(page).getByRole("button").click();
  await expect(rows(page)).toHaveText([/não guardado/]);
});

test("a failed download is not taken for a damaged save, and its message goes with a retry", async ({
  page,
  site,
}) => {
  await makeWork(page, site, "city", "777");
  await makeWork(page, site);
  await page.route("**/*.wasm", (route) => route.abort());
  await page.goto(`${site}?view=city`);
  await expect(page.getByRole("alert")).toContainText("recarregue", { ignoreCase: true });
  await expect(page.locator(".view")).toHaveCount(0);
  await page.unrouteAll();

  await visit(page, `${site}?view=split`);
  expect(await markOf(page, "hunt")).toBe("Minha");
  await page.route("**/*.wasm", (route) => route.fulfill({ status: 503 }));
  await askFor(page, "city");
  await expect(errorNotice(page)).toContainText("não foi baixada");
  await page.unrouteAll();
  expect(await markOf(page, "city")).toBe("777");
  await expect(errorNotice(page)).toHaveCount(0);
});

test("an edit made while another game downloads is stored", async ({ page, site }) => {
  await makeWork(page, site);
  const held = new Promise((resolve) => page.route("**/*.wasm", resolve));
  await askFor(page, "castle");
  const route = await held;
  await setMark(page, "hunt", "Primeira");
  await setMark(page, "hunt", "Na espera");
  await route.continue();
  await page.locator(".view[data-view=castle]").waitFor();
  await page.unrouteAll();
  await reload(page);
  expect(await listed(page, "hunt")).toEqual(["Na espera"]);
});

test("Back leaves a link pasted in the same tab, and a reload keeps an untouched first visit", async ({
  page,
  site,
}) => {
  await visit(page, site);
  const first = await shareLink(page);
  await reload(page);
  expect(await shareLink(page)).toBe(first);
  await page.goto(page.url() + HUNT_LINK);
  await expectShares(page, [0, 0, 0, 24]);
  await page.goBack();
  await expect(visitBar(page)).toHaveCount(0);
  expect(await shareLink(page)).toBe(first);
  await openList(page);
  await expect(rows(page)).toHaveCount(0);
});

test("the browser is asked to keep the storage, once there is work", async ({ page, open }) => {
  await page.addInitScript(() => {
    window.asked = 0;
    navigator.storage.persist = async () => ++window.asked > 0;
  });
  await open(EDGE);
  expect(await page.evaluate(() => window.asked)).toBe(0);
  await nudge(page);
  await nudge(page);
  expect(await page.evaluate(() => window.asked)).toBe(1);
});
