import { readFileSync } from "node:fs";
import { defaultRules, parseRules } from "../support/engine.mjs";
import { expect, test } from "./support/fixtures.mjs";
import { action, downloaded, EDGE, expectShares, field, type, upload } from "./support/hunt.mjs";
import { openStaff, staffTab } from "./support/staff.mjs";

const FILE = readFileSync(new URL("../fixtures/rules-v1.json", import.meta.url), "utf8");
const changedMark = (page) => page.locator(".toolbar .mark.changed");

test("an assumed mark opens its switch, and the shares follow", async ({ page, open }) => {
  await open(
    `view=split&rank=B&members=${encodeURIComponent("Ana 150,150 prontera; Beto 170,170; Caio 171,150; Duda 130,150")}`,
  );
  await expectShares(page, [0, 12, 0, 12]);
  await expect(changedMark(page)).toHaveCount(0);
  await page.locator(".mark.assumed").click();
  await page.getByLabel("Círculo").check();
  await expectShares(page, [0, 0, 0, 24]);
  await expect(page.locator(".reason").nth(1)).toHaveText("27 células: 7 além do alcance");
  await expect(changedMark(page)).toHaveText("Regras alteradas");
});

test("the form has every field, shows what differs, exports and resets", async ({ page, open }) => {
  await open(EDGE);
  await openStaff(page);
  const leaves = (node, path) =>
    node.constructor === Object
      ? Object.entries(node).flatMap(([key, child]) => leaves(child, [...path, key]))
      : [path.join(".")];
  const tabOf = (path) => {
    if (/^spawn|maps$/.test(path)) return "Mapas";
    return /chance|certificates|zeny|after|range/.test(path) ? "Valores" : "Mais";
  };
  for (const path of leaves(defaultRules(), [])) {
    await staffTab(page, tabOf(path));
    const radios = page.locator(`input[name=${path.split(".").at(-1)}]`);
    await expect(field(page, path).or(radios).first(), path).toBeVisible();
  }
  await staffTab(page, "Valores");
  await type(page, "ranks.S.zeny", "1,000,000");
  await type(page, "ranks.S.chance", "0,5");
  await type(page, "ranks.A.chance", "95%");
  await expect(field(page, "ranks.A.chance").locator("+ .error")).toContainText("não pode passar da de B");
  const differences = ["Chance do Rank S: 3% → 0,5%", "Zeny do Rank S: 600.000 → 1.000.000"];
  await expect(page.locator("[data-part=differences] li")).toHaveText(differences);
  await action(page, "drop-refused").click();
  const exported = parseRules(String(await downloaded(page, action(page, "export-rules"))));
  expect(exported.ranks.S).toMatchObject({ chance: 0.5, zeny: 1_000_000 });
  await page.goBack();
  await expect(page.locator(".share .zeny")).toHaveText(["500.000", "500.000"]);
  await changedMark(page).click();
  await expect(page.locator("[data-part=differences] li")).toHaveText(differences);
  await action(page, "reset-rules").click();
  await expect(page.locator(".mark.changed")).toHaveCount(0);
  await page.locator(".notice").getByRole("button", { name: "Desfazer" }).click();
  await expect(page.locator("[data-part=differences] li")).toHaveText(differences);
});

test("a rules file imports in any of Notepad's encodings; a bad one lists every problem", async ({
  page,
  open,
}) => {
  await open(EDGE);
  await openStaff(page);
  const text = `// regras de março\r\n${FILE.replaceAll("\n", "\r\n")}`;
  const utf16 = (prefix) => Buffer.from(prefix + text, "utf16le");
  for (const bytes of [
    utf16("\ufeff"),
    utf16("\ufeff").swap16(),
    utf16(""),
    Buffer.from(text, "latin1"),
    Buffer.from(`\ufeff${text}`),
  ]) {
    await field(page, "rules-file").setInputFiles(upload("regras.json", bytes));
    await expect(changedMark(page)).toHaveCount(1);
    await page.goBack();
    await expect(page.locator(".share .zeny")).toHaveText(["375.000", "375.000"]);
    await page.goForward();
    await action(page, "reset-rules").click();
    await expect(changedMark(page)).toHaveCount(0);
  }
  const bad = upload("ruim.json", '{"pitty": 1, "ranks": {"S": {"maps": []}}}');
  const report = page.locator("[data-part=import]");
  await field(page, "rules-file").setInputFiles(bad);
  await expect(report.locator("[role=alert] li")).toHaveText([
    /rules\.pitty.*você quis dizer "pity"\?/,
    /rules\.ranks\.S\.maps.*de 1 a 64 mapas/,
  ]);
  await expect(changedMark(page)).toHaveCount(0);

  // Only the last file is spoken of, and only until the rules change again.
  await field(page, "rules-file").setInputFiles(upload("regras.json", FILE));
  await expect(report).toContainText("Regras importadas de regras.json");
  await field(page, "rules-file").setInputFiles(bad);
  await expect(report).toContainText("ruim.json não foi aceito");
  await expect(page.getByText("Regras importadas")).toHaveCount(0);
  await type(page, "pity.after", "7");
  await expect(report).toHaveCount(0);
});

test("a refused value holds back the export, is said on leaving, and goes in once it fits", async ({
  page,
  open,
}) => {
  await open(EDGE);
  await openStaff(page);
  const [chance, exportButton] = [field(page, "ranks.S.chance"), action(page, "export-rules")];
  await type(page, "ranks.S.chance", "15");
  await expect(chance.locator("+ .error")).toContainText("não pode passar da de A. Continua valendo 3%.");
  await expect(exportButton).toBeDisabled();
  await page.goBack();
  await expect(page.locator(".notice.error")).toContainText("Chance do Rank S");
  await page.goForward();
  await expect(chance).toHaveValue("15");

  await type(page, "ranks.A.chance", "20");
  await expect(chance).toHaveValue("15%");
  await expect(chance.locator("+ .error")).toBeEmpty();
  await type(page, "ranks.S.zeny", "1kk");
  const { ranks } = parseRules(String(await downloaded(page, exportButton)));
  expect([ranks.A.chance, ranks.S.chance, ranks.S.zeny]).toEqual([20, 15, 1_000_000]);

  await type(page, "ranks.S.chance", "25");
  await type(page, "pity.after", "muitos");
  await action(page, "reset-rules").click();
  await expect(chance).toHaveValue("3%");
  await expect(field(page, "pity.after")).toHaveValue("30");
  await expect(page.locator("[aria-invalid=true]")).toHaveCount(0);

  await type(page, "ranks.S.chance", "15");
  await staffTab(page, "Mais");
  await type(page, "ranks.S.mobId", "3013");
  await page.getByLabel("Pesos").check();
  await expect(page.locator("[data-part=differences] li")).toHaveText([
    "Chance do Rank S: 3% → 15%",
    "ID do monstro do Rank S: 2013 → 3013",
    "Sorteio do rank: dado único → pesos",
  ]);
});
