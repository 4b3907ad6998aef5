// What a player has chosen and ticked off in their searches. It is theirs, whatever scenario shows.

import * as v from "valibot";
import type { Walk } from "#engine/hunt/bingo_book.js";
import type { Cell } from "../../../../kit/canvas/camera.ts";
import { isSame } from "../../../../kit/history.ts";
import { reverted, type WorkKind } from "../../../../kit/player-data.ts";
import { checked, listOf, shortText, whole } from "../../../../kit/shape.ts";
import type { Payload } from "../../../../shell/payload.ts";
import type { Quarry } from "../../model/places.ts";
import { RANKS } from "../../model/state.ts";
import { readOrders } from "./link.ts";

export interface MapSearch {
  /** When it last changed, in milliseconds since 1970, as every `at` here but the quarry's. */
  at: number;
  quarry?: Quarry | undefined;
  /** Where the searchers come in, if the player said. */
  entry?: Cell | undefined;
  /** Only once something is ticked off. Walks past `searchers` are of people who have left. */
  progress?: { searchers: number; walks: Walk[] } | undefined;
}

/** The orders that somebody sent the player, and their own route among them. */
export interface Mine {
  at: number;
  link: Payload;
  /** Which of the link's routes, once they have said. */
  pick?: number | undefined;
  isClosed?: boolean | undefined;
}

type Ticks = Record<string, { done: number; at: number }>;

export interface Searches {
  /** For a search not yet begun. */
  searchers?: number | undefined;
  /** Which searcher of their own plans the player follows. */
  own?: number | undefined;
  maps: [name: string, search: MapSearch][];
  mine?: Mine | undefined;
  /** The name that they last picked in a link. */
  name?: string | undefined;
  /** How far they got along each route that came by a link. */
  ticks: Ticks;
}

/** A whole day of hourly Nukenins, twice. */
const MAX_ROUTES = 48;

export function withSearch(data: Searches, map: string, change: Partial<MapSearch>): Searches {
  const maps = new Map(data.maps);
  return { ...data, maps: [...maps.set(map, { ...maps.get(map), ...change, at: Date.now() })] };
}

const oldestFirst = <T extends { at: number }>(entries: [string, T][]): [string, T][] =>
  entries.toSorted(([, a], [, b]) => a.at - b.at);

export function withTicks(data: Searches, route: string, done: number): Searches {
  const others = oldestFirst(Object.entries(data.ticks)).slice(1 - MAX_ROUTES);
  return { ...data, ticks: { ...Object.fromEntries(others), [route]: { done, at: Date.now() } } };
}

const cell = v.object({ x: whole(0), y: whole(0) });
const walk = v.pipe(
  v.object({ cells: v.array(cell), done: whole(0) }),
  v.check(({ cells, done }) => done < cells.length),
);
const search = v.object({
  at: whole(0),
  quarry: v.optional(v.object({ at: whole(0), rank: v.optional(v.picklist(RANKS)) })),
  entry: v.optional(cell),
  progress: v.optional(v.object({ searchers: whole(1), walks: v.pipe(v.array(walk), v.nonEmpty()) })),
});
const tick = { done: whole(0), at: whole(0) };
const searches = v.object({
  searchers: v.optional(whole(1)),
  own: v.optional(whole(0)),
  maps: listOf(v.tuple([shortText(), search]), 5000),
  mine: v.optional(
    v.object({
      at: whole(0),
      link: v.object({ version: whole(1), value: v.unknown() }),
      pick: v.optional(whole(0)),
      isClosed: v.optional(v.boolean()),
    }),
  ),
  name: v.optional(shortText()),
  ticks: v.optional(v.record(v.string(), v.object(tick)), {}),
  /** Version 1 kept the ticks of one route. */
  followed: v.optional(v.object({ route: v.string(), ...tick })),
});

function read(stored: unknown): Searches {
  const { followed, ...data } = checked(searches, stored, "searches");
  if (data.mine) readOrders(data.mine.link);
  return followed ? { ...data, ticks: { [followed.route]: { done: followed.done, at: followed.at } } } : data;
}

export const SEARCHES: WorkKind<Searches> = {
  name: "searches",
  version: 2,
  empty: () => ({ maps: [], ticks: {} }),
  read,
  merge: (mine, theirs) => ({
    searchers: mine.searchers ?? theirs.searchers,
    own: mine.own ?? theirs.own,
    name: mine.name ?? theirs.name,
    maps: [...new Map(oldestFirst([...theirs.maps, ...mine.maps]))],
    mine: (theirs.mine?.at ?? 0) > (mine.mine?.at ?? 0) ? theirs.mine : mine.mine,
    ticks: Object.fromEntries(oldestFirst([theirs.ticks, mine.ticks].flatMap(Object.entries))),
  }),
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
    const ticks = reverted(newest.ticks, to.ticks, from.ticks);
    return { ...reverted(newest, to, from), maps: [...maps], ticks };
  },
};
