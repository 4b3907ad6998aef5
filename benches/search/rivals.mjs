// What the plan is compared with: a greedy planner, strips, and a floor that nothing can beat.
import { SIGHT } from "./field.mjs";

/** @typedef {import("./field.mjs").Field} Field */
/** @typedef {{ path: number[], walk: number }} Searcher */

const SIDE = 2 * SIGHT + 1;

/** A search under way, of the spawn cells that can be seen on foot from `start`. */
class Search {
  /**
   * @param {Field} field
   * @param {number} start
   * @param {number} count
   */
  constructor(field, start, count) {
    this.field = field;
    this.reachable = field.reachable(start);
    const onFoot = field.counter(this.reachable);
    this.unseen = field.spawnable.map((mark, cell) => mark && +(onFoot(cell) > 0));
    this.total = this.unseen.reduce((sum, mark) => sum + mark, 0);
    this.left = this.total;
    /** @type {Searcher[]} */
    this.searchers = Array.from({ length: count }, () => ({ path: [start], walk: 0 }));
    this.#look(start);
  }

  /**
   * @param {Searcher} searcher
   * @param {number[]} way
   */
  walk(searcher, way) {
    for (const cell of way) {
      searcher.walk += this.field.stepLength(endOf(searcher), cell);
      searcher.path.push(cell);
      this.#look(cell);
    }
  }

  get meanWalk() {
    return this.field.meanWalk(this.searchers.map(({ path }) => path));
  }

  /** @param {number} from */
  #look(from) {
    this.field.look(from, (cell) => {
      this.left -= this.unseen[cell] ?? 0;
      this.unseen[cell] = 0;
    });
  }
}

/** @param {Searcher} searcher */
const endOf = ({ path }) => path.at(-1) ?? 0;

/** @typedef {(field: Field, start: number, count: number) => number} Rival gives its mean walk */

/**
 * Sends whoever has walked least to the cell with the most unseen cells in sight per distance plus 8.
 * @type {Rival}
 */
export function greedy(field, start, count) {
  const search = new Search(field, start, count);
  while (search.left > search.total / 100) {
    const searcher = search.searchers.reduce((least, each) => (each.walk < least.walk ? each : least));
    const inSight = field.counter(search.unseen);
    let best = { worth: 0, cell: start };
    const wayTo = field.spread(endOf(searcher), (cell, walk) => {
      const worth = inSight(cell) / (walk + 8);
      if (worth > best.worth) best = { worth, cell };
      return SIDE ** 2 / (walk + 8) > best.worth;
    });
    search.walk(searcher, wayTo(best.cell));
  }
  return search.meanWalk;
}

/**
 * Gives each searcher an equal band of the window, to sweep in north–south lanes. A lane is walked
 * from one stretch to the next, by the free cell nearest to its middle.
 * @type {Rival}
 */
export function strips(field, start, count) {
  const search = new Search(field, start, count);
  const { x, y, spread } = field.window;
  const [left, right] = [Math.max(0, x - spread), Math.min(field.width - 1, x + spread + 1)];
  const [bottom, top] = [Math.max(0, y - spread), Math.min(field.height - 1, y + spread + 1)];
  /** @type {(from: number, to: number, parts: number) => number[]} */
  const middles = (from, to, parts) =>
    Array.from({ length: parts }, (_, index) => Math.floor(from + ((index + 0.5) * (to - from)) / parts));
  const lanesEach = Math.ceil((right - left) / count / SIDE);
  const columns = middles(left, right, count * lanesEach);
  const rows = middles(bottom, top, Math.ceil((top - bottom) / SIDE));
  search.searchers.forEach((searcher, index) => {
    columns.slice(index * lanesEach, (index + 1) * lanesEach).forEach((column, lane) => {
      for (const row of lane % 2 ? rows.toReversed() : rows) {
        let goal = { gap: Infinity, cell: endOf(searcher) };
        field.look(column + row * field.width, (cell) => {
          const gap = Math.hypot(field.xOf(cell) - column, field.yOf(cell) - row);
          if (search.reachable[cell] && gap < goal.gap) goal = { gap, cell };
        });
        search.walk(searcher, field.spread(endOf(searcher), (cell) => cell !== goal.cell)(goal.cell));
      }
    });
  });
  return search.meanWalk;
}

/**
 * Each searcher sees 57 new cells with every diagonal step, which no step can beat.
 * @type {Rival}
 */
export function floor(field, start, count) {
  const { total } = new Search(field, start, count);
  const rate = (count * (2 * SIDE - 1)) / 1.4;
  return Math.max(0, total - SIDE ** 2) ** 2 / (2 * rate * total);
}
