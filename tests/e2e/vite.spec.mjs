// The package in a Vite project that has no configuration.
import { rmSync } from "node:fs";
import { join } from "node:path";
import { build, createServer, preview } from "vite";
import { userProject } from "../support/user-project.mjs";
import { expect, test } from "./support/fixtures.mjs";

const devServer = async (config) => (await createServer(config)).listen();
const builtSite = (config) => build(config).then(() => preview(config));

const projectThat = (starts) =>
  userProject({
    "index.html": '<!doctype html><output></output><script type="module" src="/main.js"></script>',
    "main.js": `import init, { odds } from "bingo-book";
      ${starts}
        .then(() => odds().perDay.S.toFixed(3), (error) => error.message)
        .then((text) => { document.querySelector("output").value = text; });`,
  });

async function expectOutput(page, project, serve, text) {
  const address = { host: "127.0.0.1", port: 0 };
  const server = await serve({ root: project.folder, logLevel: "error", server: address, preview: address });
  try {
    await page.goto(server.resolvedUrls.local[0]);
    await expect(page.locator("output")).toHaveText(text);
  } finally {
    await server.close();
    project.remove();
  }
}

for (const [where, serve] of Object.entries({ "dev server": devServer, build: builtSite })) {
  test(`a bare init() works in Vite's ${where}`, ({ page }) =>
    expectOutput(page, projectThat("init()"), serve, "0.692"));
}

test("a bare init() that misses the wasm says what to pass, and that works", async ({ page }) => {
  const moved = projectThat("init()");
  rmSync(join(moved.folder, "node_modules/bingo-book/pkg/bingo_book_bg.wasm"));
  await expectOutput(page, moved, devServer, /bingo-book\/bingo_book_bg\.wasm\?url/);
  const advised = projectThat('import url from "bingo-book/bingo_book_bg.wasm?url"; init(url)');
  await expectOutput(page, advised, devServer, "0.692");
});
