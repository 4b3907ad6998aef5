// The shape of the hunt's part of a scenario. It needs no engine. Lists stand in for objects to keep
// links short. Version 2 keeps every field of version 1, which has no `version`, and adds `own`.
// Version 3 adds `paid`, and a log entry's `chance`.
import * as v from "valibot";
import type { Party } from "#engine/hunt/bingo_book.js";
import { anyObject, checked, listOf, shortText, whole } from "../../../../kit/shape.ts";
import {
  LOG_KINDS,
  LOG_LIMIT,
  LOG_TAGS,
  type Payment,
  RANKS,
  SPEEDS,
  type Spot,
  type Target,
  TOTALS_LIMIT,
} from "../state.ts";
import { VERSION } from "./pack.ts";

/** Only bounds the work of checking: the engine has the real limit, and says it. */
const MAX_LISTED = 100;

const count = whole(0);
const rank = v.picklist(RANKS);
const target = v.pipe(
  v.strictTuple([rank, shortText(), count, count]),
  v.transform(([rank, map, x, y]): Target => ({ rank, death: { map, x, y } })),
);
const place = v.pipe(
  v.strictTuple([shortText(), count, count]),
  v.transform(([map, x, y]) => ({ map, x, y })),
);
/** The map that the player named, or the cell that the page wanted, or 0 for neither. */
const origin = v.pipe(
  v.union([v.literal(0), shortText(), v.strictTuple([count, count])]),
  v.transform((given): Pick<Spot, "map" | "example"> => {
    if (typeof given === "object") return { example: { x: given[0], y: given[1] } };
    return given === 0 ? {} : { map: given };
  }),
);
const spot = v.pipe(
  v.strictTuple([count, count, origin]),
  v.transform(([x, y, rest]): Spot => ({ x, y, ...rest })),
);
const logEntry = v.object({
  at: count,
  kind: v.picklist(LOG_KINDS),
  rank: v.exactOptional(rank),
  announcement: v.exactOptional(shortText()),
  tags: v.exactOptional(listOf(v.picklist(LOG_TAGS), LOG_TAGS.length)),
  chance: v.exactOptional(v.pipe(v.number(), v.minValue(0), v.maxValue(1))),
});
const share = v.pipe(
  v.strictTuple([shortText(), count, count]),
  v.transform(([name, certificates, zeny]) => ({ name, certificates, zeny })),
);
const payment = v.pipe(
  v.strictTuple([count, v.optional(listOf(share, MAX_LISTED))]),
  v.transform(([at, receipt]): Payment => ({ at, ...(receipt && { receipt }) })),
);
const total = v.object({
  name: shortText(),
  certificates: count,
  zeny: count,
  former: v.exactOptional(v.boolean()),
});
const member = v.strictTuple([shortText(), count, count, v.optional(shortText()), v.optional(v.boolean())]);

const SNAPSHOT = v.object({
  version: v.optional(whole(1, VERSION)),
  game: anyObject,
  hunt: target,
  split: target,
  /** Whose target `members` stand around: always `split` since version 2. */
  stage: v.picklist(["hunt", "split"]),
  party: shortText(),
  members: listOf(member, MAX_LISTED),
  killer: count,
  solo: v.boolean(),
  clock: v.strictTuple([whole(0, SPEEDS.length - 1), v.boolean(), count]),
  views: anyObject,
  own: v.optional(
    v.object({
      /** For each member: the origin of their listed cell, their formation, and their spot in the hunt. */
      spots: listOf(
        v.strictTuple([origin, v.union([v.literal(0), spot]), v.union([whole(0, 3), spot])]),
        MAX_LISTED,
      ),
      spawn: v.optional(place),
      anchor: v.optional(place),
      maps: v.optional(v.record(rank, shortText())),
    }),
  ),
  paid: v.optional(payment),
  log: v.optional(listOf(logEntry, LOG_LIMIT), []),
  totals: v.optional(listOf(total, TOTALS_LIMIT), []),
  kills: v.optional(v.object({ C: count, B: count, A: count, S: count })),
  olderKills: v.optional(v.boolean()),
});

export type Snapshot = v.InferOutput<typeof SNAPSHOT>;

export const readSnapshot = (saved: unknown): Snapshot => checked(SNAPSHOT, saved, "state");

/** The party around the target of `given.stage`. The engine has not judged it. */
export function storedParty(given: Snapshot): Party {
  const usual = given[given.stage].death.map;
  const members = given.members.map(([name, x, y, map = usual, online = true]) => ({
    name,
    x,
    y,
    map,
    online,
  }));
  return { name: given.party, members };
}
