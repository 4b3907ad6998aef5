// Paths and child processes, for every script.
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, readdirSync, statSync } from "node:fs";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));
/** A fresh build of the whole site, which the tests run on. */
export const SITE = join(ROOT, "build", "site");

/**
 * Runs a command in the checkout, showing its output.
 * @param {string} command
 * @param {string[]} args
 * @param {Record<string, string>} [env]
 * @returns {boolean} whether it succeeded
 */
export function tryRun(command, args, env = {}) {
  const options = { cwd: ROOT, env: { ...process.env, ...env } };
  return spawnSync(command, args, { ...options, stdio: "inherit" }).status === 0;
}

/**
 * @param {string} command
 * @param {string[]} args
 * @param {Record<string, string>} [env]
 */
export function run(command, args, env = {}) {
  if (!tryRun(command, args, env)) stop(`Failed: ${command} ${args.join(" ")}`);
}

/**
 * Like `run`, but lets other work go on meanwhile, and rejects instead of ending the process.
 * @param {string} command
 * @param {string[]} args
 * @param {Record<string, string>} [env]
 */
export async function runAsync(command, args, env = {}) {
  const child = spawn(command, args, { cwd: ROOT, env: { ...process.env, ...env }, stdio: "inherit" });
  const [status] = await once(child, "exit");
  if (status !== 0) throw new Error(`Failed: ${command} ${args.join(" ")}`);
}

/**
 * @param {string} command
 * @param {string[]} args
 * @returns {string} what it printed, or "" if it failed
 */
export function output(command, args) {
  const result = spawnSync(command, args, { cwd: ROOT, encoding: "utf8", maxBuffer: 64 << 20 });
  return result.status === 0 ? result.stdout.trim() : "";
}

/**
 * @param {string} message
 * @returns {never}
 */
export function stop(message) {
  console.error(`\n${message}`);
  process.exit(1);
}

/**
 * @param {...string} names
 * @returns {string | undefined} the first of these programs on PATH
 */
export function which(...names) {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const files = names.flatMap((name) => [name, `${name}.exe`]);
  return files.flatMap((file) => folders.map((folder) => join(folder, file))).find(existsSync);
}

/**
 * @param {string} base
 * @param {string} [path] a file or a folder under `base`
 * @returns {string[]} its files, relative to `base`, sorted, with forward slashes
 */
export function filesIn(base, path = "") {
  if (!statSync(join(base, path)).isDirectory()) return [path];
  const names = readdirSync(join(base, path)).filter((name) => !name.startsWith("."));
  return names.sort().flatMap((name) => filesIn(base, path ? `${path}/${name}` : name));
}
