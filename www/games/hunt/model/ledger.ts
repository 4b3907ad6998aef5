// Folds the engine's events into the log, the totals and the target.
import type { HuntEvent } from "#engine/hunt/bingo_book.js";
import { atSpawn, type World } from "./formation.ts";
import { type HuntState, LOG_LIMIT, type LogEntry, TOTALS_LIMIT } from "./state.ts";

function entryOf(event: HuntEvent): LogEntry {
  const { at, kind } = event;
  if (kind === "miss" || kind === "blocked") return { at, kind };
  const tags: LogEntry["tags"] = [];
  if (event.kind === "spawn" && event.byPity) tags.push("pity");
  if (event.kind === "spawn" && event.forced) tags.push("forced");
  if (event.kind === "defeat" && event.shares.every(({ status }) => status !== "paid")) tags.push("unpaid");
  return { at, kind, rank: event.rank, announcement: event.announcement, tags };
}

function afterKills(state: HuntState, events: HuntEvent[]): Pick<HuntState, "totals" | "kills"> {
  const totals = state.totals.map((total) => ({ ...total }));
  const kills = { ...state.kills };
  for (const event of events) {
    if (event.kind !== "defeat") continue;
    kills[event.rank]++;
    for (const { name, certificates, zeny } of event.shares) {
      const total = totals.find((each) => each.name === name && !each.former);
      if (!total) totals.push({ name, certificates, zeny });
      else Object.assign(total, { certificates: total.certificates + certificates, zeny: total.zeny + zeny });
    }
  }
  // Past the limit, those who left first go first.
  const dropped = totals.filter(({ former }) => former).slice(0, Math.max(0, totals.length - TOTALS_LIMIT));
  return { totals: totals.filter((total) => !dropped.includes(total)), kills };
}

export function afterEvents(world: World, state: HuntState, events: HuntEvent[]): HuntState {
  if (events.length === 0) return state;
  const log = [...events.slice(-LOG_LIMIT).map(entryOf).reverse(), ...state.log].slice(0, LOG_LIMIT);
  const next = { ...state, log, ...afterKills(state, events) };
  const latest = events.findLast((event) => event.kind === "spawn");
  if (!latest) return next;
  const spawn = { map: latest.map, x: latest.x, y: latest.y };
  return atSpawn(world, { ...next, spawn, hunt: { rank: latest.rank, death: spawn } });
}
