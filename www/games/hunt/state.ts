// All that the hunt's views keep beside the engine's own save. It is never changed in place.
import type { Formation, Place, Rank } from "#engine/hunt/bingo_book.js";

export const RANKS = ["C", "B", "A", "S"] as const satisfies Rank[];

/** Simulated minutes a real second; the first is real time. */
export const SPEEDS = [1 / 60, 1, 10, 60, 360, 1440] as const;

/** The Nukenin that the party stands around, and where it dies. */
export interface Target {
  rank: Rank;
  death: Place;
}

/** The `hunt` view aims at its latest Nukenin; `split` at one of the player's choice. */
export type Stage = "hunt" | "split";

export const LOG_KINDS = ["spawn", "miss", "blocked", "defeat"] as const;
export const LOG_TAGS = ["pity", "forced", "unpaid"] as const;
export const LOG_LIMIT = 200;
export const TOTALS_LIMIT = 100;

export interface LogEntry {
  at: number;
  kind: (typeof LOG_KINDS)[number];
  rank?: Rank;
  announcement?: string;
  tags?: (typeof LOG_TAGS)[number][];
}

export interface Total {
  name: string;
  certificates: number;
  zeny: number;
}

export interface Pace {
  /** An index into SPEEDS. */
  speed: number;
  /** Defeat each Nukenin after `killMinutes`, instead of pausing at its spawn. */
  auto: boolean;
  killMinutes: number;
}

export interface HuntState {
  /** The party as last edited. It travels from there to each target. */
  formation: Formation;
  solo: boolean;
  killer: string;
  hunt: Target;
  split: Target;
  /** Newest first. */
  log: LogEntry[];
  totals: Total[];
}
