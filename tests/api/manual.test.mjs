// Keeps the manual in step with the engine.
import assert from "node:assert/strict";
import { existsSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { test } from "node:test";
import * as engine from "../../build/site/pkg/index.js";
import { filesIn, ROOT } from "../../scripts/lib/run.mjs";

const read = (file) => readFileSync(join(ROOT, file), "utf8");
const readAll = (folder, ending) =>
  filesIn(ROOT, folder)
    .filter((file) => file.endsWith(ending))
    .map(read)
    .join("\n");
const manual = readAll("docs", ".md");

test("every export is in the manual", () => {
  assert.deepEqual(
    Object.keys(engine).filter(
      (name) => name !== "default" && !new RegExp(`\`(new )?${name}\\b`).test(manual),
    ),
    [],
  );
});

test("the manual's links lead somewhere", () => {
  for (const doc of ["README.md", ...filesIn(ROOT, "docs").filter((file) => file.endsWith(".md"))]) {
    const targets = [...read(doc).matchAll(/\]\((?!https?:|#)([^)#]+)/g)].map(([, target]) =>
      join(ROOT, dirname(doc), target),
    );
    assert.deepEqual(
      targets.filter((target) => !existsSync(target)),
      [],
      doc,
    );
  }
});
