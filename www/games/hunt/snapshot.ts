// The hunt's part of a scenario, version 1. Lists stand in for objects to keep links short.
import { huntLimits, type Member, splitReward } from "#engine/hunt/bingo_book.js";
import { asChoice, asFlag, asList, asRecord, asText, asWhole } from "../../kit/shape.ts";
import {
  type HuntState,
  LOG_KINDS,
  LOG_LIMIT,
  LOG_TAGS,
  type LogEntry,
  RANKS,
  SPEEDS,
  type Stage,
  type Target,
  TOTALS_LIMIT,
  type Total,
} from "./state.ts";

export interface Unpacked {
  /** For `Hunt.restore`. */
  save: string;
  state: HuntState;
  viewState: Record<string, unknown>;
}

const packTarget = ({ rank, death }: Target): unknown[] => [rank, death.map, death.x, death.y];

/** `state.formation` must stand around the target of `stage`. */
export function pack({ save, state, viewState }: Unpacked, stage: Stage, withLog: boolean): unknown {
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
    clock: [state.speed, state.auto, state.killMinutes],
    views: viewState,
    ...(withLog && { log: state.log, totals: state.totals }),
  };
}

const count = (value: unknown, what: string): number => asWhole(value, what, 0, Number.MAX_VALUE);

function unpackTarget(value: unknown, what: string): Target {
  const [rank, map, x, y] = asList(value, what, 4);
  return {
    rank: asChoice(rank, what, RANKS),
    death: { map: asText(map, what), x: count(x, what), y: count(y, what) },
  };
}

function unpackEntry(value: unknown): LogEntry {
  const { at, kind, rank, announcement, tags = [] } = asRecord(value, "log");
  const entry = { at: count(at, "log"), kind: asChoice(kind, "log", LOG_KINDS) };
  if (rank === undefined) return entry;
  const checkedTags = asList(tags, "log", LOG_TAGS.length).map((tag) => asChoice(tag, "log", LOG_TAGS));
  return {
    ...entry,
    rank: asChoice(rank, "log", RANKS),
    announcement: asText(announcement, "log"),
    tags: checkedTags,
  };
}

function unpackTotal(value: unknown): Total {
  const { name, certificates, zeny } = asRecord(value, "totals");
  return {
    name: asText(name, "totals"),
    certificates: count(certificates, "totals"),
    zeny: count(zeny, "totals"),
  };
}

export function unpack(saved: unknown): Unpacked {
  const given = asRecord(saved, "state");
  const limits = huntLimits();
  const targets = { hunt: unpackTarget(given.hunt, "hunt"), split: unpackTarget(given.split, "split") };
  const anchor = targets[asChoice(given.stage, "stage", ["hunt", "split"])].death;
  const members = asList(given.members, "members", limits.members).map((member): Member => {
    const [name, x, y, map = anchor.map, online = true] = asList(member, "members", 5);
    return {
      name: asText(name, "members"),
      x: count(x, "members"),
      y: count(y, "members"),
      map: asText(map, "members"),
      online: asFlag(online, "members"),
    };
  });
  const party = { name: asText(given.party, "party"), members };
  const killer = members[count(given.killer, "killer")]?.name ?? "";
  // The engine judges the names, the places and the killer.
  for (const target of Object.values(targets)) splitReward({ ...target, killer, party });
  const [speed, auto, killMinutes] = asList(given.clock, "clock", 3);
  const state: HuntState = {
    ...targets,
    formation: { party, anchor },
    killer,
    solo: asFlag(given.solo, "solo"),
    speed: asWhole(speed, "clock", 0, SPEEDS.length - 1),
    auto: asFlag(auto, "clock"),
    killMinutes: asWhole(killMinutes, "clock", 0, limits.killMinutes),
    log: asList(given.log ?? [], "log", LOG_LIMIT).map(unpackEntry),
    totals: asList(given.totals ?? [], "totals", TOTALS_LIMIT).map(unpackTotal),
  };
  return {
    save: JSON.stringify(asRecord(given.game, "game")),
    state,
    viewState: asRecord(given.views, "views"),
  };
}
