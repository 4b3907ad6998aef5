// Plays a simulation a few milliseconds a frame, so that the page stays usable.
import { Simulation, type TrialReport } from "#engine/hunt/bingo_book.js";
import type { OddsModel } from "./model.ts";

/** Takes about a millisecond, so the card always has a result to show. */
const PREVIEW_DAYS = 10_000;
const SLICE_MILLISECONDS = 7;

export class Simulator {
  readonly #model: OddsModel;
  #running: Simulation | undefined;
  #setting = "";
  #report: TrialReport | undefined;
  /** Of the run under way. */
  progress = { played: 0, days: 0 };
  wasCancelled = false;

  constructor(model: OddsModel) {
    this.#model = model;
  }

  get isRunning(): boolean {
    return this.#running !== undefined;
  }

  /** The latest result with error bars. Other rules or kill times end a run and bring a short one. */
  currentReport(): TrialReport {
    const { setting, session } = this.#model;
    if (!this.#report || JSON.stringify(setting) !== this.#setting) {
      this.stop();
      this.wasCancelled = false;
      this.#setting = JSON.stringify(setting);
      const preview = new Simulation({ ...setting, days: PREVIEW_DAYS, seed: session.hunt.seed });
      while (preview.step());
      this.#report = preview.report();
      preview.free();
    }
    return this.#report;
  }

  start(finished: () => void): void {
    const { host, setting, inputs } = this.#model;
    this.currentReport();
    const simulation = new Simulation({ ...setting, days: inputs.days });
    this.stop();
    this.#running = simulation;
    this.wasCancelled = false;
    this.progress = { played: 0, days: inputs.days };
    const slice = (): void => {
      if (this.#running !== simulation) return;
      const end = performance.now() + SLICE_MILLISECONDS;
      let hasMore = simulation.step();
      while (hasMore && performance.now() < end) hasMore = simulation.step();
      const report = simulation.report();
      this.progress.played = report.days;
      if (report.estimates.length > 0) this.#report = report;
      host.update();
      if (hasMore) {
        host.nextFrame(slice);
      } else {
        this.stop();
        finished();
      }
    };
    host.nextFrame(slice);
  }

  cancel(): void {
    this.wasCancelled = true;
    this.stop();
  }

  stop(): void {
    this.#running?.free();
    this.#running = undefined;
  }
}
