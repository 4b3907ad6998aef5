// The colours of each region's maps, and what grows there.

export interface Palette {
  ground: string;
  /** What is blocked. */
  wild: string;
  cliff: string;
  leaf: string;
  stone: string;
  water: string;
  /** Sand along a shore. */
  shore: string;
  ink: string;
  /** Round trees and hills. */
  outline: string;
  /** Laid thinly over a colour, for its sunlit and its shaded side. */
  light: string;
  shade: string;
  /** Patches on the ground. */
  mottle: [pale: string, deep: string];
}

export type Plant = "oak" | "pine" | "palm";
export type Height = "hill" | "peak" | "mesa";

export interface Region {
  /** The first is the commoner. */
  plants: [Plant, Plant];
  height: Height;
  /** About this share of what is blocked is drawn as wood. */
  wooded: number;
  isDry?: boolean;
}

/** Ground, wild, cliff, leaf and stone; by day, then by night. */
const REGIONS: Record<string, Region & { colours: [string, string] }> = {
  prt: {
    plants: ["oak", "oak"],
    height: "hill",
    wooded: 0.66,
    colours: ["#e6e9b8 #aebd84 #d3b583 #7ea558 #c3c98f", "#35503f #182b26 #5a4f3a #3f7551 #2f4a3c"],
  },
  moc: {
    plants: ["palm", "palm"],
    height: "mesa",
    wooded: 0.2,
    isDry: true,
    colours: ["#f7e4b4 #dfb981 #cd9566 #8ba653 #e2a873", "#554a56 #272033 #85543f #4f8060 #7a5046"],
  },
  pay: {
    plants: ["pine", "oak"],
    height: "peak",
    wooded: 0.8,
    colours: ["#d9e5b9 #8fae86 #c4ab84 #54895f #b3bda0", "#2c4c43 #122625 #514b3c #2f6b55 #38504d"],
  },
  gef: {
    plants: ["oak", "pine"],
    height: "peak",
    wooded: 0.45,
    colours: ["#e0e7cd #adb5ac #c2b0a6 #689b7e #c9c6cf", "#364b53 #1b2333 #544b5a #38706a #4b526e"],
  },
  mjo: {
    plants: ["pine", "pine"],
    height: "peak",
    wooded: 0.3,
    colours: ["#e5e2c6 #b3b09a #c0a688 #668d63 #d2cab8", "#414a48 #1e2429 #5a4e44 #3b6553 #525a66"],
  },
};
const UNKNOWN: (typeof REGIONS)[string] = {
  plants: ["oak", "pine"],
  height: "hill",
  wooded: 0.5,
  colours: ["#ece3c4 #c0b78f #ccac80 #88a066 #d5c9a2", "#47483c #22241f #5c4d3b #4c7050 #45483a"],
};
const DAY = {
  water: "#9cc9d6",
  shore: "#f3e6bb",
  ink: "#54432b",
  outline: "#43391f",
  light: "#fffbe0",
  shade: "#39431c",
  mottle: ["#fffbe040", "#8a8a2a1a"] as Palette["mottle"],
};
const NIGHT = {
  water: "#23506e",
  shore: "#6a6a52",
  ink: "#cdbd92",
  outline: "#0a1312",
  light: "#bfe3d0",
  shade: "#030a12",
  mottle: ["#bfe3d00c", "#030a1220"] as Palette["mottle"],
};

const entryOf = (map: string): typeof UNKNOWN => REGIONS[map.slice(0, 3)] ?? UNKNOWN;

export const regionOf: (map: string) => Region = entryOf;

export function paletteOf(map: string, dark: boolean): Palette {
  const [ground = "", wild = "", cliff = "", leaf = "", stone = ""] =
    entryOf(map).colours[dark ? 1 : 0].split(" ");
  return { ground, wild, cliff, leaf, stone, ...(dark ? NIGHT : DAY) };
}
