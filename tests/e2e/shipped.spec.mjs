// The committed pkg/, as users get it.
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { homedir, tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { pathToFileURL } from "node:url";
import {
  ALL_PARTS,
  EMBED_LIMIT,
  HUNT_LIMIT,
  PAGE_LIMIT,
  PARTS_LIMIT,
  weigh,
  weighFiles,
} from "../../benches/weight.mjs";
import { filesIn, ROOT, SITE } from "../../scripts/lib/run.mjs";
import { serve, siteFile } from "../../scripts/lib/server.mjs";
import { expect, test } from "./support/fixtures.mjs";
import { SPLIT } from "./support/host.mjs";
import { EDGE, expectShares } from "./support/hunt.mjs";

const COMMITTED = { tag: "@committed" };

for (const [name, folder, details] of [
  ["committed", ROOT, COMMITTED],
  ["fresh", SITE, {}],
]) {
  test(
    `the ${name} hunt view, parts, page and embed.js are within their weight`,
    details,
    async ({ browser }) => {
      const { total, wasm, files } = await weigh(browser, folder, "hunt");
      expect(wasm).toBeGreaterThan(0);
      expect(total).toBeLessThanOrEqual(HUNT_LIMIT);
      expect((await weigh(browser, folder, ALL_PARTS)).total).toBeLessThanOrEqual(PARTS_LIMIT);
      expect(weighFiles(folder, "pkg/page")).toBeLessThanOrEqual(PAGE_LIMIT);
      expect(weighFiles(folder, "pkg/embed.js")).toBeLessThanOrEqual(EMBED_LIMIT);
      // One telling word from each other view. The hunt's engine holds the diary, and so its time zone.
      const scripts = [...files].filter(([path]) => path.endsWith(".js")).join();
      expect(scripts.match(/Sao_Paulo/)).toBeNull();
      expect([...files.values()].join().match(/Saibaman|Feiticeiro|Retrato falado|Bolsão/)).toBeNull();
    },
  );
}

test("pkg/ names no folder of the machine that built it", COMMITTED, () => {
  for (const file of filesIn(ROOT, "pkg")) {
    const text = readFileSync(join(ROOT, file), "latin1");
    expect(
      [ROOT, `${homedir()}/.`, ".cargo", ".rustup", "registry/src"].filter((path) => text.includes(path)),
      file,
    ).toEqual([]);
  }
});

test("GitHub Pages is told to skip Jekyll, which stops at the wikitext in the docs", () => {
  expect(execFileSync("git", ["ls-files", ".nojekyll"], { cwd: ROOT, encoding: "utf8" })).toBe(".nojekyll\n");
});

test("a text-decoration with several values comes with the prefixed form, which older Safari needs", () => {
  for (const file of filesIn(SITE, "pkg").filter((each) => /\.(js|css|html)$/.test(each))) {
    const text = readFileSync(join(SITE, file), "utf8");
    for (const [rule] of text.matchAll(/(?<!-webkit-)text-decoration: ?[^;}"' ]+ [^;}"']+/g))
      expect(text, file).toContain(`-webkit-${rule}`);
  }
});

test("npm start serves the page, and nothing else of the checkout", COMMITTED, async ({ page }) => {
  const server = spawn(process.execPath, ["scripts/start.mjs"], {
    cwd: ROOT,
    env: { ...process.env, PORT: "0" },
  });
  try {
    const [url] = /http\S+/.exec(await once(server.stdout, "data"));
    await page.goto(`${url}?${EDGE}`);
    await expectShares(page, [36, 36]);
    expect((await fetch(`${url}Cargo.toml`)).status).toBe(404);
  } finally {
    server.kill();
  }
});

test.describe("installed in an empty folder with no Rust", COMMITTED, () => {
  const PATH = process.env.PATH.split(delimiter)
    .filter((folder) => !existsSync(join(folder, "cargo")) || existsSync(join(folder, "node")))
    .join(delimiter);
  const env = Object.fromEntries(
    Object.entries({ ...process.env, PATH, FORCE_COLOR: "0" }).filter(
      ([name]) => !/^npm_(package|config_local)/.test(name),
    ),
  );
  const runIn = (cwd, command, ...args) =>
    execFileSync(command, args, { cwd, env, encoding: "utf8", stdio: ["ignore", "pipe", "pipe"] });
  const sources = {
    tarball: (folder) =>
      join(folder, runIn(ROOT, "npm", "pack", "--silent", `--pack-destination=${folder}`).trim()),
    "git URL": (folder) => {
      // A repository of the files that git tracks, as they are now.
      const repository = join(folder, "repository");
      const tracked = runIn(ROOT, "git", "ls-files", "--cached", "--others", "--exclude-standard")
        .trim()
        .split("\n");
      for (const file of tracked.filter((each) => existsSync(join(ROOT, each))))
        cpSync(join(ROOT, file), join(repository, file));
      for (const args of [
        ["init"],
        ["add", "."],
        ["-c", "user.name=test", "-c", "user.email=test@example.org", "commit", "-m", "test"],
      ])
        runIn(repository, "git", ...args);
      return `git+${pathToFileURL(repository)}`;
    },
  };
  const examples = ["README.md", ...filesIn(ROOT, "docs").filter((file) => file.endsWith(".md"))].flatMap(
    (doc) =>
      [...readFileSync(join(ROOT, doc), "utf8").matchAll(/```js\n(import init.*?)```/gs)].map(
        ([, code]) => code,
      ),
  );

  for (const [kind, source] of Object.entries(sources)) {
    test(`from a ${kind}, it runs the manual's examples in Node, in a worker and as a widget`, async ({
      page,
    }) => {
      test.slow();
      const folder = mkdtempSync(join(tmpdir(), "bingo-book-user-"));
      const project = join(folder, "project");
      mkdirSync(project);
      writeFileSync(join(project, "package.json"), '{"type": "module"}');
      // Offline and with an empty cache, it fails if it wants anything but the package.
      const alone = ["--offline", `--cache=${join(folder, "cache")}`];
      runIn(project, "npm", "install", "--no-audit", "--no-fund", ...alone, source(folder));

      expect(examples.filter((code) => /\b(parse|place)Chat\b/.test(code))).not.toEqual([]);
      for (const example of examples) {
        writeFileSync(join(project, "example.js"), example);
        const promised = [...example.matchAll(/console\.log\(.*\); \/\/ (.*)/g)].map(([, line]) => line);
        expect(runIn(project, process.execPath, "example.js").split("\n").filter(Boolean)).toEqual(promised);
      }

      const pages = {
        "/article": [
          "text/html",
          `<html lang="pt"><meta charset="utf-8">${SPLIT}<script src="/pkg/embed.js"></script>`,
        ],
        "/worker.js": [
          "text/javascript",
          'import init, { Hunt } from "/pkg/index.js"; await init(); postMessage(new Hunt().now);',
        ],
      };
      const server = await serve((path) =>
        pages[path]
          ? { headers: { "content-type": pages[path][0] }, body: pages[path][1] }
          : siteFile(join(project, "node_modules/bingo-book"), path),
      );
      await page.goto(`${server.url}article`);
      await expectShares(page, [36, 36]);
      const fromWorker = () =>
        new Promise((resolve) =>
          new Worker("/worker.js", { type: "module" }).addEventListener("message", ({ data }) =>
            resolve(data),
          ),
        );
      expect(await page.evaluate(fromWorker)).toBe(540);
      server.close();
      rmSync(folder, { recursive: true });
    });
  }
});
