// A diary is a set of sightings, so merging is a union: the same in any order, and however often.
import type { Rank, Sighting } from "#engine/hunt/bingo_book.js";
import { damaged } from "../../../../kit/shape.ts";
import { EARLIEST, LATEST } from "./server-clock.ts";

/** In order of time, with no two equal. */
export type Sightings = readonly Sighting[];

const PACKED = /^(\d{1,9})(?:([sf])([CBAS])?(?::([\w@#-]{1,32}))?|(m)|(b)|d([CBAS])|n(\d{1,4}))$/;

function codeOf(sighting: Sighting): string {
  switch (sighting.kind) {
    case "spawn":
      return `${sighting.forced ? "f" : "s"}${sighting.rank ?? ""}${sighting.map ? `:${sighting.map}` : ""}`;
    case "miss":
      return "m";
    case "blocked":
      return "b";
    case "defeat":
      return `d${sighting.rank}`;
    case "count":
      return `n${sighting.pity}`;
  }
}

const keyOf = (sighting: Sighting): string => sighting.at + codeOf(sighting);

export function union(...lists: (readonly Sighting[])[]): Sightings {
  const byKey = new Map(lists.flat().map((sighting) => [keyOf(sighting), sighting]));
  return [...byKey].sort(([a, x], [b, y]) => x.at - y.at || (a < b ? -1 : 1)).map(([, sighting]) => sighting);
}

export function without(sightings: readonly Sighting[], others: readonly Sighting[]): Sightings {
  const keys = new Set(others.map(keyOf));
  return sightings.filter((sighting) => !keys.has(keyOf(sighting)));
}

/** Whether it tells what became of a scheduled attempt. */
export const isOfAttempt = (sighting: Sighting): boolean =>
  sighting.kind === "spawn" ? !sighting.forced : sighting.kind === "miss" || sighting.kind === "blocked";

/** Version 1: a word for each, which begins with the minutes since the one before. `60sC:prt_fild02 9dC 51m`. */
export const pack = (sightings: Sightings): string =>
  sightings
    .map((sighting, index) => sighting.at - (sightings[index - 1]?.at ?? 0) + codeOf(sighting))
    .join(" ");

export function unpack(packed: string): Sightings {
  let at = 0;
  const read = (word: string, index: number): Sighting => {
    const [, minutes, spawn, rank, map, miss, blocked, defeated, pity] = PACKED.exec(word) ?? [];
    at += Number(minutes);
    if (!(at >= EARLIEST && at <= LATEST)) throw damaged(`sightings.${index}`);
    if (miss || blocked) return { at, kind: miss ? "miss" : "blocked" };
    if (defeated) return { at, kind: "defeat", rank: defeated as Rank };
    if (pity) return { at, kind: "count", pity: Number(pity) };
    return {
      at,
      kind: "spawn",
      ...(rank && { rank: rank as Rank }),
      ...(map && { map: map.toLowerCase() }),
      ...(spawn === "f" && { forced: true }),
    };
  };
  return union((packed.match(/\S+/g) ?? []).map(read));
}
