// A real MediaWiki, set up with the very code blocks of docs/embedding.md.
import { execFileSync, spawn } from "node:child_process";
import { randomUUID } from "node:crypto";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { serve } from "../../scripts/lib/server.mjs";
import { MEDIAWIKI } from "../../scripts/lib/tools.mjs";
import { expect } from "./support/fixtures.mjs";
import { test as base, snippetOf } from "./support/host.mjs";
import { dragRight, EDGE, expectShares } from "./support/hunt.mjs";

const DOCS = readFileSync(new URL("../../docs/embedding.md", import.meta.url), "utf8");
const blockAfter = (words) => /```\w*\n(.*?)```/s.exec(DOCS.slice(DOCS.indexOf(words)))[1];

const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads the pattern to find dependencies
  wiki: async ({}, use) => {
    const folder = mkdtempSync(join(tmpdir(), "bingo-book-wiki-"));
    const spare = await serve(() => {});
    spare.close();
    const { origin, host } = new URL(spare.url);
    const env = { ...process.env, MW_CONFIG_FILE: join(folder, "LocalSettings.php") };
    const maintain = (script, args, input) =>
      execFileSync("php", [join(MEDIAWIKI, "maintenance", script), ...args], { env, input });
    const places = [`--dbpath=${folder}`, `--confpath=${folder}`, `--server=${origin}`, "--scriptpath="];
    maintain("install.php", [
      "--dbtype=sqlite",
      ...places,
      "--lang=pt-br",
      `--pass=${randomUUID()}`,
      "Wiki",
      "Admin",
    ]);
    const php = spawn("php", ["-S", host, "-t", MEDIAWIKI], { env, stdio: "ignore" });
    await expect
      .poll(() =>
        fetch(`${origin}/load.php`).then(
          ({ status }) => status,
          () => 0,
        ),
      )
      .toBe(200);
    await use({
      save: (title, text) => maintain("edit.php", ["--user=Admin", title], text),
      url: (title) => `${origin}/index.php?title=${title}`,
    });
    php.kill();
    rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
  },
});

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
  wiki.save(
    "MediaWiki:Common.js",
    blockAfter("`MediaWiki:Common.js`").replace("https://example.org/bingo-book/", files.url),
  );
  wiki.save("Template:Bingo Book", blockAfter("`Template:Bingo Book`"));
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
