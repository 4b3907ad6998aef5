// Keeps the manual and the Portuguese in step with the engine.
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

test("every error code is in the manual and has Portuguese words", () => {
  const codes = new Set(
    [...readAll("src", ".rs").matchAll(/Problem::new\(\s*"([\w-]+)"/g)].map(([, code]) => code),
  );
  const portuguese = readAll("www", "problems.ts");
  assert.ok(codes.size > 50);
  assert.deepEqual(
    [...codes].filter((code) => !manual.includes(`\`${code}\``)),
    [],
  );
  assert.deepEqual(
    [...codes].filter((code) => !new RegExp(`^ +"?${code}"?:`, "m").test(portuguese)),
    [],
  );
});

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
