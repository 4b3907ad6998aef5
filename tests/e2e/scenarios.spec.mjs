// "Meus cenários", the file that holds everything, and the files and links that players bring.
import { expectAccessible } from "./support/axe.mjs";
import { expect, test } from "./support/fixtures.mjs";
import { action, downloaded, EDGE, expectShares, field, type, upload } from "./support/hunt.mjs";
import {
  closeDialog,
  drop,
  errorNotice,
  fixture,
  listed,
  markOf,
  openList,
  reload,
  rowNames,
  rows,
  setMark,
  setStorageFull,
  visit,
  warning,
} from "./support/work.mjs";

const notice = (page) => page.locator(".notice");
const bin = (page) => page.locator("[data-part=bin]");
const unfold = (page, name) => page.getByRole("button", { name: `Opções de ${name}`, exact: true }).click();
const importFile = (page, content) => field(page, "backup-file").setInputFiles(upload("tudo.json", content));

test("a scenario is renamed, copied, saved, deleted and taken back, on a phone", async ({ page, open }) => {
  await page.setViewportSize({ width: 320, height: 640 });
  await open("view=split");
  await setMark(page, "hunt", "Minha");
  await openList(page);
  await unfold(page, "Meu cenário");
  for (const [typed, reason] of [
    ["  ", "não pode ficar em branco"],
    ["x".repeat(61), "até 60 caracteres"],
  ]) {
    await type(page, "scenario-name", typed);
    await expect(rows(page).locator(".error")).toContainText(reason);
  }
  const name = "<b>Terça</b> & 🍥";
  await type(page, "scenario-name", ` ${name} `);
  const file = JSON.parse(await downloaded(page, action(page, "download-scenario")));
  expect(file).toMatchObject({ format: "bingo-book-scenario", name, state: { party: "Minha" } });
  await action(page, "copy-scenario").click();
  await expect(rowNames(page)).toHaveText([`${name} (cópia)`, name]);

  await unfold(page, name);
  await action(page, "delete-scenario").click();
  await expect(rowNames(page)).toHaveText([`${name} (cópia)`]);
  await notice(page).getByText("Desfazer").click();
  await unfold(page, `${name} (cópia)`);
  await action(page, "delete-scenario").click();
  await reload(page);
  await openList(page);
  await expect(rowNames(page)).toHaveText([name]);
  await bin(page).locator("summary").click();
  await unfold(page, name);
  await expectAccessible(page, { within: { fromShadowDom: ["#bingo-book", "dialog"] } });
  expect(await page.locator("dialog").evaluate((box) => box.scrollWidth - box.clientWidth)).toBe(0);
  await action(page, "restore-scenario").click();
  await closeDialog(page);
  expect(await listed(page, "hunt")).toEqual(["Minha", "Minha"]);
});

test("emptying the bin asks first, and is the way out of a full storage", async ({ page, open }) => {
  // A castle run takes several times a hunt's room, so erasing it frees enough whatever the hunt's seed.
  await open("view=castle");
  await setMark(page, "castle", "777");
  await open("view=split");
  await setStorageFull(page, true);
  await setMark(page, "hunt", "Minha");
  await warning(page).getByRole("button").click();
  await action(rows(page, "castle"), "scenario-options").click();
  await action(page, "delete-scenario").click();
  await bin(page).locator("summary").click();
  await action(page, "empty-bin").dblclick();
  await expect(bin(page).locator("li")).toHaveCount(1);
  await action(page, "empty-bin").click();
  await action(page, "erase-bin").click();
  await expect(warning(page)).toHaveCount(0);
  await reload(page);
  expect([await listed(page, "hunt"), await listed(page, "castle")]).toEqual([["Minha"], []]);
});

test("importing only adds, once, and a file that is refused changes nothing", async ({ page, open }) => {
  await open("view=split");
  await setMark(page, "hunt", "Antes");
  await openList(page);
  const backup = await downloaded(page, action(page, "export-all"));
  await closeDialog(page);
  await setMark(page, "hunt", "Depois");
  await openList(page);
  for (const [content, reason] of [
    [backup.subarray(0, -20), "cortado"],
    [JSON.stringify({ ...JSON.parse(backup), version: 2 }), "mais novo"],
    [JSON.stringify({ ...JSON.parse(backup), data: [{ kind: "a:b", text: "" }] }), "data.0.kind"],
    ["", "cortado"],
    [fixture("rules-v1.json"), "não é um cenário"],
  ]) {
    await importFile(page, content);
    await expect(errorNotice(page)).toContainText(reason);
    await expect(rows(page)).toHaveCount(1);
    await notice(page).getByRole("button").click();
  }
  await importFile(page, backup);
  await expect(notice(page)).toContainText("1 cenário novo");
  await importFile(page, Buffer.from(`\ufeff${JSON.stringify(JSON.parse(backup), null, 2)}`, "utf16le"));
  await expect(notice(page)).toContainText("nenhum cenário novo");
  await closeDialog(page);
  expect(await listed(page, "hunt")).toEqual(["Antes", "Depois"]);
});

