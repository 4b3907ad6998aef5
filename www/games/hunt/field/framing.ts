// Where the camera points on the party's map.
import type { Camera, Cell } from "../../../kit/canvas/camera.ts";

/** Pixels at the top and at the bottom that the banner and the map's name cover. */
const COVERED = 29;
/** The same for a marker at the very edge, with its tag. */
const COVERED_MARKER = 54;
/** Pixels at each side for the zoom buttons, and the tag of a member just out of range. */
const BESIDE = 60;

/** Shows the whole range around `death` and, if given, one more cell. */
export function frame(camera: Camera, death: Cell, range: number, also: Cell = death): void {
  const span = (axis: "x" | "y"): [number, number] => {
    const ends = [death[axis] - range, death[axis] + range, also[axis] - 3, also[axis] + 3];
    return [(Math.min(...ends) + Math.max(...ends)) / 2, (Math.max(...ends) - Math.min(...ends)) / 2];
  };
  const [[x, across], [y, up]] = [span("x"), span("y")];
  const side = Math.min(camera.width, camera.height);
  const covered = Math.max(across, up) > range + 3 ? COVERED_MARKER : COVERED;
  const free = Math.min(side - 2 * covered, camera.width - 2 * BESIDE);
  const roomy = Math.max(1.3, side / Math.max(side / 2, free));
  camera.centre({ x, y }, Math.max(10, Math.max(across, up) * roomy));
}
