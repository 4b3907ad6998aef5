// A programmer's project outside the checkout, with the fresh build installed in it.
import { cpSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { ROOT, SITE } from "../../scripts/lib/run.mjs";

/** `files` maps each name to its text. */
export function userProject(files) {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), "bingo-book-user-")));
  const installed = join(folder, "node_modules", "bingo-book");
  // A copy: bundlers treat a linked package as the project's own source.
  cpSync(join(SITE, "pkg"), join(installed, "pkg"), { recursive: true });
  cpSync(join(ROOT, "package.json"), join(installed, "package.json"));
  const manifest = JSON.stringify({ type: "module", dependencies: { "bingo-book": "*" } });
  for (const [name, text] of Object.entries({ "package.json": manifest, ...files }))
    writeFileSync(join(folder, name), text);
  return { folder, remove: () => rmSync(folder, { recursive: true }) };
}
