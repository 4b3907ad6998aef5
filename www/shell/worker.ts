// The worker's side of background.ts. It must import nothing that needs a document.
import type { Init } from "./engine.ts";

/** Functions of plain data, by name. */
export type Jobs = Record<string, (input: never) => unknown>;

export interface Request {
  /** Already compiled, so the worker downloads no engine. */
  engine: WebAssembly.Module;
  name: string;
  input: unknown;
}

/** A thrown error would cross without the engine's `problems`. */
export type Reply = { result: unknown } | { message: string; problems: unknown };

export function serveJobs(init: Init, jobs: Jobs): void {
  let started: Promise<unknown> | undefined;
  self.onmessage = async ({ data: { engine, name, input } }: MessageEvent<Request>) => {
    try {
      started ??= init({ module_or_path: engine });
      await started;
      postMessage({ result: jobs[name]?.(input as never) } satisfies Reply);
    } catch (error) {
      const { message, problems } = error as Error & { problems?: unknown };
      postMessage({ message, problems } satisfies Reply);
    }
  };
}
