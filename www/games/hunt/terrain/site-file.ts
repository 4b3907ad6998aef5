// The map file that a site hosts for its readers.
import { screenMapFile } from "#engine/hunt/bingo_book.js";
import type { Host } from "../../../kit/host.ts";
import { Refusal } from "../../../kit/refusal.ts";

export interface MapFile {
  name: string;
  bytes: Uint8Array;
}

const PATIENCE_MS = 20_000;

/** Reads until the engine refuses the size, so that an endless answer can't fill memory. */
async function readBounded(response: Response): Promise<Uint8Array> {
  const reader = response.body?.getReader();
  const chunks: Uint8Array<ArrayBuffer>[] = [];
  let size = 0;
  for (let read = await reader?.read(); read?.value; read = await reader?.read()) {
    chunks.push(read.value);
    size += read.value.length;
    try {
      screenMapFile((chunks[0] ?? read.value).subarray(0, 256), size);
    } catch (error) {
      reader?.cancel();
      throw error;
    }
  }
  return new Uint8Array(await new Blob(chunks).arrayBuffer());
}

/** `address` is the `maps` option. Without one, index.html looks beside itself and expects nothing. */
export async function fetchSiteFile(
  host: Host,
  address: string | undefined,
  engine: Promise<void>,
): Promise<MapFile | undefined> {
  const isOwnPage = [host.site.href, `${host.site.href}index.html`].includes(
    location.href.replace(/[?#].*/, ""),
  );
  if (!address && !isOwnPage) return undefined;
  const url = new URL(address ?? "map_cache.dat", location.href);
  // An article's editor must not be able to send its readers' browsers to any host.
  const isPageOrigin = url.origin === location.origin;
  if (!/^https?:$/.test(url.protocol) || (!isPageOrigin && url.origin !== host.site.origin)) {
    throw new Refusal(
      `O arquivo de mapas deve ficar em ${location.origin} ou em ${host.site.origin}.`,
      `The map file must be on ${location.origin} or on ${host.site.origin}.`,
    );
  }
  // Either way, a redirect can't lead elsewhere. A sandboxed frame has no origin of its own.
  const guard: RequestInit =
    isPageOrigin && origin !== "null" ? { mode: "same-origin" } : { redirect: "error" };
  const response = await fetch(url, { ...guard, signal: AbortSignal.timeout(PATIENCE_MS) }).catch(
    () => undefined,
  );
  if (!address && (!response?.ok || response.headers.get("content-type")?.includes("html"))) return undefined;
  if (!response?.ok) {
    const cause = response ? `HTTP ${response.status}` : "CORS, CSP, redirect";
    throw new Refusal(`Não foi possível baixar ${url} (${cause}).`, `Could not download ${url} (${cause}).`);
  }
  await engine;
  return { name: decodeURIComponent(url.pathname), bytes: await readBounded(response) };
}
