// `next`: the next attempt's time, and a countdown to it.
import { html, nothing } from "lit-html";
import { formatHour } from "../../../../kit/format.ts";
import type { Host } from "../../../../kit/host.ts";
import { everyMinute, nextAttempt } from "./attempt.ts";
import type { Explainer, Setup } from "./explainer.ts";
import styles from "./explainers.css";
import { PART_TEXTS } from "./texts.ts";

export function nextExplainer(host: Host, setup: Setup): Explainer {
  const text = PART_TEXTS[host.lang];
  const { facts, options } = setup;
  // Refuses an unknown zone while the fallback is still there.
  nextAttempt(setup);
  const { firstHour, lastHour, minute } = facts.rules.schedule;
  const schedule = text.schedule(formatHour(firstHour * 60 + minute), formatHour(lastHour * 60 + minute));

  return {
    styles: [styles],
    assumptions: ["zone", "schedule"],
    options: () => (options.zone ? { zone: options.zone } : {}),
    render() {
      const { at, isTomorrow, date, minutesLeft } = nextAttempt(setup);
      const readersHour = formatHour(date.getHours() * 60 + date.getMinutes());
      const countdown = text.countdown(Math.floor(minutesLeft / 60), minutesLeft % 60);
      return html`<div class="next">
          <time datetime=${date.toISOString()}>${formatHour(at)}</time>
          <p>
            ${text.titles.next} <b class="countdown" role="timer">${countdown}</b>
            <small>
              ${text.onServer(isTomorrow)}${readersHour === formatHour(at) ? nothing : text.forReader(readersHour)}
            </small>
          </p>
        </div>
        <p class="hint">${text.notConnected}</p>`;
    },
    // A fallback is read at any hour, so it gives the schedule.
    summary: () => ({ title: text.titles.next, lines: [schedule] }),
    destroy: everyMinute(host.update),
  };
}
