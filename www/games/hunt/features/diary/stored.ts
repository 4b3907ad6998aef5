// The diary as the browser keeps it, version 1.
import * as v from "valibot";
import {
  describeRules,
  huntLimits,
  oddsLimits,
  type PerRank,
  type RulesPatch,
} from "#engine/hunt/bingo_book.js";
import { reverted, type WorkKind } from "../../../../kit/player-data.ts";
import { anyObject, checked, shortText, whole } from "../../../../kit/shape.ts";
import { isZone, SERVER_ZONE } from "./server-clock.ts";
import { pack, type Sightings, union, unpack, without } from "./sightings.ts";

export interface Settings {
  zone: string;
  firstHour: number;
  /** Not played itself. The same as `firstHour` means all day. */
  endHour: number;
  killMinutes: PerRank<number>;
  /** The real server's, as far as the player knows. A scenario's rules never reach them unasked. */
  rules: RulesPatch;
  /** Whether empty attempts are written down as faithfully as spawns. */
  countsMisses: boolean;
}

export const USUAL_SETTINGS: Settings = {
  zone: SERVER_ZONE,
  firstHour: 19,
  endHour: 0,
  killMinutes: { C: 0, B: 0, A: 0, S: 0 },
  rules: {},
  countsMisses: false,
};

/** Counts with no times, which the first release kept in place of a diary. */
export interface Tally {
  spawns: PerRank<number>;
  misses: number;
}

export interface StoredDiary {
  sightings: Sightings;
  /** Those that the player has changed. */
  settings: Partial<Settings>;
  undated?: Tally | undefined;
  /** The first release's inputs, as JSON, once they have been brought over. */
  cameOver?: string | undefined;
}

export function perRank(max: number) {
  const count = whole(0, max);
  return v.object({ C: count, B: count, A: count, S: count });
}

/** The settings that a scenario's odds have too. */
export const sharedSettings = () => ({
  zone: v.exactOptional(v.pipe(shortText(64), v.check(isZone))),
  firstHour: v.exactOptional(whole(0, 23)),
  endHour: v.exactOptional(whole(0, 23)),
  killMinutes: v.exactOptional(perRank(huntLimits().killMinutes)),
  countsMisses: v.exactOptional(v.boolean()),
});

function read(stored: unknown): StoredDiary {
  const most = oddsLimits().sightings;
  const rules = v.pipe(
    anyObject,
    v.transform((patch) => describeRules(patch).changes),
  );
  const schema = v.object({
    sightings: v.pipe(v.string(), v.transform(unpack)),
    settings: v.object({ ...sharedSettings(), rules: v.exactOptional(rules) }),
    undated: v.optional(v.object({ spawns: perRank(most), misses: whole(0, most) })),
    cameOver: v.optional(v.string()),
  });
  return checked(schema, stored, "diary");
}

export const STORED_DIARY: WorkKind<StoredDiary> = {
  name: "diary",
  version: 1,
  empty: () => ({ sightings: [], settings: {} }),
  pack: (diary) => ({ ...diary, sightings: pack(diary.sightings) }),
  read,
  merge: (mine, theirs) => ({
    sightings: union(mine.sightings, theirs.sightings),
    settings: { ...theirs.settings, ...mine.settings },
    undated: mine.undated ?? theirs.undated,
    cameOver: mine.cameOver ?? theirs.cameOver,
  }),
  revert(newest, to, from) {
    const [added, removed] = [without(from.sightings, to.sightings), without(to.sightings, from.sightings)];
    return {
      ...reverted(newest, to, from),
      sightings: union(without(newest.sightings, added), removed),
      settings: reverted(newest.settings, to.settings, from.settings),
    };
  },
};
