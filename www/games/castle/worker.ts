import init, { castleDip, castleDuel } from "#engine/castle/bingo_book.js";
import { serveJobs } from "../../shell/worker.ts";

serveJobs(init, { castleDip, castleDuel });
