// The clock's face and its controls.
import { html, nothing, type TemplateResult } from "lit-html";
import { huntLimits } from "#engine/hunt/bingo_book.js";
import { button, selectField, wholeField } from "../../../../kit/controls.ts";
import { formatDay, formatHour } from "../../../../kit/format.ts";
import { icon } from "../../../../kit/icons.ts";
import type { HuntSession } from "../../session.ts";
import type { Clock } from "./clock.ts";
import { CLOCK_TEXTS } from "./texts.ts";

/** The face is written by hand, so that a running clock need not redraw the view each frame. */
export function showTime({ host, hunt }: HuntSession): void {
  const parts = { ".day": formatDay(host.lang, hunt.now), ".hour": formatHour(hunt.now) };
  for (const [selector, text] of Object.entries(parts)) {
    const node = host.root.querySelector(`.face ${selector}`)?.firstChild;
    if (node && node.nodeValue !== text) node.nodeValue = text;
  }
}

export function clockBar(session: HuntSession, clock: Clock): TemplateResult {
  const { host, state, pace, hunt } = session;
  const text = CLOCK_TEXTS[host.lang];
  const { isRunning } = clock;
  const jump = (
    name: string,
    label: string,
    picture: "step" | "skip",
    press: () => void,
    hint?: string,
  ): TemplateResult =>
    html`<button
      type="button"
      class="button jump"
      data-action=${name}
      title=${hint ?? nothing}
      @click=${() => host.attempt(press)}
    >
      ${icon(picture)}${label}
    </button>`;
  const isStuck = !pace.auto && hunt.nukenin && state.log[0]?.kind === "blocked";
  const life = {
    name: "kill-minutes",
    label: text.killMinutes,
    value: pace.killMinutes,
    max: huntLimits().killMinutes,
  };
  return html`<div class="card clock" role="group" aria-label=${text.clock}>
    <div class="transport">
      <div class="face" role="timer"><span class="day">-</span><span class="hour">-</span></div>
      ${button(host, {
        name: "play",
        label: isRunning ? text.pause : text.play,
        icon: isRunning ? "pause" : "play",
        kind: "icon",
        press: () => (isRunning ? clock.pause() : clock.play()),
      })}
      ${jump("next-attempt", text.nextAttempt, "step", () => clock.toNextAttempt())}
      ${jump("next-spawn", text.nextSpawn, "skip", () => clock.toNextSpawn(), text.nextSpawnHint)}
    </div>
    <div class="pace">
      ${selectField(host, {
        name: "speed",
        label: text.speed,
        value: pace.speed,
        choices: text.speeds.map((label, index) => [index, label] as const),
        change: (speed) => session.setPace({ speed }),
      })}
      ${selectField(host, {
        name: "on-spawn",
        label: text.onSpawn,
        value: pace.auto,
        choices: [
          [false, text.modes[0]],
          [true, text.modes[1]],
        ],
        change: (auto) => session.setPace({ auto }),
      })}
      ${
        pace.auto
          ? wholeField(host, { ...life, change: (killMinutes) => session.setPace({ killMinutes }) })
          : nothing
      }
    </div>
    ${
      isStuck
        ? html`<p class="note row spread">
            ${text.stuck}${button(host, {
              name: "let-run",
              label: text.letRun,
              press: () => session.setPace({ auto: true }),
            })}
          </p>`
        : nothing
    }
  </div>`;
}
