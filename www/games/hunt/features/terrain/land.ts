// A map's cells, and the lines between their kinds. Only what is in view is traced.
import { contours } from "d3-contour";
import type { Camera, Cell } from "../../../../kit/canvas/camera.ts";

/** As `Atlas.cells` numbers them. */
export const [GROUND, WATER, WALL, CLIFF, POND, TREE] = [0, 1, 2, 3, 4, 5];

/** From this many pixels a cell there are lines between cells, and real edges keep their corners. */
export const CLOSE = 14;
/** Up to this many the pen follows blocks of cells, and so a real map's colours come from the cells themselves. */
export const FAR = 2;

/** In cells, y up. */
export interface Edge {
  path: Path2D;
  /** The points that each closed line follows. */
  rings: Cell[][];
}

/** A kind that is not in view has none. */
export interface Edges {
  open?: Edge | undefined;
  cliffs?: Edge | undefined;
  water?: Edge | undefined;
  /** Paler and darker patches, as in a watercolour. They mean nothing. */
  pale?: Edge | undefined;
  deep?: Edge | undefined;
}

/** A lattice over the cells in view, with a point every `step` cells. */
interface Lattice extends Cell {
  columns: number;
  rows: number;
  step: number;
}

/** The traced area grows and moves by this many steps, so that a small pan needs no new trace. */
const SNAP = 8;
/** A byte each for open, cliff and water, by kind of cell, so that one sum counts all three. */
const TALLY = [0x000001, 0x010001, 0, 0x000100, 0x010000];

/** From 0 to 1, and always the same for a place. */
export function chance(x: number, y: number, salt: number): number {
  let hash = Math.imul(x, 0x27d4eb2d) ^ Math.imul(y, 0x165667b1) ^ Math.imul(salt, 0x3c6ef372);
  hash = Math.imul(hash ^ (hash >>> 15), 0x2c1b3c6d);
  hash = Math.imul(hash ^ (hash >>> 13), 0x297a2d39);
  return (hash >>> 8) / 2 ** 24;
}

/** `chance`, blended into hills about `size` cells wide. */
export function swell(x: number, y: number, size: number, salt: number): number {
  const [column, row] = [Math.floor(x / size), Math.floor(y / size)];
  const [across, up] = [x / size - column, y / size - row];
  const along = (line: number): number =>
    chance(column, line, salt) * (1 - across) + chance(column + 1, line, salt) * across;
  return along(row) * (1 - up) + along(row + 1) * up;
}

function latticeIn(camera: Camera, step: number): Lattice {
  const [first, last] = [camera.cellAt(0, camera.height), camera.cellAt(camera.width, 0)];
  const snap = SNAP * step;
  const ends = (low: number, high: number, size: number): [start: number, points: number] => {
    const start = Math.max(0, Math.floor((low - 3 * step) / snap) * snap);
    const end = Math.min(size, Math.ceil((high + 4 * step) / snap) * snap);
    return [start, Math.max(1, Math.ceil((end - start) / step))];
  };
  const [[x, columns], [y, rows]] = [
    ends(first.x, last.x, camera.columns),
    ends(first.y, last.y, camera.rows),
  ];
  return { x, y, columns, rows, step };
}

/** The line around the points of at least `level`: rounded, or else along the very sides of the cells. */
function trace(lattice: Lattice, values: number[], level: number, isSquare = false): Edge | undefined {
  if (!values.some((value) => value >= level)) return undefined;
  const { x: left, y: bottom, columns, rows, step } = lattice;
  const [path, rings]: [Path2D, Cell[][]] = [new Path2D(), []];
  for (const ring of contours().size([columns, rows]).contour(values, level).coordinates.flat()) {
    const points = ring.slice(1).map(([x = 0, y = 0]) => ({ x: left + x * step, y: bottom + y * step }));
    rings.push(points);
    let from = points.at(-1) as Cell;
    for (const [index, to] of [...points, points[0] as Cell].entries()) {
      const [x, y] = [(from.x + to.x) / 2, (from.y + to.y) / 2];
      if (isSquare) {
        // Each point is the middle of a cell's side, and the way to the next leads through a corner.
        const corner = Number.isInteger(from.x) ? [from.x, Math.round(y)] : [Math.round(x), from.y];
        path[index ? "lineTo" : "moveTo"](...(corner as [number, number]));
      } else if (index === 0) path.moveTo(x, y);
      else path.quadraticCurveTo(from.x, from.y, x, y);
      from = to;
    }
    path.closePath();
  }
  return { path, rings };
}

