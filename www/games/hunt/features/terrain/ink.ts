// The washes and the pen lines of a map: ground, cliffs and shores, real or sketched.
import type { Camera } from "../../../../kit/canvas/camera.ts";
import type { Edges } from "./land.ts";
import type { Palette } from "./palette.ts";

/** Fills and strokes paths that are in cells, with widths in pixels. Neither draws a missing path. */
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

  fill(path: Path2D | undefined, fillStyle: string, globalAlpha = 1): void {
    if (path) Object.assign(this.#context, { fillStyle, globalAlpha }).fill(path, "evenodd");
  }

  stroke(
    path: Path2D | undefined,
    strokeStyle: string,
    width: number,
    globalAlpha = 1,
    dashes: number[] = [],
  ): void {
    if (!path) return;
    this.#context.setLineDash(dashes.map((pixels) => pixels / this.#scale));
    Object.assign(this.#context, { strokeStyle, globalAlpha, lineWidth: width / this.#scale }).stroke(path);
  }

  within(path: Path2D | undefined, draw: () => void): void {
    if (!path) return;
    this.#context.save();
    this.#context.clip(path, "evenodd");
    draw();
    this.#context.restore();
  }
}

/** A broad line in thin dashes gives the strokes across a slope that old maps have. */
const HACHURES = [0.8, 3.2, 0.8, 4.4, 0.8, 2.6];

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
  const sheet = new Path2D(`M0 0H${columns}V${rows}H0z`);
  if (!isFilled) {
    pen.fill(sheet, palette.wild);
    if (isSketch) {
      pen.stroke(open, palette.shade, band(5), 0.13);
      pen.stroke(open, palette.cliff, band(3.4));
      pen.stroke(open, ink, band(2.6), 0.55, HACHURES);
    } else {
      pen.stroke(open, palette.shade, band(1.6), 0.2);
    }
    pen.fill(cliffs, palette.cliff);
    pen.stroke(cliffs, ink, band(2.4), 0.55, HACHURES);
    pen.fill(open, palette.ground);
    pen.fill(pale, palette.mottle[0]);
    pen.fill(deep, palette.mottle[1]);
    pen.stroke(water, palette.shore, band(isSketch ? 3.6 : 0.8));
    pen.fill(water, palette.water);
    pen.within(water, () => {
      for (const cells of [1.2, 3.2]) pen.stroke(water, palette.light, band(cells), 0.2);
    });
  } else if (scale > 1) {
    pen.within(cliffs, () => pen.stroke(cliffs, ink, band(2), 0.4, HACHURES));
  }
  pen.stroke(cliffs, ink, 0.6 * nib, 0.6);
  pen.stroke(water, ink, 0.8 * nib, isSketch ? 0.8 : 0.35);
  pen.stroke(open, ink, nib, 0.9);
  pen.stroke(sheet, ink, 1.5);
  if (isSketch && scale > 2) {
    context.translate(2 / scale, -1.5 / scale);
    pen.stroke(open, ink, 0.6 * nib, 0.5, [34, 9, 12, 14]);
  }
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
