// The lines drawn over the terrain: the spawn window and the reward range.
import type { SpawnRule } from "#engine/hunt/bingo_book.js";
import type { Camera, Cell } from "../../../../kit/canvas/camera.ts";

interface GuideColours {
  range: string;
  onRange: string;
  window: string;
}

export const guideColours = (dark: boolean): GuideColours =>
  dark
    ? { range: "#f0866f", onRange: "#1d100c", window: "#8dbcff" }
    : { range: "#a82a1e", onRange: "#fffaf0", window: "#1c4f94" };

export function paintSpawnWindow(
  context: CanvasRenderingContext2D,
  camera: Camera,
  { x, y, spread }: SpawnRule,
  colour: string,
): void {
  const side = (2 * spread + 1) * camera.scale;
  context.save();
  Object.assign(context, { strokeStyle: colour, lineWidth: camera.scale < 0.6 ? 1 : 1.5 });
  context.setLineDash([6, 4]);
  context.strokeRect(camera.left(x - spread), camera.top(y + spread), side, side);
  context.restore();
}

/** `outline` is the engine's: for each row out from the centre, the first and last paying column. */
export function paintRange(
  context: CanvasRenderingContext2D,
  camera: Camera,
  centre: Cell,
  outline: [number, number][],
  colour: string,
): void {
  const edge = outline.flatMap(
    ([, last], row) =>
      [
        [last + 0.5, Math.max(0, row - 0.5)],
        [last + 0.5, row + 0.5],
      ] as const,
  );
  // Rows that pay only off the axis leave a notch in it.
  const notch = outline.findIndex(([first]) => first > 0);
  const quadrant =
    notch < 0 ? edge : [...edge, [0.5, outline.length - 0.5] as const, [0.5, notch - 0.5] as const];
  // The shape is the same with the axes swapped, and half of it holds the notch.
  const half = quadrant.filter(([across, up]) => up >= across);
  const whole = [...half.map(([across, up]) => [up, across] as const).reverse(), ...half];
  context.beginPath();
  for (const [east, north] of [
    [1, 1],
    [-1, 1],
    [-1, -1],
    [1, -1],
  ] as const) {
    for (const [across, up] of east === north ? whole : whole.toReversed()) {
      context.lineTo(camera.left(centre.x + 0.5 + east * across), camera.top(centre.y - 0.5 + north * up));
    }
  }
  context.closePath();
  // A glow on the paying side. A tint over the whole range would muddy the terrain.
  context.save();
  context.clip();
  for (const lineWidth of [10, 22])
    Object.assign(context, { strokeStyle: `${colour}1c`, lineWidth }).stroke();
  context.restore();
  Object.assign(context, { strokeStyle: colour, lineWidth: 2 }).stroke();
}

/** Names a square range on a tab astride its top edge, where there is room. */
export function paintRangeLabel(
  context: CanvasRenderingContext2D,
  camera: Camera,
  centre: Cell,
  range: number,
  label: string,
  colours: GuideColours,
): void {
  Object.assign(context, {
    font: "600 10px system-ui, sans-serif",
    textAlign: "center",
    textBaseline: "middle",
  });
  const width = context.measureText(label).width + 12;
  if (width > 1.8 * range * camera.scale) return;
  const [left, top] = [camera.left(centre.x + 0.5), camera.top(centre.y + range)];
  context.beginPath();
  context.roundRect(left - width / 2, top - 7, width, 14, 7);
  Object.assign(context, { fillStyle: colours.range }).fill();
  Object.assign(context, { fillStyle: colours.onRange }).fillText(label, left, top + 0.5);
}

export function paintCross(
  context: CanvasRenderingContext2D,
  camera: Camera,
  { x, y }: Cell,
  colour: string,
): void {
  const [left, top] = [camera.left(x + 0.5), camera.top(y - 0.5)];
  Object.assign(context, { strokeStyle: colour, lineWidth: 2 });
  context.stroke(new Path2D(`M${left - 5} ${top - 5}l10 10m0-10l-10 10`));
}
