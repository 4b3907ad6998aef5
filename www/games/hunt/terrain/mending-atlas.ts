// A cache's other maps are checked only on first use, which may be in the middle of a draw.
import { Atlas } from "#engine/hunt/bingo_book.js";
import { problemsOf } from "../../../kit/problems.ts";

/** An atlas in which a map found damaged is reported, and goes back to its stand-in. */
export class MendingAtlas extends Atlas {
  readonly #report: (error: unknown) => void;

  constructor(report: (error: unknown) => void) {
    super();
    this.#report = report;
  }

  /** Runs an engine call that reads terrain. A refused call changes nothing, so it can run again. */
  mending<Result>(call: () => Result): Result {
    for (;;) {
      try {
        return call();
      } catch (error) {
        const map = problemsOf(error)?.find(({ code }) => code === "corrupt-map")?.details.map;
        if (map === undefined || !this.forget(map)) throw error;
        this.#report(error);
      }
    }
  }

  override info: Atlas["info"] = (...args) => this.mending(() => super.info(...args));
  override walkable: Atlas["walkable"] = (...args) => this.mending(() => super.walkable(...args));
  override cells: Atlas["cells"] = (...args) => this.mending(() => super.cells(...args));
  override spawnCells: Atlas["spawnCells"] = (...args) => this.mending(() => super.spawnCells(...args));
  override survey: Atlas["survey"] = (...args) => this.mending(() => super.survey(...args));
  override travel: Atlas["travel"] = (...args) => this.mending(() => super.travel(...args));
}
