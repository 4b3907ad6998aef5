// The search model in plain JavaScript, sharing nothing with the planner. A cell is x + y × width.

export const SIGHT = 14;
/** Across, up, and the step's length in fifths of a cell. */
const STEPS = /** @type {const} */ ([
  [1, 0, 5],
  [0, 1, 5],
  [-1, 0, 5],
  [0, -1, 5],
  [1, 1, 7],
  [-1, 1, 7],
  [-1, -1, 7],
  [1, -1, 7],
]);

export class Field {
  /**
   * @param {number} width
   * @param {Uint8Array} open 1 for each walkable cell
   * @param {{ x: number, y: number, spread: number }} window
   */
  constructor(width, open, window) {
    this.width = width;
    this.height = open.length / width;
    this.open = open;
    this.window = window;
    const isInside = (/** @type {number} */ cell) =>
      Math.max(Math.abs(this.xOf(cell) - window.x), Math.abs(this.yOf(cell) - window.y)) <= window.spread;
    this.spawnable = open.map((isOpen, cell) => isOpen & +isInside(cell));
  }

  xOf = (/** @type {number} */ cell) => cell % this.width;
  yOf = (/** @type {number} */ cell) => Math.floor(cell / this.width);

  /**
   * @param {number} from
   * @param {number} to a neighbour
   */
  stepLength = (from, to) => (this.xOf(from) === this.xOf(to) || this.yOf(from) === this.yOf(to) ? 1 : 1.4);

  /**
   * @param {number} from
   * @param {(cell: number) => void} see
   */
  look(from, see) {
    const [x, y] = [this.xOf(from), this.yOf(from)];
    for (let row = Math.max(0, y - SIGHT); row <= Math.min(this.height - 1, y + SIGHT); row++)
      for (let column = Math.max(0, x - SIGHT); column <= Math.min(this.width - 1, x + SIGHT); column++)
        see(column + row * this.width);
  }

  /**
   * @param {Uint8Array} marks
   * @returns {(cell: number) => number} how many marked cells are in sight of one
   */
  counter(marks) {
    const { width, height } = this;
    const sums = new Int32Array((width + 1) * (height + 1));
    const sum = (/** @type {number} */ x, /** @type {number} */ y) =>
      sums[Math.max(0, Math.min(width, x)) + Math.max(0, Math.min(height, y)) * (width + 1)] ?? 0;
    for (let y = 0; y < height; y++)
      for (let x = 0, inRow = 0; x < width; x++) {
        inRow += marks[x + y * width] ?? 0;
        sums[x + 1 + (y + 1) * (width + 1)] = inRow + sum(x + 1, y);
      }
    return (cell) => {
      const [left, bottom] = [this.xOf(cell) - SIGHT, this.yOf(cell) - SIGHT];
      const [right, top] = [left + 2 * SIGHT + 1, bottom + 2 * SIGHT + 1];
      return sum(right, top) - sum(left, top) - sum(right, bottom) + sum(left, bottom);
    };
  }

  /**
   * Visits cells, nearest first, until `visit` gives false.
   * @param {number} from
   * @param {(cell: number, walk: number) => boolean} visit
   * @returns {(to: number) => number[]} the way to a cell visited, without `from`
   */
  spread(from, visit) {
    const { open, width } = this;
    const fifths = new Int32Array(open.length).fill(2 ** 30);
    const before = new Int32Array(open.length);
    const wayTo = (/** @type {number} */ to) => {
      const way = [];
      for (let cell = to; cell !== from; cell = before[cell] ?? from) way.push(cell);
      return way.reverse();
    };
    const queues = [[from]];
    fifths[from] = 0;
    for (let walk = 0; walk < queues.length; walk++) {
      for (const cell of queues[walk] ?? []) {
        if (fifths[cell] !== walk) continue;
        if (!visit(cell, walk / 5)) return wayTo;
        for (const [across, up, length] of STEPS) {
          const next = cell + across + up * width;
          const isFree = open[next] && open[cell + across] && open[cell + up * width];
          if (!isFree || walk + length >= (fifths[next] ?? 0)) continue;
          fifths[next] = walk + length;
          before[next] = cell;
          queues[walk + length] ??= [];
          queues[walk + length]?.push(next);
        }
      }
    }
    return wayTo;
  }

  /** @param {number} start */
  reachable(start) {
    const marks = new Uint8Array(this.open.length);
    this.spread(start, (cell) => Boolean(marks.fill(1, cell, cell + 1)));
    return marks;
  }

  /**
   * The mean, over the spawn cells seen, of the walk until one of `paths` first sees the cell.
   * @param {number[][]} paths
   */
  meanWalk(paths) {
    const first = new Float64Array(this.open.length).fill(Infinity);
    for (const path of paths) {
      let walk = 0;
      path.forEach((cell, index) => {
        if (index > 0) walk += this.stepLength(path[index - 1] ?? cell, cell);
        this.look(cell, (seen) => {
          first[seen] = Math.min(first[seen] ?? walk, walk);
        });
      });
    }
    const walks = first.filter((walk, cell) => this.spawnable[cell] && walk < Infinity);
    return walks.reduce((sum, walk) => sum + walk, 0) / walks.length;
  }
}
