// Small drawings as data, so that the same one can be an SVG on the page and paint on a canvas.
import { type SVGTemplateResult, svg } from "lit-html";

export interface Shape {
  path: string;
  fill?: string;
  stroke?: string;
  width?: number;
  opacity?: number;
}

export const svgShapes = (shapes: Shape[]): SVGTemplateResult[] =>
  shapes.map(
    ({ path, fill = "none", stroke = "none", width = 1, opacity = 1 }) =>
      svg`<path d=${path} fill=${fill} stroke=${stroke} stroke-width=${width} opacity=${opacity} stroke-linejoin="round" stroke-linecap="round"></path>`,
  );

export function paintShapes(context: CanvasRenderingContext2D, shapes: Shape[]): void {
  context.save();
  Object.assign(context, { lineJoin: "round", lineCap: "round" });
  for (const { path, fill, stroke, width = 1, opacity = 1 } of shapes) {
    const outline = new Path2D(path);
    context.globalAlpha = opacity;
    if (fill) Object.assign(context, { fillStyle: fill }).fill(outline);
    if (stroke) Object.assign(context, { strokeStyle: stroke, lineWidth: width }).stroke(outline);
  }
  context.restore();
}

/** The path of an ellipse or a circle. */
export const oval = (x: number, y: number, across: number, down = across): string =>
  `M${x - across} ${y}a${across} ${down} 0 1 0 ${2 * across} 0a${across} ${down} 0 1 0 ${-2 * across} 0z`;
