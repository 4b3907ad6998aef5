/** Undo and redo over whole snapshots, capped. */
export class History<Snapshot> {
  #past: Snapshot[] = [];
  #future: Snapshot[] = [];
  #gesture: string | undefined;
  static readonly #LIMIT = 100;

  get canUndo(): boolean {
    return this.#past.length > 0;
  }

  get canRedo(): boolean {
    return this.#future.length > 0;
  }

  /** Call with the state before a change. Changes in a row with the same `gesture` undo as one. */
  record(before: Snapshot, gesture?: string): void {
    if (gesture === undefined || gesture !== this.#gesture) this.#past.push(before);
    if (this.#past.length > History.#LIMIT) this.#past.shift();
    this.#future = [];
    this.#gesture = gesture;
  }

  undo(present: Snapshot): Snapshot | undefined {
    return this.#step(this.#past, this.#future, present);
  }

  redo(present: Snapshot): Snapshot | undefined {
    return this.#step(this.#future, this.#past, present);
  }

  #step(from: Snapshot[], to: Snapshot[], present: Snapshot): Snapshot | undefined {
    this.#gesture = undefined;
    if (from.length > 0) to.push(present);
    return from.pop();
  }
}
