// The chance of an S over the coming attempts, and what it takes for granted.
import { html, nothing, type TemplateResult } from "lit-html";
import type { Forecast } from "#engine/hunt/bingo_book.js";
import { selectField } from "../../../../kit/controls.ts";
import { formatChance, formatHour, formatNumber } from "../../../../kit/format.ts";
import { counterBars, killFields } from "../../features/diary/fields.ts";
import { formatDate } from "../../features/diary/server-clock.ts";
import { averageCell, chanceCell, type Figures, foldedTable } from "./card.ts";
import { NOTHING_SUPPOSED } from "./inputs.ts";
import type { OddsModel } from "./model.ts";
import { waitChart } from "./wait-chart.ts";
import { emphasised } from "./wording.ts";

/** A wait rarer than this more likely hides an S that the player did not see. */
const SUSPICIOUS_WAIT = 0.01;
const MIN_SHOWN = 6;

/** An article has no diary, so its reader may suppose a counter. */
function counterField(model: OddsModel): TemplateResult {
  const { host, text, session, inputs } = model;
  const counts = Array.from(
    { length: session.facts.rules.pity.after + 1 },
    (_, count) => [count, String(count)] as const,
  );
  return selectField<number | undefined>(host, {
    name: "pity",
    label: text.counterNow,
    value: inputs.pity === undefined ? undefined : model.pity,
    choices: [[undefined, text.unknown], ...counts],
    change: (pity) => model.set({ ...NOTHING_SUPPOSED, pity }),
  });
}

function counterEstimate(model: OddsModel, { counts, likelyCounts }: Forecast): TemplateResult {
  const { host, text } = model;
  const figures = (): Figures => ({
    head: [text.counter, text.chance],
    rows: counts.flatMap((chance, count) =>
      chance > 0 ? [[String(count), chanceCell(host.lang, chance)]] : [],
    ),
  });
  const [low, high] = likelyCounts;
  return html`<div class="counter" data-part="counter">
    <p>${emphasised(text.likelyCount(low, high))}</p>
    ${counterBars(counts)}
    <p class="axis" aria-hidden="true">
      <span>0</span><span>${text.counterNow}</span><span>${formatNumber(host.lang, counts.length - 1)}</span>
    </p>
    ${foldedTable(model, "counts", figures)}
  </div>`;
}

export function counterContent(model: OddsModel): TemplateResult {
  const { host, forecast } = model;
  return html`${forecast instanceof Error ? nothing : counterEstimate(model, forecast)}
  ${killFields(
    host,
    () => model.inputs.killMinutes,
    (change) => model.assume(change),
  )}`;
}

export function createChart(model: OddsModel): () => TemplateResult {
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
    const rare = html`<p class="note">${text.longWait(formatChance(host.lang, forecast.chanceOfWait))}</p>`;
    return html`${forecast.chanceOfWait < SUSPICIOUS_WAIT ? rare : nothing}${waitChart(model, points, { index, move })}
    ${foldedTable(model, "wait", figures)}`;
  };

  return () => {
    const { host, forecast } = model;
    const answer =
      forecast instanceof Error
        ? html`<p class="note error" role="alert">${host.explain(forecast).join(" ")}</p>`
        : results(forecast);
    return html`${host.embedded ? counterField(model) : nothing}${answer}`;
  };
}
