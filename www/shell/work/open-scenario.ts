// A scenario that a game has open, and its tie to the library.
import * as v from "valibot";
import { type Scenario, toFile } from "../scenario.ts";
import { load, readJson, store } from "../storage.ts";
import type { Origin, Visit } from "./address.ts";
import type { Entry, Library } from "./library.ts";
import { randomId } from "./revisions.ts";

const FILE = v.object({ version: v.number(), state: v.unknown(), name: v.optional(v.string()) });
const AS_LEFT = v.object({ version: v.literal(1), id: v.string(), base: v.string(), text: v.string() });

/** The file of a scenario as this tab last showed it, if it still builds on `base`. */
export function asLeft(id: string, base: string): string | undefined {
  const left = readJson(AS_LEFT, load("showing", "sessionStorage"));
  return left?.id === id && left.base === base ? left.text : undefined;
}

export interface Opening {
  id?: string;
  origin: Origin;
  previous?: string | undefined;
  entry?: Entry;
  /** The file that it opens from, if there is one. */
  text?: string;
}

export class OpenScenario {
  readonly game: string;
  readonly origin: Origin;
  readonly previous: string | undefined;
  id: string;
  name: string | undefined;
  /** The revision that it builds on. There is none until the first real edit. */
  entry: Entry | undefined;
  isChanged = false;
  readonly #library: Library;
  /** The text of `entry`, or else the scenario as it opened. */
  #base: string;
  /** The snapshot when it opened or was last stored. */
  #state: string;

  constructor(library: Library, game: string, scenario: Scenario, opening: Opening) {
    this.#library = library;
    this.game = game;
    this.origin = opening.origin;
    this.previous = opening.previous;
    this.entry = opening.entry;
    this.id = opening.entry?.id ?? opening.id ?? randomId();
    this.name = scenario.name;
    this.#base = opening.text ?? toFile(scenario);
    this.#state = JSON.stringify(scenario.state);
  }

  get visit(): Visit {
    const { game, id, origin, previous } = this;
    return { version: 1, game, id, origin, previous, text: this.entry ? undefined : this.#base };
  }

  /** Whether the library holds what this builds on, and not another tab's later work. It takes up a new name. */
  isCurrent(): boolean {
    const stored = this.#library.find(this.game, this.id, this.entry?.key);
    if (!stored || !this.entry) return !stored && !this.entry;
    const text = this.#library.text(stored);
    if (text !== this.#base) {
      const [theirs, ours] = [readJson(FILE, text), readJson(FILE, this.#base)];
      if (theirs?.version !== ours?.version) return false;
      if (JSON.stringify(theirs?.state) !== JSON.stringify(ours?.state)) return false;
      this.name = theirs?.name;
    }
    [this.entry, this.#base] = [stored, text];
    return true;
  }

  /**
   * Stores `scenario` if it differs from what is stored. Where another tab got there first, it becomes one
   * more scenario. `nameFor` names a scenario that is new to the library.
   */
  save(
    scenario: Scenario,
    nameFor: (isBranch: boolean) => string,
  ): "same" | "updated" | "added" | "branched" {
    this.isChanged = false;
    const state = JSON.stringify(scenario.state);
    if (state === this.#state) return "same";
    const base = this.isCurrent() ? this.entry : undefined;
    const isBranch = !base && this.#library.find(this.game, this.id) !== undefined;
    if (isBranch) this.id = randomId();
    if (!base) this.name = nameFor(isBranch);
    this.#state = state;
    this.#base = toFile({ ...scenario, name: this.name });
    const filing = { game: this.game, id: this.id, updated: Date.now(), isDeleted: false };
    this.entry = this.#library.write(filing, this.#base, base);
    this.#library.markLatest(filing);
    if (base) return "updated";
    return isBranch ? "branched" : "added";
  }

  /** Where the reader is looking is not work, but a reload of this tab should come back to it. */
  leave(scenario: Scenario): void {
    const text = toFile({ ...scenario, name: this.name });
    store("showing", JSON.stringify({ version: 1, id: this.id, base: this.#base, text }), "sessionStorage");
  }
}
