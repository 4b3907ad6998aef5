// One day's attempts, each a row that opens for editing. Runs of unseen ones are folded.
import { html, nothing, type TemplateResult } from "lit-html";
import type { DiaryKill, Sighting } from "#engine/hunt/bingo_book.js";
import { button } from "../../../../kit/controls.ts";
import { formatChance, formatHour } from "../../../../kit/format.ts";
import { DAY, dayName, dayOf, formatDate } from "../../features/diary/server-clock.ts";
import { isOfAttempt } from "../../features/diary/sightings.ts";
import { conflictNote, sightingLabel } from "../../features/diary/wording.ts";
import { editAttempt, editKill, editOthers } from "./edit-dialogs.ts";
import type { TodayModel } from "./model.ts";
import { joined } from "./present.ts";

function comingRow(model: TodayModel, at: number): TemplateResult {
  const { host, text, report } = model;
  const within = report.forecast.attempts.find((point) => point.at === at)?.within;
  const figure = (chance: number): TemplateResult =>
    html`<span class="bar" .style=${`--fill:${chance}`}></span>
      <span class="hint">${text.byThen(formatChance(host.lang, chance, 0))}</span>`;
  return html`<div class="line coming"><time>${formatHour(at)}</time>${within === undefined ? nothing : figure(within)}</div>`;
}

function attemptRow(model: TodayModel, at: number, reports: Sighting[]): TemplateResult {
  const { host, diary, report } = model;
  const isDisputed = report.conflicts.some(
    (conflict) => conflict.at === at && conflict.cause === "disagreement",
  );
  const spawns = reports.filter((each) => each.kind === "spawn");
  const shown =
    isDisputed || spawns.length < reports.length || spawns.length === 0 ? reports : [joined(spawns)];
  return html`<button
    type="button"
    class="line"
    data-attempt=${formatHour(at)}
    ?data-unseen=${reports.length === 0}
    aria-haspopup="dialog"
    @click=${() => editAttempt(model, at)}
  >
    <time>${formatHour(at)}</time>
    <span class="reports">
      ${shown.length > 0 ? shown.map((each) => sightingLabel(host.lang, diary, each)) : model.text.unseen}
    </span>
  </button>`;
}

function unseenRun(model: TodayModel, run: number[]): TemplateResult {
  const { host, text } = model;
  const [first = 0, last = 0] = [run[0], run.at(-1)];
  const unfold = (): void => {
    for (const at of run) model.listed.add(at);
    // The pressed row gives way to its attempts, and the keyboard's place goes to the first.
    const focus = (): void =>
      host.root.querySelector<HTMLElement>(`[data-attempt="${formatHour(first)}"]`)?.focus();
    host.nextFrame(() => queueMicrotask(focus));
  };
  return html`<button type="button" class="line" data-action="unfold-run" aria-expanded="false" @click=${() => host.attempt(unfold)}>
    <time>${formatHour(first)}–${formatHour(last)}</time><span class="reports">${text.unseenRun(run.length)}</span>
  </button>`;
}

/** Mates' reports of one kill are one row, at the first of them. */
function otherRow(model: TodayModel, sighting: Sighting, kills: DiaryKill[]): unknown {
  const { host, text, diary } = model;
  const isOf = ({ at, until, rank }: DiaryKill): boolean =>
    sighting.kind === "defeat" && sighting.rank === rank && sighting.at >= at && sighting.at <= until;
  const kill = kills.find(isOf);
  if (kill && kill.at !== sighting.at) return nothing;
  const whose =
    kill && (kill.ours ? html`<span class="mark published">${text.oursMark}</span>` : kill.winner);
  const open = (): void => (kill ? editKill(model, kill) : editOthers(model));
  return html`<button type="button" class="line minor" aria-haspopup="dialog" @click=${open}>
    <time>${formatHour(sighting.at)}</time>${sightingLabel(host.lang, diary, sighting)}${whose ? html`<span class="whose">${whose}</span>` : nothing}
  </button>`;
}

function rows(model: TodayModel): unknown[] {
  const { host, day, now, diary, report } = model;
  const attempts = model.attemptsOn(day);
  const ofDay = diary.sightings.filter(({ at }) => dayOf(at) === day);
  const { kills } = model.ofDay;
  const written = new Set(ofDay.map(({ at }) => at));
  const minute = (at: number): TemplateResult => {
    const here = ofDay.filter((sighting) => sighting.at === at);
    const isAttempt = attempts.includes(at);
    const reports = here.filter((sighting) => isAttempt && isOfAttempt(sighting));
    const main = at > now && reports.length === 0 ? comingRow(model, at) : attemptRow(model, at, reports);
    return html`<li>
      ${isAttempt ? main : nothing}
      ${here.filter((sighting) => !reports.includes(sighting)).map((other) => otherRow(model, other, kills))}
      ${report.conflicts.filter((conflict) => conflict.at === at).map((conflict) => conflictNote(host.lang, conflict))}
    </li>`;
  };
  const isFolded = (at: number | undefined): boolean =>
    at !== undefined && at <= now && !written.has(at) && !model.listed.has(at);
  // Of the attempts to come, only those in the player's hours.
  const shown = attempts.filter((at) => at <= now || report.evening.attempts.includes(at));
  const runs: number[][] = [];
  for (const at of [...new Set([...shown, ...written])].sort((a, b) => a - b)) {
    const run = runs.at(-1);
    if (run && isFolded(run[0]) && isFolded(at)) run.push(at);
    else runs.push([at]);
  }
  return runs.map((run) => (run.length > 1 ? html`<li>${unseenRun(model, run)}</li>` : run.map(minute)));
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
  const { host, text, diary, day, now } = model;
  // A clock that ran ahead leaves sightings on days to come, which must be within reach.
  const nextDay = day < dayOf(now) ? (day + 1) * DAY : diary.sightings.find(({ at }) => dayOf(at) > day)?.at;
  const step = (name: "previous" | "next", time: number | undefined): TemplateResult =>
    button(host, {
      name: `${name}-day`,
      label: text.days[name],
      icon: name === "previous" ? "left" : "right",
      kind: "icon",
      disabled: time === undefined,
      press: () => model.showDayOf(time ?? now),
    });
  const names = new Set([dayName(host.lang, day * DAY, now), formatDate(host.lang, day * DAY, now)]);
  return html`<div class="card days" data-card="day">
    <div class="day-head">
      ${step("previous", Math.min((day - 1) * DAY, now))}
      <h3 aria-live="polite">${[...names].join(", ")}</h3>
      ${step("next", nextDay)}
    </div>
    <ol>${rows(model)}</ol>
    <div class="row">
      ${button(host, { name: "other-sighting", label: text.others, icon: "plus", press: () => editOthers(model) })}
      ${conflictsElsewhere(model)}
    </div>
  </div>`;
}
