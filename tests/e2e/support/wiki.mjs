// A real MediaWiki with VisualEditor, set up with the very code blocks of docs/embedding.md.
import { execFileSync, spawn } from "node:child_process";
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { serve } from "../../../scripts/lib/server.mjs";
import { MEDIAWIKI } from "../../../scripts/lib/tools.mjs";
import { expect } from "./fixtures.mjs";
import { test as base } from "./host.mjs";

const DOCS = readFileSync(new URL("../../../docs/embedding.md", import.meta.url), "utf8");
export const blockAfter = (words) => /```\w*\n(.*?)```/s.exec(DOCS.slice(DOCS.indexOf(words)))[1].trim();

export const test = base.extend({
  emptyWiki: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads the pattern to find dependencies
    async ({}, use) => {
      const folder = mkdtempSync(join(tmpdir(), "bingo-book-wiki-"));
      const spare = await serve(() => {});
      spare.close();
      const { origin, host } = new URL(spare.url);
      // VisualEditor's API asks the wiki itself for the page, so one PHP process would wait for ever.
      const env = {
        ...process.env,
        MW_CONFIG_FILE: join(folder, "LocalSettings.php"),
        PHP_CLI_SERVER_WORKERS: "3",
      };
      const maintain = (script, args, input) =>
        execFileSync("php", [join(MEDIAWIKI, "maintenance", script), ...args], { env, input });
      const places = [`--dbpath=${folder}`, `--confpath=${folder}`, `--server=${origin}`, "--scriptpath="];
      const choices = ["--dbtype=sqlite", "--lang=pt-br", "--extensions=VisualEditor"];
      maintain("install.php", [...places, ...choices, `--pass=${randomUUID()}`, "Wiki", "Admin"]);
      const php = spawn("php", ["-S", host, "-t", MEDIAWIKI], { env, stdio: "ignore", detached: true });
      const status = () =>
        fetch(`${origin}/load.php`).then(
          ({ status }) => status,
          () => 0,
        );
      await expect.poll(status).toBe(200);
      await use({
        save: (title, text) => maintain("edit.php", ["--user=Admin", title], text),
        url: (title, query = "") => `${origin}/index.php?title=${title}&${query}`,
      });
      // Its workers are in its process group.
      process.kill(-php.pid);
      await once(php, "exit");
      rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
    },
    { scope: "worker" },
  ],

  wiki: async ({ emptyWiki: wiki, files }, use) => {
    const script = blockAfter("`MediaWiki:Common.js`").replace("https://example.org/bingo-book/", files.url);
    wiki.save("MediaWiki:Common.js", script);
    for (const title of ["Template:Bingo Book", "Template:Bingo Book figure"])
      wiki.save(title, blockAfter(`\`${title}\``));
    await use(wiki);
  },
});
