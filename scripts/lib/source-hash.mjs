// The hash that ties pkg/ to the sources it was built from.
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { filesIn, ROOT } from "./run.mjs";

export const RUST_SOURCES = ["Cargo.toml", "Cargo.lock", "src", "scripts/lib/engine.mjs"];
const SOURCES = [...RUST_SOURCES, "www", "sw.js", "tools/package-lock.json", "tsconfig.json", "scripts/lib"];

/**
 * @param {string} base
 * @param {string[]} files
 * @returns {string}
 */
export function hashFiles(base, files) {
  const hash = createHash("sha256");
  for (const file of files)
    hash
      .update(`${file}\0`)
      .update(readFileSync(join(base, file)))
      .update("\0");
  return hash.digest("hex").slice(0, 16);
}

/** @returns {string} */
export const sourceHash = () =>
  hashFiles(
    ROOT,
    SOURCES.flatMap((path) => filesIn(ROOT, path)),
  );

/**
 * @param {string} pkg
 * @returns {string} the hash of a built folder, its stamp aside
 */
export const contentHash = (pkg) =>
  hashFiles(
    pkg,
    filesIn(pkg).filter((file) => file !== "build.json"),
  );
