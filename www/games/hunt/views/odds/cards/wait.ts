// Where the forecast starts from, and the chance of an S over the coming attempts.
import { html, nothing, type TemplateResult } from "lit-html";
import { attemptAfter, type Forecast, huntLimits } from "#engine/odds/bingo_book.js";
import { assumedMark, checkbox, segmented, wholeField } from "../../../../../kit/controls.ts";
import { formatChance, formatHour, formatNumber } from "../../../../../kit/format.ts";
import type { OddsModel } from "../model.ts";
import { momentField } from "../moment-field.ts";
import { averageCell, card, chanceCell, type Figures, foldedTable, rankFields } from "../parts.ts";
import { DAY, formatDate } from "../server-clock.ts";
import { waitChart } from "../wait-chart.ts";
import { emphasised } from "../wording.ts";

/** A wait rarer than this more likely hides an S that the player did not see. */
const SUSPICIOUS_WAIT = 0.01;
const MIN_SHOWN = 6;

function counterFields(model: OddsModel): TemplateResult {
  const { host, text, inputs, session } = model;
  const pickSource = (usesLastS: boolean): void =>
    model.set({
      lastS: usesLastS ? (inputs.lastS ?? attemptAfter(model.start - DAY, model.setting.rules)) : null,
    });
  const choices = [
    [false, text.knowCounter],
    [true, text.knowLastS],
  ] as const;
  const max = session.facts.rules.pity.after;
  const field =
    inputs.lastS === null
      ? wholeField(host, {
          name: "pity",
          label: text.pity(max),
          value: model.pity,
          max,
          change: (pity) => model.set({ pity }),
        })
      : momentField(
          { name: "lastS", label: text.lastS, value: inputs.lastS, change: (lastS) => model.set({ lastS }) },
          text.badMoment,
        );
  return html`${segmented(host, {
    name: "source",
    label: text.whatYouKnow,
    value: inputs.lastS !== null,
    choices,
    change: pickSource,
  })}${field}`;
}

function startFields(model: OddsModel): TemplateResult {
  const { host, text, inputs } = model;
  const follow = (isLive: boolean): void => model.set({ from: isLive ? null : model.now });
  return html`<div>
    ${checkbox(host, { name: "live", label: text.fromNow, value: inputs.from === null, change: follow })}
    ${
      inputs.from === null
        ? nothing
        : momentField(
            { name: "from", label: text.from, value: inputs.from, change: (from) => model.set({ from }) },
            text.badMoment,
          )
    }
  </div>`;
}

function killFields(model: OddsModel): TemplateResult {
  const { host, text } = model;
  const mark = assumedMark(host, text.killMinutes, () => html`<p>${model.text.killWhy}</p>`);
  return html`<div class="group" role="group" aria-label=${text.killMinutes}>
    <p class="label">${text.killMinutes} ${mark}</p>
    ${rankFields(model, "killMinutes", huntLimits().killMinutes)}
    <p class="hint">${text.killHint}</p>
  </div>`;
}

function counterEstimate(model: OddsModel, { counts, likelyCounts, chanceOfWait }: Forecast): TemplateResult {
  const { host, text } = model;
  const tallest = Math.max(...counts);
  const bars = counts
    .map((chance, count) => `M${count + 0.1} 1V${(1 - chance / tallest).toFixed(3)}h.8V1z`)
    .join("");
  const figures = (): Figures => ({
    head: [text.counter, text.chance],
    rows: counts.flatMap((chance, count) =>
      chance > 0 ? [[String(count), chanceCell(host.lang, chance)]] : [],
    ),
  });
  const [low, high] = likelyCounts;
  return html`<div class="counter" data-part="counter">
    ${
      chanceOfWait < SUSPICIOUS_WAIT
        ? html`<p class="note">${text.longWait(formatChance(host.lang, chanceOfWait))}</p>`
        : nothing
    }
    <p>${emphasised(text.likelyCount(low, high))}</p>
    <svg viewBox="0 0 ${counts.length} 1" preserveAspectRatio="none" aria-hidden="true">
      <path d=${bars}></path>
    </svg>
    <p class="axis" aria-hidden="true">
      <span>0</span><span>${text.counterNow}</span><span>${formatNumber(host.lang, counts.length - 1)}</span>
    </p>
    ${foldedTable(model, "counts", figures)}
  </div>`;
}

export function createWaitCard(model: OddsModel): () => TemplateResult {
  /** The attempt under the cursor, for as long as the forecast has the same shape. */
  let picked: { shape: string; index: number } | undefined;

  const results = (forecast: Forecast): TemplateResult => {
    const { host, text } = model;
    const [half, , nearlyAll] = forecast.milestones;
    const points = forecast.attempts.slice(0, Math.max(MIN_SHOWN, (nearlyAll?.attempts ?? Infinity) + 1));
    const shape = `${points.length} ${half?.attempts}`;
    const index = picked?.shape === shape ? picked.index : (half?.attempts ?? points.length) - 1;
    const move = (to: number): void => {
      picked = { shape, index: to };
      if (to !== index) host.update();
    };
    const figures = (): Figures => ({
      head: text.waitHead,
      rows: points.map(({ at, exactly, within }, order) => [
        `${formatDate(host.lang, at, model.start)} ${formatHour(at)}`,
        averageCell(host.lang, order + 1, 0),
        chanceCell(host.lang, exactly),
        chanceCell(host.lang, within),
      ]),
    });
    return html`${waitChart(model, points, { index, move })}
      <p class="hint">${text.chartHint} ${text.serverTimes}</p>
      ${foldedTable(model, "wait", figures)}${
        model.inputs.lastS === null ? nothing : counterEstimate(model, forecast)
      }`;
  };

  return () => {
    const { host, text, forecast } = model;
    const answer =
      forecast instanceof Error
        ? html`<p class="note error" role="alert">${host.explain(forecast).join(" ")} ${text.checkLastS}</p>`
        : results(forecast);
    return card(
      model,
      "wait",
      html`<div class="columns aside">
        <div class="stack">${counterFields(model)}${startFields(model)}${killFields(model)}</div>
        <div class="stack">${answer}</div>
      </div>`,
    );
  };
}
