// All that the hunt's views keep beside the engine's own save. It is never changed in place.
import type { Member, Party, Place, Rank, Share } from "#engine/hunt/bingo_book.js";
import type { Cell } from "../../../kit/canvas/camera.ts";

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

/** Where a member stands. */
export interface Spot extends Cell {
  /** Only if the player named it. Without one, the member is on the Nukenin's map, whichever that is. */
  map?: string;
  /** Only if the page chose the cell: the one it wanted, before looking for open ground. */
  example?: Cell;
}

/** One party serves both views, but each has its own cells: nothing done in one moves the other's. */
export interface Hunter extends Record<Stage, Spot> {
  /** Follows the member through renames, reorders and undo. It is not stored. */
  id: number;
  name: string;
  online: boolean;
  /** Their place around `anchor`, from which they travel to each new spawn. */
  formation: Spot;
}

export const LOG_KINDS = ["spawn", "miss", "blocked", "defeat"] as const;
export const LOG_TAGS = ["pity", "forced", "unpaid"] as const;
/** 31 days with an attempt and a kill in every hour. */
export const LOG_LIMIT = 1500;
export const TOTALS_LIMIT = 100;

export interface LogEntry {
  at: number;
  kind: (typeof LOG_KINDS)[number];
  rank?: Rank;
  announcement?: string;
  tags?: (typeof LOG_TAGS)[number][];
  /** Of the outcome that was drawn, under the rules of that moment. */
  chance?: number;
}

export type Receipt = Pick<Share, "name" | "certificates" | "zeny">[];

/** The kill of the hunt's latest Nukenin. */
export interface Payment {
  at: number;
  /** Only once the party or the rules have changed. Until then, the state is that very kill. */
  receipt?: Receipt;
}

export interface Total {
  name: string;
  certificates: number;
  zeny: number;
  /** They have left the party. A later member of the same name is somebody else. */
  former?: boolean;
}

export interface Pace {
  /** An index into SPEEDS. */
  speed: number;
  /** Keep running at each spawn, instead of pausing there. */
  auto: boolean;
  /** How long the party takes over each Nukenin. */
  killMinutes: number;
}

export interface HuntState {
  partyName: string;
  members: Hunter[];
  solo: boolean;
  killer: string;
  hunt: Target;
  /** Where the hunt's latest Nukenin appeared. */
  spawn: Place;
  anchor: Place;
  split: Target;
  /** The map that `split` last had under each rank. */
  rankMaps: Partial<Record<Rank, string>>;
  /** Newest first. */
  log: LogEntry[];
  totals: Total[];
  /** The Nukenins behind the totals. */
  kills: Record<Rank, number>;
  /** Some were slain before kills were counted. */
  hasOlderKills: boolean;
  /** There is none while the Nukenin lives, or in a snapshot older than version 3. */
  payment: Payment | undefined;
}

export const NO_RECORDS = {
  log: [],
  totals: [],
  kills: { C: 0, B: 0, A: 0, S: 0 },
  hasOlderKills: false,
  payment: undefined,
} satisfies Partial<HuntState>;

/** The party as the engine takes it. */
export function partyOf(state: HuntState, where: Stage | "formation"): Party {
  const usual = where === "formation" ? state.anchor.map : state[where].death.map;
  const member = ({ name, online, [where]: { x, y, map = usual } }: Hunter): Member => ({
    name,
    map,
    x,
    y,
    online,
  });
  return { name: state.partyName, members: state.members.map(member) };
}

/** A member's cell as a spot, which names their map only if it is not `usual`. */
export const spotOf = ({ map, x, y }: Place, usual: string): Spot => ({
  x,
  y,
  ...(map !== usual && { map }),
});
