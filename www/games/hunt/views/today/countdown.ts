// When the next real attempt is, and how likely an S is.
import { html, nothing, type TemplateResult } from "lit-html";
import { serverDate } from "#engine/hunt/bingo_book.js";
import { formatChance, formatHour } from "../../../../kit/format.ts";
import { counterBars } from "../../features/diary/fields.ts";
import { dayName, dayOf, viewerMinutes } from "../../features/diary/server-clock.ts";
import type { TodayModel } from "./model.ts";

const HOUR_SECONDS = 3600;

const nextAttempt = ({ report }: TodayModel) => report.forecast.attempts[0] ?? { at: 0, exactly: 0 };

export function secondsLeft(model: TodayModel): number {
  const due = serverDate(nextAttempt(model).at, model.diary.settings.zone);
  return Math.max(0, Math.ceil((due.getTime() - model.instant) / 1000));
}

export const countsSeconds = (seconds: number): boolean => seconds < HOUR_SECONDS;

export const formatMinutes = (minutes: number): string =>
  minutes < 60 ? `${minutes} min` : `${Math.floor(minutes / 60)} h ${minutes % 60} min`;

function timeLeft(model: TodayModel): string {
  const seconds = secondsLeft(model);
  return countsSeconds(seconds)
    ? `${Math.floor(seconds / 60)} min ${String(seconds % 60).padStart(2, "0")} s`
    : formatMinutes(Math.ceil(seconds / 60));
}

export const isLikely = (model: TodayModel): boolean => nextAttempt(model).exactly >= 0.25;

export function countdown(model: TodayModel, assumed: TemplateResult): TemplateResult {
  const { text, diary } = model;
  const { at } = nextAttempt(model);
  const own = viewerMinutes(serverDate(at, diary.settings.zone).getTime());
  return html`<div class="next">
    <h3 class="kicker" tabindex="-1">${text.nextAttempt}</h3>
    <p class="countdown" role="timer">${timeLeft(model)}</p>
    <p class="clocks">
      <span>${text.onServer(model.moment(at))}</span>
      ${own === at ? nothing : html`<span>${text.onYourClock(formatHour(own))}</span>`} ${assumed}
    </p>
  </div>`;
}

/** The countdown in one line, while a Nukenin has the top of the card. */
export const smallCountdown = (model: TodayModel, assumed: TemplateResult): TemplateResult =>
  html`<p class="clocks">${model.text.nextAttempt} <b role="timer">${timeLeft(model)}</b> ${assumed}</p>`;

function eveningTile(model: TodayModel): TemplateResult {
  const { host, text, now } = model;
  const { attempts, chance } = model.report.evening;
  const [first, last] = [attempts[0], attempts.at(-1)];
  const span = (from: number, to: number): string => {
    const hours = from === to ? formatHour(from) : `${formatHour(from)}–${formatHour(to)}`;
    return dayOf(from) === dayOf(now) ? hours : `${dayName(host.lang, from, now)}, ${hours}`;
  };
  return html`<div data-figure="evening">
    <dt>${text.inMyHours}</dt>
    <dd><strong>${first ? formatChance(host.lang, chance, 0) : "–"}</strong></dd>
    <dd class="hint">${first && last ? span(first, last) : text.noAttemptInHours}</dd>
  </div>`;
}

/** A counter that may be anywhere in half of its range tells a player nothing. */
function counterTile({ text, report }: TodayModel): unknown {
  const { counts, likelyCounts } = report.forecast;
  const [low, high] = likelyCounts;
  if (high - low >= counts.length / 2) return nothing;
  return html`<div data-figure="counter">
    <dt>${counts[low] === 1 ? text.counter : text.likelyCounter}</dt>
    <dd><strong>${low === high ? low : `${low}–${high}`}</strong></dd>
    <dd class="scale">${counterBars(counts)}<span>/${counts.length - 1}</span></dd>
  </div>`;
}

export function figures(model: TodayModel): TemplateResult {
  const { at, exactly } = nextAttempt(model);
  return html`<dl class="figures">
    <div data-figure="next">
      <dt>${model.text.inTheNext}</dt>
      <dd><strong>${formatChance(model.host.lang, exactly, exactly < 0.1 ? 1 : 0)}</strong></dd>
      <dd class="hint">${formatHour(at)}</dd>
    </div>
    ${eveningTile(model)}${counterTile(model)}
  </dl>`;
}
