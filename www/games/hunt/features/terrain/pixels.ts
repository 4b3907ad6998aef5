// Real terrain, one sharp square a cell.

import type { MapColours } from "#engine/hunt/bingo_book.js";
import type { Camera } from "../../../../kit/canvas/camera.ts";
import type { Palette } from "./palette.ts";

export const SPAWN_COLOURS = { spawnable: "#f5b82e", pocket: "#c4189c" };

export const coloursOf = ({ ground, water, wild, cliff }: Palette): MapColours => ({
  ground,
  water,
  wall: wild,
  cliff,
});

/** Only a canvas can be drawn scaled. */
export function toBitmap(image: ImageData): HTMLCanvasElement {
  const { width, height } = image;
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
