import { readFileSync } from "node:fs";
import { defaultRules, parseRules } from "../support/engine.mjs";
import { expect, test } from "./support/fixtures.mjs";
import { action, downloaded, EDGE, expectShares, field, rulesTab, type, upload } from "./support/hunt.mjs";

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
  await rulesTab(page, "Personalizar");
  const leaves = (node, path) =>
    node.constructor === Object
      ? Object.entries(node).flatMap(([key, child]) => leaves(child, [...path, key]))
      : [path.join(".")];
  for (const path of leaves(defaultRules(), [])) {
    const radios = page.locator(`input[name=${path.split(".").at(-1)}]`);
    await expect(field(page, path).or(radios).first(), path).toBeVisible();
  }
  await type(page, "ranks.S.zeny", "1,000,000");
  await type(page, "ranks.S.chance", "0,5");
  await type(page, "ranks.A.chance", "95%");
  await expect(field(page, "ranks.A.chance").locator("+ .error")).toContainText("não pode passar da de B");
  await expect(page.locator("[data-part=differences] li")).toHaveText([
    "ranks.S.chance: 3 → 0,5",
    "ranks.S.zeny: 600.000 → 1.000.000",
  ]);
  await expect(page.locator(".share .zeny")).toHaveText(["500.000", "500.000"]);
  const exported = parseRules(String(await downloaded(page, action(page, "export-rules"))));
  expect(exported.ranks.S).toMatchObject({ chance: 0.5, zeny: 1_000_000 });
  await action(page, "reset-rules").click();
  await expect(changedMark(page)).toHaveCount(0);
});

test("a rules file imports in any of Notepad's encodings; a bad one lists every problem", async ({
  page,
  open,
}) => {
  await open(EDGE);
  await rulesTab(page, "Personalizar");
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
    await expect(page.locator(".share .zeny")).toHaveText(["375.000", "375.000"]);
    await action(page, "reset-rules").click();
    await expect(changedMark(page)).toHaveCount(0);
  }
  await field(page, "rules-file").setInputFiles(
    upload("regras.json", '{"pitty": 1, "ranks": {"S": {"maps": []}}}'),
  );
  await expect(page.locator("dialog [role=alert] li")).toHaveText([
    /rules\.pitty.*você quis dizer "pity"\?/,
    /rules\.ranks\.S\.maps.*de 1 a 64 mapas/,
  ]);
  await expect(changedMark(page)).toHaveCount(0);
});
