// npm start             serves the committed page, on PORT or 8080
// npm start -- --site   serves build/site/ instead
import { ROOT, SITE } from "./lib/run.mjs";
import { serveToUser, siteFile } from "./lib/server.mjs";

const folder = process.argv.includes("--site") ? SITE : ROOT;
await serveToUser((path) => siteFile(folder, path), 8080);
