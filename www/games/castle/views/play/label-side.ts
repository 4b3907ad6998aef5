// Where a wound's number is drawn, so that it is not taken for somebody else's, or read as part of it.
import type { CastleCell } from "#engine/castle/bingo_book.js";

type Side = readonly [right: number, up: number];

const UP: Side = [0, 1];
const SIDES: Side[] = [UP, [0, -1], [1, 0], [-1, 0]];

/** A side of `cell` that faces away from the hero, and covers no other figure if there is such a side. */
export function labelSide(cell: CastleCell, hero: CastleCell, figures: CastleCell[]): Side {
  const [east, north] = [hero.x - cell.x, hero.y - cell.y];
  const isHeroNear = Math.max(Math.abs(east), Math.abs(north)) <= 2;
  const away = SIDES.filter(([right, up]) => !isHeroNear || right * east + up * north <= 0);
  // A stack of numbers reaches two cells out.
  const isFree = ([right, up]: Side): boolean =>
    [1, 2].every((step) =>
      figures.every(({ x, y }) => x !== cell.x + right * step || y !== cell.y + up * step),
    );
  return away.find(isFree) ?? away[0] ?? UP;
}

/** A number's centre and size, in cells, with the room that keeps it apart from another. */
export interface Label extends CastleCell {
  width: number;
  height: number;
}

const NUDGE = 0.1;

/** `label`, moved out to its side until it touches none of `placed`. */
export function clearOf(placed: Label[], label: Label, [right, up]: Side): Label {
  const moved = { ...label };
  const touches = ({ x, y, width, height }: Label): boolean =>
    Math.abs(x - moved.x) < (width + moved.width) / 2 && Math.abs(y - moved.y) < (height + moved.height) / 2;
  while (placed.some(touches)) {
    moved.x += right * NUDGE;
    moved.y += up * NUDGE;
  }
  return moved;
}
