// The Nukenin and the hunters, as shapes that both the page and a saved picture draw.
import { html, type SVGTemplateResult, svg, type TemplateResult } from "lit-html";

/** `tint` stands for the figure's own colour: a rank's, or a member's. */
export interface Shape {
  path: string;
  fill?: string;
  stroke?: string;
  width?: number;
  opacity?: number;
}

const [INK, PAPER, STRAW] = ["#2f2012", "#f6e7bf", "#d9b468"];

/** On a sheet of 200 × 150. */
export const NUKENIN: Shape[] = [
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

const paint = (colour = "none"): string => (colour === "tint" ? "currentColor" : colour);

export const shapes = (figure: Shape[]): SVGTemplateResult[] =>
  figure.map(
    ({ path, fill, stroke, width = 1, opacity = 1 }) =>
      svg`<path d=${path} fill=${paint(fill)} stroke=${paint(stroke)} stroke-width=${width} opacity=${opacity} stroke-linejoin="round" stroke-linecap="round"></path>`,
  );

/** For a poster, whose paper is light in both themes. It needs no style sheet; the sun takes `--rank`. */
export const nukeninPortrait = (label: string): TemplateResult =>
  html`<svg viewBox="0 0 200 150" role="img" aria-label=${label}>
    <circle cx="100" cy="68" r="56" opacity="0.3" .style=${`fill:var(--rank,${INK})`}></circle>
    ${shapes(NUKENIN)}
  </svg>`;
