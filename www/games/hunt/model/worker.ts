import init from "#engine/hunt/bingo_book.js";
import { serveJobs } from "../../../shell/worker.ts";
import { jobs } from "./jobs.ts";

serveJobs(init, jobs);
