// The real time of the next attempt, on the viewer's clock too where that differs.
import { html, nothing, type TemplateResult } from "lit-html";
import { serverDate } from "#engine/hunt/bingo_book.js";
import { formatHour } from "../../../../kit/format.ts";
import { zoneNote } from "../../features/diary/fields.ts";
import { dayName, MINUTE, viewerMinutes } from "../../features/diary/server-clock.ts";
import { ruleMark } from "../../features/rules/marks.ts";
import type { OddsModel } from "./model.ts";

export function nextAttemptCard(model: OddsModel): TemplateResult {
  const { host, text, session, inputs, instant, now, nextAttempt } = model;
  const due = serverDate(nextAttempt, inputs.zone).getTime();
  const minutes = Math.ceil((due - instant) / MINUTE);
  const clock = (name: "server" | "viewer", time: number, today: number): TemplateResult =>
    html`<div data-clock=${name}>
      <dt>${text.clocks[name]}</dt>
      <dd><b>${formatHour(time)}</b> ${dayName(host.lang, time, today)}</dd>
    </div>`;
  const own = viewerMinutes(due);
  const { firstHour, lastHour, minute } = model.forecastFacts.rules.schedule;
  const span = text.schedule(formatHour(firstHour * 60 + minute), formatHour(lastHour * 60 + minute));
  return html`<div class="card next-attempt" data-card="next">
    <div class="row spread">
      <h3>${text.titles.next}</h3>
      <span class="countdown">${text.countdown(Math.floor(minutes / 60), minutes % 60)}</span>
    </div>
    <dl class="basis">
      ${clock("server", nextAttempt, now)}${own === nextAttempt ? nothing : clock("viewer", own, viewerMinutes(instant))}
    </dl>
    <p class="hint">${text.notConnected}</p>
    <p class="hint basis">
      ${zoneNote(
        host,
        () => model.inputs.zone,
        (change) => model.assume(change),
      )}
      <span>${span} ${model.isApart ? nothing : ruleMark(session, "schedule")}</span>
    </p>
  </div>`;
}
