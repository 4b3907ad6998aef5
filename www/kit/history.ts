// The one path by which a player's work changes. It gives each step its undo, storing and redrawing.
import type { Host } from "./host.ts";
import type { Texts } from "./language.ts";

/** A `Moment` is plain data: the player's work, and nothing of where they are looking. */
export interface Undoable<Moment> {
  capture(): Moment;
  /** `from` is what the step left. Only work that other tabs write to has a use for it. */
  restore(to: Moment, from: Moment): void;
  /** In place of `host.changed`, for work that is not the scenario. */
  changed?(): void;
  /** For work that holds its own past: its latest step, for when the history has none left. Keep it quick. */
  earlier?(): EarlierStep<Moment> | undefined;
}

/** A step that was made before this history began, as before a reload. */
export interface EarlierStep<Moment> {
  name: StepName;
  before(): Moment;
  showPlace(): void;
}

/** A short sentence that says what happened, such as "Ana mudou de lugar." */
export type StepName = Texts<string>;

export interface StepOptions {
  /** Shows the step's name with an offer to undo it. For a step that discards much. */
  offer?: boolean;
  /** Steps in a row with one gesture, such as a drag, are one step. */
  gesture?: string | undefined;
  /** Its changes are still to come, as a running clock's are, so it counts though nothing differs yet. */
  goesOn?: boolean;
  /** The page made it, and would again from what is stored. It does not turn a link into the reader's work. */
  isUnasked?: boolean;
}

export type Way = "undo" | "redo";

interface Step<Moment> {
  name: StepName;
  /** Orders the steps of different histories. */
  order: number;
  before: Moment;
  after: Moment;
  showPlace(): void;
}

const LIMIT = 100;

const TEXTS: Texts<Record<Way | "same", string>> = {
  "pt-BR": { undo: "Desfeito", redo: "Refeito", same: "Já não havia o que mudar" },
  en: { undo: "Undone", redo: "Redone", same: "Nothing was left to change" },
};

const EARLIEST = 1;
let stepsSoFar = EARLIEST;

/** Whether two values would be stored alike: the order of keys and undefined ones don't count. */
export function isSame(one: unknown, other: unknown): boolean {
  if (one === other) return true;
  if (!one || !other || typeof one !== "object" || typeof other !== "object") return false;
  const keys = Object.keys({ ...one, ...other });
  return keys.every((key) => isSame(Reflect.get(one, key), Reflect.get(other, key)));
}

export class History<Moment = unknown> {
  /** Rises with every step, undo and redo. */
  revision = 0;
  readonly #host: Host;
  readonly #work: Undoable<Moment>;
  #steps: Record<Way, Step<Moment>[]> = { undo: [], redo: [] };
  #gesture: string | undefined;

  constructor(host: Host, work: Undoable<Moment>) {
    this.#host = host;
    this.#work = work;
  }

  /** The step that undo or redo would take. */
  next(way: Way): Pick<Step<Moment>, "name" | "order"> | undefined {
    return this.#steps[way].at(-1) ?? this.#earlier(way);
  }

  /** Runs `action` as one step. If it throws nothing is kept, and if it changes nothing it is no step. */
  make(name: StepName, action: () => void, { offer, gesture, goesOn, isUnasked }: StepOptions = {}): void {
    const [before, showPlace] = [this.#work.capture(), this.#host.here()];
    try {
      action();
    } catch (error) {
      const left = this.#work.capture();
      if (!isSame(before, left)) this.#work.restore(before, left);
      throw error;
    }
    const after = this.#work.capture();
    this.#host.update();
    if (!goesOn && isSame(before, after)) return;
    const { undo } = this.#steps;
    const begun = gesture !== undefined && gesture === this.#gesture ? undo.pop() : undefined;
    undo.push({ name, order: ++stepsSoFar, before: begun?.before ?? before, after, showPlace });
    this.#steps = { undo: undo.slice(-LIMIT), redo: [] };
    this.#gesture = gesture;
    this.#host.reportStep(offer ? { text: name[this.#host.lang], undo: () => this.take("undo") } : undefined);
    if (isUnasked) this.revision++;
    else this.#changed();
  }

  /** Undoes or redoes the latest step, says which it was, and shows where it happened. */
  take(way: Way): void {
    const step = this.#steps[way].at(-1) ?? this.#recall(way);
    if (!step) return;
    const before = this.#work.capture();
    this.#work.restore(step.before, step.after);
    const after = this.#work.capture();
    this.#steps[way].pop();
    this.#steps[way === "undo" ? "redo" : "undo"].push({ ...step, order: ++stepsSoFar, before, after });
    this.#gesture = undefined;
    const { lang } = this.#host;
    const outcome = TEXTS[lang][isSame(before, after) ? "same" : way];
    this.#host.reportStep({ text: `${outcome}: “${step.name[lang].replace(/\.$/, "")}”.` });
    this.#changed();
    step.showPlace();
  }

  /** Call after a change that can't be taken back. Undo never reaches past it. */
  close(): void {
    this.#steps = { undo: [], redo: [] };
    this.#host.reportStep(undefined);
    this.#changed();
  }

  #earlier(way: Way): (EarlierStep<Moment> & { order: number }) | undefined {
    const step = way === "undo" ? this.#work.earlier?.() : undefined;
    return step && { ...step, order: EARLIEST };
  }

  #recall(way: Way): Step<Moment> | undefined {
    const step = this.#earlier(way);
    return step && { ...step, before: step.before(), after: this.#work.capture() };
  }

  #changed(): void {
    this.revision++;
    if (this.#work.changed) this.#work.changed();
    else this.#host.changed();
  }
}
