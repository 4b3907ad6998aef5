interface Step<Snapshot> {
  snapshot: Snapshot;
  /** The only part of the work that the step changed. Without one, it may have changed any. */
  part: string | undefined;
}

/**
 * Undo and redo over whole snapshots, capped. Steps in different parts don't depend on each other,
 * so a reader of one part steps over those of the others.
 */
export class History<Snapshot> {
  readonly #steps = { undo: [] as Step<Snapshot>[], redo: [] as Step<Snapshot>[] };
  #gesture: string | undefined;
  static readonly #LIMIT = 100;

  /** Call with the state before a change. Changes in a row with the same `gesture` undo as one. */
  record(before: Snapshot, gesture?: string, part?: string): void {
    const { undo } = this.#steps;
    const goesOn = gesture !== undefined && gesture === this.#gesture && undo.at(-1)?.part === part;
    if (!goesOn) undo.push({ snapshot: before, part });
    if (undo.length > History.#LIMIT) undo.shift();
    this.#steps.redo = [];
    this.#gesture = gesture;
  }

  can(way: "undo" | "redo", part?: string): boolean {
    return this.#next(way, part) >= 0;
  }

  /** Takes the next step for a reader of `part`, and keeps `present` for the way back. */
  take(way: "undo" | "redo", present: Snapshot, part?: string): Step<Snapshot> | undefined {
    const index = this.#next(way, part);
    const [step] = index < 0 ? [] : this.#steps[way].splice(index, 1);
    if (step) this.#steps[way === "undo" ? "redo" : "undo"].push({ snapshot: present, part: step.part });
    this.#gesture = undefined;
    return step;
  }

  #next(way: "undo" | "redo", part: string | undefined): number {
    const steps = this.#steps[way];
    const index = steps.findLastIndex((step) => step.part === undefined || step.part === part);
    // Restoring the whole work from under another part's steps would wipe those out unseen.
    return steps[index]?.part === undefined && index < steps.length - 1 ? -1 : index;
  }
}
