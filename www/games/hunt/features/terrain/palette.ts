// The colours of each region's maps.

export interface Palette {
  ground: string;
  /** What is blocked. */
  rock: string;
  leaf: string;
  water: string;
  ink: string;
}

/** World, rock and leaf; by day, then by night. */
const REGIONS: Record<string, [string, string]> = {
  prt: ["#dde6b4 #c9c39a #7fa35a", "#39452c #22261b #64874a"],
  moc: ["#f4dfae #d9b98a #9aa65c", "#54462b #2d2418 #7d8849"],
  pay: ["#c9dcb0 #a9b98f #55875a", "#2e4430 #1a251b #4d8055"],
  gef: ["#d8e0cb #bcb9b4 #6c9678", "#37433d #232328 #5a8268"],
  mjo: ["#dcdcc4 #b7b0a0 #6b8c66", "#40423a #242321 #5c7d58"],
};
const UNKNOWN: [string, string] = ["#e9dfc2 #cbbd9b #8a9a66", "#453e30 #26221b #6e7d52"];

export function paletteOf(map: string, dark: boolean): Palette {
  const [ground = "", rock = "", leaf = ""] = (REGIONS[map.slice(0, 3)] ?? UNKNOWN)[dark ? 1 : 0].split(" ");
  return { ground, rock, leaf, water: dark ? "#2c4a5c" : "#acd0dc", ink: dark ? "#b3a584" : "#5b4a32" };
}
