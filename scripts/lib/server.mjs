// A static server on loopback. It has no dependencies, so `npm start` needs no install.
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { stop } from "./run.mjs";

/** @type {Record<string, string>} */
const TYPES = {
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript; charset=utf-8",
  ".css": "text/css",
  ".json": "application/json",
  ".webmanifest": "application/manifest+json",
  ".wasm": "application/wasm",
  ".svg": "image/svg+xml",
  ".png": "image/png",
};
/** The site, and nothing else of the checkout. */
const SERVED = /^\/(index\.html|sw\.js|map_cache\.dat|pkg(\/[\w-][\w.-]*)+)$/;

/** @typedef {{ status?: number, headers: Record<string, string>, body: string | Uint8Array }} Reply */

/**
 * @param {string} folder
 * @param {string} path
 * @returns {Promise<Reply>}
 */
export async function siteFile(folder, path) {
  const file = path === "/" ? "/index.html" : path;
  const body = SERVED.test(file) && (await readFile(join(folder, file)).catch(() => undefined));
  const headers = { "access-control-allow-origin": "*", "cache-control": "no-cache" };
  if (!body) return { status: 404, headers, body: "Not found" };
  return {
    headers: { ...headers, "content-type": TYPES[extname(file)] ?? "application/octet-stream" },
    body,
  };
}

/**
 * @param {(path: string) => Reply | Promise<Reply>} answer
 * @param {number} [port] any free one by default
 * @returns {Promise<{ url: string, close: () => void }>}
 */
export function serve(answer, port = 0) {
  const server = createServer(async (request, response) => {
    const { status = 200, headers, body } = await answer(request.url?.split("?")[0] ?? "/");
    response.writeHead(status, headers).end(body);
  });
  const close = () => server.close().closeAllConnections();
  return new Promise((resolve, reject) => {
    server.on("error", reject).listen(port, "127.0.0.1", () => {
      const address = /** @type {import("node:net").AddressInfo} */ (server.address());
      resolve({ url: `http://127.0.0.1:${address.port}/`, close });
    });
  });
}

/**
 * Serves on PORT, or else on the usual port or any free one, and says where.
 * @param {Parameters<typeof serve>[0]} answer
 * @param {number} usualPort
 */
export async function serveToUser(answer, usualPort) {
  const asked = process.env.PORT;
  if (asked && !/^\d{1,5}$/.test(asked)) stop(`PORT must be a number, not "${asked}".`);
  const { url } = await serve(answer, Number(asked || usualPort)).catch((error) =>
    asked ? stop(`Cannot serve on port ${asked}: ${error.message}`) : serve(answer),
  );
  console.log(`Bingo Book is at ${url}`);
}
