// The Nukenin and the hunters, as shapes that both the page and a saved picture draw.
import { html, type TemplateResult } from "lit-html";
import { oval, type Shape, svgShapes } from "../../../../kit/canvas/shapes.ts";

const [INK, PAPER, STRAW] = ["#2f2012", "#f6e7bf", "#d9b468"];

/** On a sheet of 200 × 150. */
const NUKENIN: Shape[] = [
  { path: "M24 150c4-22 22-31 46-36l4-12h52l4 12c24 5 42 14 46 36z", fill: INK },
  { path: "M68 62h64v26c0 16-16 30-32 30S68 104 68 88z", fill: INK },
  { path: "M128 100c16-6 26 2 44-8-6 12-18 14-26 14 10 2 18 8 30 6-14 10-32 4-48-2z", fill: INK },
  { path: "M73 74h54v10c-10 4-20 1-27-2-7 3-17 6-27 2z", fill: PAPER },
  { path: "M78 76l17 4c-6 4-14 3-17-4zM122 76l-17 4c6 4 14 3 17-4z", fill: INK },
  { path: "M100 16L20 64c24 10 136 10 160 0z", fill: STRAW, stroke: INK, width: 2.5 },
  {
    path: "M100 16L48 69M100 16L76 71M100 16v55M100 16l24 55M100 16l52 53M60 40c20 6 60 6 80 0",
    stroke: INK,
  },
  { path: "M72 116l40 34M128 116l-24 20M72 94l50 12M78 106l26 8", stroke: PAPER, opacity: 0.55 },
];

/** A figure, and the square of its sheet that a marker shows. */
export interface Figure {
  shapes: Shape[];
  sheet: [left: number, top: number, side: number];
}

/** The poster's head and hat, over a sun in its rank's colour. */
export const nukeninFigure = (colour: string): Figure => ({
  sheet: [14, -8, 172],
  shapes: [
    { path: oval(100, 78, 80), fill: PAPER },
    { path: oval(100, 78, 72), fill: colour, stroke: INK, width: 6 },
    { path: oval(100, 78, 62), stroke: PAPER, width: 4 },
    { path: "M50 130q8-11 20-16l4-12h52l4 12q12 5 20 16a72 72 0 01-100 0z", fill: INK },
    ...NUKENIN.slice(1, -1).map((shape) => ({ ...shape, width: 2 * (shape.width ?? 1) })),
  ],
});

/** A hooded hunter with a headband. One who is not paid is grey, in a broken ring. */
export function hunterFigure(isPaid: boolean): Figure {
  const [hood, band] = isPaid ? ["#17452b", "#7ddc96"] : ["#857a69", "#a82a1e"];
  const ring =
    "M13 1a12 12 0 018.5 3.5M24.6 10a12 12 0 01-1.2 9M19 23.4a12 12 0 01-12 0M2.6 19a12 12 0 01-1.2-9M4.5 4.5a12 12 0 014-2.6";
  return {
    sheet: [0, 0, 26],
    shapes: [
      isPaid
        ? { path: oval(13, 13, 12), fill: "#ffe9a3", stroke: "#22633a", width: 2 }
        : { path: oval(13, 13, 12), fill: "#fbf6e9" },
      ...(isPaid ? [] : [{ path: ring, stroke: band, width: 1.8 }]),
      { path: `M5 21.9q2.5-4 8-4t8 4a12 12 0 01-16 0z`, fill: hood },
      { path: oval(13, 11.5, 6.3, 7), fill: hood },
      { path: "M8.2 11.2h9.6v2.2q-4.8 2-9.6 0z", fill: PAPER },
      { path: "M10.7 12.5h.3M15 12.5h.3", stroke: INK, width: 1.5 },
      { path: "M7.3 9q5.7-1.4 11.4 0l3.6-1.6M18.7 9l3.5 2", stroke: band, width: 1.7 },
    ],
  };
}

export const figureSvg = ({ shapes, sheet: [left, top, side] }: Figure): TemplateResult =>
  html`<svg class="figure" viewBox="${left} ${top} ${side} ${side}" aria-hidden="true">${svgShapes(shapes)}</svg>`;

/** For a poster, whose paper is light in both themes. It needs no style sheet; the sun takes `--rank`. */
export const nukeninPortrait = (label: string): TemplateResult =>
  html`<svg viewBox="0 0 200 150" role="img" aria-label=${label}>
    <circle cx="100" cy="68" r="56" opacity="0.3" .style=${`fill:var(--rank,${INK})`}></circle>
    ${svgShapes(NUKENIN)}
  </svg>`;
