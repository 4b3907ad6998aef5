// Fetches and starts a game's wasm, once for all widgets.

export class EngineFailure extends Error {
  readonly stage: "fetch" | "missing" | "start";
  readonly file: string;

  constructor(stage: EngineFailure["stage"], file: string, cause: unknown) {
    super(String(cause), { cause });
    this.stage = stage;
    this.file = file;
  }
}

export type Init = (source: { module_or_path: WebAssembly.Module }) => Promise<unknown>;

const started = new Map<string, Promise<WebAssembly.Module>>();

async function start(init: Init, file: string): Promise<WebAssembly.Module> {
  const url = new URL(file, import.meta.url).href;
  const fail = (stage: EngineFailure["stage"]) => (cause: unknown) =>
    Promise.reject(new EngineFailure(stage, url, cause));
  const response = await fetch(url).catch(fail("fetch"));
  if (!response.ok) throw new EngineFailure("missing", url, `HTTP ${response.status}`);
  // Compiled as it arrives, under the MIME type that a host may not have given it.
  const typed = new Response(response.body, { headers: { "content-type": "application/wasm" } });
  const module = await WebAssembly.compileStreaming(typed).catch((cause) =>
    fail(cause instanceof WebAssembly.CompileError ? "start" : "fetch")(cause),
  );
  await init({ module_or_path: module }).catch(fail("start"));
  return module;
}

/** `init` is the glue's default export, and `file` the import of its `.wasm`. */
export function loadEngine(init: Init, file: string): Promise<WebAssembly.Module> {
  const starting = started.get(file) ?? start(init, file);
  started.set(file, starting);
  // A failure is not remembered, so the next widget tries again.
  starting.catch(() => started.delete(file));
  return starting;
}
