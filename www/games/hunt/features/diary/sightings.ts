// Looking through a diary's lists. The engine changes and merges them.
import type { DiaryEntries, Sighting, Win } from "#engine/hunt/bingo_book.js";

/** In order of time, with no two equal. */
export type Sightings = readonly Sighting[];

/** Every field, nested ones too, so that the order in which an entry has them does not count. */
const FIELDS = "at kind rank map forced pity winner ours present cells death members name x y online".split(
  " ",
);

const keyOf = (entry: Sighting | Win): string => JSON.stringify(entry, FIELDS);

export function without<Entry extends Sighting | Win>(
  list: readonly Entry[],
  others: readonly Entry[],
): Entry[] {
  const keys = new Set(others.map(keyOf));
  return list.filter((entry) => !keys.has(keyOf(entry)));
}

/** Whether it tells what became of a scheduled attempt. */
export const isOfAttempt = (sighting: Sighting): boolean =>
  sighting.kind === "spawn" ? !sighting.forced : sighting.kind === "miss" || sighting.kind === "blocked";

export const countOf = ({ sightings, wins }: DiaryEntries): number => sightings.length + wins.length;

export function between({ sightings, wins }: DiaryEntries, from: number, until = Infinity): DiaryEntries {
  const isWithin = ({ at }: Sighting | Win): boolean => at >= from && at <= until;
  return { sightings: sightings.filter(isWithin), wins: wins.filter(isWithin) };
}
