// The small drawings that are repeated over a map. Each is on a sheet of 40 × 40.
import { oval, type Shape } from "../../../../kit/canvas/shapes.ts";
import type { Height, Palette, Plant } from "./palette.ts";

export type Stamp =
  Plant | Height | "bush" | "boulder" | "tuft" | "flowers" | "dune" | "pebbles" | "ripple" | "compass";

export const SHEET = 40;

/** `tone` picks one of a few shades, so that a wood is not one tree many times. */
export function drawingOf(stamp: Stamp, palette: Palette, tone: number, pen: number): Shape[] {
  const { leaf, stone, cliff, ink, outline, light, shade } = palette;
  const shadow = (across: number, y = 35): Shape => ({
    path: oval(22, y, across, 3),
    fill: shade,
    opacity: 0.22,
  });
  const line = (path: string, stroke = outline, opacity = 0.75): Shape => ({
    path,
    stroke,
    width: 0.8 * pen,
    opacity,
  });
  const solid = (path: string, fill: string, shaded: string, lit: string, edge = path): Shape[] => [
    { path, fill },
    { path, fill: tone === 1 ? light : shade, opacity: tone ? 0.14 : 0 },
    { path: shaded, fill: shade, opacity: 0.26 },
    { path: lit, fill: light, opacity: 0.34 },
    { path: edge, stroke: outline, width: pen },
  ];
  const trunk = (path: string): Shape[] => [
    { path, stroke: outline, width: 2 + 1.6 * pen },
    { path, stroke: "#94703f", width: 2 },
  ];
  switch (stamp) {
    case "oak":
      return [
        shadow(12),
        ...trunk("M20 35V26"),
        ...solid(
          "M12 28a6.5 6.5 0 01-5-11 7 7 0 016-8 8 8 0 0114 0 7 7 0 016 8 6.5 6.5 0 01-5 11q-8 4-16 0z",
          leaf,
          "M12 28q8 4 16 0a6.5 6.5 0 005-11q-1 5-6 4-2 6-9 3-3 3-6 4z",
          "M10 16q0-5 5-5 2-6 8-4-5 1-5 6-5-1-8 3z",
        ),
        line("M13 21q2 2 4 1M22 15q3 1 4-1"),
      ];
    case "pine":
      return [
        shadow(10),
        ...trunk("M20 36V30"),
        ...solid(
          "M20 2q3 7 7 11l-3 0q3 6 7 9l-4 0q3 6 7 8-14 5-28 0 4-2 7-8l-4 0q4-3 7-9l-3 0q4-4 7-11z",
          leaf,
          "M20 2q3 7 7 11l-3 0q3 6 7 9l-4 0q3 6 7 8-6 2-12 2.5z",
          "M19 7l-3 5h2zM18 15l-5 6h4zM16 24l-5 5 5 1z",
        ),
      ];
    case "palm":
      return [
        shadow(9),
        ...trunk("M18 35q0-12 3-20"),
        ...solid(
          "M21 15Q10 13 6 24 3 11 17 11 12 6 6 9 13 0 21 10 26 0 35 7 28 7 25 11 38 11 36 24 32 15 23 15q5 4 4 11-5-4-6-11z",
          leaf,
          "M25 11Q38 11 36 24 32 15 23 15z",
          "M17 11Q12 6 6 9 13 2 20 10z",
        ),
      ];
    case "bush":
      return solid(
        "M11 35a9 9 0 01-4-17 10 10 0 0113-11 10 10 0 0113 11 9 9 0 01-4 17z",
        leaf,
        "M11 35h18a9 9 0 004-17Q29 31 11 35z",
        oval(15, 16, 5, 4),
      );
    case "boulder":
      return solid(
        "M4 32l3-16 11-9 13 5 6 19-15 4z",
        stone,
        "M31 12l6 19-15 4 3-16z",
        "M7 16l11-9 13 5-6 7z",
      );
    case "hill": {
      const edge = "M1 30C8 26 10 14 19 14s11 11 20 16";
      return [
        ...solid(
          `${edge}q-19 4-38 0z`,
          stone,
          "M19 14c9 0 11 11 20 16l-14 2q3-12-6-18z",
          "M9 24q4-9 10-9-5 3-6 9z",
          edge,
        ),
        line("M25 19l-2 3M28 22l-2 4M31 26l-2 3"),
      ];
    }
    case "peak": {
      const edge = tone ? "M1 33l8-13 3 2 8-17 6 11 3-2 10 19" : "M1 33l10-15 3-1 6-12 7 14 3 1 9 13";
      return [
        ...solid(
          `${edge}q-19 4-38 0z`,
          stone,
          "M20 5l7 13 3 0 9 15-17 2 3-8-6-6 2-6z",
          "M20 5l-6 12 4-2 1 4 2-4z",
          edge,
        ),
        line("M20 5l1 10-2 6 6 6-2 5M27 22l2 5M31 25l2 5M11 24l-2 5"),
      ];
    }
    case "mesa": {
      const edge = tone ? "M2 32l7-6 2-13 13-1 2 8 5 1 2 6 6 5" : "M2 32l6-5 3-10 18-1 3 11 7 5";
      const [shaded, lit] = tone
        ? ["M24 12l2 8 5 1 2 6 6 5-16 2-2-19z", "M11 13l13-1-3 3h-10z"]
        : ["M29 16l3 11 7 5-14 2 0-15z", "M11 17l18-1-4 3h-14z"];
      return [
        ...solid(`${edge}q-18 4-37 0z`, stone, shaded, lit, edge),
        line("M15 20l-1 8M19 21v5M28 23l1 6M11 25h3"),
      ];
    }
    case "tuft":
      return [line("M14 26q0-5-4-8M19 26q0-8-1-12M23 26q1-6 5-9", ink, 0.42)];
    case "flowers":
      return [
        line("M13 27v-6M22 29v-6M27 22v-5", ink, 0.35),
        {
          path: oval(13, 19, 2.2) + oval(22, 21, 2.2) + oval(27, 15, 2.2),
          fill: tone ? light : "#dd9a62",
          opacity: 0.85,
        },
      ];
    case "dune":
      return [
        { path: "M22 16q5 8 17 9-10 3-22 2 6-4 5-11z", fill: cliff, opacity: 0.45 },
        line("M1 26q12-1 21-10 5 8 17 9", ink, 0.4),
      ];
    case "pebbles":
      return [
        {
          path: oval(15, 22, 3.5, 2.2) + oval(25, 25, 2.2, 1.5),
          fill: cliff,
          stroke: ink,
          width: 0.6 * pen,
          opacity: 0.5,
        },
      ];
    case "ripple":
      return [line("M5 19q4 4 8 0 4 4 8 0 4 4 8 0M16 26q4 3 7 0 4 3 7 0", light, 0.75)];
    case "compass":
      return [
        { path: oval(20, 24, 9.5), fill: palette.ground, stroke: ink, width: 0.7 * pen },
        {
          path: "M20 9l3 12 12 3-12 3-3 12-3-12-12-3 12-3z",
          fill: palette.ground,
          stroke: ink,
          width: 0.8 * pen,
        },
        { path: "M20 9l3 12-3 3zM35 24l-12 3-3-3zM20 39l-3-12 3-3zM5 24l12-3 3 3z", fill: ink },
        { path: "M18 7V1.5l4 5.5V1.5", stroke: ink, width: pen },
      ];
  }
}
