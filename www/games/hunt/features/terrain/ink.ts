// The washes and the pen lines of a map: ground, cliffs and shores, real or sketched.
import type { Camera, Cell } from "../../../../kit/canvas/camera.ts";
import { chance, type Edge, type Edges, FAR } from "./land.ts";
import type { Palette } from "./palette.ts";

type Outline = Pick<Edge, "path"> | undefined;

/** In pixels. */
const HACHURE_GAP = 4;

/** Fills and strokes paths that are in cells, with widths in pixels. It skips a missing one. */
class Pen {
  readonly #context: CanvasRenderingContext2D;
  readonly #scale: number;

  /** It leaves the context counting in cells. */
  constructor(context: CanvasRenderingContext2D, camera: Camera) {
    this.#context = context;
    this.#scale = camera.scale;
    context.transform(camera.scale, 0, 0, -camera.scale, camera.left(0), camera.top(-1));
    context.lineJoin = "bevel";
  }

  fill(edge: Outline, fillStyle: string): void {
    if (edge) Object.assign(this.#context, { fillStyle, globalAlpha: 1 }).fill(edge.path, "evenodd");
  }

  stroke(edge: Outline, strokeStyle: string, width: number, globalAlpha = 1, dashes: number[] = []): void {
    if (!edge) return;
    this.#context.setLineDash(dashes.map((pixels) => pixels / this.#scale));
    Object.assign(this.#context, { strokeStyle, globalAlpha, lineWidth: width / this.#scale }).stroke(
      edge.path,
    );
  }

  /** The short strokes across a slope that old maps have, `length` pixels long. */
  hachure(edge: Edge | undefined, colour: string, length: number): void {
    const path = new Path2D();
    for (const ring of edge?.rings ?? []) {
      for (const [index, to] of ring.entries()) {
        const [before, from, after] = [-2, -1, 1].map((by) => ring.at((index + by) % ring.length)) as [
          Cell,
          Cell,
          Cell,
        ];
        const heading = Math.atan2(after.y - before.y, after.x - before.x);
        const count = Math.round((Math.hypot(to.x - from.x, to.y - from.y) * this.#scale) / HACHURE_GAP);
        for (let stroke = 0; stroke < count; stroke++) {
          const [x, y] = [
            from.x + ((to.x - from.x) * stroke) / count,
            from.y + ((to.y - from.y) * stroke) / count,
          ];
          const reach = ((0.3 + 0.25 * chance(x * 8, y * 8, 0)) * length) / this.#scale;
          const [across, up] = [-Math.sin(heading) * reach, Math.cos(heading) * reach];
          path.moveTo(x - across, y - up);
          path.lineTo(x + across, y + up);
        }
      }
    }
    this.stroke({ path }, colour, 0.8, 0.6);
  }

  shifted(right: number, down: number, draw: () => void): void {
    this.#context.save();
    this.#context.translate(right / this.#scale, -down / this.#scale);
    draw();
    this.#context.restore();
  }

  within(edge: Outline, draw: () => void): void {
    if (!edge) return;
    this.#context.save();
    this.#context.clip(edge.path, "evenodd");
    draw();
    this.#context.restore();
  }
}

export interface Manner {
  /** Its walls get a rim of cliff, and its lines a second pass of the pen. */
  isSketch: boolean;
  /** The cells' own colours are on the canvas already. */
  isFilled: boolean;
}

export function paintLand(
  context: CanvasRenderingContext2D,
  camera: Camera,
  { open, cliffs, water, pale, deep }: Edges,
  palette: Palette,
  { isSketch, isFilled }: Manner,
): void {
  const { scale, columns, rows } = camera;
  const { ink } = palette;
  const nib = Math.max(0.6, Math.min(1.5, 0.45 + scale * 0.2));
  /** So many cells, but never too thin to see or so wide as to fill the view. */
  const band = (cells: number): number => Math.max(cells * 1.3, Math.min(cells * 12, cells * scale));
  context.save();
  const pen = new Pen(context, camera);
  const sheet = { path: new Path2D(`M0 0H${columns}V${rows}H0z`) };
  // A broad stroke is slow on the long lines of a whole map.
  const isNear = scale > FAR;
  if (!isFilled) {
    pen.fill(sheet, palette.wild);
    if (isNear) pen.stroke(open, palette.shade, band(isSketch ? 5 : 1.6), 0.16);
    else pen.shifted(0.5, 2.5, () => pen.fill(open, palette.cliff));
    if (isNear && isSketch) {
      pen.stroke(open, palette.cliff, band(3.4));
      pen.hachure(open, ink, band(3));
    }
    pen.fill(cliffs, palette.cliff);
    pen.hachure(cliffs, ink, band(3));
    pen.fill(open, palette.ground);
    pen.fill(pale, palette.mottle[0]);
    pen.fill(deep, palette.mottle[1]);
    pen.stroke(water, palette.shore, band(isSketch ? 3.6 : 0.8));
    pen.fill(water, palette.water);
    pen.within(water, () => {
      for (const cells of [1.2, 3.2]) pen.stroke(water, palette.light, band(cells), 0.2);
    });
  } else if (isNear) {
    pen.within(cliffs, () => pen.hachure(cliffs, ink, band(2)));
  }
  pen.stroke(cliffs, ink, 0.6 * nib, 0.6);
  pen.stroke(water, ink, 0.8 * nib, isSketch ? 0.8 : 0.35);
  pen.stroke(open, ink, nib, 0.9);
  pen.stroke(sheet, ink, 1.5);
  if (isSketch && isNear) pen.shifted(2, 1.5, () => pen.stroke(open, ink, 0.6 * nib, 0.5, [34, 9, 12, 14]));
  context.restore();
}

export function paintCellLines(context: CanvasRenderingContext2D, camera: Camera, ink: string): void {
  const [first, last] = [camera.cellAt(0, camera.height), camera.cellAt(camera.width, 0)];
  const [left, top] = [camera.left(0), camera.top(camera.rows - 1)];
  Object.assign(context, { fillStyle: ink, globalAlpha: 0.1 });
  for (let x = Math.max(0, first.x); x <= Math.min(camera.columns, last.x); x++)
    context.fillRect(Math.round(camera.left(x)), top, 1, camera.rows * camera.scale);
  for (let y = Math.max(0, first.y); y < Math.min(camera.rows, last.y + 1); y++)
    context.fillRect(left, Math.round(camera.top(y)), camera.columns * camera.scale, 1);
  context.globalAlpha = 1;
}
