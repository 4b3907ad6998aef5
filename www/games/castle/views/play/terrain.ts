// Paints the castle's stone, and the torchlight on it.
import type { CastleCell } from "#engine/castle/bingo_book.js";
import type { Camera } from "../../../../kit/canvas/camera.ts";

const LIGHT = {
  void: "#352b22",
  wall: "#8d795c",
  face: "#62523e",
  lit: "#fdf3d6",
  dim: "#b5a88e",
  joint: "#5a452426",
};
const DARK = {
  void: "#0d0b0a",
  wall: "#5b5145",
  face: "#332c25",
  lit: "#8d7852",
  dim: "#2d2823",
  joint: "#00000040",
};

export function paintTerrain(
  context: CanvasRenderingContext2D,
  camera: Camera,
  rows: string[],
  torch: CastleCell,
  dark: boolean,
): void {
  const palette = dark ? DARK : LIGHT;
  const { scale, width, height } = camera;
  const fill = (color: string | CanvasGradient, ...box: [number, number, number, number]): void => {
    context.fillStyle = color;
    context.fillRect(...box);
  };
  fill(palette.void, 0, 0, width, height);
  const [torchLeft, torchTop] = [camera.left(torch.x + 0.5), camera.top(torch.y - 0.5)];
  const light = context.createRadialGradient(torchLeft, torchTop, scale, torchLeft, torchTop, scale * 12);
  light.addColorStop(0, palette.lit);
  light.addColorStop(1, palette.dim);

  const [low, high] = [camera.cellAt(0, height), camera.cellAt(width, 0)];
  for (let y = low.y; y <= high.y; y++) {
    for (let x = low.x; x <= high.x; x++) {
      const mark = rows[y]?.[x] ?? " ";
      if (mark === " ") continue;
      const [left, top] = [Math.round(camera.left(x)), Math.round(camera.top(y))];
      const [wide, tall] = [Math.round(camera.left(x + 1)) - left, Math.round(camera.top(y - 1)) - top];
      const part = (color: string, across: number, down: number, long: number, deep: number): void =>
        fill(
          color,
          left + across * wide,
          top + down * tall,
          Math.max(1, long * wide),
          Math.max(1, deep * tall),
        );
      if (mark === "#") {
        part(palette.wall, 0, 0, 1, 1);
        // A wall with floor to its south shows its face.
        if (/[.,]/.test(rows[y - 1]?.[x] ?? "")) part(palette.face, 0, 0.66, 1, 0.34);
        for (const course of [0, 1, 2]) {
          part(DARK.joint, 0, course / 3, 1, 0);
          part(DARK.joint, (course + y) % 2 ? 0.25 : 0.75, course / 3, 0, 1 / 3);
        }
      } else if (mark === "+") {
        part("#2a1c10", 0, 0, 1, 1);
        for (const at of [0.12, 0.44, 0.76]) {
          part("#e0ad3c", at, 0, 0.12, 1);
          part("#e0ad3c", 0, at, 1, 0.1);
        }
      } else {
        fill(mark === "." ? light : palette.dim, left, top, wide, tall);
        part(palette.joint, 0, 0, 1, 0);
        part(palette.joint, 0, 0, 0, 1);
        if ((x * 7 + y * 13 + x * y) % 9 === 0)
          part(palette.joint, 0.2 + (x % 3) * 0.15, 0.3 + (y % 3) * 0.2, 0.22, 0.06);
      }
    }
  }
}
