// Folds the engine's events into the log, the totals and the target.
import { addKills, type HuntEvent, type Ledger, type RulesFacts } from "#engine/hunt/bingo_book.js";
import { atSpawn, type World } from "./formation.ts";
import { type HuntState, LOG_LIMIT, type LogEntry, TOTALS_LIMIT } from "./state.ts";

/** The engine takes 20,000 values in an argument, and a full party's kill has about 75. */
const KILLS_A_CALL = 200;

function entryOf({ chances, missChance }: RulesFacts, event: HuntEvent): LogEntry {
  const { at, kind } = event;
  if (kind === "blocked") return { at, kind };
  if (kind === "miss") return { at, kind, chance: missChance };
  const tags: LogEntry["tags"] = [];
  if (event.kind === "spawn" && event.byPity) tags.push("pity");
  if (event.kind === "spawn" && event.forced) tags.push("forced");
  if (event.kind === "defeat" && event.shares.every(({ status }) => status !== "paid")) tags.push("unpaid");
  const { rank, announcement } = event;
  const wasDrawn = kind === "spawn" && tags.length === 0;
  return { at, kind, rank, announcement, tags, ...(wasDrawn && { chance: chances[rank] }) };
}

function afterKills(state: HuntState, events: HuntEvent[]): Ledger {
  const defeats = events
    .filter((event) => event.kind === "defeat")
    .map(({ rank, shares }) => ({ rank, shares }));
  let ledger: Ledger = { totals: state.totals, kills: state.kills };
  for (let done = 0; done < defeats.length; done += KILLS_A_CALL)
    ledger = addKills(ledger, defeats.slice(done, done + KILLS_A_CALL));
  const { totals, kills } = ledger;
  // Past the limit, those who left first go first.
  const dropped = totals.filter(({ former }) => former).slice(0, Math.max(0, totals.length - TOTALS_LIMIT));
  return { totals: totals.filter((total) => !dropped.includes(total)), kills };
}

export function afterEvents(world: World, state: HuntState, events: HuntEvent[]): HuntState {
  if (events.length === 0) return state;
  const entries = events.slice(-LOG_LIMIT).map((event) => entryOf(world.facts, event));
  const log = [...entries.reverse(), ...state.log].slice(0, LOG_LIMIT);
  const next = { ...state, log, ...afterKills(state, events) };
  const turn = events.findLast(({ kind }) => kind === "spawn" || kind === "defeat");
  if (turn) next.payment = turn.kind === "defeat" ? { at: turn.at } : undefined;
  const latest = events.findLast((event) => event.kind === "spawn");
  if (!latest) return next;
  const spawn = { map: latest.map, x: latest.x, y: latest.y };
  return atSpawn(world, { ...next, spawn, hunt: { rank: latest.rank, death: spawn } });
}
