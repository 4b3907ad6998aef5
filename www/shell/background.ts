// Work that can take longer than a blink. It runs in a worker, and a newer request replaces an older one.
import type { Host } from "../kit/host.ts";
import { Memo } from "../kit/memo.ts";
import type { Jobs, Reply, Request } from "./worker.ts";

/** What a game can do in the background. */
export interface Workshop<Own extends Jobs> {
  jobs: Own;
  /** The address of a module that passes those jobs to `serveJobs`. */
  worker: string;
  engine(): Promise<WebAssembly.Module>;
}

/** Once its request has been replaced, it never returns, which ends the task that awaits it. */
export type Run<Own extends Jobs> = <Name extends keyof Own & string>(
  name: Name,
  input: Parameters<Own[Name]>[0],
) => Promise<ReturnType<Own[Name]>>;

const never = (): Promise<never> => new Promise(() => {});

export class Background<Own extends Jobs> {
  isBusy = false;
  /** Why the latest task stopped short. */
  error: unknown;
  readonly #host: Host;
  readonly #workshop: Workshop<Own>;
  readonly #asked = new Memo<void>();
  #latest = 0;
  #worker: Worker | undefined;
  #hasJob = false;
  /** Browsers take a worker only from the page's own origin, and a host's policy may forbid even that. */
  #runsInPlace: boolean;

  constructor(host: Host, workshop: Workshop<Own>) {
    this.#host = host;
    this.#workshop = workshop;
    this.#runsInPlace = new URL(workshop.worker).origin !== origin;
  }

  /** Call at each redraw: `task` starts when one of `inputs` has changed. Each of its results is drawn. */
  ask(inputs: readonly unknown[], task: (run: Run<Own>) => Promise<void>): void {
    this.#asked.get(inputs, () => this.#start(task));
  }

  destroy(): void {
    this.#latest++;
    this.#worker?.terminate();
    this.#worker = undefined;
    this.#hasJob = false;
  }

  async #start(task: (run: Run<Own>) => Promise<void>): Promise<void> {
    if (this.#hasJob) this.destroy();
    const request = ++this.#latest;
    const isLatest = (): boolean => request === this.#latest;
    const run = async (name: string, input: unknown): Promise<unknown> => {
      const engine = await this.#workshop.engine();
      if (!isLatest()) return never();
      const result = await this.#run({ engine, name, input }, isLatest);
      this.#host.update();
      return isLatest() ? result : never();
    };
    Object.assign(this, { isBusy: true, error: undefined });
    try {
      await task(run as Run<Own>);
    } catch (error) {
      if (isLatest()) this.error = error;
    }
    if (isLatest()) this.isBusy = false;
    this.#host.update();
  }

  async #run(request: Request, isWanted: () => boolean): Promise<unknown> {
    const reply = this.#runsInPlace ? undefined : await this.#send(request);
    if (reply && "result" in reply) return reply.result;
    if (reply) throw Object.assign(new Error(reply.message), { problems: reply.problems });
    this.#runsInPlace = true;
    // The page first shows that it is working, and takes the taps that were waiting.
    await new Promise((painted) => this.#host.nextFrame(() => setTimeout(painted)));
    return isWanted() ? this.#workshop.jobs[request.name]?.(request.input as never) : never();
  }

  /** Gives nothing if the worker does not start. */
  async #send(request: Request): Promise<Reply | undefined> {
    this.#hasJob = true;
    const reply = await new Promise<Reply>((resolve, reject) => {
      this.#worker ??= new Worker(this.#workshop.worker, { type: "module" });
      this.#worker.onmessage = ({ data }) => resolve(data);
      this.#worker.onerror = reject;
      this.#worker.postMessage(request);
    }).catch(() => undefined);
    this.#hasJob = false;
    return reply;
  }
}
