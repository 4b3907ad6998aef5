// How a kill fits a map of any size: the camera, the markers' sizes, and the room that the overlay takes.
import type { Camera, Cell } from "../../../../kit/canvas/camera.ts";
import type { Box } from "../../../../kit/canvas/crowd.ts";

/** What board.css lays over a small map and a roomy one, in pixels. */
const OVERLAYS = {
  small: { banner: 24, mark: [62, 38], poster: [68, 118], caption: [240, 21], tools: [37, 97] },
  roomy: { banner: 31, mark: [62, 46], poster: [128, 212], caption: [280, 21], tools: [37, 97] },
} as const;

export const isRoomy = ({ width, height }: Camera): boolean => width >= 520 && height >= 340;

/** Large markers, with each share in its label, would bury a range that is seen from afar. */
export const hasLargeMarkers = (camera: Camera): boolean => isRoomy(camera) && camera.scale >= 4;

/** As markers.css has them. */
export const radiiOn = (camera: Camera): { member: number; nukenin: number } =>
  hasLargeMarkers(camera) ? { member: 16, nukenin: 29 } : { member: 12, nukenin: 19 };

const overlaysOn = (camera: Camera): (typeof OVERLAYS)[keyof typeof OVERLAYS] =>
  OVERLAYS[isRoomy(camera) ? "roomy" : "small"];

export function coveredOn(camera: Camera, hasPoster: boolean): Box[] {
  const { width, height } = camera;
  const { banner, mark, poster, caption, tools } = overlaysOn(camera);
  const boxes: Box[] = [
    [0, 0, width, banner],
    [width - mark[0], 0, width, mark[1]],
    [0, height - caption[1], caption[0], height],
    [width - tools[0], height - tools[1], width, height],
  ];
  return hasPoster ? [...boxes, [0, 0, ...poster]] : boxes;
}

/** Shows the whole range and the cells in `also`, clear of `margin` pixels at the sides and at the ends. */
export function frame(
  camera: Camera,
  death: Cell,
  range: number,
  also: Cell[],
  margin: { across: number; down: number },
): void {
  const span = (axis: "x" | "y"): [middle: number, cells: number] => {
    const reach = Math.max(8, range + 1);
    const ends = [death[axis] - reach, death[axis] + reach, ...also.map((cell) => cell[axis])];
    const [low, high] = [Math.min(...ends), Math.max(...ends)];
    return [(low + high) / 2, high - low + 1];
  };
  const [[x, across], [y, down]] = [span("x"), span("y")];
  const free = (pixels: number, kept: number): number => Math.max(pixels / 2, pixels - 2 * kept);
  const scale = Math.min(free(camera.width, margin.across) / across, free(camera.height, margin.down) / down);
  camera.centre({ x, y }, (Math.min(camera.width, camera.height) / scale - 1) / 2);
}

/** The same, clear of the page's overlay. */
export function frameOnBoard(camera: Camera, death: Cell, range: number, also?: Cell): void {
  const { banner, poster } = overlaysOn(camera);
  // A marker at the very edge needs room for itself too.
  const edge = also ? 20 : 3;
  const margin = { across: poster[0] + edge, down: Math.max(banner + edge, camera.height * 0.12) };
  frame(camera, death, range, also ? [also] : [], margin);
}
