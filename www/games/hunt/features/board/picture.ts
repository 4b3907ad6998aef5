// The pins, which are buttons on the page, painted for a saved picture.
import type { Camera, Cell } from "../../../../kit/canvas/camera.ts";
import { NO_SHIFT, type Shift } from "../../../../kit/canvas/spread.ts";

export interface Marker extends Cell {
  symbol: string;
  caption: string;
  colour: string;
  shift?: Shift;
}

export function paintMarkers(
  context: CanvasRenderingContext2D,
  camera: Camera,
  markers: Marker[],
  footer: string,
): void {
  const label = (text: string, left: number, top: number): void => {
    const width = Math.min(camera.width, context.measureText(text).width + 10);
    context.fillStyle = "#fbf6e9";
    context.fillRect(left - width / 2, top - 9, width, 17);
    context.fillStyle = "#2b2118";
    context.fillText(text, left, top, width - 6);
  };
  Object.assign(context, {
    font: "bold 11px system-ui, sans-serif",
    textAlign: "center",
    textBaseline: "middle",
    strokeStyle: "#fbf6e9",
    lineWidth: 2,
  });
  context.save();
  Object.assign(context, { strokeStyle: "#6b6257", lineWidth: 1.5 });
  for (const { x, y, shift = NO_SHIFT } of markers)
    context.stroke(new Path2D(`M${camera.left(x + 0.5)} ${camera.top(y - 0.5)}l${shift.left} ${shift.top}`));
  context.restore();
  for (const { x, y, symbol, caption, colour, shift = NO_SHIFT } of markers) {
    const [left, top] = [camera.left(x + 0.5) + shift.left, camera.top(y - 0.5) + shift.top];
    context.beginPath();
    context.arc(left, top, 10, 0, 2 * Math.PI);
    context.fillStyle = colour;
    context.fill();
    context.stroke();
    context.fillStyle = "#fff";
    context.fillText(symbol, left, top + 1);
    if (caption) label(caption, left, top + (shift.isTagAbove ? -20 : 21));
  }
  label(footer, camera.width / 2, camera.height - 9);
}
