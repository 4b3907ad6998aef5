// Every figure, as paths on a 24 × 24 grid, for both the page and the map.
import { html, type TemplateResult } from "lit-html";
import type { CastleItem, CastleKind, CastleRelic } from "#engine/castle/bingo_book.js";

export const RUNES = ["sun", "moon", "star", "drop"] as const;
export type Figure = CastleKind | CastleItem | CastleRelic | (typeof RUNES)[number] | "flame" | "bowl";

/** A filled shape (even-odd), lines, and the colour of the disc behind them. */
type Art = [fill: string, lines: string, color: string];

const dot = (x: number, y: number, r: number): string =>
  `M${x - r} ${y}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0z`;
const FLASK = "M9 2h6v2h-1v5.3a6.8 6.8 0 11-4 0V4H9z";
const MONSTER = "#8f2a20";
const GUARDIAN = "#4a1230";
const GOLD = "#8a6200";

const ART: Record<Figure, Art> = {
  knight: ["M5 20V10a7 8 0 0114 0v10l-7 3zM7.5 10v2.4h3.4V19h2.2v-6.6h3.4V10z", "", "#23609c"],
  wizard: [
    "M14 1l4 16 5 2c-4 4-18 4-22 0l5-2zM12.4 10l-1 2.3-2.3 1 2.3 1 1 2.3 1-2.3 2.3-1-2.3-1z",
    "",
    "#7a3f9e",
  ],
  archer: ["M8 1c12 4 12 18 0 22 8-6 8-16 0-22zM19 8.5l5 3.5-5 3.5z", "M8 2L4 12l4 10M2 12h17", "#2f6e3a"],
  assassin: [
    "M12 1C6 5 4 11 3.5 17l8.5 6 8.5-6C20 11 18 5 12 1zM6.5 12L12 8.5l5.5 3.5-2 4h-7zM8.5 12l2.8 1-.3 1.2H9.3zM15.5 12l-2.8 1 .3 1.2h1.7z",
    "",
    "#9a4d0b",
  ],
  rat: [
    `M1 14l6-5a2.7 2.7 0 114.5-1.5c5-1 9.5 2 9.5 6 0 2-1 4-4 4H9z${dot(7, 12.5, 1)}`,
    "M20 15c4 4-1 7-9 6",
    MONSTER,
  ],
  skeleton: [
    `M12 2a8.5 8.5 0 00-5 15.5V22h2.4v-3h1.4v3h2.4v-3h1.4v3H17v-4.5A8.5 8.5 0 0012 2z${dot(8.5, 11, 2.3)}${dot(15.5, 11, 2.3)}M12 13.5l1.3 3h-2.6z`,
    "",
    MONSTER,
  ],
  spider: [
    `${dot(12, 15, 4.5)}${dot(12, 7.8, 2.7)}`,
    "M10 10L6 7V2M14 10l4-3V2M9 12L3 11 1 8M15 12l6-1 2-3M8 14l-5 1-1 4M16 14l5 1 1 4M9 17l-3 2v4M15 17l3 2v4",
    MONSTER,
  ],
  wraith: [
    `M4 22V10a8 8 0 0116 0v12l-4-3-4 3-4-3zM7 9l4 2-2 2zM17 9l-4 2 2 2z${dot(12, 15.5, 1.3)}`,
    "",
    MONSTER,
  ],
  golem: [
    "M7 2h10l2 3v8H5V5zM7.5 7v2.5H11V7zM13 7v2.5h3.5V7zM1 12h3v9H1zM20 12h3v9h-3zM5 14h14l-2 9h-4v-3h-2v3H7z",
    "",
    GUARDIAN,
  ],
  champion: [
    "M2 1c1 4 3 5 6 5.5a6 6 0 018 0C19 6 21 5 22 1c1 6-1 9-4 10v9l-6 3-6-3v-9C3 10 1 7 2 1zM8 11v2l3 2v5h2v-5l3-2v-2l-4 2z",
    "",
    GUARDIAN,
  ],
  lich: [
    `M4 1l4 4 4-4 4 4 4-4-1 7H5zM5 9.3h14c1 4 0 7-3 9V23H8v-4.7c-3-2-4-5-3-9z${dot(9, 13, 2)}${dot(15, 13, 2)}M12 15.5l1.2 2.8h-2.4z`,
    "",
    GUARDIAN,
  ],
  clock: ["", `${dot(12, 13, 8.5)}M12 8v5l3.5 2M9.5 1.5h5M12 2v2`, GOLD],
  sword: ["M22 2l-1 5-11 10-3-3L17 3z", "M4.5 12.5l7 7M8 16l-5 5", GOLD],
  book: [
    "M11.2 6C8 3.5 5 3.5 1.5 4.5v14c3.5-1 6.5-.5 9.7 2zM12.8 6c3.2-2.5 6.2-2.5 9.7-1.5v14c-3.5-1-6.5-.5-9.7 2z",
    "",
    GOLD,
  ],
  potion: [`${FLASK}M11 12v2.5H8.5v2H11V19h2v-2.5h2.5v-2H13V12z`, "", "#b3304f"],
  remedy: ["M2 11h20c0 5-3 8-6 9v2H8v-2c-3-1-6-4-6-9z", "M13 9l6-6", "#2f6e3a"],
  antidote: [`${FLASK}M8 16l3 3 5-5.5-1.4-1.3L11 16l-1.6-1.4z`, "", "#17706e"],
  venom: [`${FLASK}${dot(9.5, 15, 1.5)}${dot(14.5, 15, 1.5)}M10 18.5h4V20h-4z`, "", "#5c6410"],
  ether: [`${FLASK}M12 11.5l3 4.3-3 4.2-3-4.2z`, "", "#23609c"],
  herb: ["M21 3C9 3 3 9 7 17c8 4 14-2 14-14z", "M3 21l6-6", "#2f6e3a"],
  scroll: [
    "M7 3h13a2.5 2.5 0 010 5h-2v11a2.5 2.5 0 01-2 2H4a2.5 2.5 0 010-5h2V5zM9 8v1.5h6V8zM9 12v1.5h6V12z",
    "",
    "#9a4d0b",
  ],
  wand: ["M16 1l1.8 5.2L23 8l-5.2 1.8L16 15l-1.8-5.2L9 8l5.2-1.8z", "M3 21l10-10", "#7a3f9e"],
  sun: [dot(12, 12, 5), "M12 1v3M12 20v3M1 12h3M20 12h3M4 4l2 2M18 18l2 2M4 20l2-2M18 6l2-2", "#9a4d0b"],
  moon: ["M21 15A10 10 0 119 2.5 8.5 8.5 0 0021 15z", "", "#7a3f9e"],
  star: ["M12 1l3 7.5 8 .5-6.2 5.2 2 7.8-6.8-4.3L5.2 22l2-7.8L1 9l8-.5z", "", "#2f6e3a"],
  drop: ["M12 1c3 5 7.5 9 7.5 14a7.5 7.5 0 01-15 0C4.5 10 9 6 12 1z", "", "#23609c"],
  flame: [
    "M12 0c1 4 6 6 5 11l-1 3H8C5 10 8 8 8 5l2 2c1-2 2-4 2-7zM4 15h16l-3 4h-3v2h3v2H7v-2h3v-2H7z",
    "",
    "#b4470a",
  ],
  bowl: ["M4 15h16l-3 4h-3v2h3v2H7v-2h3v-2H7z", "", "#4d463d"],
};

