// npm run dev: serves build/dev/ on PORT or 8081. After each edit it builds again and reloads the page.
import { EventEmitter, once } from "node:events";
import { join } from "node:path";
import { buildQuickEngines } from "./lib/engine.mjs";
import { filesIn, ROOT } from "./lib/run.mjs";
import { serveToUser, siteFile } from "./lib/server.mjs";
import { RUST_SOURCES } from "./lib/source-hash.mjs";
import { needNodeModules } from "./lib/tools.mjs";

needNodeModules();
// Imported late: the bundler may only just have been installed.
const { watchPage } = await import("./lib/bundle.mjs");
const { buildSite } = await import("./lib/site.mjs");

const DEV = join(ROOT, "build", "dev");
const RELOADER = `<script>fetch("/next-build", { cache: "no-store" }).then(() => location.reload(), () => {})</script>`;
const builds = new EventEmitter().setMaxListeners(0);
/** Requests wait for this, so that none sees a folder half written. @type {Promise<unknown>} */
let written = once(builds, "done");

watchPage({
  alsoWatch: () => [...RUST_SOURCES, "www"].flatMap((path) => filesIn(ROOT, path)),
  before: buildQuickEngines,
  after(bundles) {
    const writing = buildSite(DEV, bundles);
    written = writing.catch(() => {});
    return writing;
  },
}).on("event", async (event) => {
  if (event.code === "ERROR") console.error(event.error.message);
  if (event.code !== "BUNDLE_END") return;
  console.log(`Built build/dev/ in ${(event.duration / 1000).toFixed(1)} s`);
  builds.emit("done");
  await event.result.close();
});

await serveToUser(async (path) => {
  if (path === "/next-build") return once(builds, "done").then(() => ({ headers: {}, body: "" }));
  // The service worker would go on showing the build before.
  if (path === "/sw.js") return { status: 404, headers: {}, body: "" };
  await written;
  const reply = await siteFile(DEV, path);
  const isDocument = reply.headers["content-type"]?.startsWith("text/html");
  return isDocument ? { ...reply, body: `${reply.body}${RELOADER}` } : reply;
}, 8081);
