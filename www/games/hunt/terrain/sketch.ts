// Stand-in terrain, drawn as an ink sketch so that nobody takes it for the game's cells.
import { contours } from "d3-contour";
import type { Camera, Cell } from "../../../kit/canvas/camera.ts";
import { CELL, type Palette } from "./palette.ts";

/** In cells, y up. */
export interface Sketch {
  open: Path2D;
  ponds: Path2D;
  trees: Cell[];
  peaks: Cell[];
  tufts: Cell[];
  ripples: Cell[];
}

/** Outlines are traced on every third cell, which also rounds them. */
const STEP = 3;

function outline(share: number[], columns: number, rows: number, level: number): Path2D {
  const path = new Path2D();
  for (const ring of contours().size([columns, rows]).contour(share, level).coordinates.flat()) {
    // A speck reads as dirt on the page.
    if (ring.length < 8) continue;
    const point = (index: number): [number, number] => {
      const [x = 0, y = 0] = ring[index % (ring.length - 1)] ?? [];
      return [x * STEP, y * STEP];
    };
    for (let index = 0; index < ring.length; index++) {
      const [[x, y], [nextX, nextY]] = [point(index), point(index + 1)];
      if (index === 0) path.moveTo((x + nextX) / 2, (y + nextY) / 2);
      else path.quadraticCurveTo(x, y, (x + nextX) / 2, (y + nextY) / 2);
    }
  }
  return path;
}

export function traceSketch(cells: Uint8Array, width: number, height: number): Sketch {
  const [columns, rows] = [Math.ceil(width / STEP), Math.ceil(height / STEP)];
  const [open, ponds] = [
    new Array<number>(columns * rows).fill(0),
    new Array<number>(columns * rows).fill(0),
  ];
  const at = (x: number, y: number): number | undefined => cells[x + y * width];
  const trees: Cell[] = [];
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      let kind = cells[x + y * width];
      if (kind === CELL.tree) {
        if (at(x - 1, y - 1) === kind && at(x + 1, y + 1) === kind) trees.push({ x, y });
        // A tree stands on whatever surrounds it.
        kind = at(x - 3, y) === CELL.ground || at(x + 3, y) === CELL.ground ? CELL.ground : CELL.wall;
      }
      const index = Math.floor(x / STEP) + Math.floor(y / STEP) * columns;
      if (kind === CELL.ground) open[index] = (open[index] ?? 0) + 1 / STEP ** 2;
      if (kind === CELL.pond) ponds[index] = (ponds[index] ?? 0) + 1 / STEP ** 2;
    }
  }
  const scatter = (gap: number, kind: number, room: number): Cell[] => {
    const spots: Cell[] = [];
    for (let row = 0; row < height; row += gap) {
      for (let column = 0; column < width; column += gap) {
        const hash = Math.imul(column * 7919 + row * 104729 + gap, 0x9e3779b1) >>> 8;
        const [x, y] = [column + (hash % gap), row + ((hash >> 9) % gap)];
        const fits = [-room, 0, room].every(
          (offset) => at(x + offset, y) === kind && at(x, y + offset) === kind,
        );
        if (fits && x >= room && x < width - room) spots.push({ x, y });
      }
    }
    return spots;
  };
  return {
    // Generous, so that a pass one cell wide still shows.
    open: outline(open, columns, rows, 0.1),
    ponds: outline(ponds, columns, rows, 0.45),
    // From the top, so that nearer crowns cover farther ones.
    trees: trees.reverse(),
    peaks: scatter(12, CELL.wall, 5),
    tufts: scatter(8, CELL.ground, 2),
    ripples: scatter(5, CELL.pond, 3),
  };
}

export function paintSketch(
  context: CanvasRenderingContext2D,
  camera: Camera,
  sketch: Sketch,
  palette: Palette,
): void {
  const { scale } = camera;
  const pen = Math.max(0.5, Math.min(1.6, scale * 0.7));
  const stroke = (width: number, alpha: number, path?: Path2D): void => {
    context.lineWidth = width / scale;
    context.globalAlpha = alpha;
    if (path) context.stroke(path);
    else context.stroke();
    context.globalAlpha = 1;
  };
  /** Strokes the same polyline, in cells, at each spot in view. */
  const doodle = (spots: Cell[], alpha: number, lines: number[][]): void => {
    context.beginPath();
    for (const { x, y } of spots.filter((spot) => camera.sees(spot, -5 * scale))) {
      for (const line of lines) {
        for (let index = 0; index < line.length; index += 2)
          context[index ? "lineTo" : "moveTo"](x + (line[index] ?? 0), y + (line[index + 1] ?? 0));
      }
    }
    stroke(pen * 0.8, alpha);
  };

  context.save();
  context.transform(scale, 0, 0, -scale, camera.left(0), camera.top(-1));
  Object.assign(context, { strokeStyle: palette.ink, fillStyle: palette.rock, lineJoin: "round" });
  context.fillRect(0, 0, camera.columns, camera.rows);
  if (scale > 0.6)
    doodle(sketch.peaks, 0.5, [
      [-4, -2, -1, 3, 0.6, 0.4, 1.8, 1.6, 4, -2],
      [-1, 3, -0.6, 0.6, -1.4, -1],
    ]);
  for (const [path, colour] of [
    [sketch.open, palette.ground],
    [sketch.ponds, palette.water],
  ] as const) {
    context.fillStyle = colour;
    context.fill(path, "evenodd");
    stroke(pen, 0.9, path);
  }
  if (scale > 1.2) doodle(sketch.ripples, 0.4, [[-1.5, 0, -0.75, 0.4, 0, 0, 0.75, 0.4, 1.5, 0]]);
  if (scale > 2.5)
    doodle(sketch.tufts, 0.3, [
      [-0.7, 0.7, -0.35, 0],
      [0, 1, 0, 0],
      [0.7, 0.7, 0.35, 0],
    ]);

  const trees = sketch.trees.filter((tree) => camera.sees(tree, -4 * scale));
  if (scale > 1.2) doodle(trees, 0.9, [[0.5, -1.4, 0.5, 0]]);
  context.fillStyle = palette.leaf;
  for (const { x, y } of trees) {
    context.beginPath();
    if (scale > 2.5) {
      context.arc(x - 0.4, y + 0.5, 0.95, 1.4, 5.4);
      context.arc(x + 1.4, y + 0.5, 0.95, 4, 1.7);
      context.arc(x + 0.5, y + 1.5, 1.1, 0, Math.PI);
      context.closePath();
    } else {
      context.arc(x + 0.5, y + 1, 1.9, 0, 2 * Math.PI);
    }
    context.fill();
    if (scale > 1.2) stroke(pen * 0.7, 0.8);
  }
  context.restore();
}
