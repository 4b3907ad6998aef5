// What the player has told this view. Links and storage hold what differs from the defaults.
import { huntLimits, oddsLimits, type PerRank, type Rank } from "#engine/odds/bingo_book.js";
import {
  asChoice,
  asFlag,
  asList,
  asNumber,
  asRecord,
  asText,
  asWhole,
  damaged,
} from "../../../../kit/shape.ts";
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

type Check<T> = (value: unknown, what: string) => T;

const whole =
  (min: number, max: number): Check<number> =>
  (value, what) =>
    asWhole(value, what, min, max);

const perRank =
  (max: number): Check<PerRank<number>> =>
  (value, what) => {
    const of = (rank: Rank): number => asWhole(asRecord(value, what)[rank], what, 0, max);
    return { C: of("C"), B: of("B"), A: of("A"), S: of("S") };
  };

function asZone(value: unknown, what: string): string {
  try {
    const zone = asText(value, what, 64);
    wallTime(0, zone);
    return zone;
  } catch {
    throw damaged(what);
  }
}

/** Throws if `saved` is unsound. */
export function readInputs(saved: unknown): Inputs {
  const { members, killMinutes } = huntLimits();
  const { days, sightings } = oddsLimits();
  const checks: { [Key in keyof Inputs]: Check<Inputs[Key]> } = {
    pity: whole(0, Number.MAX_SAFE_INTEGER),
    lastS: whole(0, LATEST),
    from: whole(EARLIEST, LATEST),
    zone: asZone,
    killMinutes: perRank(killMinutes),
    partySize: whole(1, members),
    place: whole(0, members),
    ranks: (value, what) => asList(value, what, RANKS.length).map((rank) => asChoice(rank, what, RANKS)),
    firstHour: whole(0, 23),
    endHour: whole(0, 23),
    winPercent: (value, what) => Number(asNumber(value, what, 0, 100).toFixed(2)),
    targetCertificates: whole(0, MAX_TARGET),
    targetZeny: whole(0, MAX_TARGET),
    seen: perRank(sightings),
    misses: whole(0, sightings),
    countsMisses: asFlag,
    days: whole(MIN_DAYS, days),
  };
  const given = asRecord(saved ?? {}, "odds");
  const read = Object.entries(checks)
    .filter(([key]) => given[key] !== undefined && given[key] !== null)
    .map(([key, check]) => [key, check(given[key], `odds.${key}`)]);
  const inputs: Inputs = { ...DEFAULTS, ...Object.fromEntries(read) };
  if (inputs.place > inputs.partySize) throw damaged("odds.place");
  return inputs;
}

export function changedInputs(inputs: Inputs): Partial<Inputs> {
  const differs = ([key, value]: [string, unknown]): boolean =>
    JSON.stringify(value) !== JSON.stringify(DEFAULTS[key as keyof Inputs]);
  return Object.fromEntries(Object.entries(inputs).filter(differs));
}
