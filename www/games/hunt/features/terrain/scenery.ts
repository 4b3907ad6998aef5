// Woods, heights and grass. A file says only which cells are blocked, so all of this is invented, and keeps
// to one rule: what looks like an obstacle stands on blocked cells.
import type { Camera } from "../../../../kit/canvas/camera.ts";
import { paintShapes } from "../../../../kit/canvas/shapes.ts";
import { CLOSE, chance, GROUND, type Land, POND, swell, WALL, WATER } from "./land.ts";
import type { Palette, Region } from "./palette.ts";
import { drawingOf, SHEET, type Stamp } from "./stamps.ts";

/** `x` and `y` are its centre and `size` its side, in cells. */
interface Placed {
  stamp: Stamp;
  x: number;
  y: number;
  size: number;
}

/** Cells between two trees. From afar there are fewer and larger ones, which stay legible. */
const GAPS = [3, 4, 6, 8, 12, 18, 28];
const MIN_GAP_PIXELS = 11;
const TONES = 3;

/** Calls `visit` with one cell in each square of side `gap` in view, and a number from 0 to 1 for it. */
function scatter(
  camera: Camera,
  gap: number,
  salt: number,
  visit: (x: number, y: number, luck: number) => void,
): void {
  const [first, last] = [camera.cellAt(0, camera.height), camera.cellAt(camera.width, 0)];
  const span = (low: number, high: number, size: number): [number, number] => [
    Math.max(0, Math.floor(low / gap) - 1),
    Math.min(size, high + gap) / gap,
  ];
  const [[left, right], [bottom, top]] = [
    span(first.x, last.x, camera.columns),
    span(first.y, last.y, camera.rows),
  ];
  for (let row = bottom; row <= top; row++) {
    for (let column = left; column <= right; column++) {
      const x = (column + (row % 2) / 2 + 0.7 * chance(column, row, salt)) * gap;
      const y = (row + 0.85 * chance(column, row, salt + 1)) * gap;
      visit(Math.floor(x), Math.floor(y), chance(column, row, salt + 2));
    }
  }
}

function sceneryIn(camera: Camera, land: Land, region: Region): Placed[] {
  const { salt } = land;
  const { scale, columns, rows } = camera;
  const placed: Placed[] = [];
  const gap = GAPS.find((cells) => cells * scale >= MIN_GAP_PIXELS) ?? Number.POSITIVE_INFINITY;
  const put = (stamp: Stamp, x: number, y: number, size: number): void =>
    void placed.push({ stamp, x: x + 0.5, y: y + 0.5, size });
  const isAmid = (kind: number, x: number, y: number, room: number): boolean => {
    const reach = Math.round(room);
    if (x < reach || y < reach || x + reach >= columns || y + reach >= rows) return false;
    return [-reach, 0, reach].every((up) =>
      [-reach, 0, reach].every((across) => land.at(x + across, y + up) === kind),
    );
  };
  const isWood = (x: number, y: number): boolean => swell(x, y, 34, salt + 9) < 0.2 + 0.6 * region.wooded;
  const plant = (luck: number): Stamp => region.plants[luck < 0.75 ? 0 : 1];
  // A sketch's walls have a rim of cliff, which the woods keep off. From close by, no crown hides a real edge.
  const rim = land.isReal ? Number(scale >= CLOSE) : 1.5;
  if (!Number.isFinite(gap)) return placed;

  scatter(camera, gap, salt, (x, y, luck) => {
    const isThinned = region.isDry && luck > 0.5;
    if (!isThinned && isWood(x, y) && isAmid(WALL, x, y, gap * 0.45 + rim)) put(plant(luck), x, y, gap * 1.6);
  });
  scatter(camera, gap * 2, salt + 3, (x, y, luck) => {
    if (isWood(x, y)) return;
    if (isAmid(WALL, x, y, gap * 1.1 + rim)) put(region.height, x, y, gap * (luck < 0.5 ? 3.4 : 2.8));
    else if (isAmid(WALL, x, y, gap * 0.4 + rim))
      put(region.isDry ? "boulder" : plant(luck), x, y, gap * (region.isDry ? 0.9 : 1.6));
  });
  scatter(camera, Math.max(gap, Math.round(26 / scale / 2) * 2), salt + 6, (x, y, luck) => {
    const size = Math.min(3, 22 / scale) * (scale < 5 ? 1.4 : 1);
    if (luck < 0.6 && (isAmid(POND, x, y, 2) || isAmid(WATER, x, y, 2)))
      put("ripple", x, y, Math.max(size * 1.3, 12 / scale));
    if (
      scale < 2.5 ||
      luck > swell(x, y, 11, salt + 7) ** 2 * (region.isDry ? 0.55 : 1.1) ||
      !isAmid(GROUND, x, y, 1)
    )
      return;
    const [common, rare]: [Stamp, Stamp] = region.isDry ? ["dune", "pebbles"] : ["tuft", "flowers"];
    if (luck < 0.05) put(rare, x, y, size);
    else put(common, x, y, region.isDry ? size * 2 : size);
  });
  for (const { x, y } of land.trees)
    if (camera.sees({ x, y }, -4 * scale) && land.at(x, y) === GROUND)
      put(plant(chance(x, y, salt)), x, y + 0.5, Math.max(4.8, 8 / scale));
  if (land.isReal && scale >= 3) placed.push(...loneObstacles(camera, land, region));
  return placed.sort((a, b) => b.y - b.size / 3 - (a.y - a.size / 3));
}

