// The part of the world that a map's name places it in.
import type { Lang } from "../../../../kit/language.ts";
import { SEARCH_TEXTS } from "./texts.ts";

const REGIONS = ["prt", "moc", "pay", "gef", "mjolnir"] as const;
export type Region = (typeof REGIONS)[number];

/** Changed rules can name a map of any other. */
export const regionOf = (map: string): Region | undefined =>
  REGIONS.find((region) => map.startsWith(`${region}_`));

export function regionName(lang: Lang, map: string): string | undefined {
  const region = regionOf(map);
  return region && SEARCH_TEXTS[lang].regions[region];
}