export class Land {
  readonly isReal: boolean;
  /** Tells this map's ornament from another's. */
  readonly salt: number;
  /** The middle of each of a stand-in's trees, from the top. */
  readonly trees: Cell[] = [];
  readonly #cells: Uint8Array;
  readonly #width: number;
  readonly #height: number;
  #traced: { key: string; edges: Edges } | undefined;

  /** It keeps `cells`, and changes them. */
  constructor(map: string, width: number, cells: Uint8Array, isReal: boolean) {
    this.isReal = isReal;
    this.salt = [...map].reduce((sum, letter) => (sum * 31 + letter.charCodeAt(0)) % 65521, 0);
    this.#cells = cells;
    this.#width = width;
    this.#height = cells.length / width;
    // A tree is three cells square, and is drawn standing on whatever lies beside it.
    for (let corner = cells.indexOf(TREE); corner >= 0; corner = cells.indexOf(TREE, corner)) {
      this.trees.unshift({ x: (corner % width) + 1, y: Math.floor(corner / width) + 1 });
      const beside = cells[corner + width - 1] === GROUND ? GROUND : WALL;
      for (let row = 0; row < 3; row++) cells.fill(beside, corner + row * width, corner + row * width + 3);
    }
  }

  /** The last row and column are blocked whatever they hold, and so is all that is off the map. */
  at(x: number, y: number): number {
    const isOn = x >= 0 && y >= 0 && x < this.#width - 1 && y < this.#height - 1;
    return isOn ? (this.#cells[x + y * this.#width] as number) : WALL;
  }

  /** With `isSquare`, the lines keep to the sides of the cells. */
  edges(camera: Camera, isSquare: boolean): Edges {
    const lattice = latticeIn(camera, Math.max(1, Math.round(3 / camera.scale)));
    const key = JSON.stringify([lattice, isSquare]);
    if (this.#traced?.key !== key) {
      const patches = this.#patches(latticeIn(camera, 3 * lattice.step));
      this.#traced = { key, edges: { ...this.#kinds(lattice, isSquare), ...patches } };
    }
    return this.#traced.edges;
  }

  #kinds(lattice: Lattice, isSquare: boolean): Edges {
    // Real cells are traced one by one. Otherwise each point stands for those around it.
    const reach = this.isReal && lattice.step === 1 ? 0 : 1;
    const sums = sample(lattice, (x, y) => {
      let sum = 0;
      for (let up = -reach; up <= reach; up++)
        for (let across = -reach; across <= reach; across++) sum += TALLY[this.at(x + across, y + up)] ?? 0;
      return sum;
    });
    const half = (2 * reach + 1) ** 2 / 2;
    const [open, cliffs, water] = [0, 8, 16].map((shift) =>
      trace(
        lattice,
        sums.map((sum) => (sum >> shift) & 0xff),
        half,
        isSquare,
      ),
    );
    return { open, cliffs, water };
  }

  #patches(lattice: Lattice): Edges {
    // As large on the screen from afar as from close by.
    const unit = lattice.step / 3;
    const tones = sample(
      lattice,
      (x, y) =>
        0.6 * swell(x + y / 2, y - x / 3, 17 * unit, this.salt) +
        0.4 * swell(x, y * 1.6, 7 * unit, this.salt),
    );
    return {
      pale: trace(lattice, tones, 0.58),
      deep: trace(
        lattice,
        tones.map((tone) => 1 - tone),
        0.61,
      ),
    };
  }
}

function sample({ x, y, columns, rows, step }: Lattice, value: (x: number, y: number) => number): number[] {
  const values: number[] = [];
  const middle = step >> 1;
  for (let row = 0; row < rows; row++)
    for (let column = 0; column < columns; column++)
      values.push(value(x + column * step + middle, y + row * step + middle));
  return values;
}
