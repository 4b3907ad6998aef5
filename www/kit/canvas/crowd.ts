// Makes a crowd of pins readable without moving any: close ones become one marker, and labels step aside.
// All in pixels.

export interface Point {
  left: number;
  top: number;
}

export type Box = [left: number, top: number, right: number, bottom: number];

/** A pin, where its cell is. */
export interface Standing extends Point {
  id: string;
  radius: number;
  /** Pins of one side can become one marker. A pin with none stays alone. */
  side?: string | undefined;
  /** Its label goes away from the first pin where there is room, as for one who is outside a range. */
  leansOut?: boolean | undefined;
}

/** From a marker's centre to its label's. A label that finds no room is cut to `SHORT_TAG`. */
export interface Tag extends Point {
  width: number;
  /** It needs a line to its marker. */
  isApart?: boolean;
}

/** One pin, or several shown on the cell of the first. */
export interface Marker extends Omit<Standing, "id"> {
  ids: string[];
  /** There is none out of sight. */
  tag?: Tag;
}

export interface Room {
  width: number;
  height: number;
  /** What lies over the map, and so would hide a label. */
  covered: Box[];
}

export const TAG_HEIGHT = 18;
export const SHORT_TAG = 18;
/** Markers whose centres are closer than this can't be told apart. */
const TOO_CLOSE = 20;
/** A tap this near a marker's edge, or a label's, was meant for it. */
const [NEAR_MARKER, NEAR_TAG] = [14, 6];
/** Below, above, right and left. */
const BESIDE = [0.25, 0.75, 0, 0.5];
/** Each of these, and twelve directions between them. */
const AROUND = [0, 0.125, 0.0625, 0.1875].flatMap((offset) => BESIDE.map((turn) => turn + offset));
/** How far a whole label may go from its marker, and how much farther a short one. */
const [GAPS, WIDE_GAPS] = [
  [6, 14, 24, 36, 50],
  [66, 84, 104, 126],
];

export const distance = (a: Point, b: Point): number => Math.hypot(a.left - b.left, a.top - b.top);

const overlap = (a: Box, b: Box): boolean => a[0] < b[2] && b[0] < a[2] && a[1] < b[3] && b[1] < a[3];

const boxAround = ({ left, top }: Point, across: number, down = across): Box => [
  left - across,
  top - down,
  left + across,
  top + down,
];

export const tagBox = ({ left, top }: Point, tag: Tag): Box =>
  boxAround({ left: left + tag.left, top: top + tag.top }, tag.width / 2, TAG_HEIGHT / 2);

function gather(pins: readonly Standing[]): Marker[] {
  const markers: Marker[] = [];
  for (const { id, ...pin } of pins) {
    const host =
      pin.side !== undefined &&
      markers.find((marker) => marker.side === pin.side && distance(marker, pin) < TOO_CLOSE);
    if (host) host.ids.push(id);
    else markers.push({ ...pin, ids: [id] });
  }
  return markers;
}

/** Where a label's centre is when its edge lies `reach` away, a share of a full `turn` round. */
function offsetAt(turn: number, reach: number, width: number): Tag {
  const [across, down] = [Math.cos(turn * 2 * Math.PI), Math.sin(turn * 2 * Math.PI)];
  return {
    width,
    left: Math.round(across * (reach + width / 2)),
    top: Math.round(down * (reach + TAG_HEIGHT / 2)),
  };
}

function awayFirst(turns: number[], hub: Point, { left, top }: Point): number[] {
  const away = Math.atan2(top - hub.top, left - hub.left);
  const agreement = (turn: number): number => Math.cos(turn * 2 * Math.PI - away);
  return turns.toSorted((a, b) => agreement(b) - agreement(a));
}

/**
 * A label covers no marker and no other label, so it can be pressed even where its marker lies under another.
 * `tagWidth` is 0 for a marker that has no label.
 */
export function arrange(
  pins: readonly Standing[],
  room: Room,
  tagWidth: (ids: string[]) => number,
): Marker[] {
  const markers = gather(pins);
  const taken = [...room.covered, ...markers.map((marker) => boxAround(marker, marker.radius))];
  const isInside = ([left, top, right, bottom]: Box): boolean =>
    left >= 0 && top >= 0 && right <= room.width && bottom <= room.height;
  const place = (marker: Marker, width: number, gaps: number[], turns = AROUND): boolean => {
    const tried = marker.leansOut && pins[0] ? awayFirst(turns, pins[0], marker) : turns;
    for (const gap of gaps) {
      for (const turn of tried) {
        const tag = offsetAt(turn, marker.radius + gap, width);
        const box = tagBox(marker, tag);
        if (!isInside(box) || taken.some((other) => overlap(box, other))) continue;
        marker.tag = { ...tag, isApart: gap > 1 };
        taken.push(tagBox(marker, { ...tag, width: width + 2 }));
        return true;
      }
    }
    return false;
  };
  const isBuried = (marker: Marker): boolean =>
    room.covered.some((box) => overlap(box, boxAround(marker, 1))) ||
    markers.some((other) => other !== marker && distance(other, marker) < other.radius + 1);
  const labelled = markers.filter((marker) => isInside(boxAround(marker, 0)) && tagWidth(marker.ids) > 0);
  // Those that can be pressed only by their labels choose first.
  for (const turn of [labelled.filter(isBuried), labelled.filter((marker) => !isBuried(marker))]) {
    const unplaced = turn
      .filter((marker) => !place(marker, tagWidth(marker.ids), [1], BESIDE))
      .filter((marker) => !place(marker, tagWidth(marker.ids), GAPS));
    for (const marker of unplaced) place(marker, SHORT_TAG, [1, ...GAPS, ...WIDE_GAPS]);
  }
  return markers;
}

/** The nearest marker that a tap at `point` only just missed. */
export function nearMiss(markers: Marker[], point: Point): Marker | undefined {
  const isNear = (marker: Marker): boolean =>
    distance(marker, point) <= marker.radius + NEAR_MARKER ||
    (marker.tag !== undefined && overlap(tagBox(marker, marker.tag), boxAround(point, NEAR_TAG)));
  return markers.filter(isNear).sort((a, b) => distance(a, point) - distance(b, point))[0];
}
