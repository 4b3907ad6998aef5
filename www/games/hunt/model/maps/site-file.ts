// The map file that a site hosts for its readers.
import type { Host } from "../../../../kit/host.ts";
import { refusalFrom } from "../../../../kit/refusal.ts";
import type { MapSet } from "./map-set.ts";
import { MAP_FILE_TEXTS } from "./texts.ts";

const PATIENCE_MS = 20_000;

/** `address` is the `maps` option. Without one, index.html looks beside itself and expects nothing. */
export async function fetchSiteMaps(host: Host, address: string | undefined): Promise<MapSet | undefined> {
  const isOwnPage = [host.site.href, `${host.site.href}index.html`].includes(
    location.href.replace(/[?#].*/, ""),
  );
  if (!address && !isOwnPage) return undefined;
  const url = new URL(address ?? "map_cache.dat", location.href);
  // An article's editor must not be able to send its readers' browsers to any host.
  const isPageOrigin = url.origin === location.origin;
  if (!/^https?:$/.test(url.protocol) || (!isPageOrigin && url.origin !== host.site.origin)) {
    throw refusalFrom(MAP_FILE_TEXTS, (text) => text.foreignFile(location.origin, host.site.origin));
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
    throw refusalFrom(MAP_FILE_TEXTS, (text) => text.notDownloaded(url, cause));
  }
  const { readResponse } = await import("./map-set.ts");
  return readResponse(response, decodeURIComponent(url.pathname));
}
