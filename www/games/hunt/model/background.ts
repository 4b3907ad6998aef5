import init from "#engine/hunt/bingo_book.js";
import wasm from "#engine/hunt/bingo_book_bg.wasm";
import type { Host } from "../../../kit/host.ts";
import { Background, type Run } from "../../../shell/background.ts";
import { loadEngine } from "../../../shell/engine.ts";
import { jobs } from "./jobs.ts";
import worker from "./worker.ts?worker";

export type HuntBackground = Background<typeof jobs>;
export type HuntRun = Run<typeof jobs>;

export const huntBackground = (host: Host): HuntBackground =>
  new Background(host, { jobs, worker, engine: () => loadEngine(init, wasm) });
