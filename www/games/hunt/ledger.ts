// Folds the engine's events into the log, the totals and the target.
import type { HuntEvent, Share } from "#engine/hunt/bingo_book.js";
import { type HuntState, LOG_LIMIT, type LogEntry, TOTALS_LIMIT, type Total } from "./state.ts";

function entryOf(event: HuntEvent): LogEntry {
  const { at, kind } = event;
  if (kind === "miss" || kind === "blocked") return { at, kind };
  const tags: LogEntry["tags"] = [];
  if (event.kind === "spawn" && event.byPity) tags.push("pity");
  if (event.kind === "spawn" && event.forced) tags.push("forced");
  if (event.kind === "defeat" && event.shares.every(({ status }) => status !== "paid")) tags.push("unpaid");
  return { at, kind, rank: event.rank, announcement: event.announcement, tags };
}

export function addToTotals(totals: Total[], shares: (Total | Share)[]): Total[] {
  const byName = new Map(totals.map((total) => [total.name, total]));
  for (const { name, certificates, zeny } of shares) {
    const before = byName.get(name) ?? { certificates: 0, zeny: 0 };
    byName.set(name, { name, certificates: before.certificates + certificates, zeny: before.zeny + zeny });
  }
  return [...byName.values()].slice(-TOTALS_LIMIT);
}

export function afterEvents(state: HuntState, events: HuntEvent[]): HuntState {
  if (events.length === 0) return state;
  const spawn = events.findLast((event) => event.kind === "spawn");
  return {
    ...state,
    hunt: spawn ? { rank: spawn.rank, death: { map: spawn.map, x: spawn.x, y: spawn.y } } : state.hunt,
    log: [...events.slice(-LOG_LIMIT).map(entryOf).reverse(), ...state.log].slice(0, LOG_LIMIT),
    totals: addToTotals(
      state.totals,
      events.flatMap((event) => (event.kind === "defeat" ? event.shares : [])),
    ),
  };
}
