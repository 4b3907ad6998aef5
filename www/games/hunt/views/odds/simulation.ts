// A simulation against the exact figures, with its error bars.
import { html, nothing, type TemplateResult } from "lit-html";
import { type Estimate, type Measure, oddsLimits } from "#engine/hunt/bingo_book.js";
import { button, wholeField } from "../../../../kit/controls.ts";
import { formatCount } from "../../../../kit/format.ts";
import { seal } from "../../model/texts.ts";
import { averageCell, type Figures, foldedTable } from "./card.ts";
import { MIN_DAYS } from "./inputs.ts";
import type { OddsModel } from "./model.ts";
import type { Simulator } from "./simulator.ts";
import { formatAverage } from "./wording.ts";

const isRank = (measure: Measure): measure is "C" | "B" | "A" | "S" => measure.length === 1;

/** Every row is drawn as a share of its exact figure, so that all have one scale. */
function errorBars({ host: { lang }, text }: OddsModel, estimates: Estimate[]): TemplateResult {
  const reach =
    1.05 *
    Math.max(
      ...estimates.map(({ exact, simulated, margin }) => (Math.abs(simulated - exact) + margin) / exact),
    );
  const line = ({ measure, exact, simulated, margin, agrees }: Estimate): TemplateResult => {
    const across = (amount: number): number => (50 * amount) / exact / reach;
    return html`<li class=${isRank(measure) ? `rank-${measure}` : ""}>
      <span>${isRank(measure) ? seal(measure) : text.measures[measure]}</span>
      <span class="track"
        ><i .style=${`left:${50 + across(simulated - exact - margin)}%;width:${across(2 * margin)}%`}></i
      ></span>
      <b class=${agrees ? "good" : "bad"}>${agrees ? text.inside : text.outside}</b>
    </li>`;
  };
  const edge = `${formatAverage(lang, 100 * reach, reach < 0.01 ? 2 : 1)}%`;
  return html`<ul class="bars errors">
    ${estimates.map(line)}
    <li aria-hidden="true">
      <span></span
      ><span class="axis"><span>−${edge}</span><span>${text.exact}</span><span>+${edge}</span></span>
    </li>
  </ul>`;
}

function figures({ host: { lang }, text }: OddsModel, estimates: Estimate[]): Figures {
  return {
    head: text.simulationHead,
    rows: estimates.map(({ measure, exact, simulated, margin }) => [
      isRank(measure) ? `Rank ${measure}` : text.measures[measure],
      ...[exact, simulated, margin].map((value) => averageCell(lang, value, 4)),
    ]),
  };
}

export function simulationContent(model: OddsModel, simulator: Simulator): TemplateResult {
  const { host, text, inputs } = model;
  const { seed, days, estimates } = simulator.currentReport();
  const { isRunning, progress } = simulator;
  const dayCount = (count: number): string => formatCount(host.lang, count, ...text.day);
  const possible = estimates.filter(({ exact }) => exact > 0);
  const press = (): void =>
    simulator.isRunning ? simulator.cancel() : simulator.start(() => host.announce(text.finished));
  const status = isRunning
    ? html`<progress max=${progress.days} value=${progress.played} aria-label=${text.simulating}></progress>
        <p>${text.simulating}: ${dayCount(progress.played)}</p>`
    : html`<p>
        ${simulator.wasCancelled ? `${text.cancelled} ` : nothing}${text.result(
          dayCount(days),
          possible.filter(({ agrees }) => agrees).length,
          possible.length,
        )}
        <span class="hint">${text.seed} ${seed}.</span>
      </p>`;
  const field = wholeField(host, {
    name: "days",
    label: text.days,
    value: inputs.days,
    min: MIN_DAYS,
    max: oddsLimits().days,
    change: (value) => model.set({ days: value }),
  });
  return html`<div class="stack">
      <div class="stack">
        <p class="hint">${text.simulationIntro}</p>
        <div class="launch">
          ${field}${button(host, {
            name: isRunning ? "cancel" : "simulate",
            label: isRunning ? text.cancel : text.simulate,
            icon: isRunning ? "close" : "play",
            kind: "primary",
            press,
          })}
        </div>
        <div class="outcome" data-part="outcome">${status}</div>
      </div>
      <div class="stack">
        ${errorBars(model, possible)}
        <p class="hint">${text.errorHint}</p>
        ${foldedTable(model, "simulation", () => figures(model, estimates))}
      </div>
    </div>`;
}
