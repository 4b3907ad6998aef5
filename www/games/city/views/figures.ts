// The fighters' silhouettes: SVG paths in a box 100 high, with the feet at (0, 0).
import type { CityFighter, CitySetup } from "../engine.ts";

const disc = (x: number, y: number, r: number): string =>
  `M${x - r} ${y}a${r} ${r} 0 1 1 ${2 * r} 0a${r} ${r} 0 1 1 ${-2 * r} 0z`;

const STOCKY = "M-13-52h26l14 20-7 5-8-10 1 15 6 22H7L0-17-7 0h-12l6-22 1-15-8 10-7-5z";

/** Faces right, towards the enemies. */
export const PLAYER_FIGURE = `${disc(2, -87, 11)}M-8-91l-15-4 5 6-6 6 16-2zM-10-73H12l22 5 2-3 8 2-2 10-31-3-1 19 15 17 3 26H15l-3-21L0-31l-10 13-8 18h-14l11-25 11-18-1-17-8 8 10 5-4 7-17-10z`;

const ENEMIES: Record<string, { figure: string; colour: string }> = {
  Saibaman: {
    figure: `${STOCKY}M0-100c6 12 20 15 20 30 0 21-40 21-40 0 0-15 14-18 20-30z`,
    colour: "--sprout",
  },
  "Cell Jr.": { figure: `${STOCKY}M-20-100l14 17H6l14-17-3 30c0 21-34 21-34 0z`, colour: "--imp" },
  Robô: {
    figure: `${disc(0, -95, 5)}M-2-92h4v10h15v25h-34v-25h15zM-26-53h52v28h-7v-19h-3V0H4v-18h-8V0h-12v-44h-3v19h-7z`,
    colour: "--steel",
  },
  Krillin: {
    figure: `${disc(0, -80, 17)}M-15-61h30l16 23-8 6-9-11 1 15 8 28H8L0-21-8 0h-15l8-28 1-15-9 11-8-6z`,
    colour: "--boss",
  },
};

export const enemyFigure = (enemy: string): string => ENEMIES[enemy]?.figure ?? STOCKY;

/** The name of a CSS variable. */
export function colourOf(setup: CitySetup, { side, index }: CityFighter): string {
  if (side === "players") return `--player-${index}`;
  return ENEMIES[setup.enemies[index]?.enemy ?? ""]?.colour ?? "--steel";
}
