// Where each enemy of a group stands in the scene.

export interface Box {
  left: number;
  top: number;
  width: number;
  height: number;
}

export interface Spot {
  x: number;
  y: number;
  /** Lower falls sooner, from 0. */
  fate: number;
}

/** From 0 to 1, and the same at every redraw. */
export function scatter(seed: number): number {
  const mixed = Math.sin(seed * 127.1 + 1) * 43758.5453;
  return mixed - Math.floor(mixed);
}

/** `count` spots in loose ranks, back to front, and the width that each has. */
export function formation(count: number, box: Box): { spots: Spot[]; room: number } {
  const rows = Math.min(count, Math.max(1, Math.round(Math.sqrt((count * box.height) / box.width) * 1.05)));
  const columns = Math.ceil(count / rows);
  const room = box.width / (columns + 0.5);
  const spots = Array.from({ length: count }, (_, index) => {
    const row = Math.floor((index * rows) / count);
    const column = index - Math.ceil((row * count) / rows);
    const x = box.left + room * (column + (count > 1 ? 0.35 + (row % 2) * 0.5 + scatter(index) * 0.3 : 0.75));
    const y = box.top + (box.height * (row + 0.55 + scatter(index + 0.5) * 0.3)) / rows;
    // Those nearest the players tend to fall first, with enough chance to open gaps all through.
    return { x, y, fate: x + scatter(index + 0.25) * box.width * 0.8 };
  });
  for (const [fate, spot] of spots.toSorted((a, b) => a.fate - b.fate).entries()) spot.fate = fate;
  return { spots, room };
}
