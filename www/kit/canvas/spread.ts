// Moves crowded pins apart, so that each can be read and pressed. All in pixels.

export interface Point {
  left: number;
  top: number;
}

/** A pin where its cell is. One with no `tagWidth` never moves. */
export interface Anchored extends Point {
  tagWidth?: number;
  leansIn?: boolean;
}

/** How far a pin is drawn from its cell, and on which side its tag goes. */
export interface Shift extends Point {
  isTagAbove: boolean;
}

type Box = [left: number, top: number, right: number, bottom: number];

export const NO_SHIFT: Shift = { left: 0, top: 0, isTagAbove: false };
const FIXED_RADIUS = 16;
const BADGE_RADIUS = 13;
const TAG_HEIGHT = 15;
const RINGS = [34, 46, 60, 76, 94, 114];
/** Sixteenths of a turn, the nearest to straight ahead first. */
const TURNS = [0, 1, -1, 2, -2, 3, -3, 4, -4, 5, -5, 6, -6, 7, -7, 8].map((turn) => (turn * Math.PI) / 8);
/** The map's edges carry banners and tools. */
const EDGE = 24;
const ROOM_INSIDE = 60;

const square = ({ left, top }: Point, radius: number): Box => [
  left - radius,
  top - radius,
  left + radius,
  top + radius,
];

const overlap = (a: Box, b: Box): boolean => a[0] < b[2] && b[0] < a[2] && a[1] < b[3] && b[1] < a[3];

function boxesOf({ left, top, tagWidth = 0 }: Anchored, shift: Shift): Box[] {
  const at = { left: left + shift.left, top: top + shift.top };
  const tagTop = at.top + (shift.isTagAbove ? -BADGE_RADIUS - TAG_HEIGHT : BADGE_RADIUS);
  const tag: Box = [at.left - tagWidth / 2, tagTop, at.left + tagWidth / 2, tagTop + TAG_HEIGHT];
  return [square(at, BADGE_RADIUS), tag];
}

/** One shift for each pin. Those that move go outward from the first pin, unless they lean in. */
export function spread(pins: readonly Anchored[], view: { width: number; height: number }): Shift[] {
  const shifts = pins.map(() => NO_SHIFT);
  const [hub = NO_SHIFT] = pins;
  const taken = pins.filter((pin) => !pin.tagWidth).map((pin) => square(pin, FIXED_RADIUS));
  const isInView = ([left, top, right, bottom]: Box, edge: number): boolean =>
    left >= edge && top >= edge && right <= view.width - edge && bottom <= view.height - edge;
  const take = (index: number, tries: Shift[], edge: number): boolean => {
    const pin = pins[index] as Anchored;
    const isFree = (box: Box): boolean => isInView(box, edge) && !taken.some((other) => overlap(box, other));
    const shift = tries.find((each) => boxesOf(pin, each).every(isFree));
    if (shift) {
      shifts[index] = shift;
      taken.push(...boxesOf(pin, shift));
    }
    return shift !== undefined;
  };
  const away = ({ left, top }: Point): number => Math.hypot(left - hub.left, top - hub.top);
  const crowded = [...pins.entries()]
    .filter(([, pin]) => pin.tagWidth && isInView(square(pin, 0), 0))
    .sort(([, a], [, b]) => away(b) - away(a))
    .filter(([index, pin]) => {
      const above = { ...NO_SHIFT, isTagAbove: true };
      // A tag keeps clear of the pins that have not had their turn, if it can.
      const covers = (shift: Shift): boolean =>
        pins.some(
          (other) => other !== pin && overlap(boxesOf(pin, shift)[1] as Box, square(other, BADGE_RADIUS)),
        );
      return !take(
        index,
        covers(NO_SHIFT) && !covers(above) ? [above, NO_SHIFT] : [NO_SHIFT, above],
        -Infinity,
      );
    });
  for (const [index, pin] of crowded) {
    const outward = away(pin) > 0 ? Math.atan2(pin.top - hub.top, pin.left - hub.left) : index * 2.4;
    const ahead = pin.leansIn && away(pin) > ROOM_INSIDE ? outward + Math.PI : outward;
    const tries = RINGS.flatMap((radius) =>
      TURNS.map((turn) => {
        const [left, top] = [radius * Math.cos(ahead + turn), radius * Math.sin(ahead + turn)];
        return { left, top, isTagAbove: top < 0 };
      }),
    );
    take(index, tries, EDGE);
  }
  return shifts;
}
