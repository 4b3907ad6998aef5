// The standalone page's service worker: keeps one whole release for offline use.
//
// pkg/page.js alone decides which release runs, since all that it loads is named by content hash.
declare const self: ServiceWorkerGlobalScope;
declare const RELEASE: string;
declare const FILES: string[];
declare const ENTRY_INTEGRITY: string;

const { scope } = self.registration;
const PREFIX = `bingo-book ${scope} `;
const CACHE = PREFIX + RELEASE;
const SITE_MAPS = `${scope}map_cache.dat`;

async function install(): Promise<void> {
  const cache = await caches.open(CACHE);
  // All or nothing. The integrity check refuses an entry from another release, as in mid-upload.
  const request = (file: string): Request =>
    new Request(scope + file, {
      cache: "no-cache",
      integrity: file === "pkg/page.js" ? ENTRY_INTEGRITY : "",
    });
  try {
    await cache.addAll(FILES.map(request));
  } catch (error) {
    if ((await cache.keys()).length === 0) await caches.delete(CACHE);
    throw error;
  }
  await cache.add(SITE_MAPS).catch(() => {});
  await self.skipWaiting();
}

/** The release before stays, for tabs that are still running it. */
async function activate(): Promise<void> {
  const older = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(older.slice(0, -1).map((name) => caches.delete(name)));
  await self.clients.claim();
}

/** The site's map file can change between releases, so the network comes first. */
async function siteMaps(request: Request): Promise<Response> {
  const cache = await caches.open(CACHE);
  try {
    const response = await fetch(request);
    await (response.ok ? cache.put(SITE_MAPS, response.clone()) : cache.delete(SITE_MAPS));
    return response;
  } catch {
    return (await cache.match(SITE_MAPS)) ?? new Response(null, { status: 404 });
  }
}

async function fromRelease(file: string, request: Request): Promise<Response> {
  const from = file.startsWith("pkg/page/") ? {} : { cacheName: CACHE };
  const kept = await caches.match(scope + file, { ...from, ignoreVary: true });
  // Some hosts redirect index.html to its folder, and a navigation refuses a redirected response.
  return kept?.redirected ? new Response(kept.body, kept) : (kept ?? fetch(request));
}

self.addEventListener("install", (event) => event.waitUntil(install()));
self.addEventListener("activate", (event) => event.waitUntil(activate()));
self.addEventListener("fetch", (event) => {
  const url = event.request.url.replace(/[?#].*/, "");
  if (event.request.method !== "GET" || !url.startsWith(scope)) return;
  const file = url.slice(scope.length) || "index.html";
  if (url === SITE_MAPS) event.respondWith(siteMaps(event.request));
  else if (FILES.includes(file) || file.startsWith("pkg/page/"))
    event.respondWith(fromRelease(file, event.request));
});

export {};
