import { demoSource } from "../../scripts/lib/demo.mjs";
import { expect } from "./support/fixtures.mjs";
import { snippetOf } from "./support/host.mjs";
import { action, dragRight, EDGE, expectShares, type } from "./support/hunt.mjs";
import { expectLanding, figure, MIDDAY, part, reach, readDemoArticle } from "./support/parts.mjs";
import { blockAfter, test } from "./support/wiki.mjs";

test("an article with the dialog's snippet and the template shows two live widgets", async ({
  page,
  wiki,
  files,
  browser,
}) => {
  const names = ["{{x}} [[y]] ~~~~", "''a''|b||c __TOC__"];
  await page.goto(
    `${files.url}?${EDGE.replace("Ana", encodeURIComponent(names[0])).replace("Beto", encodeURIComponent(names[1]))}`,
  );
  const snippet = await snippetOf(page, "MediaWiki");
  wiki.save("Nukenin", `${snippet}\n\n${blockAfter("An editor then writes")}`);

  files.requests.length = 0;
  await page.goto(wiki.url("Nukenin"));
  const [pasted, templated] = [0, 1].map((index) => page.locator("div.bingo-book").nth(index));
  await expect(pasted.locator(".share .name")).toHaveText(names, { timeout: 60_000 });
  await expectShares(pasted, [36, 36]);
  await dragRight(page, pasted, 1, 1);
  await expectShares(pasted, [72, 0]);
  await templated.scrollIntoViewIfNeeded();
  await expectShares(templated, [48, 0]);
  expect(files.requests.filter((path) => path.endsWith(".wasm"))).toHaveLength(1);

  const reader = await browser.newPage({ javaScriptEnabled: false });
  await reader.goto(wiki.url("Nukenin"));
  await expect(reader.locator(".bingo-book .wikitable td:nth-child(-n+2)")).toHaveText([
    names[0],
    "36",
    names[1],
    "36",
  ]);
  await expect(reader.locator(".bingo-book a.external").first()).toHaveAttribute(
    "href",
    /index\.html\?view=split#1\./,
  );
  await reader.close();
});

test("the demo article works on a phone, with the templates that the manual gives", async ({
  page,
  wiki,
}) => {
  expect([demoSource("template.wiki"), demoSource("figure-template.wiki")]).toEqual([
    blockAfter("`Template:Bingo Book`"),
    blockAfter("`Template:Bingo Book figure`"),
  ]);
  wiki.save("Demo", demoSource("article.wiki"));
  await page.setViewportSize({ width: 360, height: 740 });
  await page.clock.setFixedTime(MIDDAY);
  await page.goto(wiki.url("Demo", "useskin=minerva"));
  await readDemoArticle(page);
  expect((await page.locator(".mw-parser-output").boundingBox()).height).toBeLessThan(4000);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
});

test("a pasted table fits a phone, or scrolls where the skin has a sidebar", async ({
  page,
  wiki,
  open,
  clipboard,
}) => {
  const copied = async (button) => {
    await page.evaluate(() => navigator.clipboard.writeText(""));
    await button.click();
    await expect.poll(clipboard).toContain("wikitable");
    return clipboard();
  };
  await open("view=staff");
  await type(page, "ranks.S.zeny", "900k");
  const blocks = [await copied(action(page, "notes-wiki"))];
  await open("view=odds");
  const day = page.locator("[data-card=day]");
  await day.locator("> summary").click();
  await day.locator("[data-table=day] summary").click();
  blocks.push(await copied(action(day, "copy-wiki")));
  wiki.save("Notas", blocks.join("\n\n"));

  await page.setViewportSize({ width: 360, height: 740 });
  const tables = page.locator(".wikitable");
  await page.goto(wiki.url("Notas", "useskin=minerva"));
  const hidden = await tables.evaluateAll((all) => all.map((each) => each.scrollWidth - each.clientWidth));
  expect(hidden).toEqual([0, 0]);

  await page.goto(wiki.url("Notas", "useskin=vector"));
  await expect(tables).toHaveCount(2);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  for (const table of await tables.all()) {
    const corner = table.locator("td").last();
    await corner.scrollIntoViewIfNeeded();
    await expect(corner).toBeInViewport({ ratio: 0.95 });
  }
});

