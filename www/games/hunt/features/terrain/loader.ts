// What the map files dialog is doing. A load goes on when the dialog closes, and shows when it opens again.
import type { Host } from "../../../../kit/host.ts";
import { MapSet } from "../../model/maps/map-set.ts";
import type { OwnMaps } from "../../model/maps/own-maps.ts";
import { type Report, readBatch } from "./batch.ts";

export class Loader {
  readonly own: OwnMaps;
  reports: Report[] = [];
  /** How the last load ended, where its reports can't say. */
  outcome: "cancelled" | "empty" | undefined;
  progress: { file: string; share: number } | undefined;
  /** The maps that were just forgotten, to bring back. */
  forgotten: Uint8Array | undefined;
  readonly #host: Host;
  #waiting = 0;
  #queue = Promise.resolve();
  #stop = new AbortController();

  constructor(host: Host, own: OwnMaps) {
    this.#host = host;
    this.own = own;
  }

  get isBusy(): boolean {
    return this.#waiting > 0;
  }

  /** Gives the maps that were loaded, but last only until a reload because of their long names. */
  load(files: File[], wanted: string[]): Promise<string[]> {
    this.clear();
    this.#waiting++;
    this.#host.update();
    const { signal } = this.#stop;
    const done = this.#queue
      .then(() => this.#read(files, wanted, signal))
      .finally(() => {
        this.#waiting--;
        this.progress = undefined;
        this.#host.update();
      });
    this.#queue = done.then(
      () => {},
      () => {},
    );
    return done;
  }

  cancel(): void {
    this.#stop.abort();
    this.#stop = new AbortController();
  }

  /** Puts away what the last load said, unless one is under way. */
  clear(): void {
    if (!this.isBusy) [this.reports, this.outcome, this.forgotten] = [[], undefined, undefined];
  }

  async forget(): Promise<void> {
    const forgotten = await this.own.forget();
    this.clear();
    this.forgotten = forgotten;
    this.#host.update();
  }

  async bringBack(): Promise<void> {
    const { forgotten } = this;
    this.clear();
    if (forgotten) await this.own.fillIn(MapSet.of([forgotten]));
  }

  async #read(files: File[], wanted: string[], signal: AbortSignal): Promise<string[]> {
    const progress = (file: string, share: number): void => {
      this.progress = { file, share };
      this.#host.update();
    };
    const { maps, reports } = await readBatch(files, wanted, { signal, progress });
    if (signal.aborted) {
      maps.free();
      this.outcome = "cancelled";
      return [];
    }
    const storable = new Set(maps.exportable());
    const passing = [...maps.names].filter((map) => !storable.has(map));
    // Stored before the reports show, so that a reload right after them loses nothing.
    if (maps.names.size > 0) await this.own.add(maps);
    else maps.free();
    this.reports.push(...reports);
    this.outcome = reports.length === 0 ? "empty" : undefined;
    return passing;
  }
}