test("back from another device, the newer state has a name of its own and is offered", async ({
  page,
  open,
}) => {
  await open("view=split");
  await setMark(page, "hunt", "Aqui");
  await openList(page);
  const backup = JSON.parse(await downloaded(page, action(page, "export-all")));
  const [mine] = backup.scenarios;
  const edited = (mark, later) => {
    const scenario = { ...mine, updated: mine.updated + later, text: mine.text.replace("Aqui", mark) };
    return JSON.stringify({ ...backup, scenarios: [scenario] });
  };
  await importFile(page, edited("Antes", -1000));
  await expect(rowNames(page)).toHaveText(["Meu cenário", "Meu cenário (importado)"]);
  await expect(action(page, "open-newer")).toHaveCount(0);
  await importFile(page, edited("Lá", 1000));
  await expect(rowNames(page).first()).toHaveText("Meu cenário (importado) 2");
  await action(page, "open-newer").click();
  await expect(field(page, "party-name")).toHaveValue("Lá");
  await reload(page);
  expect(await markOf(page, "hunt")).toBe("Lá");
});

test("a dropped scenario opens in any view, however Notepad saved it", async ({ page, open }) => {
  await open("view=city");
  await drop(page, "foto.png", "\x89PNG");
  await expect(errorNotice(page)).toContainText("foto.png não é um cenário");
  const prose = "a party que estava com ele de novo para ser um dos que ".repeat(99);
  const saved = (party) =>
    JSON.stringify({ ...JSON.parse(fixture("hunt-scenario-v1.json").replace("Caçadores", party)), prose });
  for (const [party, encode] of [
    ["Ação", (text) => Buffer.from(text)],
    ["Pão", (text) => Buffer.from(text, "latin1")],
    ["Ação 忍", (text) => Buffer.from(`\ufeff${text}`)],
    ["Pão 忍", (text) => Buffer.from(`\ufeff${text}`, "utf16le")],
    ["Só 忍", (text) => Buffer.from(`\ufeff${text}`, "utf16le").swap16()],
    ["Maçã", (text) => Buffer.from(text, "utf16le")],
  ]) {
    await drop(page, "Terça.json", encode(saved(party)));
    await page.locator(".view[data-view=hunt]").waitFor();
    expect(await markOf(page, "hunt")).toBe(party);
  }
  await setMark(page, "hunt", "Minha");
  await expect(page.locator(".visit-bar")).toContainText("Guardado como “Terça”");
});

test("an edited file that could not be played on is refused on opening, by name", async ({ page, open }) => {
  await open(EDGE);
  for (const [good, bad, name] of [
    ['"now":2000', '"now":4000000000', "now"],
    ['"hunt":["A","moc_fild14",101', '"hunt":["A","moc_fild14",511', "hunt"],
  ]) {
    await drop(page, "editado.json", fixture("hunt-scenario-v1.json").replace(good, bad));
    await expect(errorNotice(page)).toContainText(name);
    await expectShares(page, [36, 36]);
  }
});

test("a link opens whatever a chat or a forum did around it", async ({ page, site }) => {
  const link = fixture("hunt-link-v1.txt");
  const inside = (text) => `#${link.slice(0, 40)}${text}${link.slice(40)}`;
  const tails = [
    "*",
    "_",
    "||",
    "`",
    "…",
    "”",
    "🍥",
    "/",
    "%29",
    "[/url]",
    "?fbclid=IwAz-z",
    "&utm_source=zap",
    "#_=_",
  ];
  const endings = [
    ...tails.map((tail) => `#${link}${tail}`),
    `#${link.replaceAll(".", "%2E").replaceAll("-", "%2D").replaceAll("_", "%5F")}`,
    inside("\u200b"),
    inside("\u00ad"),
    `%23${link}`,
    `%23${link}&fbclid=IwAz#_=_`,
  ];
  for (const ending of endings) {
    await test.step(ending.replace(link, "…"), async () => {
      await visit(page, `${site}index.html?view=split${ending}`);
      await expectShares(page, [0, 0, 0, 24]);
    });
  }
});
