// Real terrain, one sharp square a cell.
import type { Camera } from "../../../kit/canvas/camera.ts";
import { CELL, type Palette } from "./palette.ts";

export const SPAWN_COLOURS = { spawnable: "#f5b82e", pocket: "#c4189c" };

/** As a little-endian pixel. */
function pixel(colour: string): number {
  const rgb = Number.parseInt(colour.slice(1), 16);
  return 0xff000000 | ((rgb & 0xff) << 16) | (rgb & 0xff00) | (rgb >> 16);
}

export function toBitmap(
  cells: Uint8Array,
  width: number,
  height: number,
  palette: Palette,
  dark: boolean,
): HTMLCanvasElement {
  const colours = new Uint32Array(32).fill(pixel(dark ? "#121110" : "#968a6e"));
  colours[CELL.ground] = pixel(palette.ground);
  colours[CELL.water] = pixel(palette.water);
  colours[CELL.cliff] = pixel(dark ? "#1f1c17" : "#b8ad8f");
  colours.fill(pixel(SPAWN_COLOURS.spawnable), CELL.spawnable);
  colours.fill(pixel(SPAWN_COLOURS.pocket), CELL.pocket);
  const image = new ImageData(width, height);
  const pixels = new Uint32Array(image.data.buffer);
  for (let y = 0; y < height; y++) {
    const [from, to] = [y * width, (height - 1 - y) * width];
    for (let x = 0; x < width; x++) pixels[to + x] = colours[cells[from + x] ?? 0] ?? 0;
  }
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  canvas.getContext("2d")?.putImageData(image, 0, 0);
  return canvas;
}

export function paintBitmap(
  context: CanvasRenderingContext2D,
  camera: Camera,
  bitmap: HTMLCanvasElement,
): void {
  // Below a pixel a cell, dropping cells would lose thin walls.
  context.imageSmoothingEnabled = camera.scale * context.getTransform().a < 1.5;
  context.drawImage(
    bitmap,
    camera.left(0),
    camera.top(bitmap.height - 1),
    bitmap.width * camera.scale,
    bitmap.height * camera.scale,
  );
}