/** Around the middle of five blocked cells in a cross. */
const CROSS = [-1, 1].flatMap((by): [right: number, up: number, kind: number][] => [
  [by, 0, WALL],
  [0, by, WALL],
  [by, by, GROUND],
  [by, -by, GROUND],
]);

/** A bush or a boulder on each small cross, or square of one or two cells a side, that stands in the open. */
function loneObstacles(camera: Camera, land: Land, { isDry }: Region): Placed[] {
  const [first, last] = [camera.cellAt(0, camera.height), camera.cellAt(camera.width, 0)];
  const placed: Placed[] = [];
  const stamp = isDry ? "boulder" : "bush";
  for (let y = first.y - 1; y <= last.y; y++) {
    for (let x = first.x - 1; x <= last.x; x++) {
      const isCross =
        land.at(x, y) === WALL && CROSS.every(([right, up, kind]) => land.at(x + right, y + up) === kind);
      if (isCross) placed.push({ stamp, x: x + 0.5, y: y + 0.5, size: 3.3 });
      if (land.at(x, y) !== WALL || land.at(x - 1, y) !== GROUND || land.at(x, y - 1) !== GROUND) continue;
      const side =
        land.at(x + 1, y) === WALL && land.at(x, y + 1) === WALL && land.at(x + 1, y + 1) === WALL ? 2 : 1;
      if (land.at(x + side, y) === GROUND && land.at(x, y + side) === GROUND)
        placed.push({
          stamp,
          x: x + side / 2,
          y: y + side / 2,
          size: side * 1.25,
        });
    }
  }
  return placed;
}

const sheets = new Map<string, HTMLCanvasElement>();
const MAX_SHEETS = 120;

/** `side` is in device pixels, of which `density` make one of the page's. */
function sheetOf(
  stamp: Stamp,
  palette: Palette,
  tone: number,
  side: number,
  density: number,
): HTMLCanvasElement {
  const key = `${stamp} ${palette.ground} ${tone} ${side} ${density}`;
  const known = sheets.get(key);
  if (known) return known;
  const sheet = Object.assign(document.createElement("canvas"), { width: side, height: side });
  const context = sheet.getContext("2d") as CanvasRenderingContext2D;
  const pixels = side / density;
  context.scale(side / SHEET, side / SHEET);
  paintShapes(context, drawingOf(stamp, palette, tone, (Math.min(1.4, 0.55 + pixels / 70) * SHEET) / pixels));
  if (sheets.size >= MAX_SHEETS) sheets.clear();
  sheets.set(key, sheet);
  return sheet;
}

export function paintScenery(
  context: CanvasRenderingContext2D,
  camera: Camera,
  land: Land,
  region: Region,
  palette: Palette,
): void {
  const density = context.getTransform().a;
  const all = sceneryIn(camera, land, region);
  const size = 46 / camera.scale;
  // North is up on every map. The rose is for a view of the whole sheet.
  if (camera.scale <= camera.wholeScale * 1.01 && camera.height > 300)
    all.push({ stamp: "compass", x: camera.columns - size * 0.65, y: camera.rows - size * 1.5, size });
  // Each is drawn once, and then copied to whole device pixels, which is quick without a graphics card.
  context.save();
  context.resetTransform();
  for (const { stamp, x, y, size } of all) {
    const side = Math.max(1, Math.round(size * camera.scale * density));
    const tone = Math.floor(chance(Math.floor(x), Math.floor(y), 1) * TONES);
    const [left, top] = [camera.left(x) * density - side / 2, camera.top(y - 1) * density - side / 2];
    context.drawImage(sheetOf(stamp, palette, tone, side, density), Math.round(left), Math.round(top));
  }
  context.restore();
}
