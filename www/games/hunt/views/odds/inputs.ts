// What the player has told this view. Links and storage hold what differs from the defaults.
import * as v from "valibot";
import { huntLimits, oddsLimits, type PerRank, type Rank } from "#engine/odds/bingo_book.js";
import { anyObject, checked, damaged, listOf, shortText, whole } from "../../../../kit/shape.ts";
import { RANKS } from "../../state.ts";
import { EARLIEST, LATEST, wallTime } from "./server-clock.ts";

export const MAX_TARGET = 2 ** 32 - 1;
/** Error bars need this many batches of a day or more. */
export const MIN_DAYS = 20;

export interface Inputs {
  pity: number;
  /** Takes the place of `pity` unless null. Times are on the server's clock. */
  lastS: number | null;
  /** Where the forecast starts; null follows the real clock. */
  from: number | null;
  zone: string;
  killMinutes: PerRank<number>;
  partySize: number;
  /** From 1; 0 is the average member. */
  place: number;
  ranks: Rank[];
  firstHour: number;
  /** Not played itself. The same as `firstHour` means all day. */
  endHour: number;
  winPercent: number;
  targetCertificates: number;
  targetZeny: number;
  seen: PerRank<number>;
  misses: number;
  countsMisses: boolean;
  days: number;
}

/** Links leave these out, so changing one changes what old links show. */
export const DEFAULTS: Inputs = {
  pity: 0,
  lastS: null,
  from: null,
  zone: "America/Sao_Paulo",
  killMinutes: { C: 0, B: 0, A: 0, S: 0 },
  partySize: 3,
  place: 0,
  ranks: [...RANKS],
  firstHour: 19,
  endHour: 0,
  winPercent: 50,
  targetCertificates: 1000,
  targetZeny: 10_000_000,
  seen: { C: 0, B: 0, A: 0, S: 0 },
  misses: 0,
  countsMisses: false,
  days: 1_000_000,
};

function perRank(max: number) {
  const count = whole(0, max);
  return v.object({ C: count, B: count, A: count, S: count });
}

function isZone(zone: string): boolean {
  try {
    wallTime(0, zone);
    return true;
  } catch {
    return false;
  }
}

/** Throws if `saved` is unsound. */
export function readInputs(saved: unknown): Inputs {
  const { members, killMinutes } = huntLimits();
  const { days, sightings } = oddsLimits();
  const schema = v.object({
    pity: whole(0),
    lastS: v.nullable(whole(0, LATEST)),
    from: v.nullable(whole(EARLIEST, LATEST)),
    zone: v.pipe(shortText(64), v.check(isZone)),
    killMinutes: perRank(killMinutes),
    partySize: whole(1, members),
    place: whole(0, members),
    ranks: listOf(v.picklist(RANKS), RANKS.length),
    firstHour: whole(0, 23),
    endHour: whole(0, 23),
    winPercent: v.pipe(
      v.number(),
      v.minValue(0),
      v.maxValue(100),
      v.transform((percent) => Number(percent.toFixed(2))),
    ),
    targetCertificates: whole(0, MAX_TARGET),
    targetZeny: whole(0, MAX_TARGET),
    seen: perRank(sightings),
    misses: whole(0, sightings),
    countsMisses: v.boolean(),
    days: whole(MIN_DAYS, days),
  });
  const given = Object.entries(checked(anyObject, saved ?? {}, "odds")).filter(([, value]) => value != null);
  const inputs = checked(schema, { ...DEFAULTS, ...Object.fromEntries(given) }, "odds");
  if (inputs.place > inputs.partySize) throw damaged("odds.place");
  return inputs;
}

export function changedInputs(inputs: Inputs): Partial<Inputs> {
  const differs = ([key, value]: [string, unknown]): boolean =>
    JSON.stringify(value) !== JSON.stringify(DEFAULTS[key as keyof Inputs]);
  return Object.fromEntries(Object.entries(inputs).filter(differs));
}