const INK = "#fff8e8";
const paths = new Map<Figure, [Path2D, Path2D]>();

export const colorOf = (figure: Figure): string => ART[figure][2];

/** The figure on its disc. The size comes from --size. */
export function token(figure: Figure): TemplateResult {
  const [fill, lines, color] = ART[figure];
  return html`<svg class="token" viewBox="-5 -5 34 34" aria-hidden="true">
    <circle cx="12" cy="12" r="16.5" fill=${color}></circle>
    <path d=${fill} fill=${INK} fill-rule="evenodd"></path>
    <path
      d=${lines}
      fill="none"
      stroke=${INK}
      stroke-width="1.8"
      stroke-linecap="round"
      stroke-linejoin="round"
    ></path>
  </svg>`;
}

/** The same on a canvas, centred on a point. */
export function paintToken(
  context: CanvasRenderingContext2D,
  figure: Figure,
  [left, top]: readonly [number, number],
  size: number,
  color = colorOf(figure),
): void {
  const [fill, lines] = paths.get(figure) ?? [new Path2D(ART[figure][0]), new Path2D(ART[figure][1])];
  paths.set(figure, [fill, lines]);
  context.save();
  context.translate(left, top);
  context.scale(size / 34, size / 34);
  Object.assign(context, {
    fillStyle: color,
    strokeStyle: INK,
    lineWidth: 1.6,
    lineCap: "round",
    lineJoin: "round",
  });
  context.beginPath();
  context.arc(0, 0, 16.5, 0, 2 * Math.PI);
  context.fill();
  context.stroke();
  context.translate(-12, -12);
  context.fillStyle = INK;
  context.fill(fill, "evenodd");
  context.stroke(lines);
  context.restore();
}
