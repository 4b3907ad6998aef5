// What a scenario tells this view. Links and storage hold only what was given.

import * as v from "valibot";
import { huntLimits, oddsLimits, type PerRank } from "#engine/hunt/bingo_book.js";
import { anyObject, checked, damaged, listOf, whole } from "../../../../kit/shape.ts";
import { EARLIEST, LATEST } from "../../features/diary/server-clock.ts";
import { perRank, type Settings, sharedSettings, USUAL_SETTINGS } from "../../features/diary/stored.ts";
import type { InputsKind } from "../../model/session.ts";
import { RANKS } from "../../model/state.ts";

export const MAX_TARGET = 2 ** 32 - 1;
/** Error bars need this many batches of a day or more. */
export const MIN_DAYS = 20;
const VERSION = 2;

/** A scenario's own starting point and counts, which take the diary's place. Times are the server's. */
export interface Supposed {
  pity?: number | undefined;
  lastS?: number | undefined;
  /** Where the forecast starts, in place of the real clock. */
  from?: number | undefined;
  seen?: PerRank<number> | undefined;
  misses?: number | undefined;
}

export interface Inputs extends Supposed, Omit<Settings, "rules"> {
  partySize: number;
  /** From 1; 0 is the average member. */
  place: number;
  winRates: PerRank<number>;
  targetCertificates: number;
  targetZeny: number;
  days: number;
}

const byRank = (value: (rank: (typeof RANKS)[number]) => number): PerRank<number> =>
  Object.fromEntries(RANKS.map((rank) => [rank, value(rank)])) as unknown as PerRank<number>;

/** Links leave these out, so changing one changes what old links show. The diary's settings do for the rest. */
export const DEFAULTS: Omit<Inputs, keyof Settings> = {
  partySize: 3,
  place: 0,
  winRates: byRank(() => 50),
  targetCertificates: 1000,
  targetZeny: 10_000_000,
  days: 1_000_000,
};

export const NOTHING_SUPPOSED: Supposed = {
  pity: undefined,
  lastS: undefined,
  from: undefined,
  seen: undefined,
  misses: undefined,
};

function schema() {
  const { members } = huntLimits();
  const { days, sightings } = oddsLimits();
  const percent = v.pipe(
    v.number(),
    v.minValue(0),
    v.maxValue(100),
    v.transform((value) => Number(value.toFixed(2))),
  );
  return v.object({
    ...sharedSettings(),
    version: v.optional(v.literal(VERSION)),
    pity: v.optional(whole(0)),
    lastS: v.optional(whole(0, LATEST)),
    from: v.optional(whole(EARLIEST, LATEST)),
    seen: v.optional(perRank(sightings)),
    misses: v.optional(whole(0, sightings)),
    partySize: v.exactOptional(whole(1, members)),
    place: v.exactOptional(whole(0, members)),
    winRates: v.exactOptional(v.object({ C: percent, B: percent, A: percent, S: percent })),
    targetCertificates: v.exactOptional(whole(0, MAX_TARGET)),
    targetZeny: v.exactOptional(whole(0, MAX_TARGET)),
    days: v.exactOptional(whole(MIN_DAYS, days)),
    // Version 1 had one win rate, for the ranks that it listed.
    ranks: v.optional(listOf(v.picklist(RANKS), RANKS.length), [...RANKS]),
    winPercent: v.optional(percent, 50),
  });
}

/** Throws if `saved` is unsound. `cameOver` is the player's own version 1, which the diary now holds. */
function readInputs(saved: unknown, cameOver: string | undefined): Partial<Inputs> {
  if (saved == null) return {};
  const entries = Object.entries(checked(anyObject, saved, "odds")).filter(([, value]) => value != null);
  const { version, ranks, winPercent, ...given } = checked(schema(), Object.fromEntries(entries), "odds");
  if ((given.place ?? 0) > (given.partySize ?? DEFAULTS.partySize)) throw damaged("odds.place");
  if (version === VERSION) return given;
  const winRates = byRank((rank) => (ranks.includes(rank) ? winPercent : 0));
  if (JSON.stringify(saved) === cameOver) {
    const { zone, killMinutes, firstHour, endHour, countsMisses, ...rest } = given;
    return { ...rest, ...NOTHING_SUPPOSED, winRates };
  }
  // It showed the same to every reader: a counter of 0 and the usual settings, where it gave none.
  const { rules, ...usual } = USUAL_SETTINGS;
  return { ...usual, ...(given.lastS === undefined && { pity: 0 }), ...given, winRates };
}

export const oddsInputs = (cameOver: string | undefined): InputsKind<Partial<Inputs>> => ({
  name: "odds",
  read: (saved) => readInputs(saved, cameOver),
  pack: (given) => JSON.parse(JSON.stringify({ version: VERSION, ...given })),
});
