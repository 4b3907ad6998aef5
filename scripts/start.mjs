// npm start             serves the committed page, on PORT or 8080
// npm start -- --site   serves build/site/ instead
import { ROOT, SITE, stop } from "./lib/run.mjs";
import { serve, siteFile } from "./lib/server.mjs";

const folder = process.argv.includes("--site") ? SITE : ROOT;
/** @param {string} path */
const answer = (path) => siteFile(folder, path);
const asked = process.env.PORT;
if (asked && !/^\d{1,5}$/.test(asked)) stop(`PORT must be a number, not "${asked}".`);

const { url } = await (async () => serve(answer, Number(asked || 8080)))().catch((error) =>
  asked ? stop(`Cannot serve on port ${asked}: ${error.message}`) : serve(answer),
);
console.log(`Bingo Book is at ${url}`);
