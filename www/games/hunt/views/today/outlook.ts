// The first card: when the next real attempt is, and how likely an S is.
import { html, nothing, type TemplateResult } from "lit-html";
import { serverDate } from "#engine/hunt/bingo_book.js";
import { formatChance, formatHour } from "../../../../kit/format.ts";
import { counterBars } from "../../features/diary/fields.ts";
import { dayName, dayOf, viewerMinutes } from "../../features/diary/server-clock.ts";
import type { TodayModel } from "./model.ts";

const HOUR_SECONDS = 3600;

export function secondsLeft({ report, diary, instant }: TodayModel): number {
  const due = serverDate(report.forecast.attempts[0]?.at ?? 0, diary.settings.zone);
  return Math.max(0, Math.ceil((due.getTime() - instant) / 1000));
}

export const countsSeconds = (seconds: number): boolean => seconds < HOUR_SECONDS;

function countdown(model: TodayModel): string {
  const seconds = secondsLeft(model);
  if (countsSeconds(seconds))
    return `${Math.floor(seconds / 60)} min ${String(seconds % 60).padStart(2, "0")} s`;
  const minutes = Math.ceil(seconds / 60);
  return `${Math.floor(minutes / 60)} h ${minutes % 60} min`;
}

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

export function outlookCard(model: TodayModel, assumed: TemplateResult): TemplateResult {
  const { host, text, diary } = model;
  const { attempts, counts, likelyCounts } = model.report.forecast;
  const { at, exactly } = attempts[0] ?? { at: 0, exactly: 0 };
  const own = viewerMinutes(serverDate(at, diary.settings.zone).getTime());
  const [low, high] = likelyCounts;
  const isSure = counts[low] === 1;
  return html`<div class="card outlook" data-card="outlook" ?data-likely=${exactly >= 0.25}>
    <div class="next">
      <h3>${text.nextAttempt}</h3>
      <p class="countdown" role="timer">${countdown(model)}</p>
      <p class="clocks">
        <span>${text.onServer(model.moment(at))}</span>
        ${own === at ? nothing : html`<span>${text.onYourClock(formatHour(own))}</span>`} ${assumed}
      </p>
    </div>
    <dl class="figures">
      <div data-figure="next">
        <dt>${text.inThisOne}</dt>
        <dd><strong>${formatChance(host.lang, exactly, exactly < 0.1 ? 1 : 0)}</strong></dd>
        <dd class="hint">${formatHour(at)}</dd>
      </div>
      ${eveningTile(model)}
      <div data-figure="counter">
        <dt>${isSure ? text.counter : text.likelyCounter}</dt>
        <dd><strong>${low === high ? low : `${low}–${high}`}</strong></dd>
        <dd class="scale">${counterBars(counts)}<span>/${counts.length - 1}</span></dd>
      </div>
    </dl>
  </div>`;
}
