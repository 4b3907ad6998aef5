// The real time of the next attempt, on both clocks.
import { html, type TemplateResult } from "lit-html";
import { assumedMark, selectField } from "../../../../../kit/controls.ts";
import { formatHour } from "../../../../../kit/format.ts";
import { ruleMark } from "../../../rules/marks.ts";
import { DEFAULTS } from "../inputs.ts";
import type { OddsModel } from "../model.ts";
import { card } from "../parts.ts";
import { instantOf, MINUTE, wallTime } from "../server-clock.ts";
import { nearDay } from "../wording.ts";

const zoneName = (zone: string): string => zone.replaceAll("_", " ");

function zoneSwitch(model: OddsModel): TemplateResult {
  const { host, text, inputs } = model;
  const zones = new Set([DEFAULTS.zone, "UTC", ...Intl.supportedValuesOf("timeZone"), inputs.zone]);
  const choices = [...zones].map((zone) => [zone, zoneName(zone)] as const);
  return html`<p>${text.zoneWhy}</p>
    ${selectField(host, {
      name: "zone",
      label: text.zone,
      value: inputs.zone,
      choices,
      change: (zone) => model.set({ zone }),
    })}`;
}

export function nextAttemptCard(model: OddsModel): TemplateResult {
  const { host, text, session, inputs, instant, now, nextAttempt } = model;
  const due = instantOf(nextAttempt, inputs.zone, instant);
  const minutes = Math.ceil((due - instant) / MINUTE);
  const clock = (name: "server" | "viewer", time: number, today: number): TemplateResult =>
    html`<div data-clock=${name}>
      <dt>${text.clocks[name]}</dt>
      <dd><strong>${formatHour(time)}</strong> ${nearDay(text, time, today)}</dd>
    </div>`;
  const { firstHour, lastHour, minute } = session.facts.rules.schedule;
  const span = text.schedule(formatHour(firstHour * 60 + minute), formatHour(lastHour * 60 + minute));
  return card(
    model,
    "next",
    html`<dl class="tiles">
        ${clock("server", nextAttempt, now)}${clock("viewer", wallTime(due), wallTime(instant))}
      </dl>
      <p class="hint">${text.notConnected}</p>
      <p class="hint basis">
        <span>${zoneName(inputs.zone)} ${assumedMark(host, text.zone, () => zoneSwitch(model))}</span>
        <span>${span} ${ruleMark(session, "schedule")}</span>
      </p>`,
    html`<span class="countdown">${text.countdown(Math.floor(minutes / 60), minutes % 60)}</span>`,
  );
}
