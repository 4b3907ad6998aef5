// The one path by which a game's work changes. It gives each change its undo, storing and redrawing.
import { History } from "./history.ts";
import type { Host } from "./host.ts";

/** A `Moment` holds the player's work, and nothing of where they are looking. */
export interface Undoable<Moment> {
  capture(): Moment;
  /** Given a `part`, restores that alone. */
  restore(moment: Moment, part?: string): void;
}

export class Changes<Moment> {
  /** The part of the work on show, in a game that has several. Undo leaves the others alone. */
  part: string | undefined;
  /** Rises with every step, undo and redo. */
  revision = 0;
  readonly #host: Host;
  readonly #work: Undoable<Moment>;
  readonly #history = new History<Moment>();

  constructor(host: Host, work: Undoable<Moment>) {
    this.#host = host;
    this.#work = work;
  }

  get canUndo(): boolean {
    return this.#history.can("undo", this.part);
  }

  get canRedo(): boolean {
    return this.#history.can("redo", this.part);
  }

  /**
   * One undoable step; steps in a row with one `gesture` undo together. If it throws, nothing is kept.
   * `part` promises that it changes no other part of the work.
   */
  make<Result>(action: () => Result, gesture?: string, part?: string): Result {
    const before = this.#work.capture();
    let result: Result;
    try {
      result = action();
    } catch (error) {
      this.#work.restore(before);
      throw error;
    }
    this.#history.record(before, gesture, part);
    this.revision++;
    this.#host.changed();
    return result;
  }

  /** A change that undo does not stop at, such as the ticks of a running clock. */
  amend(action: () => void = () => {}): void {
    action();
    this.#host.changed();
  }

  undo(): void {
    this.#step("undo");
  }

  redo(): void {
    this.#step("redo");
  }

  #step(way: "undo" | "redo"): void {
    const step = this.#history.take(way, this.#work.capture(), this.part);
    if (!step) return;
    this.revision++;
    this.amend(() => this.#work.restore(step.snapshot, step.part));
  }
}
