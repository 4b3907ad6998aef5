// Routes on a map.
import type { CellRun } from "#engine/hunt/bingo_book.js";
import type { Camera, Cell } from "../../../../kit/canvas/camera.ts";

/** Each is dark enough for white figures. Names at the routes' ends tell them apart as well. */
const COLOURS =
  "#c62828 #1565c0 #1b7a36 #7b1fa2 #00727f #5d4037 #c2185b #283593 #5f6b00 #b34700 #455a64 #111111".split(
    " ",
  );

export const colourOf = (index: number): string => COLOURS[index % COLOURS.length] ?? "#111111";

export interface DrawnRoute {
  index: number;
  name: string;
  behind: Cell[];
  ahead: Cell[];
  waypoints: Cell[];
  /** The first waypoint's number. Without one they are plain dots. */
  firstNumber: number | undefined;
}

const pointOf = (camera: Camera, { x, y }: Cell): [number, number] => [
  camera.left(x + 0.5),
  camera.top(y - 0.5),
];

function trace(camera: Camera, cells: Cell[]): Path2D {
  const path = new Path2D();
  for (const cell of cells) path.lineTo(...pointOf(camera, cell));
  return path;
}

export function paintRuns(
  context: CanvasRenderingContext2D,
  camera: Camera,
  runs: CellRun[],
  colour: string,
): void {
  // One path, since separate rows would show their seams.
  const path = new Path2D();
  for (const { x, y, length } of runs)
    path.rect(camera.left(x), camera.top(y), length * camera.scale, camera.scale);
  context.fillStyle = colour;
  context.fill(path);
}

function paintLine(context: CanvasRenderingContext2D, camera: Camera, route: DrawnRoute): void {
  const [colour, width] = [colourOf(route.index), route.firstNumber === undefined ? 2.5 : 4];
  context.setLineDash([1, 4]);
  Object.assign(context, { strokeStyle: colour, lineWidth: 2 }).stroke(trace(camera, route.behind));
  context.setLineDash([]);
  const ahead = trace(camera, route.ahead);
  Object.assign(context, { strokeStyle: "#fff", lineWidth: width + 1.5 }).stroke(ahead);
  Object.assign(context, { strokeStyle: colour, lineWidth: width }).stroke(ahead);
}

function paintWaypoints(context: CanvasRenderingContext2D, camera: Camera, route: DrawnRoute): void {
  const { waypoints, firstNumber } = route;
  Object.assign(context, { strokeStyle: "#fff", lineWidth: 1 });
  // The next one goes on top.
  for (const [at, cell] of [...waypoints.entries()].reverse()) {
    const [left, top] = pointOf(camera, cell);
    context.beginPath();
    context.arc(left, top, firstNumber === undefined ? 3 : 8, 0, 2 * Math.PI);
    context.fillStyle = colourOf(route.index);
    context.fill();
    context.stroke();
    context.fillStyle = "#fff";
    if (firstNumber !== undefined) context.fillText(String(firstNumber + at), left, top + 0.5);
  }
}

/** The waypoint last copied, which is where the searcher is heading or has got to. */
function paintLatest(context: CanvasRenderingContext2D, camera: Camera, route: DrawnRoute): void {
  const [cell] = route.ahead;
  if (!cell || route.firstNumber === undefined || route.firstNumber === 1) return;
  const [left, top] = pointOf(camera, cell);
  const colour = colourOf(route.index);
  context.beginPath();
  context.arc(left, top, 10, 0, 2 * Math.PI);
  Object.assign(context, { fillStyle: "#fff" }).fill();
  Object.assign(context, { strokeStyle: colour, lineWidth: 3 }).stroke();
  Object.assign(context, { fillStyle: colour }).fillText(String(route.firstNumber - 1), left, top + 0.5);
}

/** Above the route's end, or wherever near it no other name is yet. */
function paintName(
  context: CanvasRenderingContext2D,
  camera: Camera,
  route: DrawnRoute,
  taken: DOMRect[],
): void {
  const end = route.waypoints.at(-1);
  if (!end || !route.name || !camera.sees(end)) return;
  const [x, y] = pointOf(camera, end);
  const width = Math.min(90, context.measureText(route.name).width + 8);
  const left = Math.max(0, Math.min(camera.width - width, x - width / 2));
  const boxAt = (shift: number): DOMRect => new DOMRect(left, y + shift - 7, width, 14);
  const isFree = (box: DOMRect): boolean =>
    box.top >= 0 &&
    taken.every(
      (other) => other.right < box.left || other.left > box.right || Math.abs(other.y - box.y) > 14,
    );
  const box = [-17, 17, -33, 33].map(boxAt).find(isFree) ?? boxAt(-17);
  taken.push(box);
  context.fillStyle = colourOf(route.index);
  context.fillRect(box.x, box.y, box.width, box.height);
  context.strokeRect(box.x, box.y, box.width, box.height);
  context.fillStyle = "#fff";
  context.fillText(route.name, box.x + width / 2, box.y + 7.5, width - 6);
}

export function paintRoutes(context: CanvasRenderingContext2D, camera: Camera, routes: DrawnRoute[]): void {
  Object.assign(context, {
    lineJoin: "round",
    lineCap: "round",
    font: "bold 10px system-ui, sans-serif",
    textAlign: "center",
    textBaseline: "middle",
  });
  const numberedLast = routes.toSorted((a, b) => (a.firstNumber ?? 0) - (b.firstNumber ?? 0));
  const hasNumbered = numberedLast.at(-1)?.firstNumber !== undefined;
  for (const route of numberedLast) {
    // One route is there to be followed, and the others to show that they cover the rest.
    context.globalAlpha = hasNumbered && route.firstNumber === undefined ? 0.55 : 1;
    paintLine(context, camera, route);
    paintWaypoints(context, camera, route);
  }
  const taken: DOMRect[] = [];
  for (const route of numberedLast) paintName(context, camera, route, taken);
  for (const route of numberedLast) paintLatest(context, camera, route);
}

/** Zooms to hold all of `cells`, clear of the buttons along the bottom. */
export function frame(camera: Camera, cells: Cell[]): void {
  const span = (axis: keyof Cell): [number, number] => {
    const values = cells.map((cell) => cell[axis]);
    return [values.reduce((a, b) => Math.min(a, b)), values.reduce((a, b) => Math.max(a, b))];
  };
  const [[left, right], [bottom, top]] = [span("x"), span("y")];
  const scale = Math.min(
    8,
    (camera.width - 20) / (right - left + 1),
    (camera.height - 56) / (top - bottom + 1),
  );
  camera.zoom(scale / camera.scale);
  camera.centre({ x: (left + right) / 2, y: (bottom + top) / 2 - 16 / camera.scale });
}
