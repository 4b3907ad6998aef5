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
const INDEX = `${scope}index.html`;
/** How long a file that the owner may change is awaited, before the kept copy is used. */
const PATIENCE_MS = 1000;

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
  const keptMaps = await caches.match(SITE_MAPS, { ignoreVary: true });
  if (keptMaps) await cache.put(SITE_MAPS, keptMaps);
  else await cache.add(SITE_MAPS).catch(() => {});
  await self.skipWaiting();
}

/** The release before stays, for tabs that are still running it. */
async function activate(): Promise<void> {
  const older = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(older.slice(0, -1).map((name) => caches.delete(name)));
  await self.clients.claim();
}

/** Some hosts redirect index.html to its folder, and a navigation refuses a redirected response. */
const unredirected = (response: Response): Response =>
  response.redirected ? new Response(response.body, response) : response;

const isGone = ({ status }: Response): boolean => status === 404 || status === 410;

/** Brings the kept copy up to date. A failing server says nothing about the file, so the copy stays. */
async function renew(url: string, answer: Promise<Response>): Promise<void> {
  const response = (await answer).clone();
  const cache = await caches.open(CACHE);
  if (response.ok) await cache.put(url, response);
  else if (url === SITE_MAPS && isGone(response)) await cache.delete(url);
}

/**
 * The owner can change index.html and the map file between releases, so the network comes first, for a
 * moment. A late answer is kept for the next visit.
 */
async function ownersFile(url: string, event: FetchEvent): Promise<Response> {
  // A navigation would hand a redirect back unfollowed.
  const answer = url === INDEX ? fetch(url, { cache: "no-cache" }).then(unredirected) : fetch(event.request);
  const renewed = renew(url, answer).catch(() => {});
  event.waitUntil(renewed);
  const late = new Promise<void>((resolve) => setTimeout(resolve, PATIENCE_MS));
  const keptCopy = () => caches.match(url, { cacheName: CACHE, ignoreVary: true });
  if (await keptCopy()) {
    await Promise.race([renewed, late]);
    const kept = await keptCopy();
    if (kept) return unredirected(kept);
  }
  if (url === INDEX) return answer;
  // Most sites have no map file, and the page must not wait to hear so.
  return (await Promise.race([answer.catch(() => {}), late])) ?? new Response(null, { status: 404 });
}

async function fromRelease(file: string, request: Request): Promise<Response> {
  const from = file.startsWith("pkg/page/") ? {} : { cacheName: CACHE };
  const kept = await caches.match(scope + file, { ...from, ignoreVary: true });
  return kept ? unredirected(kept) : fetch(request);
}

self.addEventListener("install", (event) => event.waitUntil(install()));
self.addEventListener("activate", (event) => event.waitUntil(activate()));
// A tap on a reminder brings the page back.
self.addEventListener("notificationclick", (event) => {
  event.notification.close();
  event.waitUntil(self.clients.matchAll({ type: "window" }).then(([page]) => page?.focus()));
});
self.addEventListener("fetch", (event) => {
  const url = event.request.url.replace(/[?#].*/, "");
  if (event.request.method !== "GET" || !url.startsWith(scope)) return;
  const file = url.slice(scope.length) || "index.html";
  if ([INDEX, SITE_MAPS].includes(scope + file)) event.respondWith(ownersFile(scope + file, event));
  else if (FILES.includes(file) || file.startsWith("pkg/page/"))
    event.respondWith(fromRelease(file, event.request));
});

export {};
