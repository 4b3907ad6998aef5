// The hunt's part of a scenario, version 1. Lists stand in for objects to keep links short.
import * as v from "valibot";
import { huntLimits, type Member, splitReward } from "#engine/hunt/bingo_book.js";
import { anyObject, checked, listOf, shortText, whole } from "../../kit/shape.ts";
import {
  type HuntState,
  LOG_KINDS,
  LOG_LIMIT,
  LOG_TAGS,
  type Pace,
  RANKS,
  SPEEDS,
  type Stage,
  type Target,
  TOTALS_LIMIT,
} from "./state.ts";

export interface Unpacked {
  /** For `Hunt.restore`. */
  save: string;
  state: HuntState;
  pace: Pace;
  viewState: Record<string, unknown>;
}

const packTarget = ({ rank, death }: Target): unknown[] => [rank, death.map, death.x, death.y];

/** `state.formation` must stand around the target of `stage`. */
export function pack({ save, state, pace, viewState }: Unpacked, stage: Stage, withLog: boolean): unknown {
  const { party, anchor } = state.formation;
  const packMember = ({ name, map, x, y, online }: Member): unknown[] =>
    map === anchor.map && online !== false ? [name, x, y] : [name, x, y, map, online !== false];
  return {
    game: JSON.parse(save),
    hunt: packTarget(state.hunt),
    split: packTarget(state.split),
    stage,
    party: party.name,
    members: party.members.map(packMember),
    killer: party.members.findIndex(({ name }) => name === state.killer),
    solo: state.solo,
    clock: [pace.speed, pace.auto, pace.killMinutes],
    views: viewState,
    ...(withLog && { log: state.log, totals: state.totals }),
  };
}

const count = v.pipe(v.number(), v.integer(), v.minValue(0));
const target = v.pipe(
  v.strictTuple([v.picklist(RANKS), shortText(), count, count]),
  v.transform(([rank, map, x, y]): Target => ({ rank, death: { map, x, y } })),
);
const logEntry = v.object({
  at: count,
  kind: v.picklist(LOG_KINDS),
  rank: v.exactOptional(v.picklist(RANKS)),
  announcement: v.exactOptional(shortText()),
  tags: v.exactOptional(listOf(v.picklist(LOG_TAGS), LOG_TAGS.length)),
});
const member = v.strictTuple([shortText(), count, count, v.optional(shortText()), v.optional(v.boolean())]);

const schemaOf = (limits: ReturnType<typeof huntLimits>) =>
  v.object({
    game: anyObject,
    hunt: target,
    split: target,
    stage: v.picklist(["hunt", "split"]),
    party: shortText(),
    members: listOf(member, limits.members),
    killer: count,
    solo: v.boolean(),
    clock: v.strictTuple([whole(0, SPEEDS.length - 1), v.boolean(), whole(0, limits.killMinutes)]),
    views: anyObject,
    log: v.optional(listOf(logEntry, LOG_LIMIT), []),
    totals: v.optional(
      listOf(v.object({ name: shortText(), certificates: count, zeny: count }), TOTALS_LIMIT),
      [],
    ),
  });

export function unpack(saved: unknown): Unpacked {
  const given = checked(schemaOf(huntLimits()), saved, "state");
  const { hunt, split, solo, log, totals } = given;
  const anchor = given[given.stage].death;
  const members = given.members.map(([name, x, y, map = anchor.map, online = true]) => ({
    name,
    x,
    y,
    map,
    online,
  }));
  const party = { name: given.party, members };
  const killer = members[given.killer]?.name ?? "";
  // The engine judges the names, the places and the killer.
  for (const each of [hunt, split]) splitReward({ ...each, killer, party });
  const [speed, auto, killMinutes] = given.clock;
  return {
    save: JSON.stringify(given.game),
    state: { hunt, split, formation: { party, anchor }, killer, solo, log, totals },
    pace: { speed, auto, killMinutes },
    viewState: given.views,
  };
}
