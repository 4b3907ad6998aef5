// The shipped types and the manual's examples, under a user's strict TypeScript 5.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { test } from "node:test";
import { filesIn, ROOT } from "../../scripts/lib/run.mjs";
import { userProject } from "../support/user-project.mjs";

const docs = ["README.md", ...filesIn(ROOT, "docs").filter((file) => file.endsWith(".md"))];
const examples = docs.flatMap((doc) =>
  [...readFileSync(join(ROOT, doc), "utf8").matchAll(/^```([jt]s)\n(.*?)^```/gms)]
    .map(([, language, code], index) => [`${basename(doc, ".md")}-${index + 1}.${language}`, code])
    .filter(([, code]) => code.includes('from "bingo-book"')),
);

// Each expected error shows that a type is not `any`, nor wider than its value.
const NARROWED = `
import { Hunt, odds, type Rank, type Share } from "bingo-book";

using hunt = new Hunt();
const spawn = hunt.command("@forcenukenin", 99);
const defeat = hunt.defeat({ killer: "Ana" });
export const found: [Rank, string, Share[]] = [spawn.rank, spawn.map, defeat.shares];
// @ts-expect-error
spawn.shares;
// @ts-expect-error
defeat.map;
// @ts-expect-error
odds({ rules: { share: { rnage: 25 } } });
`;

/** What tsc prints, which is nothing when all is well. The package's own types are checked too. */
function complaints(files, modules) {
  const compilerOptions = {
    strict: true,
    target: "es2022",
    types: [],
    checkJs: true,
    noEmit: true,
    ...modules,
  };
  const project = userProject({ ...files, "tsconfig.json": JSON.stringify({ compilerOptions }) });
  const tsc = join(ROOT, "node_modules/typescript-5/bin/tsc");
  const { status, stdout } = spawnSync(process.execPath, [tsc], { cwd: project.folder, encoding: "utf8" });
  project.remove();
  return { status, stdout };
}

test("the README's and the manual's examples compile, for Node", () => {
  const names = examples.map(([name]) => name);
  assert.ok(names.includes("README-1.js") && names.includes("api-1.js"), names.join());
  assert.deepEqual(complaints(Object.fromEntries(examples), { module: "nodenext" }), {
    status: 0,
    stdout: "",
  });
});

test("every example is JavaScript, which Node 20 runs as it is", () => {
  assert.deepEqual(
    examples.map(([name]) => name).filter((name) => !name.endsWith(".js")),
    [],
  );
});

test("the types need nothing of the DOM's in a project for Node alone", () => {
  const nodeOnly = {
    module: "nodenext",
    lib: ["es2022"],
    types: ["node"],
    typeRoots: [join(ROOT, "node_modules/@types")],
  };
  assert.deepEqual(complaints({ "main.ts": NARROWED }, nodeOnly), { status: 0, stdout: "" });
});

test("defeat and command give their own events, and a map its image, for a bundler", () => {
  const drawn = `import { Atlas } from "bingo-book";
declare const image: ReturnType<Atlas["image"]>;
document.createElement("canvas").getContext("2d")?.putImageData(image, 0, image.width);`;
  assert.deepEqual(
    complaints({ "main.ts": NARROWED, "drawn.ts": drawn }, { module: "esnext", moduleResolution: "bundler" }),
    {
      status: 0,
      stdout: "",
    },
  );
});
