// Stand-in terrain, drawn as an ink sketch so that nobody takes it for the game's cells.
import { contours } from "d3-contour";
import type { MapOutline } from "#engine/hunt/bingo_book.js";
import type { Camera, Cell } from "../../../../kit/canvas/camera.ts";
import type { Palette } from "./palette.ts";

/** In cells, y up. */
export interface Sketch {
  open: Path2D;
  ponds: Path2D;
  trees: Cell[];
  peaks: Cell[];
  tufts: Cell[];
  ripples: Cell[];
}

/** The line around the blocks that hold at least `level` cells. */
function trace({ block, columns }: MapOutline, counts: number[], level: number): Path2D {
  const { coordinates } = contours()
    .size([columns, counts.length / columns])
    .contour(counts, level);
  const path = new Path2D();
  for (const ring of coordinates.flat()) {
    // A speck reads as dirt on the page.
    if (ring.length < 8) continue;
    const point = (index: number): [number, number] => {
      const [x = 0, y = 0] = ring[index % (ring.length - 1)] ?? [];
      return [x * block, y * block];
    };
    for (let index = 0; index < ring.length; index++) {
      const [[x, y], [nextX, nextY]] = [point(index), point(index + 1)];
      if (index === 0) path.moveTo((x + nextX) / 2, (y + nextY) / 2);
      else path.quadraticCurveTo(x, y, (x + nextX) / 2, (y + nextY) / 2);
    }
  }
  return path;
}

export function traceSketch(outline: MapOutline): Sketch {
  const cells = (spots: [number, number][]): Cell[] => spots.map(([x, y]) => ({ x, y }));
  const perBlock = outline.block ** 2;
  return {
    // Generous, so that a pass one cell wide still shows.
    open: trace(outline, outline.open, 0.1 * perBlock),
    ponds: trace(outline, outline.ponds, 0.45 * perBlock),
    // From the top, so that nearer crowns cover farther ones.
    trees: cells(outline.trees).reverse(),
    peaks: cells(outline.peaks),
    tufts: cells(outline.tufts),
    ripples: cells(outline.ripples),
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
