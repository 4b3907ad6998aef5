// The clock's face and its controls, and the pity counter beside them.
import { html, type TemplateResult } from "lit-html";
import { huntLimits } from "#engine/hunt/bingo_book.js";
import { button, selectField, wholeField } from "../../../../kit/controls.ts";
import { formatDay, formatHour, formatNumber } from "../../../../kit/format.ts";
import { changedMark, readingNote } from "../../features/rules/marks.ts";
import type { HuntSession } from "../../model/session.ts";
import type { Clock } from "./clock.ts";
import { CLOCK_TEXTS } from "./texts.ts";

/** The face is written by hand, so that a running clock need not redraw the view each frame. */
export function showTime({ host, hunt }: HuntSession): void {
  const face = { ".day": formatDay(host.lang, hunt.now), ".hour": formatHour(hunt.now) };
  for (const [selector, text] of Object.entries(face)) {
    const node = host.root.querySelector(`.face ${selector}`)?.firstChild;
    if (node && node.nodeValue !== text) node.nodeValue = text;
  }
}

function pityMeter({ host, hunt, facts }: HuntSession): TemplateResult {
  const text = CLOCK_TEXTS[host.lang];
  const { after } = facts.rules.pity;
  const { pity, pityDue } = hunt;
  return html`<div
    class="pity ${pityDue ? "due" : ""}"
    role="meter"
    aria-label=${text.pity}
    title=${text.pity}
    aria-valuemin="0"
    aria-valuemax=${after}
    aria-valuenow=${pity}
  >
    <span class="pity-name">Pity<span class="detail">: ${pityDue ? text.pityDue : text.pityGoal}</span></span>
    <span><b>${formatNumber(host.lang, pity)}</b>/${formatNumber(host.lang, after, 0, false)}</span>
    <span class="climb" .style=${`--fill:${pity / after}`}><span class="bar"></span><i>S</i></span>
  </div>`;
}

export function clockBar(session: HuntSession, clock: Clock): TemplateResult {
  const { host, pace } = session;
  const text = CLOCK_TEXTS[host.lang];
  const { isRunning } = clock;
  return html`<div>
      <div class="face" role="timer" aria-label=${text.clock}>
        <span class="day">-</span><span class="hour">-</span>
      </div>
    </div>
    ${button(host, {
      name: "play",
      label: isRunning ? text.pause : text.play,
      icon: isRunning ? "pause" : "play",
      press: () => (clock.isRunning ? clock.pause() : clock.play()),
    })}
    ${selectField(host, {
      name: "speed",
      label: text.speed,
      hideLabel: true,
      value: pace.speed,
      choices: text.speeds.map((label, index) => [index, label] as const),
      change: (speed) => session.setSpeed(speed),
    })}
    ${pityMeter(session)}`;
}

export function paceCard(session: HuntSession, clock: Clock): TemplateResult {
  const { host, pace, hunt, facts } = session;
  const text = CLOCK_TEXTS[host.lang];
  return html`<section class="card pace">
    <h3>${text.clock}</h3>
    <div class="fields">
      ${wholeField(host, {
        name: "kill-minutes",
        label: text.killMinutes,
        value: pace.killMinutes,
        max: huntLimits().killMinutes,
        change: (killMinutes) => clock.runThrough(() => session.setPace({ killMinutes })),
      })}
      ${selectField(host, {
        name: "on-spawn",
        label: text.onSpawn,
        value: pace.auto,
        choices: [
          [false, text.pause],
          [true, text.goOn],
        ],
        change: (auto) => clock.runThrough(() => session.setPace({ auto })),
      })}
    </div>
    ${button(host, {
      name: "next-attempt",
      label: text.waitFor(formatHour(hunt.nextAttempt)),
      icon: "step",
      press: () => clock.toNextAttempt(),
    })}
    <p class="hint">${text.paceHint} ${readingNote(session, "schedule")}</p>
    <p class="hint">
      ${text.pityHint(formatNumber(host.lang, facts.rules.pity.after))} ${changedMark(session, "pity.after")}
      ${readingNote(session, "pity")}
    </p>
  </section>`;
}
