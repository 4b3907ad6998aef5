// The markers, which are buttons on the page, painted for a saved picture.
import type { Camera } from "../../../../kit/canvas/camera.ts";
import { type Point, TAG_HEIGHT, type Tag } from "../../../../kit/canvas/crowd.ts";
import { oval, paintShapes } from "../../../../kit/canvas/shapes.ts";
import type { Figure } from "./figures.ts";

export interface PictureMarker extends Point {
  radius: number;
  /** Without one, a disc in `colour`. */
  figure?: Figure | undefined;
  /** Written on the disc. */
  symbol?: string | undefined;
  colour: string;
  /** Its place is from the marker's centre. */
  tag?: (Tag & { text: string }) | undefined;
}

const [PAPER, INK] = ["#fbf6e9", "#2b2118"];

function paintFigure(context: CanvasRenderingContext2D, marker: PictureMarker): void {
  const { left, top, radius, figure, colour } = marker;
  if (!figure) {
    paintShapes(context, [{ path: oval(left, top, radius), fill: colour, stroke: PAPER, width: 1.5 }]);
    Object.assign(context, { fillStyle: PAPER }).fillText(marker.symbol ?? "", left, top + 1);
    return;
  }
  const [sheetLeft, sheetTop, side] = figure.sheet;
  context.save();
  context.translate(left - radius, top - radius);
  context.scale((2 * radius) / side, (2 * radius) / side);
  context.translate(-sheetLeft, -sheetTop);
  paintShapes(context, figure.shapes);
  context.restore();
}

/** A later marker covers an earlier one. */
export function paintMarkers(
  context: CanvasRenderingContext2D,
  camera: Camera,
  markers: PictureMarker[],
  footer: string,
): void {
  const label = (text: string, left: number, top: number, width: number, colour: string): void => {
    const path = `M${left - width / 2} ${top - TAG_HEIGHT / 2}h${width}v${TAG_HEIGHT}h${-width}z`;
    paintShapes(context, [{ path, fill: PAPER, stroke: colour }]);
    Object.assign(context, { fillStyle: INK }).fillText(text, left, top + 1, width - 6);
  };
  Object.assign(context, {
    font: "600 11px system-ui, sans-serif",
    textAlign: "center",
    textBaseline: "middle",
  });
  for (const { left, top, tag } of markers)
    if (tag) paintShapes(context, [{ path: `M${left} ${top}l${tag.left} ${tag.top}`, stroke: INK }]);
  for (const marker of markers) paintFigure(context, marker);
  for (const { left, top, tag, colour } of markers)
    if (tag) label(tag.text, left + tag.left, top + tag.top, tag.width, colour);
  const width = Math.min(camera.width, context.measureText(footer).width + 12);
  label(footer, camera.width / 2, camera.height - TAG_HEIGHT / 2, width, PAPER);
}
