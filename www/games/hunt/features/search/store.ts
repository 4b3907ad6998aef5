// What a player has chosen and ticked off in their searches. It is theirs, whatever scenario shows.

import * as v from "valibot";
import type { Walk } from "#engine/hunt/bingo_book.js";
import type { Cell } from "../../../../kit/canvas/camera.ts";
import { isSame } from "../../../../kit/history.ts";
import { reverted, type WorkKind } from "../../../../kit/player-data.ts";
import { checked, listOf, shortText, whole } from "../../../../kit/shape.ts";

export interface MapSearch {
  /** When it last changed, in milliseconds since 1970. */
  at: number;
  /** Where the searchers come in, if the player said. */
  entry?: Cell | undefined;
  /** Only once something is ticked off. Walks past `searchers` are of people who have left. */
  progress?: { searchers: number; walks: Walk[] } | undefined;
}

export interface Searches {
  /** For a search not yet begun. */
  searchers?: number | undefined;
  maps: [name: string, search: MapSearch][];
  /** How far the player got along the route that somebody last sent them. */
  followed?: { route: string; done: number; at: number } | undefined;
}

/** Ticks older than this were most likely for an earlier Nukenin. */
export const STALE_MS = 30 * 60_000;

export function withSearch(data: Searches, map: string, change: Partial<MapSearch>): Searches {
  const maps = new Map(data.maps);
  return { ...data, maps: [...maps.set(map, { ...maps.get(map), ...change, at: Date.now() })] };
}

const cell = v.object({ x: whole(0), y: whole(0) });
const walk = v.pipe(
  v.object({ cells: v.array(cell), done: whole(0) }),
  v.check(({ cells, done }) => done < cells.length),
);
const search = v.object({
  at: whole(0),
  entry: v.optional(cell),
  progress: v.optional(v.object({ searchers: whole(1), walks: v.pipe(v.array(walk), v.nonEmpty()) })),
});
const searches = v.object({
  searchers: v.optional(whole(1)),
  maps: listOf(v.tuple([shortText(), search]), 5000),
  followed: v.optional(v.object({ route: v.string(), done: whole(0), at: whole(0) })),
});

export const SEARCHES: WorkKind<Searches> = {
  name: "searches",
  version: 1,
  empty: () => ({ maps: [] }),
  read: (stored) => checked(searches, stored, "searches"),
  merge(mine, theirs) {
    const oldestFirst = [...theirs.maps, ...mine.maps].sort(([, a], [, b]) => a.at - b.at);
    const isTheirsNewer = (theirs.followed?.at ?? 0) > (mine.followed?.at ?? 0);
    return {
      searchers: mine.searchers ?? theirs.searchers,
      maps: [...new Map(oldestFirst)],
      followed: isTheirsNewer ? theirs.followed : mine.followed,
    };
  },
  revert(newest, to, from) {
    const maps = new Map(newest.maps);
    const undated = (searches: Searches, map: string): MapSearch => ({
      ...searches.maps.find(([name]) => name === map)?.[1],
      at: 0,
    });
    for (const map of maps.keys()) {
      const search = reverted(undated(newest, map), undated(to, map), undated(from, map));
      // Ticks that come back are wanted now, however old they are.
      if (!isSame(search, undated(newest, map))) maps.set(map, { ...search, at: Date.now() });
    }
    return { ...reverted(newest, to, from), maps: [...maps] };
  },
};
