// The one path by which a game's work changes. It gives each change its undo, storing and redrawing.
import { History } from "./history.ts";
import type { Host } from "./host.ts";

/** A `Moment` holds the player's work, and nothing of where they are looking. */
export interface Undoable<Moment> {
  capture(): Moment;
  restore(moment: Moment): void;
}

export class Changes<Moment> {
  readonly #host: Host;
  readonly #work: Undoable<Moment>;
  readonly #history = new History<Moment>();

  constructor(host: Host, work: Undoable<Moment>) {
    this.#host = host;
    this.#work = work;
  }

  get canUndo(): boolean {
    return this.#history.canUndo;
  }

  get canRedo(): boolean {
    return this.#history.canRedo;
  }

  /** One undoable step; steps in a row with one `gesture` undo together. If it throws, nothing is kept. */
  make<Result>(action: () => Result, gesture?: string): Result {
    const before = this.#work.capture();
    let result: Result;
    try {
      result = action();
    } catch (error) {
      this.#work.restore(before);
      throw error;
    }
    this.#history.record(before, gesture);
    this.#host.changed();
    return result;
  }

  /** A change that undo does not stop at, such as the ticks of a running clock. */
  amend(action: () => void = () => {}): void {
    action();
    this.#host.changed();
  }

  undo(): void {
    this.#restore(this.#history.undo(this.#work.capture()));
  }

  redo(): void {
    this.#restore(this.#history.redo(this.#work.capture()));
  }

  #restore(moment: Moment | undefined): void {
    if (moment !== undefined) this.amend(() => this.#work.restore(moment));
  }
}