test("a link to a section of the demo article lands on it, on a desktop", async ({ page, wiki }) => {
  wiki.save("Demo", demoSource("article.wiki"));
  await page.setViewportSize({ width: 1280, height: 600 });
  for (const section of ["Quem_recebe", "A_garantia_de_Rank_S"]) {
    await page.goto("about:blank");
    await page.goto(`${wiki.url("Demo")}#${section}`);
    await expectLanding(page, page.locator(`#${section}`));
  }
});

test("VisualEditor edits the demo article with no widget in it, and saves only what was typed", async ({
  page,
  wiki,
  request,
}) => {
  test.slow();
  const raw = '<div class="bingo-book" data-view="split">Texto fixo.</div>';
  const source = `${raw}\n\n${demoSource("article.wiki")}`;
  wiki.save("Editado", source);
  await page.addInitScript(() => localStorage.setItem("ve-beta-welcome-dialog", "1"));
  await page.goto(wiki.url("Editado"));
  await reach(page, "next");
  await page.locator("#ca-ve-edit a").click();
  const surface = page.locator(".ve-ce-documentNode[contenteditable=true]");
  await expect(surface.locator("div.bingo-book")).toHaveCount(6, { timeout: 120_000 });
  for (const each of await surface.locator("div.bingo-book").all()) await each.scrollIntoViewIfNeeded();
  await surface.getByText("Texto fixo.").click();
  await page.keyboard.press("End");
  await page.keyboard.type(" Editado.");
  await page.locator(".ve-ui-toolbar-saveButton").click();
  const save = page.locator(".ve-ui-mwSaveDialog .oo-ui-processDialog-actions-primary a");
  await save.waitFor();
  await expect(page.locator(".ve-ce-surface [data-bingo-book-part]")).toHaveCount(0);
  await save.click();

  // The saved article takes the editor's place with no reload, and its widgets start.
  await expect(page.locator(".ve-ce-surface")).toHaveCount(0, { timeout: 60_000 });
  await reach(page, "ranks");
  const saved = await request.get(wiki.url("Editado", "action=raw"));
  expect(await saved.text()).toBe(source.replace("Texto fixo.", "Texto fixo. Editado."));
});

test("the templates pass any name and changed rules, and widgets fit a cell and a float", async ({
  page,
  wiki,
  files,
}) => {
  const names = ["Ana<3", 'O "Rei"', "a&b+c%20", "x=y|z"];
  const members = names.map((name) => `${name.replace("|", "{{!}}")} 150,150`).join("; ");
  const rules = '{"ranks": {"S": {"certificates": 100} } }';
  await page.goto(`${files.url}?view=split&rules=${encodeURIComponent(rules)}`);
  const blocks = [
    `{| class="wikitable"\n| {{Bingo Book|view=payout|members=${members}|rules=${rules} }}\n|}`,
    `Vale {{Bingo Book figure|ranks.S.certificates|72|rules=${rules} }}.`,
    '<div style="float:right">{{Bingo Book|view=split}}</div>',
    await snippetOf(page, "MediaWiki", "Ranks e recompensas"),
  ];
  wiki.save("Tabela", blocks.join("\n\n"));
  await page.goto(wiki.url("Tabela"));
  const payout = await reach(page, "payout");
  await expect(payout.locator(".share .name")).toHaveText(names);
  await expectShares(payout, [25, 25, 25, 25]);
  await expect(payout.locator(".mark.changed")).toHaveText("Regras alteradas");
  await expect(figure(page, "ranks.S.certificates")).toHaveText("100 (regra alterada)");
  await expect((await reach(page, "ranks")).locator("tbody tr").last()).toContainText(/alterado.*100 cert/s);
  for (const view of ["payout", "split"])
    expect((await part(page, view).locator(".root").boundingBox()).width).toBeGreaterThan(400);
});
