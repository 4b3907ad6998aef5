// A simulation against the exact figures. It plays a few milliseconds a frame, so that the page stays usable.

import { html, nothing, type TemplateResult } from "lit-html";
import {
  type Estimate,
  type Measure,
  oddsLimits,
  Simulation,
  type TrialReport,
} from "#engine/hunt/bingo_book.js";
import { button, wholeField } from "../../../../kit/controls.ts";
import { formatCount } from "../../../../kit/format.ts";
import { seal } from "../../model/texts.ts";
import { averageCell, type Figures, foldedTable } from "./card.ts";
import { MIN_DAYS } from "./inputs.ts";
import type { OddsModel } from "./model.ts";
import { formatAverage } from "./wording.ts";

/** Takes about a millisecond, so the card always has a result to show. */
const PREVIEW_DAYS = 10_000;
const SLICE_MILLISECONDS = 7;

export class Simulator {
  readonly #model: OddsModel;
  #running: Simulation | undefined;
  #setting = "";
  #report: TrialReport | undefined;
  /** Of the run under way. */
  progress = { played: 0, days: 0 };
  wasCancelled = false;

  constructor(model: OddsModel) {
    this.#model = model;
  }

  get isRunning(): boolean {
    return this.#running !== undefined;
  }

  /** The latest result with error bars. Other rules or kill times end a run and bring a short one. */
  currentReport(): TrialReport {
    const { setting, session } = this.#model;
    if (!this.#report || JSON.stringify(setting) !== this.#setting) {
      this.stop();
      this.wasCancelled = false;
      this.#setting = JSON.stringify(setting);
      const preview = new Simulation({ ...setting, days: PREVIEW_DAYS, seed: session.hunt.seed });
      while (preview.step());
      this.#report = preview.report();
      preview.free();
    }
    return this.#report;
  }

  start(finished: () => void): void {
    const { host, setting, inputs } = this.#model;
    this.currentReport();
    const simulation = new Simulation({ ...setting, days: inputs.days });
    this.stop();
    this.#running = simulation;
    this.wasCancelled = false;
    this.progress = { played: 0, days: inputs.days };
    const slice = (): void => {
      if (this.#running !== simulation) return;
      const end = performance.now() + SLICE_MILLISECONDS;
      let hasMore = simulation.step();
      while (hasMore && performance.now() < end) hasMore = simulation.step();
      const report = simulation.report();
      this.progress.played = report.days;
      if (report.estimates.length > 0) this.#report = report;
      host.update();
      if (hasMore) {
        host.nextFrame(slice);
      } else {
        this.stop();
        finished();
      }
    };
    host.nextFrame(slice);
  }

  cancel(): void {
    this.wasCancelled = true;
    this.stop();
  }

  stop(): void {
    this.#running?.free();
    this.#running = undefined;
  }
}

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
