// The day's attempts as a strip, and what the latest one teaches.
import { html, nothing, type TemplateResult } from "lit-html";
import { attemptAfter, type Rank, type RulesFacts } from "#engine/hunt/bingo_book.js";
import { formatChance, formatHour } from "../../../../kit/format.ts";
import { icon } from "../../../../kit/icons.ts";
import { Memo } from "../../../../kit/memo.ts";
import { ruleMark } from "../../features/rules/marks.ts";
import type { HuntSession } from "../../model/session.ts";
import { type LogEntry, RANKS } from "../../model/state.ts";
import { CLOCK_TEXTS } from "./texts.ts";

const HOUR = 60;
const DAY = 24 * HOUR;
/** On a phone, a narrower band has no room for its figure. */
const ROOMY_BAND = 0.15;

const sampleDay = new Memo<number[]>();

/** The attempts of one day, which may run past midnight. Every other day's are whole days away. */
function attemptsOfADay(facts: RulesFacts): number[] {
  return sampleDay.get([facts], () => {
    let at = DAY + facts.rules.schedule.firstHour * HOUR - 1;
    return Array.from({ length: facts.attemptsADay }, () => {
      at = attemptAfter(at, facts.changes);
      return at;
    });
  });
}

/** The times in the strip. A finished day stays for an hour, so that its last attempt can be seen. */
export function attemptsOnShow({ facts, hunt }: HuntSession): number[] {
  const times = attemptsOfADay(facts);
  const days = Math.floor((hunt.now - HOUR - (times.at(-1) ?? 0)) / DAY) + 1;
  return times.map((at) => at + days * DAY).filter((at) => at > 0);
}

const isForced = ({ tags }: LogEntry): boolean => tags?.includes("forced") === true;
const isByPity = ({ tags }: LogEntry): boolean => tags?.includes("pity") === true;

/** The log's attempts and commands from `since` on, newest first. */
function attemptsSince({ state: { log } }: HuntSession, since: number): LogEntry[] {
  const end = log.findIndex(({ at }) => at < since);
  return log.slice(0, end < 0 ? undefined : end).filter(({ kind }) => kind !== "defeat");
}

const signOf = ({ kind, rank }: LogEntry): unknown =>
  kind === "blocked" ? icon("lock") : (rank ?? icon("minus"));

function strip(session: HuntSession, times: number[], known: LogEntry[], news?: LogEntry): TemplateResult {
  const { host, hunt } = session;
  const text = CLOCK_TEXTS[host.lang];
  const { now, nextAttempt, nukenin } = hunt;
  // A link has no log, but it still knows when its living Nukenin came.
  const living: LogEntry[] =
    nukenin && known.length === 0 ? [{ at: nukenin.since, kind: "spawn", rank: nukenin.rank }] : [];
  const attempts = [...known, ...living].filter((entry) => !isForced(entry));
  const slot = (at: number): TemplateResult => {
    const entry = attempts.find((each) => each.at === at);
    const waiting = at === nextAttempt ? "next" : at > now ? "later" : "unknown";
    const kind = entry?.kind === "miss" || entry?.kind === "blocked" ? entry.kind : waiting;
    const label = `${formatHour(at)}: ${entry?.rank ? `Rank ${entry.rank}` : text.slots[kind]}`;
    const look = entry?.rank ? `spawn rank-${entry.rank}` : kind;
    return html`<li class="slot ${look} ${entry && entry === news ? "fresh" : ""}" title=${label}>
      <small aria-hidden="true">${Math.floor(at / HOUR) % 24}<span>h</span></small>
      <b role="img" aria-label=${label}>${entry ? signOf(entry) : kind === "next" ? "?" : ""}</b>
    </li>`;
  };
  return html`<ol class="strip" aria-label=${text.today}>
    ${times.map(slot)}
  </ol>`;
}

/** The chances in force. A band is lit only if it is the very one that `entry` drew. */
function bands({ host, facts }: HuntSession, entry: LogEntry | undefined): TemplateResult {
  const text = CLOCK_TEXTS[host.lang];
  const band = (rank: Rank | undefined): unknown => {
    const chance = rank ? facts.chances[rank] : facts.missChance;
    if (chance === 0) return nothing;
    const isLit = entry?.chance === chance && entry.rank === rank;
    const marks = [rank && `rank-${rank}`, isLit && "lit", chance < ROOMY_BAND && "slim"];
    return html`<li class="band ${marks.filter(Boolean).join(" ")}" .style=${`flex-grow:${chance * 100}`}>
      <b>${rank ?? text.nothing}</b> <span>${formatChance(host.lang, chance)}</span>
    </li>`;
  };
  const overruled = (look: string, words: string): TemplateResult =>
    html`<p class="bands"><span class="band whole ${look}">${words}</span></p>`;
  if (entry && isByPity(entry)) return overruled("rank-S lit", text.pityBand);
  if (entry?.kind === "blocked") return overruled("blocked", text.blockedBand);
  return html`<ul class="bands" aria-label=${text.chances}>
    ${[...RANKS, undefined].map(band)}
  </ul>`;
}

/** What happened, and the rule behind it. */
function lessonOf({ host, hunt }: HuntSession, entry: LogEntry): [string, string] {
  const { lessons } = CLOCK_TEXTS[host.lang];
  const { kind, rank = "S", chance } = entry;
  if (kind === "blocked") return [lessons.blocked, lessons.oneAtATime];
  const odds = chance === undefined ? "" : lessons.chance(formatChance(host.lang, chance));
  const due = hunt.pityDue ? lessons.due : undefined;
  if (kind === "miss") return [lessons.miss, `${odds} ${due ?? ""}`];
  const pity = due ?? (rank === "S" ? lessons.resets : lessons.rises);
  if (isForced(entry)) return [lessons.forced(rank), pity];
  return isByPity(entry) ? [lessons.byPity, lessons.wasFull] : [lessons.drawn(rank), `${odds} ${pity}`];
}

/** `news` is the event that has just happened, if the clock is slow enough to follow it. */
export function dayPanel(session: HuntSession, news: LogEntry | undefined): TemplateResult {
  const { host, hunt } = session;
  const { lessons } = CLOCK_TEXTS[host.lang];
  const times = attemptsOnShow(session);
  const known = attemptsSince(session, Math.min(times[0] ?? 0, hunt.now - HOUR + 1));
  const [latest] = known;
  const [what, why] = latest
    ? lessonOf(session, latest)
    : [lessons.next, hunt.pityDue ? lessons.due : lessons.hourly];
  const lesson = html`<div class="lesson ${latest && latest === news ? "fresh" : ""}">
    ${bands(session, latest)}${ruleMark(session, "draw")}
    <p class="moral"><b>${formatHour(latest?.at ?? hunt.nextAttempt)} · ${what}</b> ${why}</p>
  </div>`;
  return html`<div class="day-panel">${strip(session, times, known, news)}${lesson}</div>`;
}
