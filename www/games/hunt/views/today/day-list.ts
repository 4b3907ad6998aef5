// One day's attempts, each a row that opens for editing.
import { html, nothing, type TemplateResult } from "lit-html";
import type { Sighting } from "#engine/hunt/bingo_book.js";
import { button } from "../../../../kit/controls.ts";
import { formatChance, formatHour } from "../../../../kit/format.ts";
import { DAY, dayName, dayOf, formatDate } from "../../features/diary/server-clock.ts";
import { isOfAttempt } from "../../features/diary/sightings.ts";
import { editAttempt, editOthers } from "./edit-dialogs.ts";
import type { TodayModel } from "./model.ts";
import { conflictNote, sightingLabel } from "./wording.ts";

function comingRow(model: TodayModel, at: number): TemplateResult {
  const { host, text, report } = model;
  const within = report.forecast.attempts.find((point) => point.at === at)?.within;
  const figure = (chance: number): TemplateResult =>
    html`<span class="bar" .style=${`--fill:${chance}`}></span>
      <span class="hint">${text.byThen(formatChance(host.lang, chance, 0))}</span>`;
  return html`<div class="line coming" ?data-mine=${report.evening.attempts.includes(at)}>
    <time>${formatHour(at)}</time>${within === undefined ? nothing : figure(within)}
  </div>`;
}

function attemptRow(model: TodayModel, at: number, reports: Sighting[]): TemplateResult {
  const labels = reports.map((report) => sightingLabel(model, report));
  return html`<button
    type="button"
    class="line"
    data-attempt=${formatHour(at)}
    ?data-unseen=${reports.length === 0}
    aria-haspopup="dialog"
    @click=${() => editAttempt(model, at)}
  >
    <time>${formatHour(at)}</time>
    <span class="reports">${reports.length > 0 ? labels : model.text.unseen}</span>
  </button>`;
}

const otherRow = (model: TodayModel, sighting: Sighting): TemplateResult =>
  html`<button type="button" class="line minor" aria-haspopup="dialog" @click=${() => editOthers(model)}>
    <time>${formatHour(sighting.at)}</time>${sightingLabel(model, sighting)}
  </button>`;

function rows(model: TodayModel): TemplateResult[] {
  const { day, now, diary, report } = model;
  const attempts = model.attemptsOn(day);
  const ofDay = diary.sightings.filter(({ at }) => dayOf(at) === day);
  const minute = (at: number): TemplateResult => {
    const here = ofDay.filter((sighting) => sighting.at === at);
    const isAttempt = attempts.includes(at);
    const reports = here.filter((sighting) => isAttempt && isOfAttempt(sighting));
    const main = at > now && reports.length === 0 ? comingRow(model, at) : attemptRow(model, at, reports);
    return html`<li>
      ${isAttempt ? main : nothing}
      ${here.filter((sighting) => !reports.includes(sighting)).map((other) => otherRow(model, other))}
      ${report.conflicts.filter((conflict) => conflict.at === at).map((conflict) => conflictNote(model, conflict))}
    </li>`;
  };
  return [...new Set([...attempts, ...ofDay.map(({ at }) => at)])].sort((a, b) => a - b).map(minute);
}

/** Leads to the nearest earlier day with a conflict, and from the first to the last. */
function conflictsElsewhere(model: TodayModel): unknown {
  const others = model.report.conflicts.filter(({ at }) => dayOf(at) !== model.day);
  const next = others.findLast(({ at }) => dayOf(at) < model.day) ?? others.at(-1);
  if (!next) return nothing;
  const label = model.text.conflictsElsewhere(others.length);
  const press = (): void => model.showDayOf(next.at);
  return button(model.host, { name: "go-conflict", label, icon: "warning", kind: "quiet", press });
}

export function dayCard(model: TodayModel): TemplateResult {
  const { host, text, day, now } = model;
  const step = (name: "previous" | "next", days: number): TemplateResult =>
    button(host, {
      name: `${name}-day`,
      label: text.days[name],
      icon: days < 0 ? "left" : "right",
      kind: "icon",
      disabled: day + days > dayOf(now),
      press: () => model.showDayOf((model.day + days) * DAY),
    });
  const names = new Set([dayName(host.lang, day * DAY, now), formatDate(host.lang, day * DAY, now)]);
  return html`<div class="card days" data-card="day">
    <div class="day-head">
      ${step("previous", -1)}
      <h3 aria-live="polite">${[...names].join(", ")}</h3>
      ${step("next", 1)}
    </div>
    <ol>${rows(model)}</ol>
    <div class="row">
      ${button(host, { name: "other-sighting", label: text.others, icon: "plus", press: () => editOthers(model) })}
      ${conflictsElsewhere(model)}
    </div>
  </div>`;
}
