// Brings over what the first release kept in Chances: the counter or the last S, and the tally.
import * as v from "valibot";
import {
  attemptAfter,
  editDiary,
  oddsLimits,
  type Sighting,
  serverMinutes,
} from "#engine/hunt/bingo_book.js";
import type { PlayerData } from "../../../../kit/player-data.ts";
import { anyObject, whole } from "../../../../kit/shape.ts";
import { releasedWork } from "../../../../shell/work/released.ts";
import { EARLIEST, isCredible, LATEST } from "./server-clock.ts";
import { perRank, type StoredDiary, sharedSettings } from "./stored.ts";

export function bringOver(data: PlayerData<StoredDiary>): void {
  const work = v.safeParse(v.object({ views: v.object({ odds: anyObject }) }), releasedWork("hunt"));
  if (!work.success || data.value.cameOver !== undefined || !isCredible(Date.now())) return;
  const { odds } = work.output.views;
  const most = oddsLimits().sightings;
  const schema = v.object({
    ...sharedSettings(),
    pity: v.optional(whole(0, 1000)),
    lastS: v.optional(whole(EARLIEST, LATEST)),
    from: v.optional(whole(EARLIEST, LATEST)),
    seen: v.optional(perRank(most)),
    misses: v.optional(whole(0, most), 0),
  });
  // Chances says what is wrong with unsound inputs, when their scenario is opened.
  const inputs = v.safeParse(schema, odds);
  if (!inputs.success) return;
  const { pity, lastS, from, seen, misses, ...settings } = inputs.output;
  const now = serverMinutes(Date.now(), settings.zone);
  const known: Sighting[] = [];
  if (lastS !== undefined) {
    known.push({ at: lastS, kind: "spawn", rank: "S", forced: attemptAfter(lastS - 1) !== lastS });
  } else if (pity !== undefined) {
    // A counter had no time of its own, and was shown as the present one.
    known.push({ at: Math.min(from ?? now, now), kind: "count", pity });
  }
  data.update((diary) => ({
    ...diary,
    book: editDiary(diary.book, { added: { sightings: known } }),
    settings: { ...settings, ...diary.settings },
    undated: seen || misses ? { spawns: seen ?? { C: 0, B: 0, A: 0, S: 0 }, misses } : diary.undated,
    cameOver: JSON.stringify(odds),
  }));
}
