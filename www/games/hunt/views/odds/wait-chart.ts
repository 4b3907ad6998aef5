// The running chance of an S, one step an attempt, with a cursor for pointer and keyboard.
import { html, nothing, svg, type TemplateResult } from "lit-html";
import type { ForecastPoint } from "#engine/hunt/bingo_book.js";
import { formatChance, formatHour, formatNumber } from "../../../../kit/format.ts";
import { dayName, dayOf } from "../../features/diary/server-clock.ts";
import type { OddsModel } from "./model.ts";
import { momentName } from "./wording.ts";

const MAX_TICKS = 8;
/** Past this many, gaps between bars and bands for days are too thin to see. */
const MAX_BARS = 90;

export interface Cursor {
  index: number;
  move(index: number): void;
}

function shapes(points: ForecastPoint[], cursor: number): TemplateResult {
  const hasBars = points.length <= MAX_BARS;
  const top = (point: ForecastPoint): string => (100 - 100 * point.within).toFixed(2);
  const area = (from: number, to: number): string => {
    const part = points.slice(from, to);
    return hasBars
      ? part.map((point, index) => `M${from + index + 0.1} 100V${top(point)}h.8V100z`).join("")
      : `M${from} 100${part.map((point) => `V${top(point)}h1`).join("")}V100z`;
  };
  const firstDay = dayOf(points[0]?.at ?? 0);
  const band = ({ at }: ForecastPoint, index: number): string =>
    (dayOf(at) - firstDay) % 2 ? `M${index} 0h1V100h-1z` : "";
  return svg`<path class="day-band" d=${hasBars ? points.map(band).join("") : ""}></path>
    <path class="grid" d=${[0, 25, 50, 75].map((y) => `M0 ${y}H${points.length}`).join("")}></path>
    <path class="before" d=${area(0, cursor + 1)}></path><path class="after" d=${area(cursor + 1, points.length)}></path>`;
}

export function waitChart(model: OddsModel, points: ForecastPoint[], cursor: Cursor): TemplateResult {
  const { host, text } = model;
  const count = points.length;
  const chosen = points[cursor.index] as ForecastPoint;
  const centre = (index: number): number => (100 * (index + 0.5)) / count;
  const move = (index: number): void => cursor.move(Math.max(0, Math.min(count - 1, index)));
  const point = (event: PointerEvent): void => {
    const { left, width } = (event.currentTarget as Element).getBoundingClientRect();
    move(Math.floor(((event.clientX - left) / width) * count));
  };
  const press = (event: KeyboardEvent): void => {
    const day = model.session.facts.attemptsADay;
    const steps = {
      ArrowLeft: -1,
      ArrowDown: -1,
      ArrowRight: 1,
      ArrowUp: 1,
      PageDown: -day,
      PageUp: day,
      Home: -count,
      End: count,
    };
    const step = steps[event.key as keyof typeof steps];
    if (!step) return;
    event.preventDefault();
    move(cursor.index + step);
  };
  const spacing = Math.ceil(count / MAX_TICKS);
  const tick = (order: number): unknown => {
    const at = points[order * spacing]?.at;
    const place = centre(order * spacing);
    if (at === undefined || place > 90) return nothing;
    return html`<span class=${order % 2 && count > 4 ? "minor" : ""} .style=${`left:${place}%`}
      >${formatHour(at)}<br />${dayName(host.lang, at, model.now)}</span
    >`;
  };
  const chance = formatChance(host.lang, chosen.within);
  const reach = text.byAttempt(formatNumber(host.lang, cursor.index + 1), momentName(model, chosen.at));
  return html`<figure class="wait-chart">
    <figcaption><strong>${chance}</strong><span>${reach}</span></figcaption>
    <div
      class="plot"
      role="slider"
      tabindex="0"
      aria-label=${text.chartLabel}
      aria-valuemin="1"
      aria-valuemax=${count}
      aria-valuenow=${cursor.index + 1}
      aria-valuetext="${chance} ${reach}"
      @pointerdown=${point}
      @pointermove=${point}
      @keydown=${press}
    >
      <svg viewBox="0 0 ${count} 100" preserveAspectRatio="none" aria-hidden="true">
        ${shapes(points, cursor.index)}
      </svg>
      ${[0, 50, 100].map(
        (level) => html`<span class="level" aria-hidden="true" .style=${`bottom:${level}%`}>${level}%</span>`,
      )}
      <span class="cursor" .style=${`left:${centre(cursor.index)}%;--height:${100 * chosen.within}%`}></span>
    </div>
    <div class="ticks" aria-hidden="true">
      ${Array.from({ length: MAX_TICKS }, (_, order) => tick(order))}
    </div>
  </figure>`;
}
